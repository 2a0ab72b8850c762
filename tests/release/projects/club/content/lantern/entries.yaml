system: lantern
moves:
  - {name: Raise the Light, type: Omen, oil: 2, tags: [light], description: "Spend a {wick} or a {coin}."}
  - {name: Hold the Door, description: Nothing passes you., gm_notes: The cat does.}
kit:
  - {name: Halberd, bulk: 2 kg, price: 1.5, curse: It hums.}
  - {name: Cloak, bulk: 0.25, price: 4, worn: yes}
playbooks:
  - {name: The Warden, vigour: 4, moves: [Raise the Light, Hold the Door]}
campaigns:
  - {name: North Gate, points: 7, house_rules: {rest: Nobody sleeps.}}
characters:
  - name: Isaude Crake
    pronouns: she/her
    concept: Thirty winters on the wall
    campaign: North Gate
    playbook: The Warden
    nerve: Keen
    wits: 1
    shift: dusk
    oath: No one is left outside.
    coins: {gold: 1, tin: 12}
    skills: {Locks: Keen}
    moves: [Raise the Light]
    kit: [Halberd, Cloak, Cloak]
    advances: {nerve: Masterly}
    ledger: [{date: 2025-03-14, earned: 5, used: 1, note: The long frost}]
    counts: {harm: 1}
    player_secret: You left the gate open.
  - {name: The Knocker, playbook: The Warden, nerve: 2, wits: 2, count: 2, image: lamp.svg, gm_notes: It is cold.}
events:
  - name: The Long Night
    campaign: North Gate
    hours: 2
    starts: "19:00"
    party: [Isaude Crake]
    cast: [The Knocker]
    portraits: {The Knocker: A visitor}
    packing: [{name: Bells, count: 3, why: one an hour}]
    description: Somebody knocks.
    handouts:
      - {name: The Summons, style: letter, heading: The Watch, date: Monday, from: Crake, to: All, for: Isaude Crake, text: Come at once.}
    scenes:
      - {name: Dusk, minutes: 45, read_aloud: The bell rings., cast: [The Knocker], handouts: [The Summons], clues: [Wet ink.], clocks: {Suspicion: 6}}
