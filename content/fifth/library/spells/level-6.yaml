system: fifth
spells:
  - name: Blade Barrier
    level: 6
    school: Evocation
    classes: [Cleric]
    time: Action
    range: 90 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 6d10
    damage_type: Force
    description: >-
      Spinning blades 5 ft thick rise 20 ft, as a line of 100 ft or a ring 60 ft across. They are Difficult
      Terrain and give Three-Quarters Cover. Once per turn, anyone caught, entering or ending a turn there
      takes 6d10 Force damage, halved by a DEX save.

  - name: Chain Lightning
    level: 6
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 10d8
    damage_type: Lightning
    description: >-
      Strike a creature or object you see, and up to three others within 30 ft of it. Each takes 10d8
      Lightning damage, halved by a DEX save.
    higher: Each slot level above 6 adds one target.

  - name: Circle of Death
    level: 6
    school: Necromancy
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    material: black pearl dust (500+ GP)
    duration: Instantaneous
    save: CON
    damage: 8d8
    damage_type: Necrotic
    description: Life drains from everyone in a 60 ft radius, for 8d8 Necrotic damage, halved by a CON save.
    higher: Each slot level above 6 adds 2d8 damage.

  - name: Conjure Fey
    level: 6
    school: Conjuration
    classes: [Druid]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    attack: melee
    damage: 3d12
    damage_type: Psychic
    adds_modifier: true
    description: >-
      A Medium spirit appears and strikes a creature within 5 ft. Your melee spell attack deals 3d12 Psychic
      damage plus your spellcasting modifier, and leaves it Frightened of you both until your next turn
      starts. On later turns, a Bonus Action teleports the spirit 30 ft and strikes again.
    higher: Each slot level above 6 adds 1d12 damage.

  - name: Contingency
    level: 6
    school: Abjuration
    classes: [Wizard]
    time: 10 minutes
    range: Self
    components: V, S, M
    material: a jeweled statuette of you (1,500+ GP)
    duration: 10 days
    description: >-
      Also cast, with its own slot, a one-action spell up to level 5 that can target you, and name a trigger.
      The first time that happens, the spell goes off on you alone, wanted or not. You can have only one, and
      it is lost if the statuette leaves you.

  - name: Create Undead
    level: 6
    school: Necromancy
    classes: [Cleric, Warlock, Wizard]
    time: 1 minute
    range: 10 ft
    components: V, S, M
    material: a black onyx (150+ GP) per corpse
    duration: Instantaneous
    description: >-
      By night, raise up to three Small or Medium Humanoid corpses as Ghouls. A Bonus Action gives one order
      to any within 120 ft; without orders they Dodge. Control lasts 24 hours. Recasting in time renews it for
      three, in place of raising more.
    higher: >-
      A level 7 slot gives four Ghouls; 8 gives five, or two Wights or Ghasts; 9 gives six, or three Wights or
      Ghasts, or a pair of Mummies.

  - name: Disintegrate
    level: 6
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 10d6 + 40
    damage_type: Force
    description: >-
      A creature you see takes 10d6 + 40 Force damage, or none with a DEX save. At 0 HP it and its ordinary
      gear are dust, and only True Resurrection or Wish brings it back. Or erase an ordinary object or thing
      of force up to Large, or a 10 ft Cube of a bigger one.
    higher: Each slot level above 6 adds 3d6 damage.

  - name: Eyebite
    level: 6
    school: Necromancy
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    reach: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Now, and with later Magic actions, stare at a creature you see within 60 ft. A WIS save makes it proof
      against this casting. Otherwise pick one effect. It is Unconscious until damaged or shaken awake. Or it
      is Poisoned. Or it is Frightened and Dashes off until 60 ft away and unable to see you.

  - name: Find the Path
    level: 6
    school: Divination
    classes: [Bard, Cleric, Druid]
    time: 1 minute
    range: Self
    components: V, S, M
    material: divining tools (100+ GP)
    duration: 1 day
    concentration: true
    description: >-
      Name one fixed place that you know on this plane. You sense its distance and bearing, and at every fork
      you know the most direct way.

  - name: Flesh to Stone
    level: 6
    school: Transmutation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CON
    description: >-
      A creature you see that fails a CON save is Restrained; success leaves it at Speed 0 until your next
      turn. If Restrained, it saves again as its turns end: three successes free it, and three failures make
      it Petrified. Concentrate to the end and that lasts until Greater Restoration or the like. Constructs
      always succeed.

  - name: Forbiddance
    level: 6
    school: Abjuration
    classes: [Cleric]
    time: 10 minutes
    range: Touch
    components: V, S, M
    material: ruby dust (1,000+ GP), used up only by the thirtieth casting
    duration: 1 day
    ritual: true
    damage: 5d10
    description: >-
      Nobody can teleport or plane-travel into up to 40,000 square feet, 30 ft high. Name any of Fiends,
      Undead, Fey, Celestials, Elementals and Aberrations. They take 5d10 damage, Radiant or Necrotic as you
      pick, on first entering in a turn or ending one there, unless they gave your password. Thirty daily
      castings make it last until dispelled.

  - name: Freezing Sphere
    level: 6
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 300 ft
    components: V, S, M
    duration: Instantaneous
    save: CON
    damage: 10d6
    damage_type: Cold
    description: >-
      Frost bursts over a 60 ft radius for 10d6 Cold damage, halved by a CON save. Water freezes over a 30 ft
      square for 1 minute, and swimmers on top are Restrained. Escaping takes an action and Athletics against
      your save DC. You may instead keep the globe, to be thrown 40 ft or slung; it bursts on impact or after
      1 minute.
    higher: Each slot level above 6 adds 1d6 damage.

  - name: Globe of Invulnerability
    level: 6
    school: Abjuration
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 minute
    concentration: true
    description: >-
      A fixed shell extends 10 ft around where you stand. Spells up to level 5 that are cast from outside do
      nothing inside it, and their areas stop at its edge.
    higher: Each slot level above 6 blocks spells one level stronger.

  - name: Guards and Wards
    level: 6
    school: Abjuration
    classes: [Bard, Wizard]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: a silver rod (10+ GP)
    duration: 24 hours
    description: >-
      Ward 2,500 square feet, 20 ft high, exempting those you name or who give a password. Corridors are
      Heavily Obscured by fog, and at each fork others mistake their direction half the time. Doors get Arcane
      Lock, and ten can look like wall. Stairs fill with Web, which regrows in 10 minutes. Add one of these:
      Dancing Lights in four corridors, two Magic Mouths, two Stinking Clouds, one Gust of Wind, or a
      Suggestion on a 5 ft square. Each of the four parts must be dispelled separately. Daily castings for 365
      days make it permanent.

  - name: Harm
    level: 6
    school: Necromancy
    classes: [Cleric]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    save: CON
    damage: 14d6
    damage_type: Necrotic
    description: >-
      A creature you see takes 14d6 Necrotic damage, halved by a CON save. If it fails, its maximum HP drops
      by the damage taken, though never below 1.

  - name: Heal
    level: 6
    school: Abjuration
    classes: [Cleric, Druid]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    healing: 70
    description: A creature you see heals 70 HP and stops being Blinded, Deafened or Poisoned.
    higher: Each slot level above 6 heals 10 HP more.

  - name: Heroes' Feast
    level: 6
    school: Conjuration
    classes: [Bard, Cleric, Druid]
    time: 10 minutes
    range: Self
    components: V, S, M
    material: a jeweled bowl (1,000+ GP), used up
    duration: Instantaneous
    figure: "+2d10 HP"
    description: >-
      As many as twelve diners spend 1 hour on a conjured banquet. For the next 24 hours they resist Poison
      damage, can't be Frightened or Poisoned, and add 2d10 to both current and maximum HP.

  - name: Instant Summons
    level: 6
    school: Conjuration
    classes: [Wizard]
    time: 1 minute
    range: Touch
    components: V, S, M
    material: a sapphire (1,000+ GP), a new one for each casting
    duration: Until dispelled
    ritual: true
    description: >-
      Tie a sapphire to an object of at most 10 pounds and 6 ft. Later, crush the gem with a Magic action to
      bring the object to your hand from anywhere, on any plane. If someone has it, you learn who and where
      instead.

  - name: Irresistible Dance
    level: 6
    school: Enchantment
    classes: [Bard, Wizard]
    time: Action
    range: 30 ft
    components: V
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      A creature you see spends all its movement dancing on the spot. With a WIS save, that stops when its
      next turn ends. Otherwise it is also Charmed, has Disadvantage on attacks and DEX saves, and is attacked
      with Advantage. It can spend an action to save again.

  - name: Magic Jar
    level: 6
    school: Necromancy
    classes: [Wizard]
    time: 1 minute
    range: Self
    reach: 100 ft
    components: V, S, M
    material: a gem, crystal or reliquary (500+ GP), destroyed at the end
    duration: Until dispelled
    save: CHA
    description: >-
      Your soul moves into the vessel, leaving your body senseless. From there, an action returns you, ending
      the spell, or possesses a Humanoid you see; both reach 100 ft. A CHA save shields it for 24 hours.
      Otherwise its soul is jarred, and you use its HP, Hit Dice, STR, DEX, CON, Speed and senses. A Magic
      action returns you to the vessel within 100 ft. If the host dies, you die too, unless the vessel is that
      near and you make a CHA save against your own DC. When the spell ends or the vessel breaks, souls
      without their own living body within 100 ft die.

  - name: Mass Suggestion
    level: 6
    school: Enchantment
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, M
    duration: 24 hours
    save: WIS
    description: >-
      In up to 25 words, propose something doable and not plainly damaging to the listeners or their allies.
      Pick up to twelve creatures you see that hear and understand. Each that fails a WIS save is Charmed and
      does it, until it finishes or your side damages it.
    higher: It lasts 10 days with a level 7 slot, 30 with 8, and 366 with 9.

  - name: Move Earth
    level: 6
    school: Transmutation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 2 hours
    concentration: true
    description: >-
      Every 10 minutes, reshape soil, sand or clay in a square up to 40 ft wide, making banks, pits or pillars
      of up to half that width. It is usually too slow to catch anyone. Stone is not shaped, though undermined
      buildings may fall.

  - name: Planar Ally
    level: 6
    school: Conjuration
    classes: [Cleric]
    time: 10 minutes
    range: 60 ft
    components: V, S
    duration: Instantaneous
    description: >-
      A cosmic power you know sends a Celestial, Elemental or Fiend, which is free to bargain. Usual fees are
      100 GP a minute, 1,000 GP an hour, or 10,000 GP a day for up to 10 days. Safe or welcome work costs
      less, and perilous work more. It goes home when done, or if no deal is struck.

  - name: Programmed Illusion
    level: 6
    school: Illusion
    classes: [Bard, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    material: jade dust (25+ GP)
    duration: Until dispelled
    description: >-
      Script a scene with sound, up to a 30 ft Cube and 5 minutes long. It plays at a trigger you set, seen or
      heard within 30 ft, and is ready again 10 minutes after it finishes. Touch gives it away, as does a
      Study action with Investigation against your save DC.

  - name: Sunbeam
    level: 6
    school: Evocation
    classes: [Cleric, Druid, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 60 ft Line
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CON
    damage: 6d8
    damage_type: Radiant
    description: >-
      Now, and with later Magic actions, a Line 60 ft by 5 ft deals 6d8 Radiant damage, halved by a CON save.
      Those who fail are Blinded until your next turn starts. Sunlight above you gives Bright Light for 30 ft
      and Dim Light for 30 ft more.

  - name: Transport via Plants
    level: 6
    school: Conjuration
    classes: [Druid]
    time: Action
    range: 10 ft
    components: V, S
    duration: 1 minute
    description: >-
      A Large or bigger ordinary plant becomes a doorway to any plant on this plane that you have seen or
      touched. Anyone can go through for 5 ft of movement.

  - name: True Seeing
    level: 6
    school: Divination
    classes: [Bard, Cleric, Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: powdered mushroom (25+ GP), used up
    duration: 1 hour
    description: One willing creature gets Truesight out to 120 ft while the spell lasts.

  - name: Wall of Ice
    level: 6
    school: Evocation
    classes: [Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 10d6
    damage_type: Cold
    also: then 5d6 to cross
    description: >-
      Raise ice 1 ft thick: ten joined panels, each 10 ft square, or a dome or globe up to 10 ft in radius.
      Anyone in the way is pushed aside and takes 10d6 Cold damage, halved by a DEX save. A section has AC 12
      and 30 HP, is vulnerable to Fire, and ignores Cold, Poison and Psychic. A broken one leaves freezing
      air, which deals 5d6 Cold, halved by a CON save, on first crossing it in a turn.
    higher: Each slot level above 6 adds 2d6 to the wall's damage and 1d6 to the air's.

  - name: Wall of Thorns
    level: 6
    school: Conjuration
    classes: [Druid]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 7d8
    damage_type: Piercing
    also: then 7d8 Slashing to cross
    description: >-
      An opaque hedge 5 ft thick is either 60 ft long and 10 ft high, or a ring 20 ft across and as high.
      Those caught take 7d8 Piercing damage. Each foot through it costs 4 ft, and entering or ending a turn
      there deals 7d8 Slashing, once per turn. A DEX save halves either.
    higher: Each slot level above 6 adds 1d8 to each type of damage.

  - name: Wind Walk
    level: 6
    school: Transmutation
    classes: [Druid]
    time: 1 minute
    range: 30 ft
    components: V, S, M
    duration: 8 hours
    description: >-
      You and as many as ten willing others become clouds that fly 300 ft, hover, can't be Prone, and resist
      Bludgeoning, Piercing and Slashing. A cloud can only Dash or change back. Changing either way takes a
      Magic action and 1 minute, and one is Stunned while turning solid. At the end, fliers sink 60 ft a round
      for 1 minute, then fall.

  - name: Word of Recall
    level: 6
    school: Conjuration
    classes: [Cleric]
    time: Action
    range: 5 ft
    components: V
    duration: Instantaneous
    description: >-
      Cast this once in a place to make it your refuge. A later casting takes you there at once, along with as
      many as five willing creatures within 5 ft.
