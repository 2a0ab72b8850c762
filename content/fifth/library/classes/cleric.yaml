system: fifth

classes:
  - name: Cleric
    icon: sun
    description: Heals, protects and calls down a god's anger.
    hit_die: 8
    saves: [WIS, CHA]
    training: [Simple weapons, Light armor, Medium armor, Shields]
    later_training: [Light armor, Medium armor, Shields]
    requires: not multiclassed or wisdom >= 13
    features:
      Spellcasting: 1
      Divine Order: 1
      Channel Divinity (Cleric): 2
      Cleric Subclass: 3
      Ability Score Improvement: 4
      Sear Undead: 5
      Blessed Strikes: 7
      Divine Intervention: 10
      Improved Blessed Strikes: 14
      Epic Boon: 19
      Greater Divine Intervention: 20
    feat_levels: [4, 8, 12, 16]
    casting: full
    casting_ability: WIS
    cantrips: 3
    prepared: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
    offers:
      skills:
        count: 2
        from: [History, Insight, Medicine, Persuasion, Religion]
        when: this = first_class
    kits: [Cleric's Kit]
    gold: 110
    usual:
      abilities: {STR: 14, DEX: 8, CON: 13, INT: 10, WIS: 15, CHA: 12}
      best: [WIS, CON]
      backgrounds: [Acolyte, Sage]
      spells:
        [Heal, Flame Strike, Banishment, Spirit Guardians, Dispel Magic, Spiritual Weapon,
         Hold Person, Healing Word, Guiding Bolt, Bless, Cure Wounds, Shield of Faith, Sacred Flame,
         Guidance, Spare the Dying]

subclasses:
  - name: Life Domain
    icon: sun
    class: Cleric
    description: A cleric who heals better than any other.
    features:
      Disciple of Life: 3
      Life Domain Spells: 3
      Preserve Life: 3
      Blessed Healer: 6
      Supreme Healing: 17

kits:
  - name: Cleric's Kit
    icon: backpack
    weapons: [Mace]
    armor: [Chain Shirt, Shield]
    gear: [Holy Symbol, Priest's Pack]
    gold: 7

features:
  - name: Divine Order
    type: Cleric
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick how you serve.

  - name: Protector
    type: Cleric
    option_of: Divine Order
    training: [Martial weapons, Heavy armor]
    description: You are trained in Martial weapons and Heavy armor.

  - name: Thaumaturge
    type: Cleric
    option_of: Divine Order
    modifies: {skill_bonus.Arcana: "max(1, wis_mod)", skill_bonus.Religion: "max(1, wis_mod)"}
    offers: {cantrips: {from: "[s for s in every(spell) if s.level = 0 and 'Cleric' in s.classes]"}}
    description: >-
      You have one more cleric cantrip, and add Wisdom (at least +1) to Arcana and Religion. The
      sheet includes it.

  - name: Channel Divinity (Cleric)
    type: Cleric
    time: Magic action
    known_as: Channel Divinity
    uses: 2 + (classes['Cleric'] >= 6) + (classes['Cleric'] >= 18)
    short_rest: 1
    figure: >-
      spark {1 + (classes['Cleric'] >= 7) + (classes['Cleric'] >= 13) + (classes['Cleric'] >=
      18)}d8{signed(wis_mod)}
    description: |
      Show your Holy Symbol, and pick one. Both reach 30 feet and use your spell DC.

      - **Divine Spark.** Roll 1d8 + Wisdom (2d8 at level 7, 3d8 at 13, 4d8 at 18). Heal someone
        else in sight by that, or deal it as Radiant or Necrotic, halved by a Constitution save.
      - **Turn Undead.** Any Undead that fails a Wisdom save flees for a minute, Frightened and
        Incapacitated. Damage frees it, as does your being Incapacitated.

  - name: Sear Undead
    type: Cleric
    figure: "{max(1, wis_mod)}d8 Radiant"
    description: >-
      Undead that you turn also burn: **a d8 of Radiant for each point** of your Wisdom modifier,
      and at least one. This does not free them.

  - name: Blessed Strikes
    type: Cleric
    copies: 0
    offers: {options: {from: "[f for f in every(feature) if f.option_of = this]"}}
    description: Pick whether your weapon or your cantrips carry the blessing.

  - name: Divine Strike
    type: Cleric
    option_of: Blessed Strikes
    figure: +{1 + (classes['Cleric'] >= 14)}d8
    description: >-
      One weapon hit in each of your turns adds **1d8** Radiant or Necrotic. From cleric level 14 it
      is 2d8.

  - name: Potent Spellcasting (Cleric)
    type: Cleric
    option_of: Blessed Strikes
    known_as: Potent Spellcasting
    figure: "{signed(wis_mod)} damage"
    modifies:
      spell_damage:
        add: wis_mod
        when: target.level = 0 and 'Cleric' in target.classes
        stacks: potent
    description: >-
      Your cleric cantrips **add Wisdom** to their damage. From level 14, when one does damage,
      anyone within 60 feet may get twice that modifier as Temporary Hit Points.

  - name: Divine Intervention
    type: Cleric
    time: Magic action
    uses: 1
    description: >-
      Cast **any cleric spell up to level 5**, there and then, with no slot and no materials.
      Reaction spells are out.

  - name: Improved Blessed Strikes
    type: Cleric
    copies: 0
    description: Your pick for Blessed Strikes grows stronger, as its card says.

  - name: Greater Divine Intervention
    type: Cleric
    description: Divine Intervention may cast **Wish**. It then takes 2d4 Long Rests to return.

  - name: Cleric Subclass
    type: Cleric
    copies: 0
    offers: {subclasses: {from: "[s for s in every(subclass) if s.class = 'Cleric']"}}
    description: Pick the kind of cleric that you are.

  - name: Disciple of Life
    type: Cleric
    modifies: {spell_healing: {add: "2 + cast_level[target.name]", when: target.level}}
    description: >-
      Healing that you pay for with a slot gives each creature **2 + the slot's level** more, on the
      turn of casting.

  - name: Life Domain Spells
    type: Cleric
    copies: 0
    level_in: Cleric
    spells:
      Aid: 3
      Bless: 3
      Cure Wounds: 3
      Lesser Restoration: 3
      Mass Healing Word: 5
      Revivify: 5
      Aura of Life: 7
      Death Ward: 7
      Greater Restoration: 9
      Mass Cure Wounds: 9
    description: Certain spells of healing are always ready.

  - name: Preserve Life
    type: Cleric
    time: Magic action
    figure: "{5 * classes['Cleric']} HP"
    description: >-
      Spend a Channel Divinity. Share out **5 Hit Points per cleric level** among the Bloodied
      within 30 feet, yourself too. Nobody is raised past half.

  - name: Blessed Healer
    type: Cleric
    description: When a slot of yours heals somebody else, you heal **2 + the slot's level**.

  - name: Supreme Healing
    type: Cleric
    description: "Your spells and Channel Divinity never roll to heal: **every die is its highest**."
