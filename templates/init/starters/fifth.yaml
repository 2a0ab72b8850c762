# yaml-language-server: $schema=../schemas/fifth/file.json
#
# Change anything here, then run `make` (or `sheetpress build`).
# Any number of files can stand in content/, with any names.
system: fifth

campaigns:
  - name: The Salt Road
    level: 1 # `sheetpress party` drafts characters of this level
    description: Caravans cross the white desert by night, and need guards.

# A feat or an item of your own carries its rules with it.
feats:
  - name: Caravan Born
    category: Origin
    modifies: {speed: +5}
    uses: 1
    description: You are 5 feet faster. Spend this to know **the way to the nearest water**.

magic_items:
  - name: Lamp of the Last Inn
    icon: lamp
    rarity: Uncommon
    modifies: {initiative: {add: 1, when: this.in_use}}
    description: It burns blue when **anyone nearby means you harm**, which adds 1 to Initiative.

characters:
  # Raise her level, and `make check` lists each choice that it brings.
  - name: Marit Oakhand
    campaign: The Salt Road
    quote: Walk behind me. No, further.
    classes: {Fighter: 1}
    species: Human
    background: Soldier
    abilities: {STR: 15, DEX: 14, CON: 13, INT: 8, WIS: 10, CHA: 12} # before any increases
    increases: [STR, STR, CON]
    feats: [Defense, Caravan Born]
    skills: [Perception, Survival, Animal Handling]
    tools: [Dice]
    languages: [Dwarvish, Giant]
    masteries: [Greatsword, Flail, Javelin]
    kits: [Fighter's Heavy Kit, Soldier's Kit]
    magic_items: [Lamp of the Last Inn, Potion of Healing]

monsters:
  - name: Salt Mummy
    secret: true
    type: Medium Undead
    armor_class: 11
    hit_points: 15
    actions: "**Dry grasp.** +3 to hit, for 1d6 + 1 Necrotic."

events:
  - name: The Well That Moved
    campaign: The Salt Road
    hours: 3
    description: The only well for forty miles is not where it was last year.
    gm_notes: Its keeper has died of thirst, and is dragging it home.
    party: [Marit Oakhand]
    cast: [Salt Mummy]
