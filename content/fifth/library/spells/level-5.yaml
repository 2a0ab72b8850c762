system: fifth
spells:
  - name: Animate Objects
    level: 5
    school: Transmutation
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: 1 minute
    concentration: true
    figure: "slams from 1d4+3"
    description: >-
      Loose, unattended, ordinary objects fight for you, as many as your spellcasting modifier; Large ones
      count double and Huge triple. They act just after you, and Dodge unless your Bonus Action orders them
      from within 500 ft. Each has AC 15, Speed 30 ft and Blindsight 30 ft, and slams with your spell attack
      for Force damage. Up to Medium, one has 10 HP and deals 1d4 + 3. A Large one has 20 HP and deals 2d6 +
      3, and a Huge one 40 HP and 2d12 + 3; these two add your spellcasting modifier.
    higher: Each slot level above 5 adds 1d4, 1d6 or 1d12 to a slam, by size.

  - name: Antilife Shell
    level: 5
    school: Abjuration
    classes: [Druid]
    time: Action
    range: Self
    components: V, S
    duration: 1 hour
    concentration: true
    description: >-
      Only Constructs and Undead can come or reach within 10 ft of you. Spells, Ranged weapons and Reach
      weapons still get in. The shell breaks if your movement forces a barred creature through it.

  - name: Arcane Hand
    level: 5
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    attack: melee
    damage: 5d8
    damage_type: Force
    also: "or crush 4d6{signed(casting_modifier[this.name])}"
    description: >-
      A Large hand has AC 20 and your maximum HP. Now, and with later Bonus Actions, move it 60 ft and pick
      one use, with a reach of 5 ft. It punches as a melee spell attack for 5d8 Force damage. Or it gives you
      Half Cover and is Difficult Terrain to foes. Or it shoves a creature up to Huge (STR save) by 5 ft, plus
      5 ft per point of spellcasting modifier. Or it grapples one (DEX save; escape at your save DC), which a
      Bonus Action then crushes for 4d6 Bludgeoning plus your spellcasting modifier.
    higher: Each slot level above 5 adds 2d8 to the punch and 2d6 to the crush.

  - name: Awaken
    level: 5
    school: Transmutation
    classes: [Bard, Druid]
    time: 8 hours
    range: Touch
    components: V, S, M
    material: an agate (1,000+ GP), used up
    duration: Instantaneous
    description: >-
      An ordinary plant, or a Beast or Plant with INT up to 3, gets INT 10 and speaks one of your languages. A
      plant can now move and sense. It is Charmed for 30 days, unless your side damages it, and then makes up
      its own mind about you.

  - name: Cloudkill
    level: 5
    school: Conjuration
    classes: [Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: CON
    damage: 5d8
    damage_type: Poison
    description: >-
      Fumes make a 20 ft radius Heavily Obscured and deal 5d8 Poison damage, halved by a CON save. Once per
      turn, this hits anyone it appears on or moves onto, and anyone entering or ending a turn in it. They
      drift 10 ft away as each of your turns starts. A strong wind ends the spell.
    higher: Each slot level above 5 adds 1d8 damage.

  - name: Commune
    level: 5
    school: Divination
    classes: [Cleric]
    time: 1 minute
    range: Self
    components: V, S, M
    duration: 1 minute
    ritual: true
    description: >-
      A god or its agent truthfully answers three yes-or-no questions, as far as it knows, adding a few words
      where one would mislead. Each repeat before a Long Rest adds 25 percent to the risk of silence.

  - name: Commune with Nature
    level: 5
    school: Divination
    classes: [Druid, Ranger]
    time: 1 minute
    range: Self
    components: V, S
    duration: Instantaneous
    ritual: true
    description: >-
      Survey the wilds for 3 miles, or natural caves for 300 ft. Learn three of these: where settlements are;
      where planar portals are; where water is; where one Celestial, Elemental, Fey, Fiend or Undead of CR 10
      or more is; the commonest plant, mineral or Beast. It fails in built-up places.

  - name: Cone of Cold
    level: 5
    school: Evocation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 60 ft Cone
    components: V, S, M
    duration: Instantaneous
    save: CON
    damage: 8d8
    damage_type: Cold
    description: >-
      Frost sweeps a 60 ft Cone for 8d8 Cold damage, halved by a CON save. Those it kills are left as ice
      until they thaw.
    higher: Each slot level above 5 adds 1d8 damage.

  - name: Conjure Elemental
    level: 5
    school: Conjuration
    classes: [Druid, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 8d8
    also: then 4d8 a turn
    description: >-
      A Large spirit of Lightning, Thunder, Fire or Cold holds one spot. If it has no captive, it can seize a
      creature you see that enters it or starts a turn within 5 ft. Failing a DEX save means 8d8 damage and
      being Restrained. The captive saves again as its turns start, escaping or taking 4d8.
    higher: Each slot level above 5 adds 1d8 damage.

  - name: Contact Other Plane
    level: 5
    school: Divination
    classes: [Warlock, Wizard]
    time: 1 minute
    range: Self
    components: V
    duration: 1 minute
    ritual: true
    figure: "pass a DC 15 INT save, or take 6d6 Psychic"
    description: >-
      Roll a DC 15 INT save yourself. Succeed, and a distant mind answers five questions, mostly with one word
      each. Fail, and you suffer 6d6 Psychic damage and are Incapacitated until a Long Rest or Greater
      Restoration.

  - name: Contagion
    level: 5
    school: Necromancy
    classes: [Cleric, Druid]
    time: Action
    range: Touch
    components: V, S
    duration: 7 days
    save: CON
    damage: 11d8
    damage_type: Necrotic
    description: >-
      A creature that fails a CON save takes 11d8 Necrotic damage and is Poisoned, with Disadvantage on saves
      of one ability you name. It saves again as each of its turns ends: three successes cure it, and three
      failures fix the disease for 7 days. Other cures work only if it makes a CON save.

  - name: Creation
    level: 5
    school: Illusion
    classes: [Sorcerer, Wizard]
    time: 1 minute
    range: 30 ft
    components: V, S, M
    duration: Special
    description: >-
      Shape from shadow an object up to a 5 ft Cube, of a form and stuff you have seen. It lasts 1 minute as
      mithral or adamantine, 10 minutes as gemstone, 1 hour as precious metal, 12 hours as rock or crystal,
      and 24 as plant matter; a mix takes the shortest. A spell using it as a component fails.
    higher: Each slot level above 5 adds 5 ft to the Cube.

  - name: Dispel Evil and Good
    level: 5
    school: Abjuration
    classes: [Cleric, Paladin]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CHA
    description: >-
      Celestials, Elementals, Fey, Fiends and Undead attack you with Disadvantage. You may spend the spell
      with a Magic action. Either touch someone to free them from such a being's possession, charm or fear, or
      send one you see within 5 ft to its home plane unless it makes a CHA save.

  - name: Dominate Person
    level: 5
    school: Enchantment
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      A Humanoid you see is Charmed unless it makes a WIS save, with Advantage if your side is fighting it. It
      obeys your silent orders, which cost no action, anywhere on your plane. Spend your Reaction to make it
      use its own. It saves again whenever it is damaged.
    higher: It lasts 10 minutes with a level 6 slot, 1 hour with 7, and 8 hours with 8 or more.

  - name: Dream
    level: 5
    school: Illusion
    classes: [Bard, Warlock, Wizard]
    time: 1 minute
    range: Special
    components: V, S, M
    duration: 8 hours
    save: WIS
    damage: 3d6
    damage_type: Psychic
    description: >-
      You, or someone willing you touch, lie Incapacitated with Speed 0 to visit and shape the dreams of a
      creature you know on this plane, once it sleeps. You can talk, and it remembers. Or send a nightmare of
      ten words at most: failing a WIS save spoils its rest and deals 3d6 Psychic damage on waking.

  - name: Flame Strike
    level: 5
    school: Evocation
    classes: [Cleric]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 5d6
    damage_type: Fire
    also: plus 5d6 Radiant
    description: >-
      Holy fire fills a Cylinder, 10 ft in radius and 40 ft high, for 5d6 Fire plus 5d6 Radiant damage, halved
      by a DEX save.
    higher: Each slot level above 5 adds 1d6 to each type of damage.

  - name: Geas
    level: 5
    school: Enchantment
    classes: [Bard, Cleric, Druid, Paladin, Wizard]
    time: 1 minute
    range: 60 ft
    components: V
    duration: 30 days
    save: WIS
    damage: 5d10
    damage_type: Psychic
    description: >-
      Lay a duty or ban, short of certain death, on a creature you see that understands you. If it fails a WIS
      save, it is Charmed, and defying you costs it 5d10 Psychic damage, at most once a day. Remove Curse,
      Greater Restoration or Wish frees it.
    higher: It lasts 365 days with a slot of level 7 or 8, and until lifted with 9.

  - name: Greater Restoration
    level: 5
    school: Abjuration
    classes: [Bard, Cleric, Druid, Paladin, Ranger]
    time: Action
    range: Touch
    components: V, S, M
    material: diamond dust (100+ GP), used up
    duration: Instantaneous
    description: >-
      Cure a creature of one thing: a level of Exhaustion, being Charmed, being Petrified, a curse (or
      Attunement to a cursed item), a lowered ability score, or lowered maximum HP.

  - name: Hallow
    level: 5
    school: Abjuration
    classes: [Cleric]
    time: 24 hours
    range: Touch
    components: V, S, M
    material: incense (1,000+ GP), used up
    duration: Until dispelled
    description: >-
      Consecrate up to a 60 ft radius, clear of any other Hallow. Bar any of Fiends, Undead, Fey, Celestials,
      Elementals and Aberrations: they can't choose to enter, and their possession, charms and fear lapse
      inside. Add one more effect. The place can be dark, bright or silent, or keep its buried dead from
      undeath. Or creature types you name can be fearless, Frightened, able to talk with anyone, unable to
      teleport or plane-travel in or out, or given Resistance or Vulnerability to one damage type.

  - name: Hold Monster
    level: 5
    school: Enchantment
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Any creature you see is Paralyzed unless it makes a WIS save. It saves again as each of its turns ends,
      and a success frees it.
    higher: Each slot level above 5 adds one target.

  - name: Insect Plague
    level: 5
    school: Conjuration
    classes: [Cleric, Druid, Sorcerer]
    time: Action
    range: 300 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: CON
    damage: 4d10
    damage_type: Piercing
    description: >-
      Locusts make a 20 ft radius Lightly Obscured and Difficult Terrain. Once per turn, anyone there at the
      casting, entering or ending a turn there takes 4d10 Piercing damage, halved by a CON save.
    higher: Each slot level above 5 adds 1d10 damage.

  - name: Legend Lore
    level: 5
    school: Divination
    classes: [Bard, Cleric, Wizard]
    time: 10 minutes
    range: Self
    components: V, S, M
    material: incense (250+ GP), used up, and four ivory strips (50+ GP each)
    duration: Instantaneous
    description: >-
      The GM sums up the lore of a famous person, place or thing, perhaps with secrets. It is true, though it
      may be poetic, and is sharper the more you knew already. An obscure subject yields nothing.

  - name: Mass Cure Wounds
    level: 5
    school: Abjuration
    classes: [Bard, Cleric, Druid]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    healing: 5d8
    adds_modifier: true
    description: >-
      Within 30 ft of a spot you see, pick as many as six creatures. Each heals 5d8 HP plus your spellcasting
      modifier.
    higher: Each slot level above 5 heals 1d8 more.

  - name: Mislead
    level: 5
    school: Illusion
    classes: [Bard, Warlock, Wizard]
    time: Action
    range: Self
    components: S
    duration: 1 hour
    concentration: true
    description: >-
      You turn Invisible and leave an untouchable double, whose eyes and ears you share. A Magic action moves
      it at twice your Speed and has it talk and act. Attacking, casting or dealing damage reveals you, but
      the double stays.

  - name: Modify Memory
    level: 5
    school: Enchantment
    classes: [Bard, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      A creature you see makes a WIS save, with Advantage if you are fighting it. Failing leaves it Charmed,
      Incapacitated and aware only of your voice. In words it understands, you erase, sharpen, alter or invent
      its memory of up to 10 minutes from the last 24 hours. Damage or another spell on it spoils the attempt,
      and absurd memories don't take. Remove Curse or Greater Restoration brings back the truth.
    higher: It reaches back 7 days with a level 6 slot, 30 with 7, 365 with 8, and any time with 9.

  - name: Passwall
    level: 5
    school: Transmutation
    classes: [Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 hour
    description: >-
      Open a tunnel through wood, plaster or stone that you see, at most 5 ft wide, 8 ft high and 20 ft long.
      The structure stays sound. When it closes, whatever is inside is put out unharmed on your side.

  - name: Planar Binding
    level: 5
    school: Abjuration
    classes: [Bard, Cleric, Druid, Warlock, Wizard]
    time: 1 hour
    range: 60 ft
    components: V, S, M
    material: a jewel (1,000+ GP), used up
    duration: 24 hours
    save: CHA
    description: >-
      A Celestial, Elemental, Fey or Fiend kept in range throughout the casting must serve you unless it makes
      a CHA save. Any spell that summoned it is stretched to last as long. A Hostile servant bends your words
      to its own ends.
    higher: It lasts 10 days with a level 6 slot, 30 with 7, 180 with 8, and 366 with 9.

  - name: Raise Dead
    level: 5
    school: Necromancy
    classes: [Bard, Cleric, Paladin]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: a diamond (500+ GP), used up
    duration: Instantaneous
    description: >-
      A creature dead for up to 10 days, and not Undead at its death, comes back at 1 HP, free of poison. Lost
      parts stay lost, and lacking a vital one ruins the spell. It has -4 on D20 Tests, easing by 1 per Long
      Rest.

  - name: Reincarnate
    level: 5
    school: Necromancy
    classes: [Druid]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: rare oils (1,000+ GP), used up
    duration: Instantaneous
    description: >-
      From any part of a Humanoid dead for up to 10 days, grow it a new body. It keeps its memories and powers
      but swaps its species traits. The GM picks, or rolls 1d10, rerolling a 1. From 2 to 5 it is Dragonborn,
      Dwarf, Elf or Gnome, and from 6 to 10 Goliath, Halfling, Human, Orc or Tiefling, in that order.

  - name: Scrying
    level: 5
    school: Divination
    classes: [Bard, Cleric, Druid, Warlock, Wizard]
    time: 10 minutes
    range: Self
    components: V, S, M
    material: a crystal ball, mirror or like focus (1,000+ GP)
    duration: 10 minutes
    concentration: true
    save: WIS
    description: >-
      Watch and hear a place you have seen, or a creature on your plane that fails a WIS save, through an
      Invisible sensor that stays within 10 ft of it. The save has +5 if you have only heard of it, or -5 if
      you know it well. It also has -2 if you hold its likeness, -4 for a belonging, or -10 for a bit of its
      body. Success shields it from you for 24 hours.

  - name: Seeming
    level: 5
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: 8 hours
    save: CHA
    description: >-
      Disguise any creatures you see, gear and all, changing their build and up to 1 ft of height but not the
      layout of their limbs. A CHA save resists. Touch gives it away, as does a Study action with
      Investigation against your save DC.

  - name: Summon Dragon
    level: 5
    school: Conjuration
    classes: [Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    material: something engraved with a dragon (500+ GP)
    duration: 1 hour
    concentration: true
    figure: "rend 1d6+9, breath 2d6"
    description: >-
      A Large dragon spirit obeys you, acting just after your turn. It has AC 14 + slot level and 50 HP, walks
      or swims 30 ft and flies 60 ft. It resists Acid, Cold, Fire, Lightning and Poison, and you share one of
      these. It can't be Charmed, Frightened or Poisoned. Its action rends half the slot level times (round
      down), with your spell attack and 10 ft reach, for 1d6 + 4 + slot level Piercing. It also breathes a 30
      ft Cone for 2d6 of a resisted type picked as you cast, halved by a DEX save.
    higher: Each slot level above 5 adds 10 HP.

  - name: Telekinesis
    level: 5
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: STR
    description: >-
      Now, and with later Magic actions, move one thing you see, up to Huge, by 30 ft within range. A creature
      resists with a STR save, for itself or what it carries. One you move is Restrained, even in midair,
      until your next turn ends. You can also work objects delicately.

  - name: Telepathic Bond
    level: 5
    school: Divination
    classes: [Bard, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 hour
    ritual: true
    description: >-
      As many as eight willing creatures can all talk mind to mind, at any distance on one plane. Each needs
      some language, but not the same one.

  - name: Teleportation Circle
    level: 5
    school: Conjuration
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: 1 minute
    range: 10 ft
    components: V, M
    material: rare inks (50+ GP), used up
    duration: 1 round
    description: >-
      Until your next turn ends, a circle of 5 ft radius sends all who enter to a permanent circle on this
      plane whose sigils you know. You begin knowing two, and learn another with 1 minute's study. Daily
      castings for 365 days in one place make a permanent circle.

  - name: Tree Stride
    level: 5
    school: Conjuration
    classes: [Druid, Ranger]
    time: Action
    range: Self
    components: V, S
    duration: 1 minute
    concentration: true
    description: >-
      Once in each of your turns, step into a living tree at least your size and out of a like one of its
      species within 500 ft; you sense them all. Going in costs 5 ft of movement, and so does coming out. You
      can't end a turn inside.

  - name: Wall of Force
    level: 5
    school: Evocation
    classes: [Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    description: >-
      Place an Invisible barrier at any angle: ten joined panels, each 10 ft square, or a dome or globe up to
      10 ft in radius. Anyone in the way goes to the side you pick. Nothing physical or ethereal passes.
      Damage and Dispel Magic do nothing, but Disintegrate destroys it.

  - name: Wall of Stone
    level: 5
    school: Evocation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: DEX
    description: >-
      From existing stone, raise ten joined panels, each 10 ft square and 6 inches thick, or 10 ft by 20 ft
      and half as thick. Each has AC 15 and 30 HP per inch. A creature being walled in may, with a DEX save,
      spend its Reaction to move out. Concentrate to the end and the wall stays for good.
