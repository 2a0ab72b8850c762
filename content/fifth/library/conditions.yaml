# Exhaustion has levels, so it is a track of the character.
system: fifth

conditions:
  - name: Blinded
    modifies: {disadvantage.attacks: 1}
    description: >-
      Checks that need eyes fail. You attack with Disadvantage, and are attacked with Advantage.

  - name: Charmed
    description: >-
      You will not attack or harm whoever charmed you, and their social checks on you have
      Advantage.

  - name: Deafened
    description: Checks that need ears fail.

  - name: Frightened
    modifies: {disadvantage.attacks: 1, disadvantage.checks: 1}
    description: >-
      You will not go nearer to what scares you. While it is in sight, you attack and make checks
      with Disadvantage.

  - name: Grappled
    modifies: {speed: {at_most: 0}}
    description: >-
      You cannot move, and attack anyone but your holder with Disadvantage. They can drag you at
      half Speed.

  - name: Incapacitated
    incapacitates: true
    modifies: {disadvantage.Initiative: 1}
    description: No actions of any sort, no speech and no Concentration. Initiative has Disadvantage.

  - name: Invisible
    modifies: {advantage.attacks: 1, advantage.Initiative: 1}
    description: >-
      Whatever needs to see you cannot pick you. Against those who cannot see you, you attack with
      Advantage and they with Disadvantage. Initiative has Advantage.

  - name: Paralyzed
    incapacitates: true
    modifies: {speed: {at_most: 0}, disadvantage.Initiative: 1}
    description: >-
      Incapacitated and unable to move. STR and DEX saves fail. You are attacked with Advantage, and
      hits from 5 feet are critical.

  - name: Petrified
    incapacitates: true
    resists: [All damage]
    modifies: {speed: {at_most: 0}, disadvantage.Initiative: 1}
    description: >-
      You are a statue: Incapacitated, ten times as heavy, ageless and never Poisoned. STR and DEX
      saves fail. You are attacked with Advantage, but all damage is halved.

  - name: Poisoned
    modifies: {disadvantage.attacks: 1, disadvantage.checks: 1}
    description: You attack and make checks with Disadvantage.

  - name: Prone
    modifies: {disadvantage.attacks: 1}
    description: >-
      Crawl, or pay half your Speed to stand. You attack with Disadvantage. Attacks on you have
      Advantage from 5 feet, and Disadvantage from further off.

  - name: Restrained
    modifies: {speed: {at_most: 0}, disadvantage.attacks: 1, disadvantage.DEX save: 1}
    description: >-
      You cannot move. Your attacks and DEX saves have Disadvantage, and you are attacked with
      Advantage.

  - name: Stunned
    incapacitates: true
    modifies: {disadvantage.Initiative: 1}
    description: Incapacitated. STR and DEX saves fail, and you are attacked with Advantage.

  - name: Unconscious
    incapacitates: true
    modifies: {speed: {at_most: 0}, disadvantage.Initiative: 1}
    description: >-
      Incapacitated, Prone, empty-handed and unaware. STR and DEX saves fail. You are attacked with
      Advantage, and hits from 5 feet are critical.

  # These two are not conditions by the rules, but they are switched on and off in the same way.
  - name: Raging
    comes_with: Rage
    ends_after: Short Rest
    resists: [Bludgeoning, Piercing, Slashing]
    resists_if: rage_holds
    modifies:
      damage_bonus:
        add: &rage "2 + count(n for n in [9, 16] if n <= classes['Barbarian'])"
        when: rage_holds and weapon_modifier[target.name] = str_mod and (not target.ranged or 'Finesse' in target.properties)
      advantage.STR: {add: 1, when: rage_holds}
      advantage.STR save: {add: 1, when: rage_holds}
      fist_damage: {add: *rage, when: rage_holds and fist_modifier = str_mod}
    description: Your Rage is running, and your Strength hits deal more.

  - name: In Mage Armor
    ends_after: Long Rest
    modifies: {armor_class: {base: 13 + dex_mod, when: not armored}}
    description: While you wear no armor, your Armor Class starts from 13 + Dexterity.
