system: fifth

backgrounds:
  - name: Acolyte
    icon: church
    description: You served in a temple.
    abilities: [INT, WIS, CHA]
    feat: Magic Initiate (Cleric)
    skills: [Insight, Religion]
    tools: [Calligrapher's Supplies]
    kits: [Acolyte's Kit]
    gold: 50

  - name: Criminal
    icon: key-round
    description: You lived by theft.
    abilities: [DEX, CON, INT]
    feat: Alert
    skills: [Sleight of Hand, Stealth]
    tools: [Thieves' Tools]
    kits: [Criminal's Kit]
    gold: 50

  - name: Sage
    icon: scroll-text
    description: You spent years among books.
    abilities: [CON, INT, WIS]
    feat: Magic Initiate (Wizard)
    skills: [Arcana, History]
    tools: [Calligrapher's Supplies]
    kits: [Sage's Kit]
    gold: 50

  - name: Soldier
    icon: flag
    description: You marched with an army.
    abilities: [STR, DEX, CON]
    feat: Savage Attacker
    skills: [Athletics, Intimidation]
    offers: {tools: {from: "[g for g in every(item) if g.tool = 'game']"}}
    kits: [Soldier's Kit]
    gold: 50

kits:
  - name: Acolyte's Kit
    icon: backpack
    gear: [Calligrapher's Supplies, Book, Holy Symbol, {name: Parchment, count: 10}, Robe]
    gold: 8

  - name: Criminal's Kit
    icon: backpack
    weapons: [{name: Dagger, count: 2}]
    gear: [Thieves' Tools, Crowbar, {name: Pouch, count: 2}, Traveler's Clothes]
    gold: 16

  - name: Sage's Kit
    icon: backpack
    weapons: [Quarterstaff]
    gear: [Calligrapher's Supplies, Book, {name: Parchment, count: 8}, Robe]
    gold: 8

  - name: Soldier's Kit
    icon: backpack
    weapons: [Spear, Shortbow]
    gear: [{name: Arrow, count: 20}, Quiver, Dice, Healer's Kit, Traveler's Clothes]
    gold: 14
