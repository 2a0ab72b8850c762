system: fifth

classes:
  - name: Fighter
    icon: swords
    description: Masters every weapon and every armor. The simplest class to play.
    hit_die: 10
    saves: [STR, CON]
    training: [Simple weapons, Martial weapons, Light armor, Medium armor, Heavy armor, Shields]
    later_training: [Martial weapons, Light armor, Medium armor, Shields]
    requires: not multiclassed or strength >= 13 or dexterity >= 13
    features:
      Fighting Style: 1
      Second Wind: 1
      Weapon Mastery: 1
      Action Surge: 2
      Tactical Mind: 2
      Fighter Subclass: 3
      Ability Score Improvement: 4
      Extra Attack: 5
      Tactical Shift: 5
      Indomitable: 9
      Tactical Master: 9
      Two Extra Attacks: 11
      Studied Attacks: 13
      Epic Boon: 19
      Three Extra Attacks: 20
    feat_levels: [4, 6, 8, 12, 14, 16]
    offers:
      skills:
        count: 2
        from:
          [Acrobatics, Animal Handling, Athletics, History, Insight, Intimidation, Perception,
           Persuasion, Survival]
        when: this = first_class
      masteries: 3 + count(n for n in [4, 10, 16] if n <= this.value)
    kits: [Fighter's Heavy Kit, Fighter's Light Kit]
    gold: 155
    usual:
      abilities: {STR: 15, DEX: 14, CON: 13, INT: 8, WIS: 10, CHA: 12}
      best: [STR, CON]
      backgrounds: [Soldier]
      feats: [Defense, Great Weapon Fighting]

subclasses:
  - name: Champion
    icon: swords
    class: Fighter
    description: A fighter who wins by being the better athlete.
    features:
      Improved Critical: 3
      Remarkable Athlete: 3
      Additional Fighting Style: 7
      Heroic Warrior: 10
      Superior Critical: 15
      Survivor: 18

kits:
  - name: Fighter's Heavy Kit
    icon: backpack
    weapons: [Greatsword, Flail, {name: Javelin, count: 8}]
    armor: [Chain Mail]
    gear: [Dungeoneer's Pack]
    gold: 4

  - name: Fighter's Light Kit
    icon: backpack
    weapons: [Scimitar, Shortsword, Longbow]
    armor: [Studded Leather Armor]
    gear: [{name: Arrow, count: 20}, Quiver, Dungeoneer's Pack]
    gold: 11

features:
  - name: Second Wind
    type: Fighter
    time: Bonus Action
    uses: 2 + (classes['Fighter'] >= 4) + (classes['Fighter'] >= 10)
    short_rest: 1
    figure: heal 1d10+{classes['Fighter']}
    description: Catch your breath, and **heal 1d10 + your fighter level**.

  - name: Action Surge
    type: Fighter
    uses: 1 + (classes['Fighter'] >= 17)
    short_rest: all_uses
    description: Take **a second action** this turn, of any sort but Magic. Never twice in one turn.

  - name: Tactical Mind
    type: Fighter
    description: >-
      Put a Second Wind into a failed ability check for **+1d10**, with no healing. If that is still
      too little, you keep the use.

  - name: Tactical Shift
    type: Fighter
    description: >-
      Healing with Second Wind also gives you a move of **half your Speed**, which provokes nothing.

  - name: Indomitable
    type: Fighter
    uses: 1 + (classes['Fighter'] >= 13) + (classes['Fighter'] >= 17)
    figure: +{classes['Fighter']}
    description: "**Roll a failed save again**, adding your fighter level. The second roll stands."

  - name: Tactical Master
    type: Fighter
    description: >-
      For any one attack, a mastered weapon may use **Push, Sap or Slow** in place of its own trick.

  - name: Two Extra Attacks
    type: Fighter
    modifies: {attacks: {at_least: 3}}
    figure: 3 attacks
    description: Your Attack action holds **three attacks**.

  - name: Studied Attacks
    type: Fighter
    description: >-
      A miss teaches you: your next try at that creature has **Advantage**, if you make it by the
      close of your next turn.

  - name: Three Extra Attacks
    type: Fighter
    modifies: {attacks: {at_least: 4}}
    figure: 4 attacks
    description: Your Attack action holds **four attacks**.

  - name: Fighter Subclass
    type: Fighter
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Fighter']"}}
    description: Pick the kind of fighter that you are.

  - name: Improved Critical
    type: Fighter
    figure: 19–20
    description: Armed or unarmed, **a 19** is a Critical Hit too.

  - name: Remarkable Athlete
    type: Fighter
    modifies: {advantage.Initiative: 1, advantage.Athletics: 1}
    description: >-
      Initiative and Athletics have **Advantage**. Each Critical Hit earns you a move of half your
      Speed, which provokes nothing.

  - name: Additional Fighting Style
    type: Fighter
    copies: 0
    offers: {feats: {from: "[f for f in every(feat) if f.category = 'Fighting Style']"}}
    description: Pick a second fighting style.

  - name: Heroic Warrior
    type: Fighter
    description: In a fight, each of your turns begins with **Heroic Inspiration** if you had none.

  - name: Superior Critical
    type: Fighter
    figure: 18–20
    description: Armed or unarmed, **18 and up** is a Critical Hit.

  - name: Survivor
    type: Fighter
    figure: heal {5 + con_mod}
    description: >-
      Death saves have Advantage, and 18 or 19 on one counts as 20. Begin a turn Bloodied but above
      0, and you **heal 5 + Constitution**.
