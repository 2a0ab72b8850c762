system: fifth
spells:
  - name: Arcane Eye
    level: 4
    school: Divination
    classes: [Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      You see all around through a floating, Invisible eye that can't be harmed and has 30 ft of Darkvision. A
      Bonus Action flies it 30 ft. It fits through a 1-inch gap, but not through solid things.

  - name: Aura of Life
    level: 4
    school: Abjuration
    classes: [Cleric, Paladin]
    time: Action
    range: Self
    components: V
    duration: 10 minutes
    concentration: true
    description: >-
      Within 30 ft of you, you and your allies resist Necrotic damage, and nothing lowers your maximum HP. An
      ally who begins a turn there at 0 HP heals 1.

  - name: Banishment
    level: 4
    school: Abjuration
    classes: [Cleric, Paladin, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CHA
    description: >-
      A creature you see that fails a CHA save waits Incapacitated in a safe demiplane, then returns to its
      spot. If you hold the spell the full minute, an Aberration, Celestial, Elemental, Fey or Fiend goes to a
      plane of its kind instead.
    higher: Each slot level above 4 adds one target.

  - name: Black Tentacles
    level: 4
    school: Conjuration
    classes: [Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: STR
    damage: 3d6
    damage_type: Bludgeoning
    description: >-
      Tentacles make a 20 ft square Difficult Terrain. Anyone there at the casting, entering or ending a turn
      there makes a STR save, once per turn. Failing means 3d6 Bludgeoning damage and being Restrained.
      Escaping takes an action and Athletics against your save DC.

  - name: Blight
    level: 4
    school: Necromancy
    classes: [Druid, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: Instantaneous
    save: CON
    damage: 8d8
    damage_type: Necrotic
    upcast: "{cast_level[this.name] + 4}d8"
    description: >-
      A creature you see shrivels for 8d8 Necrotic damage, halved by a CON save, which Plant creatures always
      fail. Or kill one ordinary plant, even a tree, outright.
    higher: Each slot level above 4 adds 1d8 damage.

  - name: Charm Monster
    level: 4
    school: Enchantment
    classes: [Bard, Druid, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: 1 hour
    save: WIS
    description: >-
      Any creature you see is Charmed and Friendly unless it makes a WIS save, with Advantage if your side is
      fighting it. Damage from your side breaks the charm. Afterward it knows what you did.
    higher: Each slot level above 4 adds one target.

  - name: Compulsion
    level: 4
    school: Enchantment
    classes: [Bard]
    time: Action
    range: 30 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Creatures you pick and see are Charmed unless they make a WIS save. With a Bonus Action, point in a
      level direction. On its next turn, each goes that way as far as it can by the safest path, then saves
      again to break free.

  - name: Confusion
    level: 4
    school: Enchantment
    classes: [Bard, Druid, Sorcerer, Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    figure: "acts by 1d10"
    description: >-
      Anyone in a 10 ft radius who fails a WIS save loses Bonus Actions and Reactions, and rolls 1d10 each
      turn. On 1 it only runs in a random direction (1d4 for north, east, south or west). On 2 to 6 it does
      nothing. On 7 or 8 it stays put and makes one melee attack on someone random in reach. On 9 or 10 it
      acts freely. It saves again as each of its turns ends, and a success frees it.
    higher: Each slot level above 4 adds 5 ft to the radius.

  - name: Conjure Minor Elementals
    level: 4
    school: Conjuration
    classes: [Druid, Wizard]
    time: Action
    range: Self
    reach: 15 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    damage: 2d8
    upcast: "{cast_level[this.name] - 2}d8"
    description: >-
      Spirits make the ground within 15 ft of you Difficult Terrain for enemies. Each of your attacks that
      hits a creature there adds 2d8 damage. Pick Acid, Cold, Fire or Lightning each time.
    higher: Each slot level above 4 adds 1d8 damage.

  - name: Conjure Woodland Beings
    level: 4
    school: Conjuration
    classes: [Druid, Ranger]
    time: Action
    range: Self
    reach: 10 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: WIS
    damage: 5d8
    damage_type: Force
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      Spirits circle you out to 10 ft. Once per turn, they can strike a creature you see that enters, is
      overtaken or ends a turn there: 5d8 Force damage, halved by a WIS save. A Bonus Action lets you
      Disengage.
    higher: Each slot level above 4 adds 1d8 damage.

  - name: Control Water
    level: 4
    school: Transmutation
    classes: [Cleric, Druid, Wizard]
    time: Action
    range: 300 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: STR
    damage: 2d8
    damage_type: Bludgeoning
    description: >-
      Rule the water in a 100 ft Cube, picking an effect now and with later Magic actions. Part it, or steer
      its flow. Or raise it 20 ft; in open water, this sends a wave each round that carries vessels up to Huge
      and capsizes 25 percent. Or, given 25 ft of depth over a 50 ft square, spin a whirlpool that drags
      swimmers within 25 ft inward by 10 ft. Entering it or ending a turn there deals 2d8 Bludgeoning damage,
      halved by a STR save. Escaping takes an action and Athletics against your save DC.

  - name: Death Ward
    level: 4
    school: Abjuration
    classes: [Cleric, Paladin]
    time: Action
    range: Touch
    components: V, S
    duration: 8 hours
    description: >-
      This saves one creature once, then ends. Either a fall to 0 HP leaves it at 1 instead, or an effect that
      kills outright without damage fails against it.

  - name: Dimension Door
    level: 4
    school: Conjuration
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 500 ft
    components: V
    duration: Instantaneous
    description: >-
      Teleport to any spot in range that you see, picture, or give by bearing and distance. One willing
      creature within 5 ft may come along. If the spot is filled, nobody moves and each traveler takes 4d6
      Force damage.

  - name: Divination
    level: 4
    school: Divination
    classes: [Cleric, Druid, Wizard]
    time: Action
    range: Self
    components: V, S, M
    material: incense (25+ GP), used up
    duration: Instantaneous
    ritual: true
    description: >-
      A god or its servant answers one question about something due in the next 7 days. The reply is true, but
      may be brief or riddling. Each repeat before a Long Rest adds 25 percent to the risk of silence.

  - name: Dominate Beast
    level: 4
    school: Enchantment
    classes: [Druid, Ranger, Sorcerer]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      A Beast you see is Charmed unless it makes a WIS save, with Advantage if your side is fighting it. It
      obeys your silent orders, which cost no action, anywhere on your plane. Spend your Reaction to make it
      use its own. It saves again whenever it is damaged.
    higher: It lasts 10 minutes with a level 5 slot, 1 hour with 6, and 8 hours with 7 or more.

  - name: Fabricate
    level: 4
    school: Transmutation
    classes: [Wizard]
    time: 10 minutes
    range: 120 ft
    components: V, S
    duration: Instantaneous
    description: >-
      Turn raw stuff you see into a finished object that fits a 10 ft Cube or eight joined 5 ft Cubes. Metal
      and stone are limited to one 5 ft Cube. Skilled work, like arms and armor, needs the right tool
      proficiency. You can't make creatures or magic items.

  - name: Faithful Hound
    level: 4
    school: Conjuration
    classes: [Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 8 hours
    save: DEX
    damage: 4d8
    damage_type: Force
    description: >-
      An untouchable dog, seen only by you, has 30 ft of Truesight. It barks at anyone Small or bigger who
      comes that near without the password. As your turn starts, it bites an enemy within 5 ft: 4d8 Force
      damage, or none with a DEX save. A Magic action moves it 30 ft. It fades beyond 300 ft from you.

  - name: Fire Shield
    level: 4
    school: Evocation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 10 minutes
    damage: 2d8
    description: >-
      Pick warm flames, which resist Cold and deal Fire, or chill ones, which do the reverse. Anyone who hits
      you in melee from within 5 ft takes 2d8 damage. You give Bright Light for 10 ft and Dim Light for 10 ft
      more.

  - name: Freedom of Movement
    level: 4
    school: Abjuration
    classes: [Bard, Cleric, Druid, Ranger]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    description: >-
      A willing creature ignores Difficult Terrain and swims at its full Speed. Magic can't cut its Speed or
      make it Paralyzed or Restrained. For 5 ft of movement, it slips any ordinary bond or grapple.
    higher: Each slot level above 4 adds one target.

  - name: Giant Insect
    level: 4
    school: Conjuration
    classes: [Druid]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    figure: "jab 1d6+7 and 1d4 Poison"
    description: >-
      A Large centipede, spider or wasp obeys you, acting just after your turn. It has AC 11 + slot level and
      30 HP, and walks or climbs 40 ft; a wasp flies as fast. It attacks half the slot level times (round
      down), using your spell attack. A jab reaches 10 ft for 1d6 + 3 + slot level Piercing and 1d4 Poison. A
      spider's web reaches 60 ft for 1d10 + 3 + slot level Bludgeoning and Speed 0. A centipede's Bonus Action
      leaves a creature within 10 ft Poisoned, barring a CON save. Both effects last until the insect's next
      turn.
    higher: Each slot level above 4 adds 10 HP.

  - name: Greater Invisibility
    level: 4
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: 1 minute
    concentration: true
    description: One creature turns Invisible, and stays so even when it attacks or casts spells.

  - name: Guardian of Faith
    level: 4
    school: Conjuration
    classes: [Cleric]
    time: Action
    range: 30 ft
    components: V
    duration: 8 hours
    save: DEX
    damage: 20
    damage_type: Radiant
    description: >-
      A Large sentinel that can't be harmed holds one spot. An enemy that first comes within 10 ft on a turn,
      or starts one there, takes 20 Radiant damage, halved by a DEX save. It leaves after dealing 60 in all.

  - name: Hallucinatory Terrain
    level: 4
    school: Illusion
    classes: [Bard, Druid, Warlock, Wizard]
    time: 10 minutes
    range: 300 ft
    components: V, S, M
    duration: 24 hours
    description: >-
      Wild land in a 150 ft Cube passes for another landscape to the eye, ear and nose. Buildings, gear and
      creatures look as before. Touch gives it away, as does a Study action with Investigation against your
      save DC.

  - name: Ice Storm
    level: 4
    school: Evocation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 300 ft
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 2d10
    damage_type: Bludgeoning
    also: plus 4d6 Cold
    upcast: "{cast_level[this.name] - 2}d10"
    description: >-
      Hail pounds a Cylinder, 20 ft in radius and 40 ft high, for 2d10 Bludgeoning plus 4d6 Cold damage,
      halved by a DEX save. The ground is Difficult Terrain until your next turn ends.
    higher: Each slot level above 4 adds 1d10 Bludgeoning damage.

  - name: Locate Creature
    level: 4
    school: Divination
    classes: [Bard, Cleric, Druid, Paladin, Ranger, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      Within 1,000 ft, you know which way a creature is and where it is heading. Seek one you know, or the
      nearest of a sort you have seen from 30 ft or closer. A changed form hides it, as does any lead in
      between.

  - name: Phantasmal Killer
    level: 4
    school: Illusion
    classes: [Bard, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    damage: 4d10
    damage_type: Psychic
    upcast: "{cast_level[this.name]}d10"
    description: >-
      A private nightmare deals 4d10 Psychic damage to a creature you see and gives it Disadvantage on checks
      and attacks. A WIS save halves the damage and ends the spell. As each of its turns ends, it saves again:
      failure repeats the damage, and success frees it.
    higher: Each slot level above 4 adds 1d10 damage.

  - name: Polymorph
    level: 4
    school: Transmutation
    classes: [Bard, Druid, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 hour
    concentration: true
    save: WIS
    description: >-
      A creature you see that fails a WIS save becomes a Beast of CR up to its own CR or level. It uses that
      stat block, keeping its HP, Hit Dice, type, alignment and personality. The Beast's HP become Temporary
      HP, and it reverts when they run out. It can't talk, cast or use its gear.

  - name: Private Sanctum
    level: 4
    school: Abjuration
    classes: [Wizard]
    time: 10 minutes
    range: 120 ft
    components: V, S, M
    duration: 24 hours
    description: >-
      Seal a Cube from 5 ft to 100 ft wide against any of these: sound, sight from either side, Divination
      sensors, Divination aimed at those within, teleportation and planar travel. Daily castings for 365 days
      make it last until dispelled.
    higher: Each slot level above 4 adds 100 ft to the Cube.

  - name: Resilient Sphere
    level: 4
    school: Abjuration
    classes: [Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    description: >-
      A weightless bubble seals in a creature or object up to Large; a DEX save avoids it. Nothing crosses
      either way, though there is air, and only Disintegrate breaks it. Others can carry it, and the captive's
      action rolls it at half Speed.

  - name: Secret Chest
    level: 4
    school: Conjuration
    classes: [Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: a fine chest (5,000+ GP) and a Tiny model of it (50+ GP)
    duration: Until dispelled
    description: >-
      Stow a chest, with up to 12 cubic feet of unliving goods, on the Ethereal Plane. With the model, a Magic
      action fetches it to within 5 ft or sends it back. Past day 60, the chance of the spell ending grows 5
      percent daily. Recasting or destroying the model also ends it, stranding the chest if it is away.

  - name: Stone Shape
    level: 4
    school: Transmutation
    classes: [Cleric, Druid, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: Instantaneous
    description: >-
      Mold a stone object up to Medium, or a stretch of stone up to 5 ft each way, into any form, such as a
      tool, a crawlway or a sealed door. Two hinges and a latch are the limit of its moving parts.

  - name: Stoneskin
    level: 4
    school: Transmutation
    classes: [Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: diamond dust (100+ GP), used up
    duration: 1 hour
    concentration: true
    description: A willing creature hardens like rock, and resists Bludgeoning, Piercing and Slashing damage.

  - name: Vitriolic Sphere
    level: 4
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 10d4
    damage_type: Acid
    also: then 5d4
    upcast: "{2 * cast_level[this.name] + 2}d4"
    description: >-
      Acid drenches a 20 ft radius. Anyone who fails a DEX save takes 10d4 Acid damage now, and 5d4 when their
      next turn ends. Success means half of the first roll and nothing later.
    higher: Each slot level above 4 adds 2d4 to the first roll.

  - name: Wall of Fire
    level: 4
    school: Evocation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    damage: 5d8
    damage_type: Fire
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      Opaque flames 1 ft thick rise 20 ft, as a line of 60 ft or a ring 20 ft across. Those caught take 5d8
      Fire damage, halved by a DEX save. Later it deals 5d8, with no save, to anyone first entering on a turn,
      or ending one in it or within 10 ft of the side you pick.
    higher: Each slot level above 4 adds 1d8 damage.
