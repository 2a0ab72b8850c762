# Features that several classes have, and the tricks of mastered weapons.
system: fifth

features:
  - name: Ability Score Improvement
    type: Class feature
    copies: 0
    offers:
      feats:
        count: count(n for c in classes for n in c.feat_levels if n <= c.value)
        from: >-
          [f for f in every(feat) if f.category <> 'Epic Boon' or (level >= 19 and count(classes) >
          1)]
    description: Take a feat that you qualify for. The feat of this name is the usual pick.

  - name: Epic Boon
    type: Class feature
    copies: 0
    offers: {feats: 1}
    description: Take a feat that you qualify for, most likely one of the boons.

  - name: Extra Attack
    type: Class feature
    modifies: {attacks: {at_least: 2}}
    figure: 2 attacks
    description: Your Attack action holds **two attacks**.

  - name: Evasion
    type: Class feature
    description: >-
      Where a Dexterity save would halve the damage, passing spares you **all of it** and failing
      spares you half. No use while Incapacitated.

  - name: Expertise
    type: Class feature
    copies: 0
    offers: {expertise: 2 * count(n for c in classes for n in c.expertise_levels if n <= c.value)}
    description: >-
      Your Proficiency Bonus counts twice in the skills that you picked for this. The sheet includes
      it.

  - name: Fighting Style
    type: Class feature
    copies: 0
    offers:
      feats:
        count: count(c for c in classes if c.features[this.name] <= c.value)
        from: "[f for f in every(feat) if f.category = 'Fighting Style']"
    description: Pick one of the feats that are fighting styles.

  - name: Spellcasting
    type: Class feature
    description: >-
      Cantrips are free. Any other prepared spell costs **a slot of its level or higher**, and one
      turn can spend only one slot. A Long Rest refills your slots. Clerics, druids and wizards may
      then prepare a whole new list, and paladins and rangers swap one spell. Bards and sorcerers
      swap one with each new level.

  - name: Weapon Mastery
    type: Class feature
    description: >-
      Each weapon that you have mastered gives you its **mastery trick**, which is beside it on your
      sheet. A Long Rest lets you swap one weapon, or both for a paladin, ranger or rogue.

  - name: Unarmored Defense
    type: Class feature
    modifies:
      armor_class:
        base: >-
          10 + dex_mod + max(con_mod if 'Barbarian' in classes else none, wis_mod if 'Monk' in
          classes and not shielded else none)
        when: not armored and ('Barbarian' in classes or not shielded)
    description: >-
      With no armor on, a barbarian adds Constitution to Armor Class, Shield or not. A monk adds
      Wisdom, but only without a Shield.

  - name: Cleave
    type: Weapon mastery
    description: >-
      Once a turn, a melee hit earns a swing at a second foe in reach, within 5 feet of the first.
      Its damage adds no ability modifier, unless a negative one.

  - name: Graze
    type: Weapon mastery
    description: Even a miss deals your ability modifier as damage, and nothing can add to that.

  - name: Nick
    type: Weapon mastery
    description: >-
      The second attack that Light weapons give you fits inside the Attack action, once a turn, so
      your Bonus Action stays free.

  - name: Push
    type: Weapon mastery
    description: A hit may drive anything up to Large 10 feet straight back.

  - name: Sap
    type: Weapon mastery
    description: >-
      Whoever you hit has Disadvantage on their next attack, if it comes before your next turn.

  - name: Slow
    type: Weapon mastery
    description: Whoever you wound is 10 feet slower until your next turn. This does not stack.

  - name: Topple
    type: Weapon mastery
    description: >-
      A hit may force a Constitution save against falling Prone. The DC is 8 + Proficiency + the
      attack's ability modifier.

  - name: Vex
    type: Weapon mastery
    description: Wound a creature, and your next attack on it has Advantage, through your next turn.
