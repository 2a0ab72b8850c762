system: fudge
gifts: [{name: Owl Eyes}, {name: Skin Changing, worth: 2, supernormal: true}]
faults: [{name: Nosy, worth: 1}]
campaigns:
  - name: Hedgerow
    attributes: [Brawn, Wits, Health]
    skills: [Farming, Elvish, Sling]
    free_attribute_levels: 2
    free_skill_levels: 6
    free_gifts: 1
    max_superb: 1
    max_great: 2
    skill_difficulty: {Farming: easy, Elvish: hard}
    fudge_points: 3
    strength: Brawn
    damage_capacity: Health
    house_rules: {fudge_points: One for each good joke.}
characters:
  - name: Tansy
    campaign: Hedgerow
    attributes: {Brawn: Mediocre, Wits: Great, Health: Good}
    skills: {Farming: Fair, Elvish: Mediocre, Sling: Good}
    gifts: [Skin Changing]
    faults: [Nosy]
    scale: -1
    armour: 1
    weapons: {Sling: +1}
    experience: 12
    advances: {skills: {Sling: Great}, gifts: [Owl Eyes]}
