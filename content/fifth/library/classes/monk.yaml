system: fifth

classes:
  - name: Monk
    icon: hand
    description: Fights fast, with bare hands and no armor.
    hit_die: 8
    saves: [STR, DEX]
    training: [Simple weapons, Light martial weapons]
    requires: not multiclassed or (dexterity >= 13 and wisdom >= 13)
    features:
      Martial Arts: 1
      Unarmored Defense: 1
      Monk's Focus: 2
      Unarmored Movement: 2
      Uncanny Metabolism: 2
      Deflect Attacks: 3
      Monk Subclass: 3
      Slow Fall: 4
      Ability Score Improvement: 4
      Extra Attack: 5
      Stunning Strike: 5
      Empowered Strikes: 6
      Evasion: 7
      Acrobatic Movement: 9
      Heightened Focus: 10
      Self-Restoration: 10
      Deflect Energy: 13
      Disciplined Survivor: 14
      Perfect Focus: 15
      Superior Defense: 18
      Epic Boon: 19
      Body and Mind: 20
    feat_levels: [4, 8, 12, 16]
    offers:
      skills:
        count: 2
        from: [Acrobatics, Athletics, History, Insight, Religion, Stealth]
        when: this = first_class
      tools:
        from: "[g for g in every(item) if g.tool = 'artisan' or g.tool = 'instrument']"
        when: this = first_class
    kits: [Monk's Kit]
    gold: 50
    usual:
      abilities: {STR: 12, DEX: 15, CON: 13, INT: 10, WIS: 14, CHA: 8}
      best: [DEX, WIS]
      backgrounds: [Criminal, Soldier]

subclasses:
  - name: Warrior of the Open Hand
    icon: hand
    class: Monk
    description: A monk who needs no weapon at all.
    features: {Open Hand Technique: 3, Wholeness of Body: 6, Fleet Step: 11, Quivering Palm: 17}

kits:
  - name: Monk's Kit
    icon: backpack
    weapons: [Spear, {name: Dagger, count: 5}]
    gear: [Explorer's Pack]
    tool: [artisan, instrument]
    gold: 11

features:
  - name: Martial Arts
    type: Monk
    figure: d{6 + 2 * ((classes['Monk'] >= 5) + (classes['Monk'] >= 11) + (classes['Monk'] >= 17))}
    modifies:
      martial_die:
        base: 6 + 2 * ((classes['Monk'] >= 5) + (classes['Monk'] >= 11) + (classes['Monk'] >= 17))
        when: not armored and not shielded
    description: |
      With no armor or Shield, your fists and monk weapons (Simple melee, or Light Martial melee)
      may **use Dexterity and your martial die**. So may the DC of a grapple or shove. A Bonus
      Action gives **one Unarmed Strike**.

      The die starts as a d6, and grows one size at levels 5, 11 and 17.

  - name: Monk's Focus
    type: Monk
    time: Bonus Action
    uses: classes['Monk']
    short_rest: all_uses
    figure: DC {8 + wis_mod + proficiency_bonus}
    description: |
      You have a Focus Point per monk level. Their DC is 8 + Wisdom + Proficiency.

      - **Flurry of Blows.** 1 point: two Unarmed Strikes.
      - **Patient Defense.** Disengage. For 1 point, Dodge too.
      - **Step of the Wind.** Dash. For 1 point, Disengage too, and jump twice as far.

  - name: Unarmored Movement
    type: Monk
    modifies:
      speed: {add: "10 + 5 * floor((classes['Monk'] - 2) / 4)", when: not armored and not shielded}
    description: >-
      With no armor or Shield you are 10 feet faster, and 5 more at levels 6, 10, 14 and 18.

  - name: Uncanny Metabolism
    type: Monk
    uses: 1
    figure: >-
      heal 1d{6 + 2 * ((classes['Monk'] >= 5) + (classes['Monk'] >= 11) + (classes['Monk'] >=
      17))}+{classes['Monk']}
    description: >-
      As you roll Initiative, **refill your Focus** and heal your martial die + your monk level.

  - name: Deflect Attacks
    type: Monk
    time: Reaction
    figure: 1d10{signed(dex_mod + classes['Monk'])}
    description: >-
      Take **1d10 + Dexterity + monk level** off a hit that cuts, stabs or bludgeons. If nothing is
      left, 1 Focus sends it at someone in sight: within 5 feet for melee, 60 for a missile. They
      pass a Dexterity save or take two martial dice + Dexterity.

  - name: Slow Fall
    type: Monk
    time: Reaction
    figure: "{5 * classes['Monk']} less"
    description: A fall hurts you less, by **5 for each monk level**.

  - name: Stunning Strike
    type: Monk
    description: >-
      Once a turn, put 1 Focus behind a fist or monk weapon that hits. Failing a Constitution save,
      the foe is **Stunned** until your next turn. Passing, it is at half Speed for that long, and
      the next attack on it has Advantage.

  - name: Empowered Strikes
    type: Monk
    description: Your Unarmed Strikes may deal **Force** damage.

  - name: Acrobatic Movement
    type: Monk
    description: >-
      With no armor or Shield, you **run up walls and over water** for as long as your move lasts.

  - name: Heightened Focus
    type: Monk
    description: >-
      Focus buys more. Flurry of Blows is **three strikes**. Patient Defense adds two martial dice
      of Temporary Hit Points. Step of the Wind carries along a willing neighbour, Large at most,
      who provokes nothing.

  - name: Self-Restoration
    type: Monk
    description: >-
      As each of your turns ends, **shake off** one of Charmed, Frightened and Poisoned. Hunger and
      thirst never exhaust you.

  - name: Deflect Energy
    type: Monk
    description: Deflect Attacks works on **every type** of damage.

  - name: Disciplined Survivor
    type: Monk
    saves: [STR, DEX, CON, INT, WIS, CHA]
    description: >-
      You are proficient in every save. 1 Focus **rerolls a failed one**, and the second roll
      stands.

  - name: Perfect Focus
    type: Monk
    description: Rolling Initiative tops your Focus up to **4**, unless you use Uncanny Metabolism.

  - name: Superior Defense
    type: Monk
    description: >-
      Pay 3 Focus as your turn begins. For a minute, **all damage but Force is halved**. Being
      Incapacitated ends it.

  - name: Body and Mind
    type: Monk
    modifies: {dexterity: 4, wisdom: 4}
    description: Dexterity and Wisdom each rise by 4, as far as 25.

  - name: Monk Subclass
    type: Monk
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Monk']"}}
    description: Pick the kind of monk that you are.

  - name: Open Hand Technique
    type: Monk
    description: |
      Each hit of a Flurry of Blows may add one:

      - **Addle.** No Opportunity Attacks until its turn.
      - **Push.** A Strength save, or 15 feet back.
      - **Topple.** A Dexterity save, or Prone.

  - name: Wholeness of Body
    type: Monk
    time: Bonus Action
    uses: max(1, wis_mod)
    figure: >-
      heal 1d{6 + 2 * ((classes['Monk'] >= 5) + (classes['Monk'] >= 11) + (classes['Monk'] >=
      17))}{signed(wis_mod)}
    description: "**Heal** your martial die + Wisdom, and at least 1."

  - name: Fleet Step
    type: Monk
    description: Any other Bonus Action may be followed at once by **Step of the Wind**.

  - name: Quivering Palm
    type: Monk
    description: >-
      Put 4 Focus behind an unarmed hit, to mark one creature for a day per monk level. From
      anywhere on its plane, an action or one of your attacks sets the mark off: **10d12 Force**,
      halved by a Constitution save. You may lift it freely.
