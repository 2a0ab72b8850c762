system: fate

# Anyone who is in an event's cast and in no party is the game master's: a secret from the players,
# and free of the pyramid.
characters:
  - name: Baron Casimir Voss
    icon: crown
    quote: I am not stealing it. I am citing it.
    description: A white suit, a silver cane and the best table in the saloon.
    high_concept: Collector of Other People's Discoveries
    trouble: Needs an Audience
    aspects: [A Sword in the Cane, Always Another Way Out]
    skills: {Deceive: Superb, Fight: Great, Provoke: Good, Will: Good, Athletics: Fair, Physique: Average}
    stunts: [Not the Face, Captain's Table]
    gm_notes: He concedes rather than take a moderate consequence, and leaves by parachute.

  - name: Miss Thrupp
    icon: glasses
    quote: The Baron regrets.
    description: Dressed as a steward, and far better at it than the real ones.
    high_concept: Secretary and Saboteur
    trouble: Has Not Been Paid Since March
    skills: {Stealth: Great, Shoot: Good, Burglary: Good, Athletics: Fair, Will: Average}
    stress: 4
    gm_notes: A serious offer of work, with Rapport or Resources against Good (+3), turns her.

  - name: The Dance Band
    icon: music
    description: Five large men who know one tune.
    high_concept: Thugs in Evening Dress
    skills: {Fight: Fair, Physique: Fair, Notice: Poor}
    stress: 5
    gm_notes: They act as one. Each box is a musician, and the last two fight at Average (+1).

  - name: The Brass Navigator
    icon: compass
    quote: Home is that way.
    description: Seven feet of green metal, with a star chart turning in its chest.
    high_concept: Ancient Pilot with One Last Course to Fly
    trouble: Nine Centuries out of Date
    skills: {Drive: Fantastic, Physique: Superb, Fight: Good, Will: Fair}
    gm_notes: It never attacks first. It lifts people out of its way, and sets them down gently.
