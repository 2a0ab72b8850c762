# yaml-language-server: $schema=../schemas/fudge/file.json
#
# Change anything here, then run `make` (or `sheetpress build`).
# Any number of files can stand in content/, with any names.
system: fudge

campaigns:
  - name: The Salt Road
    description: Forty days of desert, one caravan, and something following it.
    attributes: [Strength, Wits, Will, Damage Capacity]
    free_skill_levels: 15 # few, since these skills are very broad
    max_superb: 1
    skill_difficulty: {Star Reading: hard}

gifts:
  - name: Smells Water
    icon: droplet
    description: You know **the way to the nearest well**, and whether it is sweet.

faults:
  - name: Haggles over Everything
    icon: coins
    description: Offered a fair price, even for your life, **roll Will** or argue.

characters:
  - name: Idris Kel
    campaign: The Salt Road
    concept: Guide, paid by the day
    quote: It is not far. It is only a long way.
    hook: The tracks behind the caravan are your own, from the last crossing.
    attributes: {Strength: Fair, Wits: Great, Will: Good, Damage Capacity: Mediocre}
    skills: # a level is a name or a number
      Desert Craft: Superb
      Camels: Great
      Trading: Great
      Star Reading: Good
      Fighting: Fair
      Storytelling: 0
    gifts: [Smells Water, Sleeps Like a Hare] # the second comes with the game
    faults: [Haggles over Everything]
    weapons: {Long knife: +1}

events:
  - name: The Ninth Well
    campaign: The Salt Road
    hours: 3
    description: There have always been eight wells on the road.
    gm_notes: The ninth is a mouth. It has been very patient.
    party: [Idris Kel]
