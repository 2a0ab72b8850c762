system: fifth
spells:
  - name: Astral Projection
    level: 9
    school: Necromancy
    classes: [Cleric, Warlock, Wizard]
    time: 1 hour
    range: 10 ft
    components: V, S, M
    material: a jacinth (1,000+ GP) and a silver bar (100+ GP) per traveler, used up
    duration: Until dispelled
    description: >-
      You and as many as eight willing others roam the Astral Plane as copies, gear included, while your
      bodies lie Unconscious and ageless. Harm to one form spares the other, but 0 HP in either ends that
      traveler's trip, and a severed silver cord kills. Leaving for another plane brings the real body along.
      Your Magic action ends it for all.

  - name: Foresight
    level: 9
    school: Divination
    classes: [Bard, Druid, Warlock, Wizard]
    time: 1 minute
    range: Touch
    components: V, S, M
    duration: 8 hours
    description: >-
      A willing creature sees a moment ahead. All its D20 Tests have Advantage, and attacks on it have
      Disadvantage. A new casting ends the old.

  - name: Gate
    level: 9
    school: Conjuration
    classes: [Cleric, Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    material: a diamond (5,000+ GP)
    duration: 1 minute
    concentration: true
    description: >-
      A portal 5 to 20 ft wide opens on an exact spot on another plane, and is entered from the front. Or say
      the true name of a creature on another plane to pull it through, with no control over it. Gods and
      planar rulers can forbid it in their realms or presence.

  - name: Imprisonment
    level: 9
    school: Abjuration
    classes: [Warlock, Wizard]
    time: 1 minute
    range: 30 ft
    components: V, S, M
    material: a statuette of the captive (5,000+ GP)
    duration: Until dispelled
    save: WIS
    description: >-
      A creature you see is held unless it makes a WIS save, which protects it for 24 hours. A captive is
      ageless, has no bodily needs, can't teleport and is hidden from Divination. Pick its prison: a buried
      globe, chains that keep it Restrained, a sealed demiplane, a gem that holds it shrunk to 1 inch, or
      unbreakable sleep. Name an observable deed that frees it, which the GM agrees is likely within ten
      years. Dispel Magic works only at level 9, on the prison or statuette.

  - name: Mass Heal
    level: 9
    school: Abjuration
    classes: [Cleric]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    healing: 700
    description: >-
      Share 700 HP of healing among any creatures you see. Each one healed also stops being Blinded, Deafened
      or Poisoned.

  - name: Meteor Swarm
    level: 9
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 1 mile
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 20d6
    damage_type: Fire
    also: plus 20d6 Bludgeoning
    description: >-
      Meteors hit four spots you see, each blasting a 40 ft radius for 20d6 Fire plus 20d6 Bludgeoning damage,
      halved by a DEX save. Overlaps count only once. Unattended ordinary objects are damaged too, and catch
      fire if they can.

  - name: Power Word Heal
    level: 9
    school: Enchantment
    classes: [Bard, Cleric]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    description: >-
      A creature you see returns to full HP and stops being Charmed, Frightened, Paralyzed, Poisoned or
      Stunned. If Prone, it may rise with its Reaction.

  - name: Power Word Kill
    level: 9
    school: Enchantment
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    damage: 12d12
    damage_type: Psychic
    also: or death at 100 HP
    description: >-
      A creature you see dies, with no save, if it has at most 100 HP. One with more takes 12d12 Psychic
      damage instead.

  - name: Prismatic Wall
    level: 9
    school: Abjuration
    classes: [Bard, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    save: DEX
    damage: 12d6
    also: for each of five layers
    description: >-
      Raise a wall 90 ft by 30 ft, or a globe 30 ft across, in empty space. It spares those you name. Others
      seeing it within 20 ft are Blinded for 1 minute (CON avoids). Crossing takes seven DEX saves. Five
      layers deal 12d6 each, halved on success: Fire, Acid, Lightning, Poison, Cold. The sixth leaves one
      Restrained, then Petrified if three CON saves fail before three succeed. The seventh leaves one Blinded
      until your turn, then sent to another plane (WIS avoids). It blocks ranged attacks and spells. Layers
      (AC 10) fall in order to 25 Cold, strong wind, 60 Force, Passwall, 25 Fire, Daylight and Dispel Magic.

  - name: Shapechange
    level: 9
    school: Transmutation
    classes: [Druid, Wizard]
    time: Action
    range: Self
    components: V, S, M
    material: a jade circlet (1,500+ GP)
    duration: 1 hour
    concentration: true
    description: >-
      Become any sort of creature you have seen, of CR up to your level, except a Construct or Undead. A Magic
      action changes you again. You keep your HP, Hit Dice, type, alignment, personality, INT, WIS, CHA,
      proficiencies, speech and Spellcasting. The first form's HP become Temporary HP. Your gear drops or
      refits, as you like.

  - name: Storm of Vengeance
    level: 9
    school: Conjuration
    classes: [Druid]
    time: Action
    range: 1 mile
    components: V, S
    duration: 1 minute
    concentration: true
    save: CON
    damage: 2d6
    damage_type: Thunder
    also: then more each turn
    description: >-
      Under a cloud of 300 ft radius, all who fail a CON save take 2d6 Thunder damage and are Deafened. It
      changes as your turns start. On turn 2, everything takes 4d6 Acid. On turn 3, six targets take 10d6
      Lightning, halved by a DEX save. On turn 4, creatures take 2d6 Bludgeoning. On turns 5 to 10 they take
      1d6 Cold, and strong wind and sleet make the area Heavily Obscured and Difficult Terrain, and prevent
      ranged weapon attacks.

  - name: Time Stop
    level: 9
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V
    duration: Instantaneous
    figure: "1d4+1 turns"
    description: >-
      The world freezes while you have 1d4 + 1 turns to yourself. Time resumes early if you affect another
      creature or anything it has on it, or go over 1,000 ft from where you began.

  - name: True Polymorph
    level: 9
    school: Transmutation
    classes: [Bard, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 hour
    concentration: true
    save: WIS
    description: >-
      Transform a creature or unattended ordinary object you see; a WIS save resists. A creature can become
      another of CR up to its own CR or level. It keeps its HP, Hit Dice, alignment and personality, gets the
      form's HP as Temporary HP, and can't talk, cast or use its gear. Or it becomes an object no bigger than
      itself, and remembers nothing of that. An object becomes a creature no bigger, up to CR 9, which obeys
      you for the first hour. Concentrate to the end and the change stays until dispelled.

  - name: True Resurrection
    level: 9
    school: Necromancy
    classes: [Cleric, Druid]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: diamonds (25,000+ GP), used up
    duration: Instantaneous
    description: >-
      A creature dead up to 200 years, of anything but old age, comes back whole and at full HP, free of
      poison, magical contagion, curses and undeath. If no body is left, say its name and a new one appears
      within 10 ft.

  - name: Weird
    level: 9
    school: Illusion
    classes: [Warlock, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    damage: 10d10
    damage_type: Psychic
    also: then 5d10 a turn
    description: >-
      Creatures you pick in a 30 ft radius take 10d10 Psychic damage, halved by a WIS save. Those who fail are
      Frightened and save again as each of their turns ends: failure deals 5d10 more, and success frees them.

  - name: Wish
    level: 9
    school: Conjuration
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V
    duration: Instantaneous
    description: >-
      Copy any spell up to level 8, ignoring its requirements. Or make an ordinary object worth 25,000 GP;
      fully heal and restore yourself and twenty others; give ten creatures one permanent Resistance, or 8
      hours' immunity to one spell; swap a feat; force a reroll from the last round; or ask anything, at the
      GM's mercy. All but copying strains you. Until a Long Rest, each spell you cast deals you 1d10
      unavoidable Necrotic damage per level. Your STR is 3 for 2d4 days, shortened by rest, and you have a 33
      percent risk of losing Wish forever.
