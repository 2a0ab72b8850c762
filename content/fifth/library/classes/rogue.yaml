system: fifth

classes:
  - name: Rogue
    icon: venetian-mask
    description: Sneaks, picks locks and strikes where it hurts.
    hit_die: 8
    saves: [DEX, INT]
    training: [Simple weapons, Light martial weapons, Finesse martial weapons, Light armor]
    later_training: [Light armor]
    tools: [Thieves' Tools]
    later_tools: [Thieves' Tools]
    requires: not multiclassed or dexterity >= 13
    features:
      Expertise: 1
      Sneak Attack: 1
      Thieves' Cant: 1
      Weapon Mastery: 1
      Cunning Action: 2
      Steady Aim: 3
      Rogue Subclass: 3
      Ability Score Improvement: 4
      Cunning Strike: 5
      Uncanny Dodge: 5
      Evasion: 7
      Reliable Talent: 7
      Improved Cunning Strike: 11
      Devious Strikes: 14
      Slippery Mind: 15
      Elusive: 18
      Epic Boon: 19
      Stroke of Luck: 20
    feat_levels: [4, 8, 10, 12, 16]
    expertise_levels: [1, 6]
    offers:
      skills:
        count: 4 if this = first_class else 1
        from:
          [Acrobatics, Athletics, Deception, Insight, Intimidation, Investigation, Perception,
           Persuasion, Sleight of Hand, Stealth]
      masteries:
        count: 2
        from: >-
          [w for w in every(weapon) if w.category = 'Simple' or 'Martial weapons' in training or
          'Light' in w.properties or 'Finesse' in w.properties]
    kits: [Rogue's Kit]
    gold: 100
    usual:
      abilities: {STR: 12, DEX: 15, CON: 13, INT: 14, WIS: 10, CHA: 8}
      best: [DEX, CON]
      backgrounds: [Criminal]

subclasses:
  - name: Thief
    icon: venetian-mask
    class: Rogue
    description: A rogue with quick fingers and a head for heights.
    features:
      Fast Hands: 3
      Second-Story Work: 3
      Supreme Sneak: 9
      Use Magic Device: 13
      Thief's Reflexes: 17

kits:
  - name: Rogue's Kit
    icon: backpack
    weapons: [Shortsword, Shortbow, {name: Dagger, count: 2}]
    armor: [Leather Armor]
    gear: [{name: Arrow, count: 20}, Quiver, Thieves' Tools, Burglar's Pack]
    gold: 8

features:
  - name: Sneak Attack
    type: Rogue
    figure: +{ceil(classes['Rogue'] / 2)}d6
    description: >-
      Once a turn, a Finesse or Ranged weapon's hit adds **a d6 per two rogue levels**, rounded up.
      You need Advantage; or else no Disadvantage, and an ally able to act within 5 feet of the foe.

  - name: Thieves' Cant
    type: Rogue
    copies: 0
    languages: [Thieves' Cant]
    offers: {languages: 1}
    description: You speak the underworld's code, and one more language.

  - name: Cunning Action
    type: Rogue
    time: Bonus Action
    description: "**Dash, Disengage or Hide.**"

  - name: Steady Aim
    type: Rogue
    time: Bonus Action
    description: Stand still for this whole turn, and your next attack in it has **Advantage**.

  - name: Cunning Strike
    type: Rogue
    figure: DC {8 + dex_mod + proficiency_bonus}
    description: |
      Give up one Sneak Attack die for a trick. The DC is 8 + Dexterity + Proficiency.

      - **Poison.** With a Poisoner's Kit: a Constitution save, or Poisoned for a minute, saving
        again after each turn.
      - **Trip.** Large at most: a Dexterity save, or Prone.
      - **Withdraw.** Move half your Speed, provoking nothing.

  - name: Uncanny Dodge
    type: Rogue
    time: Reaction
    description: "**Halve** one hit from an attacker in sight."

  - name: Reliable Talent
    type: Rogue
    description: With any skill or tool that you are proficient in, the d20 shows **at least 10**.

  - name: Improved Cunning Strike
    type: Rogue
    description: One Sneak Attack may pay for **two tricks**.

  - name: Devious Strikes
    type: Rogue
    description: |
      More tricks for Cunning Strike:

      - **Daze, 2 dice.** A Constitution save, or its next turn is only a move, an action or a Bonus
        Action.
      - **Obscure, 3 dice.** A Dexterity save, or Blinded through its next turn.
      - **Knock Out, 6 dice.** A Constitution save, or Unconscious for a minute or until hurt,
        saving again after each turn.

  - name: Slippery Mind
    type: Rogue
    saves: [WIS, CHA]
    description: Wisdom and Charisma saves now add your Proficiency Bonus.

  - name: Elusive
    type: Rogue
    description: While you can act, **nobody gets Advantage** to hit you.

  - name: Stroke of Luck
    type: Rogue
    uses: 1
    short_rest: all_uses
    description: A d20 roll that you failed **becomes a 20**.

  - name: Rogue Subclass
    type: Rogue
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Rogue']"}}
    description: Pick the kind of rogue that you are.

  - name: Fast Hands
    type: Rogue
    time: Bonus Action
    description: >-
      Try a lock, a trap or a pocket with **Sleight of Hand**. Or use an object, even a magic one
      that would take an action.

  - name: Second-Story Work
    type: Rogue
    description: You **climb** as fast as you walk, and your jumps go by Dexterity.

  - name: Supreme Sneak
    type: Rogue
    description: >-
      A new Cunning Strike, for one die: you **stay hidden** after attacking, provided your turn
      ends behind Three-Quarters Cover or better.

  - name: Use Magic Device
    type: Rogue
    modifies: {attunements: 1}
    description: >-
      You may attune to **four items**. Roll a d6 whenever you spend an item's charges: a 6 saves
      them. Any Spell Scroll works for you, with Intelligence; above level 1, pass Arcana at DC 10 +
      its level or it crumbles.

  - name: Thief's Reflexes
    type: Rogue
    description: In a fight's first round you get **a second turn**, 10 below your Initiative.
