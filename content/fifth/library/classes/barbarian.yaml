system: fifth

classes:
  - name: Barbarian
    icon: axe
    description: Wades in, shrugs off wounds and hits very hard.
    hit_die: 12
    saves: [STR, CON]
    training: [Simple weapons, Martial weapons, Light armor, Medium armor, Shields]
    later_training: [Martial weapons, Shields]
    requires: not multiclassed or strength >= 13
    features:
      Rage: 1
      Unarmored Defense: 1
      Weapon Mastery: 1
      Danger Sense: 2
      Reckless Attack: 2
      Primal Knowledge: 3
      Barbarian Subclass: 3
      Ability Score Improvement: 4
      Extra Attack: 5
      Fast Movement: 5
      Feral Instinct: 7
      Instinctive Pounce: 7
      Brutal Strike: 9
      Relentless Rage: 11
      Improved Brutal Strike: 13
      Persistent Rage: 15
      Indomitable Might: 18
      Epic Boon: 19
      Primal Champion: 20
    feat_levels: [4, 8, 12, 16]
    offers:
      skills:
        count: 2
        from: [Animal Handling, Athletics, Intimidation, Nature, Perception, Survival]
        when: this = first_class
      masteries:
        count: 2 + (this.value >= 4) + (this.value >= 10)
        from: "[w for w in every(weapon) if not w.ranged]"
    kits: [Barbarian's Kit]
    gold: 75
    usual:
      abilities: {STR: 15, DEX: 13, CON: 14, INT: 10, WIS: 12, CHA: 8}
      best: [STR, CON]
      backgrounds: [Soldier]

subclasses:
  - name: Path of the Berserker
    icon: axe
    class: Barbarian
    description: A barbarian whose rage is all attack.
    features: {Frenzy: 3, Mindless Rage: 6, Retaliation: 10, Intimidating Presence: 14}

kits:
  - name: Barbarian's Kit
    icon: backpack
    weapons: [Greataxe, {name: Handaxe, count: 4}]
    gear: [Explorer's Pack]
    gold: 15

features:
  - name: Rage
    type: Barbarian
    time: Bonus Action
    uses: 2 + count(n for n in [3, 6, 12, 17] if n <= classes['Barbarian'])
    short_rest: 1
    figure: +{2 + (classes['Barbarian'] >= 9) + (classes['Barbarian'] >= 16)} damage
    description: |
      Not in Heavy armor. Bludgeoning, Piercing and Slashing damage to you is **halved**. Strength
      hits deal **+2** (+3 from level 9, +4 from 16), and Strength checks and saves have Advantage.
      No spells, no Concentration.

      It runs through your next turn. Keep it going, for 10 minutes at most, by attacking a foe,
      forcing a save or spending a Bonus Action. Being Incapacitated ends it.

  - name: Danger Sense
    type: Barbarian
    modifies: {advantage.DEX save: {add: 1, when: not incapacitated}}
    description: Dexterity saves have **Advantage**, except while you are Incapacitated.

  - name: Reckless Attack
    type: Barbarian
    description: >-
      Declare it with your turn's first attack. Until your next turn begins, your Strength attacks
      have **Advantage**, and so does every attack aimed at you.

  - name: Primal Knowledge
    type: Barbarian
    offers: {skills: {from: [Animal Handling, Athletics, Intimidation, Nature, Perception, Survival]}}
    description: >-
      You learn one more barbarian skill. In a Rage, you may roll **Strength** for Acrobatics,
      Intimidation, Perception, Stealth and Survival.

  - name: Fast Movement
    type: Barbarian
    modifies: {speed: {add: 10, when: not heavily_armored}}
    description: Out of Heavy armor, you are 10 feet faster.

  - name: Feral Instinct
    type: Barbarian
    modifies: {advantage.Initiative: 1}
    description: Roll Initiative with **Advantage**.

  - name: Instinctive Pounce
    type: Barbarian
    description: Starting a Rage also carries you half your Speed, if you like.

  - name: Brutal Strike
    type: Barbarian
    figure: +{1 + (classes['Barbarian'] >= 17)}d10
    description: |
      While reckless, give up Advantage on one Strength attack of your turn (it must be free of
      Disadvantage). A hit adds **1d10** and one blow:

      - **Forceful.** Shove it 15 feet back, and follow at half Speed, provoking nothing.
      - **Hamstring.** It is 15 feet slower until your next turn. This does not stack.

  - name: Relentless Rage
    type: Barbarian
    figure: "{2 * classes['Barbarian']} HP"
    description: >-
      Felled in a Rage but not slain? Pass a **DC 10 Constitution save** to stand with Hit Points of
      twice your barbarian level. Each try adds 5 to the DC until you rest.

  - name: Improved Brutal Strike
    type: Barbarian
    description: |
      Two more blows:

      - **Staggering.** Its next save has Disadvantage, and it loses Opportunity Attacks until your
        next turn.
      - **Sundering.** The next attack on it by someone else, before your next turn, gets +5.

      From level 17 the strike adds **2d10** and two different blows.

  - name: Persistent Rage
    type: Barbarian
    uses: 1
    description: >-
      A Rage runs its full 10 minutes untended; only Heavy armor or falling Unconscious stops it.
      Spend this as you roll Initiative to get **every Rage back**.

  - name: Indomitable Might
    type: Barbarian
    figure: at least {strength}
    description: Your Strength checks and saves never total less than your **Strength score**.

  - name: Primal Champion
    type: Barbarian
    modifies: {strength: 4, constitution: 4}
    description: Strength and Constitution each rise by 4, as far as 25.

  - name: Barbarian Subclass
    type: Barbarian
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Barbarian']"}}
    description: Pick the kind of barbarian that you are.

  - name: Frenzy
    type: Barbarian
    figure: +{2 + (classes['Barbarian'] >= 9) + (classes['Barbarian'] >= 16)}d6
    description: >-
      When both raging and reckless, your turn's first Strength hit adds **a d6 for each point** of
      your Rage's damage bonus.

  - name: Mindless Rage
    type: Barbarian
    description: In a Rage you cannot be **Charmed or Frightened**, and starting one cures both.

  - name: Retaliation
    type: Barbarian
    time: Reaction
    description: >-
      Someone within 5 feet has hurt you: **hit back** with one melee attack, armed or not.

  - name: Intimidating Presence
    type: Barbarian
    time: Bonus Action
    uses: 1
    figure: DC {8 + str_mod + proficiency_bonus}
    description: >-
      Whoever you pick within 30 feet saves with Wisdom (DC 8 + Strength + Proficiency) or is
      **Frightened** for a minute, trying again as each of its turns ends. One use of Rage buys this
      back.
