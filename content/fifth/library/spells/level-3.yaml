system: fifth
spells:
  - name: Animate Dead
    level: 3
    school: Necromancy
    classes: [Cleric, Wizard]
    time: 1 minute
    range: 10 ft
    components: V, S, M
    duration: Instantaneous
    description: >-
      A Small or Medium Humanoid's corpse rises as a Zombie, or its bones as a Skeleton. A Bonus Action gives
      one order to any of yours within 60 ft; without orders they Dodge. Control lasts 24 hours. Recasting in
      time renews it for up to four, in place of raising one.
    higher: Each slot level above 3 raises or renews two more.

  - name: Beacon of Hope
    level: 3
    school: Abjuration
    classes: [Cleric]
    time: Action
    range: 30 ft
    components: V, S
    duration: 1 minute
    concentration: true
    description: >-
      All the creatures you pick make WIS saves and Death Saving Throws with Advantage. Any healing they
      receive counts as its highest possible roll.

  - name: Bestow Curse
    level: 3
    school: Necromancy
    classes: [Bard, Cleric, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    figure: "+1d8 Necrotic, or another curse"
    description: >-
      A creature that fails a WIS save bears one curse you pick. It has Disadvantage on one ability's checks
      and saves. Or it attacks you with Disadvantage. Or it must Dodge on each combat turn unless it makes a
      WIS save. Or your attacks and spells that damage it add 1d8 Necrotic.
    higher: >-
      A level 4 slot lasts 10 minutes; without Concentration, 5 or 6 lasts 8 hours, 7 or 8 lasts 24, and 9
      until dispelled.

  - name: Blink
    level: 3
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S
    duration: 1 minute
    figure: "vanish on 4+ of 1d6"
    description: >-
      As each of your turns ends, roll 1d6. On 4 or more you slip to the Ethereal Plane, beyond reach of the
      world you left, which you see in gray out to 60 ft. When your next turn starts, reappear within 10 ft of
      where you were.

  - name: Call Lightning
    level: 3
    school: Conjuration
    classes: [Druid]
    time: Action
    range: 120 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 3d10
    damage_type: Lightning
    upcast: "{cast_level[this.name]}d10"
    description: >-
      A cloud of 60 ft radius forms overhead. Now, and with later Magic actions, strike a spot you see beneath
      it. All within 5 ft take 3d10 Lightning damage, halved by a DEX save. Using a real storm outdoors adds
      1d10.
    higher: Each slot level above 3 adds 1d10 damage.

  - name: Clairvoyance
    level: 3
    school: Divination
    classes: [Bard, Cleric, Sorcerer, Wizard]
    time: 10 minutes
    range: 1 mile
    components: V, S, M
    material: a jeweled horn or glass eye (100+ GP)
    duration: 10 minutes
    concentration: true
    description: >-
      Place a fixed, Invisible, untouchable sensor somewhere you know, or somewhere obvious such as the far
      side of a door. You either see or hear from there, and a Bonus Action swaps which.

  - name: Conjure Animals
    level: 3
    school: Conjuration
    classes: [Druid, Ranger]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 3d10
    damage_type: Slashing
    upcast: "{cast_level[this.name]}d10"
    description: >-
      A Large ghostly pack moves up to 30 ft when you move on your turn. Once per turn, a creature you see
      that comes, is brought or ends a turn within 10 ft of it can be mauled: 3d10 Slashing damage, or none
      with a DEX save. Within 5 ft of it, your STR saves have Advantage.
    higher: Each slot level above 3 adds 1d10 damage.

  - name: Counterspell
    level: 3
    school: Abjuration
    classes: [Sorcerer, Warlock, Wizard]
    time: Reaction
    range: 60 ft
    components: S
    duration: Instantaneous
    save: CON
    description: >-
      React when you see a creature in range cast a spell that has any component. Unless it makes a CON save,
      the spell does nothing and the action spent is lost. The caster keeps the slot.

  - name: Create Food and Water
    level: 3
    school: Conjuration
    classes: [Cleric, Paladin]
    time: Action
    range: 30 ft
    components: V, S
    duration: Instantaneous
    description: >-
      Plain rations (45 pounds) and drinking water (30 gallons) appear, in containers or on the ground.
      Leftover food goes bad in 24 hours.

  - name: Daylight
    level: 3
    school: Evocation
    classes: [Cleric, Druid, Paladin, Ranger, Sorcerer]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 hour
    description: >-
      True sunlight gives Bright Light for 60 ft and Dim Light for 60 ft more. Center it on a point, or on an
      unattended object, which can be covered to block it. It dispels any Darkness spell up to level 3 that it
      overlaps.

  - name: Dispel Magic
    level: 3
    school: Abjuration
    classes: [Bard, Cleric, Druid, Paladin, Ranger, Sorcerer, Warlock, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    description: >-
      Strip spells from one creature, object or magical effect. Those up to level 3 simply end. Each stronger
      one ends if you pass a spellcasting ability check, at DC 10 + its level.
    higher: Spells up to the slot's level end with no check.

  - name: Fear
    level: 3
    school: Illusion
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    reach: 30 ft Cone
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Anyone in a 30 ft Cone who fails a WIS save drops what they hold and is Frightened. They must Dash away
      from you each turn, by the safest way. One who ends a turn unable to see you may save again to recover.

  - name: Fireball
    level: 3
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 8d6
    damage_type: Fire
    upcast: "{cast_level[this.name] + 5}d6"
    description: >-
      An explosion fills a 20 ft radius for 8d6 Fire damage, halved by a DEX save. Unattended things that can
      burn catch fire.
    higher: Each slot level above 3 adds 1d6 damage.

  - name: Fly
    level: 3
    school: Transmutation
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 10 minutes
    concentration: true
    description: A willing creature can fly at 60 ft and hover. If the spell runs out in midair, it falls.
    higher: Each slot level above 3 adds one target.

  - name: Gaseous Form
    level: 3
    school: Transmutation
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      A willing creature becomes mist that only flies, at 10 ft, passing through cracks and creatures but not
      liquids. It resists Bludgeoning, Piercing and Slashing, can't be Prone, and has Advantage on STR, DEX
      and CON saves. It can't speak, attack, cast or handle things. Its Magic action, or 0 HP, ends this.
    higher: Each slot level above 3 adds one target.

  - name: Glyph of Warding
    level: 3
    school: Abjuration
    classes: [Bard, Cleric, Wizard]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: diamond dust (200+ GP), used up
    duration: Until dispelled or triggered
    save: DEX
    damage: 5d8
    upcast: "{cast_level[this.name] + 2}d8"
    description: >-
      Hide a glyph up to 10 ft wide on a surface or in something that closes, and set its trigger and any
      exemptions. Spotting it takes Perception against your save DC, and moving it over 10 ft ruins it. It
      fires once, in one of two ways. A blast deals 5d8 damage in a 20 ft radius, halved by a DEX save; pick
      Fire, Cold, Lightning, Thunder or Acid. Or a prepared spell up to level 3 (one target or an area), cast
      into it now, strikes the intruder and needs no Concentration.
    higher: Each slot level above 3 adds 1d8 damage, or one level to the stored spell.

  - name: Haste
    level: 3
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    description: >-
      A willing creature you see gets double Speed, +2 AC and Advantage on DEX saves. Each turn it has an
      extra action for one attack, or to Dash, Disengage, Hide or Utilize. Afterward it is Incapacitated, with
      Speed 0, until its next turn ends.

  - name: Hypnotic Pattern
    level: 3
    school: Illusion
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 120 ft
    components: S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Colors swirl in a 30 ft Cube. Anyone there who sees them and fails a WIS save is Charmed and
      Incapacitated, with Speed 0. Damage, or another's action spent shaking it, frees a creature.

  - name: Lightning Bolt
    level: 3
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 100 ft Line
    components: V, S, M
    duration: Instantaneous
    save: DEX
    damage: 8d6
    damage_type: Lightning
    upcast: "{cast_level[this.name] + 5}d6"
    description: >-
      A Line from you, 100 ft by 5 ft, deals 8d6 Lightning damage to everyone in it, halved by a DEX save.
    higher: Each slot level above 3 adds 1d6 damage.

  - name: Magic Circle
    level: 3
    school: Abjuration
    classes: [Cleric, Paladin, Warlock, Wizard]
    time: 1 minute
    range: 10 ft
    components: V, S, M
    material: salt and silver dust (100+ GP), used up
    duration: 1 hour
    save: CHA
    description: >-
      Ward a Cylinder, 10 ft in radius and 20 ft high, against any of Celestials, Elementals, Fey, Fiends and
      Undead. They can't walk in, and need a CHA save to teleport or plane-travel in. They attack those inside
      with Disadvantage and can't possess, charm or frighten them. You may invert it to hold them in.
    higher: Each slot level above 3 adds 1 hour.

  - name: Major Image
    level: 3
    school: Illusion
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    description: >-
      Make a harmless illusion that fits a 20 ft Cube, complete with sound, smell and warmth or chill. While
      in range, your Magic action moves it, and it can even converse. Touch gives it away, as does a Study
      action with Investigation against your save DC.
    higher: From slot level 4, it needs no Concentration and stays until dispelled.

  - name: Mass Healing Word
    level: 3
    school: Abjuration
    classes: [Bard, Cleric]
    time: Bonus Action
    range: 60 ft
    components: V
    duration: Instantaneous
    healing: 2d4
    adds_modifier: true
    upcast: "{cast_level[this.name] - 1}d4"
    description: Pick up to six creatures you see. Each heals 2d4 HP plus your spellcasting modifier.
    higher: Each slot level above 3 heals 1d4 more.

  - name: Meld into Stone
    level: 3
    school: Transmutation
    classes: [Cleric, Druid, Ranger]
    time: Action
    range: Touch
    components: V, S
    duration: 8 hours
    ritual: true
    description: >-
      You hide inside stone big enough to hold you. You can't see out, hear with Disadvantage, and can cast on
      yourself. Stepping back out costs 5 ft and ends the spell. If the stone stops fitting you, you are
      thrown out Prone with 6d6 Force damage, or 50 if it is wholly destroyed or transmuted.

  - name: Nondetection
    level: 3
    school: Abjuration
    classes: [Bard, Ranger, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: diamond dust (25+ GP), used up
    duration: 8 hours
    description: >-
      Divination spells can't target, and scrying sensors can't notice, one willing creature, or one place or
      object up to 10 ft across.

  - name: Phantom Steed
    level: 3
    school: Illusion
    classes: [Wizard]
    time: 1 minute
    range: 30 ft
    components: V, S
    duration: 1 hour
    ritual: true
    description: >-
      A saddled phantom carries you or a rider you name. Treat it as a Riding Horse with Speed 100 ft,
      covering 13 miles an hour. Any damage ends the spell, and it then takes 1 minute to fade.

  - name: Plant Growth
    level: 3
    school: Transmutation
    classes: [Bard, Druid, Ranger]
    time: Action or 8 hours
    range: 150 ft
    components: V, S
    duration: Instantaneous
    description: >-
      Cast as an action, this chokes a 100 ft radius with its own plants, so that each foot of movement costs
      4 ft; you may leave clear patches. Cast over 8 hours, it doubles harvests within half a mile for 365
      days, once a year.

  - name: Protection from Energy
    level: 3
    school: Abjuration
    classes: [Cleric, Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: 1 hour
    concentration: true
    description: >-
      Pick Acid, Cold, Fire, Lightning or Thunder. One willing creature resists that damage while the spell
      lasts.

  - name: Remove Curse
    level: 3
    school: Abjuration
    classes: [Cleric, Paladin, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: Instantaneous
    description: >-
      Lift every curse from a creature or object. A cursed magic item stays cursed, but its owner's Attunement
      is cut, so they can be rid of it.

  - name: Revivify
    level: 3
    school: Necromancy
    classes: [Cleric, Druid, Paladin, Ranger]
    time: Action
    range: Touch
    components: V, S, M
    material: a diamond (300+ GP), used up
    duration: Instantaneous
    description: >-
      A creature dead for at most a minute comes back at 1 HP. Lost body parts stay lost, and death from old
      age can't be undone.

  - name: Sending
    level: 3
    school: Divination
    classes: [Bard, Cleric, Wizard]
    time: Action
    range: Unlimited
    components: V, S, M
    duration: Instantaneous
    description: >-
      Up to 25 words reach the mind of someone you have met, or had described by one who has. They understand,
      can reply at once, and may block you for 8 hours. Between planes it fails 5 percent of the time, and you
      know if so.

  - name: Sleet Storm
    level: 3
    school: Conjuration
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    description: >-
      A Cylinder, 20 ft in radius and 40 ft high, is Heavily Obscured and Difficult Terrain, and open flames
      in it go out. Anyone first entering on a turn, or starting one there, makes a DEX save. Failing drops
      them Prone and breaks their Concentration.

  - name: Slow
    level: 3
    school: Transmutation
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Up to six creatures in a 40 ft Cube make a WIS save. Failing means half Speed, -2 to AC and DEX saves,
      no Reactions, and just an action or a Bonus Action each turn, with one attack at most. Somatic spells
      fail 25 percent of the time. Each saves again as its turns end.

  - name: Speak with Dead
    level: 3
    school: Necromancy
    classes: [Bard, Cleric, Wizard]
    time: Action
    range: 10 ft
    components: V, S, M
    duration: 10 minutes
    description: >-
      A corpse with a mouth answers five questions from what it knew when alive. It tends to be terse or
      obscure, and may lie to enemies. This fails on one that died Undead, or that was questioned so in the
      last 10 days.

  - name: Speak with Plants
    level: 3
    school: Transmutation
    classes: [Bard, Druid, Ranger]
    time: Action
    range: Self
    components: V, S
    duration: 10 minutes
    description: >-
      Plants within 30 ft of where you cast can tell you about the last day and do simple favors, though they
      stay rooted. They can make or clear Difficult Terrain while the spell lasts. You can talk with Plant
      creatures there too.

  - name: Spirit Guardians
    level: 3
    school: Conjuration
    classes: [Cleric]
    time: Action
    range: Self
    reach: 15 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: WIS
    damage: 3d8
    damage_type: Radiant
    upcast: "{cast_level[this.name]}d8"
    description: >-
      Spirits circle you out to 15 ft, sparing those you name as you cast. Others there have half Speed. Once
      per turn, one that enters, is overtaken or ends a turn there takes 3d8 Radiant damage, halved by a WIS
      save. The damage is Necrotic if you are evil.
    higher: Each slot level above 3 adds 1d8 damage.

  - name: Stinking Cloud
    level: 3
    school: Conjuration
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CON
    description: >-
      Foul gas makes a 20 ft radius Heavily Obscured. Anyone starting a turn in it who fails a CON save is
      Poisoned for that turn, and gets no action or Bonus Action. A strong wind clears it.

  - name: Tiny Hut
    level: 3
    school: Evocation
    classes: [Bard, Wizard]
    time: 1 minute
    range: Self
    components: V, S, M
    duration: 8 hours
    ritual: true
    description: >-
      A fixed, snug shelter extends 10 ft around you, and everyone there must fit wholly inside. Only what
      began within can cross its wall, which also stops spells up to level 3. You can see out, nobody sees in,
      and you keep it dim or dark. Leaving or recasting ends it.

  - name: Tongues
    level: 3
    school: Divination
    classes: [Bard, Cleric, Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, M
    duration: 1 hour
    description: >-
      One creature understands all speech and signing. Anyone who has a language understands its speech and
      signing in return.

  - name: Vampiric Touch
    level: 3
    school: Necromancy
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    reach: Touch
    components: V, S
    duration: 1 minute
    concentration: true
    attack: melee
    damage: 3d6
    damage_type: Necrotic
    upcast: "{cast_level[this.name]}d6"
    description: >-
      Your melee spell attack deals 3d6 Necrotic damage to a creature and heals you for half of what it dealt.
      A Magic action on later turns attacks again, at any creature in reach.
    higher: Each slot level above 3 adds 1d6 damage.

  - name: Water Breathing
    level: 3
    school: Transmutation
    classes: [Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 24 hours
    ritual: true
    description: As many as ten willing creatures can breathe water, as well as whatever they breathed before.

  - name: Water Walk
    level: 3
    school: Transmutation
    classes: [Cleric, Druid, Ranger, Sorcerer]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 hour
    ritual: true
    description: >-
      As many as ten willing creatures can stand on any liquid, mud or snow, though lava's heat still hurts.
      Going under or coming back on top costs a Bonus Action. A fall plunges them in.

  - name: Wind Wall
    level: 3
    school: Evocation
    classes: [Druid, Ranger]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: STR
    damage: 4d8
    damage_type: Bludgeoning
    description: >-
      An updraft 1 ft thick rises as high as 15 ft along any path you draw of up to 50 ft. As it forms, it
      deals 4d8 Bludgeoning damage, halved by a STR save. It stops gas, gaseous creatures, fliers up to Small
      and ordinary missiles, but not boulders.
