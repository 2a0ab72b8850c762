system: fifth

classes:
  - name: Paladin
    icon: shield
    description: A sworn knight, who smites foes and shelters friends.
    hit_die: 10
    saves: [WIS, CHA]
    training: [Simple weapons, Martial weapons, Light armor, Medium armor, Heavy armor, Shields]
    later_training: [Martial weapons, Light armor, Medium armor, Shields]
    requires: not multiclassed or (strength >= 13 and charisma >= 13)
    features:
      Lay On Hands: 1
      Spellcasting: 1
      Weapon Mastery: 1
      Fighting Style: 2
      Paladin's Smite: 2
      Channel Divinity (Paladin): 3
      Paladin Subclass: 3
      Ability Score Improvement: 4
      Extra Attack: 5
      Faithful Steed: 5
      Aura of Protection: 6
      Abjure Foes: 9
      Aura of Courage: 10
      Radiant Strikes: 11
      Restoring Touch: 14
      Aura Expansion: 18
      Epic Boon: 19
    feat_levels: [4, 8, 12, 16]
    casting: half
    casting_ability: CHA
    prepared: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]
    offers:
      skills:
        count: 2
        from: [Athletics, Insight, Intimidation, Medicine, Persuasion, Religion]
        when: this = first_class
      masteries: 2
    kits: [Paladin's Kit]
    gold: 150
    usual:
      abilities: {STR: 15, DEX: 10, CON: 13, INT: 8, WIS: 12, CHA: 14}
      best: [STR, CHA]
      backgrounds: [Soldier]
      spells: [Revivify, Lesser Restoration, Bless, Cure Wounds, Searing Smite, Heroism]
      feats: [Defense]

subclasses:
  - name: Oath of Devotion
    icon: shield
    class: Paladin
    description: A paladin sworn to honesty and to the weak.
    features:
      Oath of Devotion Spells: 3
      Sacred Weapon: 3
      Aura of Devotion: 7
      Smite of Protection: 15
      Holy Nimbus: 20

kits:
  - name: Paladin's Kit
    icon: backpack
    weapons: [Longsword, {name: Javelin, count: 6}]
    armor: [Chain Mail, Shield]
    gear: [Holy Symbol, Priest's Pack]
    gold: 9

features:
  - name: Lay On Hands
    type: Paladin
    time: Bonus Action
    uses: 5 * classes['Paladin']
    description: >-
      You hold **5 points of healing per paladin level**. Touch anyone, yourself too, and give as
      many as you like. Or pay 5 to cure Poisoned.

  - name: Paladin's Smite
    type: Paladin
    uses: 1
    spells: {Divine Smite: 1}
    description: Divine Smite is always ready. Spend this to cast it **with no slot**.

  - name: Channel Divinity (Paladin)
    type: Paladin
    time: Bonus Action
    known_as: Channel Divinity
    uses: 2 + (classes['Paladin'] >= 11)
    short_rest: 1
    description: >-
      Several of your features spend this, with your spell DC. The first is **Divine Sense**: for 10
      minutes you can place and tell apart all Celestials, Fiends and Undead up to 60 feet away, and
      feel whatever there is hallowed or defiled.

  - name: Faithful Steed
    type: Paladin
    uses: 1
    spells: {Find Steed: 1}
    description: Find Steed is always ready. Spend this to cast it **with no slot**.

  - name: Aura of Protection
    type: Paladin
    modifies: {saving_throws: {add: "max(1, cha_mod)", when: not incapacitated}}
    figure: +{max(1, cha_mod)}, {30 if classes['Paladin'] >= 18 else 10} ft
    description: >-
      Your side **adds your Charisma to saves** (at least +1) within 10 feet of you, unless you are
      Incapacitated. Two paladins' auras do not add up. Your own sheet includes it.

  - name: Abjure Foes
    type: Paladin
    time: Magic action
    description: >-
      Spend a Channel Divinity on one foe per point of Charisma modifier, in sight and within 60
      feet. Failing a Wisdom save, each is **Frightened** for a minute or until hurt, and its turn
      is only a move, an action or a Bonus Action.

  - name: Aura of Courage
    type: Paladin
    description: Inside your aura, nobody on your side is **Frightened**.

  - name: Radiant Strikes
    type: Paladin
    figure: +1d8
    description: Every hit with a Melee weapon or a fist adds **1d8 Radiant**.

  - name: Restoring Touch
    type: Paladin
    description: >-
      For 5 points each, Lay On Hands also **cures** Blinded, Charmed, Deafened, Frightened,
      Paralyzed and Stunned.

  - name: Aura Expansion
    type: Paladin
    description: Your aura reaches **30 feet**.

  - name: Paladin Subclass
    type: Paladin
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Paladin']"}}
    description: Pick the kind of paladin that you are.

  - name: Oath of Devotion Spells
    type: Paladin
    copies: 0
    level_in: Paladin
    spells:
      Protection from Evil and Good: 3
      Shield of Faith: 3
      Aid: 5
      Zone of Truth: 5
      Beacon of Hope: 9
      Dispel Magic: 9
      Freedom of Movement: 13
      Guardian of Faith: 13
      Commune: 17
      Flame Strike: 17
    description: The spells of your oath are always ready.

  - name: Sacred Weapon
    type: Paladin
    figure: +{max(1, cha_mod)} to hit
    description: >-
      As you Attack, spend a Channel Divinity on a Melee weapon in your hand. For 10 minutes it
      **adds Charisma to hit** (at least +1), may deal Radiant, and shines: 20 feet bright, 20 more
      dim.

  - name: Aura of Devotion
    type: Paladin
    description: Inside your aura, nobody on your side is **Charmed**.

  - name: Smite of Protection
    type: Paladin
    description: After a Divine Smite, your aura is **Half Cover** for your side until your next turn.

  - name: Holy Nimbus
    type: Paladin
    time: Bonus Action
    uses: 1
    figure: "{cha_mod + proficiency_bonus} Radiant"
    description: >-
      For 10 minutes your aura is **sunlight**. A foe that begins a turn in it takes Charisma +
      Proficiency as Radiant, and your saves against Fiends and Undead have Advantage. A level 5
      slot buys this back.
