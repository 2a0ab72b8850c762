system: fifth
spells:
  - name: Arcane Sword
    level: 7
    school: Evocation
    classes: [Bard, Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    material: a model sword (250+ GP)
    duration: 1 minute
    concentration: true
    attack: melee
    damage: 4d12
    damage_type: Force
    adds_modifier: true
    description: >-
      A floating blade with a 5 ft reach appears and strikes at once. Your melee spell attack deals 4d12 Force
      damage plus your spellcasting modifier. On later turns, a Bonus Action moves it 30 ft and strikes again.

  - name: Conjure Celestial
    level: 7
    school: Conjuration
    classes: [Cleric]
    time: Action
    range: 90 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    save: DEX
    damage: 6d12
    damage_type: Radiant
    healing: 4d12
    also: "or heal 4d12{signed(casting_modifier[this.name])}"
    description: >-
      A bright column, 10 ft in radius and 40 ft high, moves up to 30 ft when you move on your turn. For each
      creature you see in it, pick healing of 4d12 plus your spellcasting modifier, or 6d12 Radiant damage,
      halved by a DEX save. Once per turn, this hits anyone it appears on or moves onto, and anyone entering
      or ending a turn in it.
    higher: Each slot level above 7 adds 1d12 to both healing and damage.

  - name: Delayed Blast Fireball
    level: 7
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    damage: 12d6
    damage_type: Fire
    description: >-
      A bead waits, gaining 1d6 as each of your turns ends. When the spell stops, it deals 12d6 Fire damage
      plus those dice in a 20 ft radius, halved by a DEX save, and ignites unattended things. Whoever touches
      it sets it off, unless a DEX save lets them throw it 40 ft, to burst on any impact.
    higher: Each slot level above 7 adds 1d6 damage.

  - name: Divine Word
    level: 7
    school: Evocation
    classes: [Cleric]
    time: Bonus Action
    range: 30 ft
    components: V
    duration: Instantaneous
    save: CHA
    description: >-
      Creatures you pick that fail a CHA save suffer by their current HP. Up to 20, they die. Up to 30, they
      are Blinded, Deafened and Stunned for 1 hour; up to 40, Blinded and Deafened for 10 minutes; up to 50,
      Deafened for 1 minute. Celestials, Elementals, Fey and Fiends that fail are sent home for 24 hours,
      whatever their HP.

  - name: Etherealness
    level: 7
    school: Conjuration
    classes: [Bard, Cleric, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    components: V, S
    duration: 8 hours
    description: >-
      You enter the Border Ethereal, if your plane touches it, and can move any way, at double cost up or
      down. You see the world in gray out to 60 ft, but neither can affect the other. Returning inside
      something shoves you clear, for 2 Force damage per foot.
    higher: Each slot level above 7 lets it take three willing creatures within 10 ft, counting you.

  - name: Finger of Death
    level: 7
    school: Necromancy
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    save: CON
    damage: 7d8 + 30
    damage_type: Necrotic
    description: >-
      A creature you see takes 7d8 + 30 Necrotic damage, halved by a CON save. If that slays a Humanoid, it
      becomes a Zombie under your spoken command when your next turn starts.

  - name: Fire Storm
    level: 7
    school: Evocation
    classes: [Cleric, Druid, Sorcerer]
    time: Action
    range: 150 ft
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 7d10
    damage_type: Fire
    description: >-
      Lay out as many as ten joined 10 ft Cubes. Everyone in them takes 7d10 Fire damage, halved by a DEX
      save. Unattended things that can burn catch fire.

  - name: Forcecage
    level: 7
    school: Evocation
    classes: [Bard, Warlock, Wizard]
    time: Action
    range: 100 ft
    components: V, S, M
    material: ruby dust (1,500+ GP), used up
    duration: 1 hour
    concentration: true
    save: CHA
    description: >-
      An Invisible prison traps those wholly inside and pushes out the rest. Make a barred cage up to 20 ft
      wide, or a box up to 10 ft that stops matter and spells. Only teleporting or planar travel gets out, and
      it is wasted without a CHA save. Ethereal travel and Dispel Magic both fail.

  - name: Magnificent Mansion
    level: 7
    school: Conjuration
    classes: [Bard, Wizard]
    time: 1 minute
    range: 300 ft
    components: V, S, M
    material: a model door (15+ GP)
    duration: 24 hours
    description: >-
      A door admits you and your guests to a house outside the world, of up to fifty 10 ft Cubes, with a
      banquet for 100 and 100 harmless servants. From within 30 ft you can open it, or shut it so that it
      can't be found. Its furnishings can't leave, and all visitors are put out at the end.

  - name: Mirage Arcane
    level: 7
    school: Illusion
    classes: [Bard, Druid, Wizard]
    time: 10 minutes
    range: Sight
    components: V, S
    duration: 10 days
    description: >-
      Remake up to a square mile for all the senses, touch included. You can alter or add buildings, and make
      or remove Difficult Terrain, but not hide or add creatures. Pieces carried out vanish. Truesight shows
      the real land, yet the false one still feels solid.

  - name: Plane Shift
    level: 7
    school: Conjuration
    classes: [Cleric, Druid, Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: a metal fork tuned to a plane (250+ GP)
    duration: Instantaneous
    description: >-
      You and as many as eight willing creatures, hand in hand, cross to another plane. You land at or near a
      place you name, as the GM decides, or at a teleportation circle there whose sigils you know.

  - name: Prismatic Spray
    level: 7
    school: Evocation
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 60 ft Cone
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 12d6
    also: "or worse, by 1d8"
    description: >-
      Everyone in a 60 ft Cone makes a DEX save, and you roll 1d8 for each. From 1 to 5, they take 12d6 Fire,
      Acid, Lightning, Poison or Cold damage, in that order, halved by the save. On 6, failing means
      Restrained, with a CON save as each of their turns ends: three successes free them, and three failures
      make them Petrified. On 7, failing means Blinded until your next turn starts, when they need a WIS save
      or go to another plane. On 8, roll two rays, ignoring further 8s.

  - name: Project Image
    level: 7
    school: Illusion
    classes: [Bard, Wizard]
    time: Action
    range: 500 miles
    components: V, S, M
    material: a statuette of you (5+ GP)
    duration: 1 day
    concentration: true
    description: >-
      A bodiless twin of you appears somewhere you have seen, and you share its sight and hearing. A Magic
      action moves it 60 ft and has it talk and act. Any damage to it ends the spell. Touch gives it away, as
      does a Study action with Investigation against your save DC.

  - name: Regenerate
    level: 7
    school: Transmutation
    classes: [Bard, Cleric, Druid]
    time: 1 minute
    range: Touch
    components: V, S, M
    duration: 1 hour
    healing: 4d8 + 15
    description: >-
      One creature heals 4d8 + 15 HP now, and 1 HP as each of its turns starts. Lost limbs and other parts
      grow back in 2 minutes.

  - name: Resurrection
    level: 7
    school: Necromancy
    classes: [Bard, Cleric]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: a diamond (1,000+ GP), used up
    duration: Instantaneous
    description: >-
      A creature dead up to a century comes back whole, at full HP and free of poison, unless it died Undead
      or of old age. It has -4 on D20 Tests, easing by 1 per Long Rest. If it was dead 365 days or more, you
      can't cast, and your D20 Tests have Disadvantage, until a Long Rest.

  - name: Reverse Gravity
    level: 7
    school: Transmutation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 100 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    description: >-
      In a Cylinder 50 ft in radius and 100 ft high, everything loose falls up. A DEX save catches hold of
      something fixed in reach. Hitting a ceiling hurts like any fall; otherwise things float at the top. All
      drop when the spell ends.

  - name: Sequester
    level: 7
    school: Transmutation
    classes: [Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: gem dust (5,000+ GP), used up
    duration: Until dispelled
    description: >-
      An object or willing creature turns Invisible and is lost to Divination and all magical detection. A
      creature lies Unconscious and ageless, with no bodily needs. Damage ends this, as does any event you
      specify that happens or shows within 1 mile.

  - name: Simulacrum
    level: 7
    school: Illusion
    classes: [Wizard]
    time: 12 hours
    range: Touch
    components: V, S, M
    material: ruby dust (1,500+ GP), used up
    duration: Until dispelled
    description: >-
      Snow becomes an obedient copy of a Beast or Humanoid that stayed within 10 ft throughout. It acts on
      your turn with the same statistics, but is a Construct with half the maximum HP. It never rests, gains
      levels or casts this spell. Only your repairs during a Long Rest heal it, at 100 GP per HP. It melts at
      0 HP, and recasting destroys it.

  - name: Symbol
    level: 7
    school: Abjuration
    classes: [Bard, Cleric, Druid, Wizard]
    time: 1 minute
    range: Touch
    components: V, S, M
    material: diamond dust (1,000+ GP), used up
    duration: Until dispelled or triggered
    damage: 10d10
    damage_type: Necrotic
    also: or another effect
    description: >-
      Hide a glyph, with a trigger and any exemptions. Spotting it takes Perception against your save DC, and
      moving it over 10 ft ruins it. Once sprung, it works for 10 minutes on anyone in, entering or ending a
      turn in a 60 ft radius, once per turn. Pick one effect. Death deals 10d10 Necrotic damage (CON halves).
      Sleep (WIS) means Unconscious for 10 minutes, or until damaged or shaken. The rest last 1 minute.
      Discord (WIS) means quarreling, with Disadvantage on attacks and checks. Fear (WIS) means Frightened and
      fleeing 30 ft a turn. Pain (CON) means Incapacitated. Stunning (WIS) means Stunned.

  - name: Teleport
    level: 7
    school: Conjuration
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 10 ft
    components: V
    duration: Instantaneous
    description: >-
      Send yourself and up to eight willing creatures, or one object up to Large, to a known place on this
      plane. A permanent circle, or something taken from there within six months, never misses. Otherwise the
      GM rolls 1d100 for the first that fits of mishap, lookalike place, or 2d12 miles off; higher rolls
      arrive. For a well-known place, these run up to 5, 13 and 24. For one seen a few times, they run to 33,
      43 and 53; seen once or described, 43, 53 and 73; unreal, 50 and 100. A mishap deals each traveler 3d10
      Force damage, and the GM rolls again.
