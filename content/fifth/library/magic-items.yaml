system: fifth

magic_items:
  - name: Potion of Healing
    rarity: Common
    time: Bonus Action
    figure: heal 2d4+2
    description: "Drink it, or tip it into someone within 5 feet: they **heal 2d4 + 2**."

  - name: Amulet of Health
    rarity: Rare
    attunement: true
    modifies: {constitution: {at_least: 19, when: this.in_use}}
    description: It lifts your **Constitution to 19**, if that was lower.

  - name: Bracers of Defense
    rarity: Rare
    attunement: true
    modifies: {armor_class: {add: 2, when: this.in_use and not armored and not shielded}}
    description: They add **2 to Armor Class**, provided you have no armor on and no Shield.

  - name: Cloak of Protection
    rarity: Uncommon
    attunement: true
    modifies: {armor_class: {add: 1, when: this.in_use}, saving_throws: {add: 1, when: this.in_use}}
    description: Its wearer adds **1 to Armor Class and to every save**.

  - name: Gauntlets of Ogre Power
    rarity: Uncommon
    attunement: true
    modifies: {strength: {at_least: 19, when: this.in_use}}
    description: They lift your **Strength to 19**, if that was lower.

  - name: Headband of Intellect
    rarity: Uncommon
    attunement: true
    modifies: {intelligence: {at_least: 19, when: this.in_use}}
    description: It lifts your **Intelligence to 19**, if that was lower.

  - name: Ring of Protection
    rarity: Rare
    attunement: true
    modifies: {armor_class: {add: 1, when: this.in_use}, saving_throws: {add: 1, when: this.in_use}}
    description: Its wearer adds **1 to Armor Class and to every save**.
