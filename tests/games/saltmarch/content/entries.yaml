system: saltmarch
classes:
  - name: Diviner
    description: You find what the sea left behind.
    grit: 3
    knacks: [Smell Water, Read the Crust, Call the Dew]
  - name: Hauler
    description: You pull when the oxen will not.
    grit: 5
    knacks: [Second Wind, Shoulder It]
skills:
  - {name: Haul, attribute: Brawn}
  - {name: Fight, attribute: Brawn}
  - {name: Sail, attribute: Grace}
  - {name: Sneak, attribute: Grace}
  - {name: Scout, attribute: Wits}
  - {name: Barter, attribute: Wits}
knacks:
  - {name: Smell Water, description: You know the way to the nearest well.}
  - {name: Read the Crust, water: 1, description: Ask where the salt is thin.}
  - {name: Call the Dew, level: 2, water: 2, description: At dawn every cloth in camp is wet.}
  - {name: Second Wind, water: 1, description: Clear two grit.}
  - {name: Shoulder It, level: 2, description: Carry a friend for a day.}
conditions:
  - {name: Parched, hinders: Brawn, description: Clear it with a night's rest and two water.}
  - {name: Glare-blind, hinders: Wits, description: Clear it with a day in the shade.}
campaigns:
  - {name: The White Road}
characters:
  - name: Oda Marl
    campaign: The White Road
    concept: Well-finder with a debt
    class: Diviner
    xp: 12
    attributes: {Brawn: 1, Grace: 2, Wits: 4}
    skills: {Scout: 2, Barter: 2, Sail: 1}
    knacks: [Smell Water]
    advances: {skills: {Scout: 3}, knacks: [Call the Dew]}
    gear: [Sling, Brass Compass, Water Cask, Rope, Rope]
    conditions: [Glare-blind]
    debt: She sold the route to the toll-keepers.
  - name: Brann Tull
    campaign: The White Road
    concept: Strongest back on the road
    class: Hauler
    attributes: {Brawn: 4, Grace: 2, Wits: 1}
    skills: {Haul: 3, Fight: 2}
    knacks: [Second Wind]
    gear: [Salt Pike, Sail Sledge, Water Cask, Sun Veil]
events:
  - name: The Last Well
    campaign: The White Road
    hours: 3
    party: [Oda Marl, Brann Tull]
    gm_notes: The well is dry.
