system: fifth
spells:
  - name: Animal Shapes
    level: 8
    school: Transmutation
    classes: [Druid]
    time: Action
    range: 30 ft
    components: V, S
    duration: 24 hours
    description: >-
      Any willing creatures you see become Beasts, up to Large and CR 4, and a Magic action changes them
      again. Each keeps its HP, Hit Dice, type, alignment, speech, INT, WIS and CHA, and gets its first form's
      HP as Temporary HP. It can't cast or use its gear, and may revert with a Bonus Action.

  - name: Antimagic Field
    level: 8
    school: Abjuration
    classes: [Cleric, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      Within 10 ft of you, no magic can be worked or reach in, items lose their powers, portals shut, and
      teleporting and planar travel fail. Running spells lie dormant while their time ticks on, unless they
      came from a god or an Artifact. Dispel Magic can't end this.

  - name: Antipathy/Sympathy
    level: 8
    school: Enchantment
    classes: [Bard, Druid, Wizard]
    time: 1 hour
    range: 60 ft
    components: V, S, M
    duration: 10 days
    save: WIS
    description: >-
      A creature or object up to Huge repels or lures one sort of creature, which makes a WIS save on coming
      within 120 ft. The repelled are Frightened and flee. The lured are Charmed, approach, and stay once
      within 5 ft. They save again on ending a turn beyond 120 ft, or if the lure damages them. Success
      protects for 1 minute.

  - name: Befuddlement
    level: 8
    school: Enchantment
    classes: [Bard, Druid, Warlock, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: Instantaneous
    save: INT
    damage: 10d12
    damage_type: Psychic
    description: >-
      A creature you see takes 10d12 Psychic damage, halved by an INT save. If it fails, it loses all
      spellcasting and the Magic action, and saves again only every 30 days. Greater Restoration, Heal or Wish
      cures it.

  - name: Clone
    level: 8
    school: Necromancy
    classes: [Wizard]
    time: 1 hour
    range: Touch
    components: V, S, M
    material: a diamond (1,000+ GP), used up, and a body-sized vessel that seals (2,000+ GP)
    duration: Instantaneous
    description: >-
      From a cubic inch of flesh, a spare body grows in the vessel over 120 days, younger if you like, and
      keeps while undisturbed. If the original then dies, its soul, if free and willing, wakes there with all
      its memories and powers but no gear. The old body can't be revived.

  - name: Control Weather
    level: 8
    school: Transmutation
    classes: [Cleric, Druid, Wizard]
    time: 10 minutes
    range: Self
    components: V, S, M
    duration: 8 hours
    concentration: true
    description: >-
      While you stay outdoors, shift the sky, warmth and wind for 5 miles by one step each. A change takes 1d4
      × 10 minutes, and then you can make another. The sky runs clear, light cloud, overcast or fog, rain or
      snow, then downpour or blizzard. Warmth runs heat wave, hot, warm, cool, cold, freezing. Wind runs calm,
      moderate, strong, gale, storm, and you can turn it.

  - name: Demiplane
    level: 8
    school: Conjuration
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: S
    duration: 1 hour
    description: >-
      A Medium door on a flat surface you see opens on a bare room, 30 ft each way. Pick a new room, one you
      made before, or another caster's whose nature and contents you know. What is inside stays when the door
      fades, though creatures may choose to tumble out Prone.

  - name: Dominate Monster
    level: 8
    school: Enchantment
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 hour
    concentration: true
    save: WIS
    description: >-
      Any creature you see is Charmed unless it makes a WIS save, with Advantage if your side is fighting it.
      It obeys your silent orders, which cost no action, anywhere on your plane. Spend your Reaction to make
      it use its own. It saves again whenever it is damaged.
    higher: It lasts 8 hours with a level 9 slot.

  - name: Earthquake
    level: 8
    school: Transmutation
    classes: [Cleric, Druid, Sorcerer]
    time: Action
    range: 500 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    figure: "12d6 Bludgeoning in a collapse"
    description: >-
      Ground in a 100 ft radius is Difficult Terrain. Now and as each of your turns ends, anyone on it who
      fails a DEX save falls Prone and loses Concentration, and you may deal buildings 50 Bludgeoning damage.
      A collapse deals 12d6 Bludgeoning out to half the building's height, halved by a DEX save. Those who
      fail are Prone and buried, needing an action and DC 20 Athletics. As the first turn ends, you may open
      1d6 rifts across the area, not under buildings, 10 ft wide and 1d10 × 10 ft deep. A DEX save avoids
      falling in.

  - name: Glibness
    level: 8
    school: Enchantment
    classes: [Bard, Warlock]
    time: Action
    range: Self
    components: V
    duration: 1 hour
    description: >-
      On any CHA check, you may treat the die as showing 15. Magic that tests for lies always finds you
      honest.

  - name: Holy Aura
    level: 8
    school: Abjuration
    classes: [Cleric]
    time: Action
    range: Self
    reach: 30 ft
    components: V, S, M
    material: a reliquary (1,000+ GP)
    duration: 1 minute
    concentration: true
    save: CON
    description: >-
      Creatures you pick within 30 ft of you make every save with Advantage and are attacked with
      Disadvantage. A Fiend or Undead that hits one in melee is Blinded until its next turn ends, unless it
      makes a CON save.

  - name: Incendiary Cloud
    level: 8
    school: Conjuration
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: DEX
    damage: 10d8
    damage_type: Fire
    description: >-
      Burning smoke makes a 20 ft radius Heavily Obscured and deals 10d8 Fire damage, halved by a DEX save.
      Once per turn, this hits anyone it appears on or moves onto, and anyone entering or ending a turn in it.
      As each of your turns starts, steer it 10 ft away from you. A strong wind clears it.

  - name: Maze
    level: 8
    school: Conjuration
    classes: [Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    description: >-
      A creature you see vanishes into a labyrinth, with no save. It gets out early by a Study action and DC
      20 Investigation. Afterward it returns to its old spot, or the closest free one.

  - name: Mind Blank
    level: 8
    school: Abjuration
    classes: [Bard, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: 24 hours
    description: >-
      A willing creature can't take Psychic damage or be Charmed. Nothing can read its thoughts, feelings or
      alignment, or find it by magic. No spell, Wish included, can spy on it, learn about it or rule its mind.

  - name: Power Word Stun
    level: 8
    school: Enchantment
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    save: CON
    description: >-
      A creature you see with at most 150 HP is Stunned, and tries a CON save to recover as each of its turns
      ends. One with more HP just has Speed 0 until your next turn starts.

  - name: Sunburst
    level: 8
    school: Evocation
    classes: [Cleric, Druid, Sorcerer, Wizard]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: Instantaneous
    save: CON
    damage: 12d6
    damage_type: Radiant
    description: >-
      Sunlight deals 12d6 Radiant damage in a 60 ft radius, halved by a CON save, and dispels any spell's
      Darkness there. Those who fail are Blinded for 1 minute, saving again as each of their turns ends.

  - name: Tsunami
    level: 8
    school: Conjuration
    classes: [Druid]
    time: 1 minute
    range: 1 mile
    components: V, S
    duration: 6 rounds
    concentration: true
    save: STR
    damage: 6d10
    damage_type: Bludgeoning
    also: then 5d10 and less
    description: >-
      A wave 50 ft thick, and up to 300 ft in both length and height, deals 6d10 Bludgeoning damage, halved by
      a STR save. As each of your turns starts, it rolls 50 ft away, carrying those inside. Creatures up to
      Huge that it holds or meets take 5d10, or none with a STR save, once a round. After each such turn it
      loses 50 ft of height and 1d10 of damage. Swimming in it takes Athletics against your save DC, and those
      who leave it fall.
