system: fifth

feats:
  - name: Alert
    category: Origin
    modifies: {initiative: proficiency_bonus}
    description: >-
      Initiative adds your Proficiency Bonus. Once it is rolled, you may **trade places** in the
      order with a willing ally, if neither of you is Incapacitated.

  - name: Magic Initiate (Cleric)
    category: Origin
    opens: [Cleric]
    uses: 1
    figure: "free {initiate_spell['Cleric'] or 'spell'}"
    offers:
      cantrips: {count: 2, from: "[s for s in every(spell) if s.level = 0 and 'Cleric' in s.classes]"}
      spells: {from: "[s for s in every(spell) if s.level = 1 and 'Cleric' in s.classes]"}
    description: >-
      You know two cleric cantrips and one level 1 cleric spell. Spend this to cast that spell
      **with no slot**; slots cast it too. Each new level lets you swap one of the three.

  - name: Magic Initiate (Druid)
    category: Origin
    opens: [Druid]
    uses: 1
    figure: "free {initiate_spell['Druid'] or 'spell'}"
    offers:
      cantrips: {count: 2, from: "[s for s in every(spell) if s.level = 0 and 'Druid' in s.classes]"}
      spells: {from: "[s for s in every(spell) if s.level = 1 and 'Druid' in s.classes]"}
    description: >-
      You know two druid cantrips and one level 1 druid spell. Spend this to cast that spell **with
      no slot**; slots cast it too. Each new level lets you swap one of the three.

  - name: Magic Initiate (Wizard)
    category: Origin
    opens: [Wizard]
    uses: 1
    figure: "free {initiate_spell['Wizard'] or 'spell'}"
    offers:
      cantrips: {count: 2, from: "[s for s in every(spell) if s.level = 0 and 'Wizard' in s.classes]"}
      spells: {from: "[s for s in every(spell) if s.level = 1 and 'Wizard' in s.classes]"}
    description: >-
      You know two wizard cantrips and one level 1 wizard spell. Spend this to cast that spell
      **with no slot**; slots cast it too. Each new level lets you swap one of the three.

  - name: Savage Attacker
    category: Origin
    description: >-
      For one weapon hit each turn, **roll its damage dice two times** and keep the result that you
      prefer.

  - name: Skilled
    category: Origin
    copies: 0
    repeatable: true
    modifies: {free_picks: 3}
    description: You learn three more skills. Any of the three may be a tool instead.

  - name: Ability Score Improvement
    category: General
    copies: 0
    repeatable: true
    requires: level >= 4
    offers: {improvements: 2}
    description: Add two points to your ability scores, together or apart. None may pass 20.

  - name: Grappler
    category: General
    requires: level >= 4 and (strength >= 13 or dexterity >= 13)
    offers: {improvements: {from: [STR, DEX]}}
    description: >-
      Once in your turn, an unarmed hit of your Attack action **both hurts and grapples**. You
      attack whoever you hold with Advantage, and drag them at full Speed if they are no bigger than
      you.

  - name: Archery
    category: Fighting Style
    requires: "'Fighting Style' in features"
    modifies: {to_hit: {add: 2, when: target.ranged}}
    description: Ranged weapons have **+2 to hit**. The sheet includes it.

  - name: Defense
    category: Fighting Style
    requires: "'Fighting Style' in features"
    modifies: {armor_class: {add: 1, when: armored}}
    description: Any suit of armor gives you **1 more Armor Class**. The sheet includes it.

  - name: Great Weapon Fighting
    category: Fighting Style
    requires: "'Fighting Style' in features"
    description: >-
      Swing a Two-Handed or Versatile melee weapon in both hands, and each damage die shows **at
      least 3**.

  - name: Two-Weapon Fighting
    category: Fighting Style
    requires: "'Fighting Style' in features"
    description: >-
      The second attack that Light weapons give you **adds your ability modifier** to its damage.

  - name: Blessed Warrior
    category: Fighting Style
    copies: 0
    requires: classes['Paladin'] >= 2
    offers:
      cantrips: {count: 2, from: "[s for s in every(spell) if s.level = 0 and 'Cleric' in s.classes]"}
    description: >-
      You know two cleric cantrips, and cast them with Charisma. Each new paladin level lets you
      swap one.

  - name: Druidic Warrior
    category: Fighting Style
    copies: 0
    requires: classes['Ranger'] >= 2
    offers:
      cantrips: {count: 2, from: "[s for s in every(spell) if s.level = 0 and 'Druid' in s.classes]"}
    description: >-
      You know two druid cantrips, and cast them with Wisdom. Each new ranger level lets you swap
      one.

  - name: Boon of Combat Prowess
    category: Epic Boon
    requires: level >= 19
    offers: {improvements: 1}
    description: Once a round, **turn a miss into a hit**.

  - name: Boon of Dimensional Travel
    category: Epic Boon
    requires: level >= 19
    offers: {improvements: 1}
    description: >-
      Follow any Attack or Magic action by **teleporting 30 feet**, to a free spot in sight.

  - name: Boon of Fate
    category: Epic Boon
    requires: level >= 19
    offers: {improvements: 1}
    uses: 1
    short_rest: all_uses
    description: >-
      After any d20 roll within 60 feet, **add or take away 2d4**. Rolling Initiative also gives
      this back.

  - name: Boon of Irresistible Offense
    category: Epic Boon
    requires: level >= 19
    offers: {improvements: {from: [STR, DEX]}}
    description: >-
      Nothing resists your Bludgeoning, Piercing or Slashing. A natural 20 to hit **adds the whole
      score** that this boon raised to the damage.

  - name: Boon of Spell Recall
    category: Epic Boon
    requires: level >= 19 and 'Spellcasting' in features
    offers: {improvements: {from: [INT, WIS, CHA]}}
    description: Roll a d4 as you spend a slot. If it shows the slot's level, **you keep the slot**.

  - name: Boon of the Night Spirit
    category: Epic Boon
    requires: level >= 19
    offers: {improvements: 1}
    description: >-
      Out of bright light, all damage but Psychic and Radiant is **halved**, and a Bonus Action
      makes you **Invisible** until just after you next act or react.

  - name: Boon of Truesight
    category: Epic Boon
    requires: level >= 19
    offers: {improvements: 1}
    description: "**Truesight** shows you all within 60 feet."
