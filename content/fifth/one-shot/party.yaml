system: fifth

characters:
  - name: Brannoch Vell
    icon: swords
    campaign: The River Towns
    concept: A ferry guard with no ferry
    quote: I can swim. The armor cannot.
    hook: Your boat is lying in the mud below the bridge, and you have not finished paying for it.
    classes: {Fighter: 3}
    subclasses: [Champion]
    species: Orc
    background: Soldier
    abilities: {STR: 15, DEX: 13, CON: 14, INT: 8, WIS: 12, CHA: 10}
    increases: [STR, STR, CON]
    feats: [Defense]
    skills: [Perception, Survival]
    tools: [Dice]
    languages: [Orc, Giant]
    masteries: [Greatsword, Flail, Javelin]
    kits: [Fighter's Heavy Kit]
    gm_notes: The simplest to play. Give him to whoever is newest.

  - name: Sister Odile
    icon: sun
    campaign: The River Towns
    concept: A travelling priest who audits miracles
    quote: Most of them turn out to be drains.
    hook: The temple sent you to see whether this one is real. Forty people are sheltering in its crypt.
    classes: {Cleric: 3}
    subclasses: [Life Domain]
    species: Dwarf
    background: Acolyte
    abilities: {STR: 14, DEX: 10, CON: 13, INT: 8, WIS: 15, CHA: 12}
    increases: [WIS, WIS, CHA]
    options: [Protector]
    skills: [Medicine, Persuasion]
    languages: [Dwarvish, Halfling]
    cantrips: [Sacred Flame, Guidance, Spare the Dying, Light, Thaumaturgy]
    spells:
      [Healing Word, Guiding Bolt, Shield of Faith, Command, Sanctuary, Spiritual Weapon, Hold Person]
    kits: [Cleric's Kit, Acolyte's Kit]
    gm_notes: The clerks are Undead. If she turns them, they leave for lunch.

  - name: Pip Underbough
    icon: venetian-mask
    campaign: The River Towns
    concept: A burglar on holiday
    quote: I was only checking that it was locked.
    hook: You have just seen a door that has been under water for three hundred years. Nobody has ever robbed it.
    classes: {Rogue: 3}
    subclasses: [Thief]
    species: Halfling
    background: Criminal
    abilities: {STR: 8, DEX: 15, CON: 13, INT: 12, WIS: 10, CHA: 14}
    increases: [DEX, DEX, CON]
    skills: [Acrobatics, Deception, Investigation, Perception]
    expertise: [Sleight of Hand, Stealth]
    languages: [Halfling, Goblin, Gnomish]
    masteries: [Shortsword, Shortbow]
    kits: [Rogue's Kit]
    gold: 60
    gm_notes: Pip carries the most coin, and has not told the others. The hounds know.

  - name: Ilvane Thistledown
    icon: book-open
    campaign: The River Towns
    concept: A scholar of old contracts
    quote: Ah, but did anyone sign it?
    hook: The town's charter has a clause about the river that you could never make sense of. Until noon.
    classes: {Wizard: 3}
    subclasses: [Evoker]
    species: Elf
    background: Sage
    abilities: {STR: 8, DEX: 14, CON: 13, INT: 15, WIS: 12, CHA: 10}
    increases: [INT, INT, CON]
    options: [High Elf]
    skills: [Investigation, Insight, Perception]
    expertise: [Investigation]
    languages: [Elvish, Draconic]
    cantrips: [Fire Bolt, Ray of Frost, Mage Hand, Light, Minor Illusion, Prestidigitation]
    spells: [Magic Missile, Mage Armor, Shield, Sleep, Thunderwave, Scorching Ray, Misty Step]
    unprepared: [Comprehend Languages, Identify, Alarm, Feather Fall, Burning Hands, Shatter]
    kits: [Wizard's Kit]
    gm_notes: Shown the ledger, Ilvane has Advantage to find the mistake.
