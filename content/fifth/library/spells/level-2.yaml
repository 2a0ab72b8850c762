system: fifth
spells:
  - name: Acid Arrow
    level: 2
    school: Evocation
    classes: [Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    duration: Instantaneous
    attack: ranged
    damage: 4d4
    damage_type: Acid
    also: "then {cast_level[this.name]}d4"
    upcast: "{cast_level[this.name] + 2}d4"
    description: >-
      Your ranged spell attack deals 4d4 Acid damage now, and 2d4 more when the target's next turn ends. A
      miss deals half of the first roll and nothing later.
    higher: Each slot level above 2 adds 1d4 to both damage rolls.

  - name: Aid
    level: 2
    school: Abjuration
    classes: [Bard, Cleric, Druid, Paladin, Ranger]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 8 hours
    description: >-
      Up to three creatures each add 5 to both their current and their maximum HP while the spell lasts.
    higher: Each slot level above 2 adds 5 HP more.

  - name: Alter Self
    level: 2
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S
    duration: 1 hour
    concentration: true
    figure: "claws 1d6{signed(casting_modifier[this.name])}"
    description: >-
      Take one change, and swap it with a Magic action. You can breathe water and swim at your Speed. Or take
      any looks and voice, keeping your size and basic shape. Or grow claws, fangs, horns or hooves, so that
      Unarmed Strikes deal 1d6 and use your spellcasting ability to hit and for damage.

  - name: Animal Messenger
    level: 2
    school: Enchantment
    classes: [Bard, Druid, Ranger]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 24 hours
    ritual: true
    save: CHA
    description: >-
      A Tiny CR 0 Beast you see that fails a CHA save carries 25 words to someone you describe, at a place you
      have been. It covers 25 miles a day, or 50 on the wing. If time runs out first, the message is lost.
    higher: Each slot level above 2 adds 48 hours.

  - name: Arcane Lock
    level: 2
    school: Abjuration
    classes: [Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: gold dust (25+ GP), used up
    duration: Until dispelled
    description: >-
      A shut door, window, gate, hatch or container is locked against everything but magic. It still opens for
      you and those you name. An optional password, said within 5 ft, releases it for 1 minute.

  - name: Arcanist's Magic Aura
    level: 2
    school: Illusion
    classes: [Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 24 hours
    description: >-
      Magic treats a willing creature as a creature type you pick. Or an unattended object reads to detection
      as magical, as mundane, or as of a school you pick. Thirty daily castings make this last until
      dispelled.

  - name: Augury
    level: 2
    school: Divination
    classes: [Cleric, Druid, Wizard]
    time: 1 minute
    range: Self
    components: V, S, M
    material: divining tokens (25+ GP)
    duration: Instantaneous
    ritual: true
    description: >-
      Ask about a plan for the coming 30 minutes. The GM answers weal (good), woe (bad), both, or
      indifference. Each repeat before a Long Rest adds 25 percent to the risk of silence.

  - name: Barkskin
    level: 2
    school: Transmutation
    classes: [Druid, Ranger]
    time: Bonus Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    description: A willing creature's hide toughens, so that its AC can't be lower than 17.

  - name: Blindness/Deafness
    level: 2
    school: Transmutation
    classes: [Bard, Cleric, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V
    duration: 1 minute
    save: CON
    description: >-
      Pick Blinded or Deafened. A creature you see suffers that condition unless it makes a CON save. It saves
      again as each of its turns ends, and a success frees it.
    higher: Each slot level above 2 adds one target.

  - name: Blur
    level: 2
    school: Illusion
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V
    duration: 1 minute
    concentration: true
    description: >-
      Your outline wavers, so attacks on you have Disadvantage. Attackers who sense you by Blindsight or
      Truesight ignore this.

  - name: Calm Emotions
    level: 2
    school: Enchantment
    classes: [Bard, Cleric]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: CHA
    description: >-
      Humanoids in a 20 ft radius make a CHA save. For each that fails, pick one effect. Either it is kept
      free of being Charmed or Frightened, or it turns Indifferent to foes you name until it is damaged or
      sees an ally damaged.

  - name: Continual Flame
    level: 2
    school: Evocation
    classes: [Cleric, Druid, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: ruby dust (50+ GP), used up
    duration: Until dispelled
    description: >-
      An object bears a cold fire that needs no fuel, giving Bright Light for 20 ft and Dim Light for 20 ft
      more. You can hide it, but nothing puts it out.

  - name: Darkness
    level: 2
    school: Evocation
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, M
    duration: 10 minutes
    concentration: true
    description: >-
      Darkness that defeats Darkvision and ordinary light fills a 15 ft radius. Center it on a point, or on an
      unattended object, which can be covered to block it. It dispels any light spell up to level 2 that it
      overlaps.

  - name: Darkvision
    level: 2
    school: Transmutation
    classes: [Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 8 hours
    description: One willing creature gets Darkvision out to 150 ft while the spell lasts.

  - name: Detect Thoughts
    level: 2
    school: Divination
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Now, and with later Magic actions, either sense minds that have language or telepathy within 30 ft, or
      read one's surface thoughts. Next turn, a Magic action digs for its reasons, feelings and chief concern,
      and it notices. A WIS save ends the spell, as does its action with Arcana against your save DC. Lead
      sheeting blocks this, as does an inch of metal or 1 ft of wood, earth or stone.

  - name: Dragon's Breath
    level: 2
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Bonus Action
    range: Touch
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    damage: 3d6
    upcast: "{cast_level[this.name] + 1}d6"
    description: >-
      Pick Acid, Cold, Fire, Lightning or Poison. With a Magic action, a willing creature can breathe a 15 ft
      Cone for 3d6 damage of that type, halved by a DEX save.
    higher: Each slot level above 2 adds 1d6 damage.

  - name: Enhance Ability
    level: 2
    school: Transmutation
    classes: [Bard, Cleric, Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      Name any ability but CON. One creature makes its checks with that ability at Advantage while the spell
      lasts.
    higher: Each slot level above 2 adds one target, with its own choice of ability.

  - name: Enlarge/Reduce
    level: 2
    school: Transmutation
    classes: [Bard, Druid, Sorcerer, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CON
    figure: "+1d4 or -1d4 damage"
    description: >-
      A creature or unattended object you see grows or shrinks one size, unless it resists with a CON save.
      Growing gives Advantage on STR checks and saves, and +1d4 weapon and unarmed damage. Shrinking gives
      Disadvantage on them and -1d4 damage, to a minimum of 1.

  - name: Enthrall
    level: 2
    school: Enchantment
    classes: [Bard, Warlock]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Your patter distracts any creatures you pick and see. Each that fails a WIS save has -10 on Perception,
      both rolled and passive. Anyone your side is fighting is unaffected.

  - name: Find Steed
    level: 2
    school: Conjuration
    classes: [Paladin]
    time: Action
    range: 30 ft
    components: V, S
    duration: Instantaneous
    figure: "slam 1d8+2"
    description: >-
      You gain one Large mount, which shares your Initiative and vanishes at 0 HP or your death. It has AC 10
      + slot level, HP 5 + 10 per slot level, and Speed 60 ft. Its slam uses your spell attack for 1d8 + slot
      level. Spells that heal you within 5 ft heal it too. Its type sets its damage and one Bonus Action per
      Long Rest. A Celestial (Radiant) heals 2d8 + slot level within 5 ft. A Fey (Psychic) teleports 60 ft
      with its rider. A Fiend (Necrotic) leaves a creature within 60 ft Frightened through your next turn,
      barring a WIS save.
    higher: From slot level 4, it also flies 60 ft.

  - name: Find Traps
    level: 2
    school: Divination
    classes: [Cleric, Druid, Ranger]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    description: >-
      You learn whether any trap, magical or mechanical, lies in range and in your line of sight, and roughly
      what it threatens. You don't learn where it is, and natural hazards don't register.

  - name: Flame Blade
    level: 2
    school: Evocation
    classes: [Druid, Sorcerer]
    time: Bonus Action
    range: Self
    components: V, S, M
    duration: 10 minutes
    concentration: true
    attack: melee
    damage: 3d6
    damage_type: Fire
    adds_modifier: true
    upcast: "{cast_level[this.name] + 1}d6"
    description: >-
      A sword of fire fills your free hand. With a Magic action, your melee spell attack deals 3d6 Fire damage
      plus your spellcasting modifier. It gives Bright Light for 10 ft and Dim Light for 10 ft more. If you
      drop it, a Bonus Action brings it back.
    higher: Each slot level above 2 adds 1d6 damage.

  - name: Flaming Sphere
    level: 2
    school: Conjuration
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: DEX
    damage: 2d6
    damage_type: Fire
    upcast: "{cast_level[this.name]}d6"
    description: >-
      A fiery ball 5 ft wide deals 2d6 Fire damage, halved by a DEX save, to anyone ending a turn within 5 ft.
      A Bonus Action rolls it 30 ft; ramming a creature stops it and forces the save. It ignites unattended
      things, and gives Bright Light for 20 ft and Dim Light for 20 ft more.
    higher: Each slot level above 2 adds 1d6 damage.

  - name: Gentle Repose
    level: 2
    school: Necromancy
    classes: [Cleric, Paladin, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: 2 CP, used up
    duration: 10 days
    ritual: true
    description: >-
      A body neither rots nor can be made Undead. Its days under this spell are ignored by the deadlines of
      magic like Raise Dead.

  - name: Gust of Wind
    level: 2
    school: Evocation
    classes: [Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 60 ft Line
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: STR
    description: >-
      Wind blows from you in a Line 60 ft by 10 ft. Anyone in it at the casting, or ending a turn there, is
      pushed 15 ft unless they make a STR save. Moving toward you costs double. It clears gas and open flames,
      and lanterns half the time. A Bonus Action turns it.

  - name: Heat Metal
    level: 2
    school: Transmutation
    classes: [Bard, Druid]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CON
    damage: 2d8
    damage_type: Fire
    upcast: "{cast_level[this.name]}d8"
    description: >-
      A worked metal object you see burns whoever touches it for 2d8 Fire damage. A Bonus Action on later
      turns repeats this in range. A holder or wearer who fails a CON save drops it if able. Keeping it means
      Disadvantage on attacks and checks until your next turn starts.
    higher: Each slot level above 2 adds 1d8 damage.

  - name: Hold Person
    level: 2
    school: Enchantment
    classes: [Bard, Cleric, Druid, Sorcerer, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      A Humanoid you see is Paralyzed unless it makes a WIS save. It saves again as each of its turns ends,
      and a success frees it.
    higher: Each slot level above 2 adds one target.

  - name: Invisibility
    level: 2
    school: Illusion
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      One creature turns Invisible. It reappears right after it attacks, casts a spell or damages anything.
    higher: Each slot level above 2 adds one target.

  - name: Knock
    level: 2
    school: Transmutation
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    description: >-
      Undo one lock, bar or jam on an object you see, such as a door, chest or shackle. An Arcane Lock is
      instead lifted for 10 minutes. The bang carries 300 ft.

  - name: Lesser Restoration
    level: 2
    school: Abjuration
    classes: [Bard, Cleric, Druid, Paladin, Ranger]
    time: Bonus Action
    range: Touch
    components: V, S
    duration: Instantaneous
    description: >-
      Your touch cures a creature of being Blinded, Deafened, Paralyzed or Poisoned. Pick just one of them.

  - name: Levitate
    level: 2
    school: Transmutation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    save: CON
    description: >-
      A creature you see, or a loose object up to 500 pounds, floats as much as 20 ft up. A CON save resists.
      It travels only by pushing off things, as if climbing. Each turn you can raise or lower it 20 ft with a
      Magic action, or yourself with movement. It lands softly afterward.

  - name: Locate Animals or Plants
    level: 2
    school: Divination
    classes: [Bard, Druid, Ranger]
    time: Action
    range: Self
    components: V, S, M
    duration: Instantaneous
    ritual: true
    description: >-
      Pick one sort of Beast, Plant creature or ordinary plant. If there is one within 5 miles, you know which
      way the nearest lies and how far.

  - name: Locate Object
    level: 2
    school: Divination
    classes: [Bard, Cleric, Druid, Paladin, Ranger, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 10 minutes
    concentration: true
    description: >-
      Within 1,000 ft, you know which way an object lies and where it is heading. Seek one you have seen from
      30 ft or closer, or the nearest of some sort. Any lead in between hides it.

  - name: Magic Mouth
    level: 2
    school: Illusion
    classes: [Bard, Wizard]
    time: 1 minute
    range: 30 ft
    components: V, S, M
    material: jade dust (10+ GP), used up
    duration: Until dispelled
    ritual: true
    description: >-
      An object you see, not in another's keeping, stores up to 25 words in your voice. It speaks them at a
      trigger you set, which must be seen or heard within 30 ft of it. Choose whether it speaks once or every
      time.

  - name: Magic Weapon
    level: 2
    school: Transmutation
    classes: [Paladin, Ranger, Sorcerer, Wizard]
    time: Bonus Action
    range: Touch
    components: V, S
    duration: 1 hour
    description: >-
      An ordinary weapon counts as magical and gets +1 to hit and to damage. A new casting ends the old.
    higher: The bonus is +2 with a slot of level 3 to 5, and +3 with 6 or more.

  - name: Mind Spike
    level: 2
    school: Divination
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: 120 ft
    components: S
    duration: 1 hour
    concentration: true
    save: WIS
    damage: 3d8
    damage_type: Psychic
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      A creature you see takes 3d8 Psychic damage, halved by a WIS save. If it fails, you know where it is
      while you share a plane, and neither hiding nor being Invisible helps it against you.
    higher: Each slot level above 2 adds 1d8 damage.

  - name: Mirror Image
    level: 2
    school: Illusion
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    components: V, S
    duration: 1 minute
    description: >-
      Three doubles surround you. When an attack hits you, roll one d6 per double: any 3 or more means that a
      double is lost in your place. Nothing else harms them. They don't fool attackers who are Blinded or have
      Blindsight or Truesight.

  - name: Misty Step
    level: 2
    school: Conjuration
    classes: [Sorcerer, Warlock, Wizard]
    time: Bonus Action
    range: Self
    components: V
    duration: Instantaneous
    description: You vanish and reappear in an empty space in sight, at most 30 ft away.

  - name: Moonbeam
    level: 2
    school: Evocation
    classes: [Druid]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CON
    damage: 2d10
    damage_type: Radiant
    upcast: "{cast_level[this.name]}d10"
    description: >-
      A dim column, 5 ft in radius and 40 ft high, deals 2d10 Radiant damage, halved by a CON save. Once per
      turn, this hits anyone it appears on or moves onto, and anyone entering or ending a turn in it. Failing
      also forces a shape-shifter into its true form until it leaves. A Magic action moves the column 60 ft.
    higher: Each slot level above 2 adds 1d10 damage.

  - name: Pass without Trace
    level: 2
    school: Abjuration
    classes: [Druid, Ranger]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      You, and those you pick while they stay within 30 ft of you, get +10 on Stealth checks and make no
      tracks.

  - name: Phantasmal Force
    level: 2
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: INT
    damage: 2d8
    damage_type: Psychic
    description: >-
      A creature you see that fails an INT save believes in a thing you invent, up to a 10 ft Cube, and
      explains away any flaws. A dangerous one can deal it 2d8 Psychic damage on each of your turns, within 5
      ft. Its Study action with Investigation against your save DC ends the spell.

  - name: Prayer of Healing
    level: 2
    school: Abjuration
    classes: [Cleric, Paladin]
    time: 10 minutes
    range: 30 ft
    components: V
    duration: Instantaneous
    healing: 2d8
    upcast: "{cast_level[this.name]}d8"
    description: >-
      Up to five creatures that stay in range throughout the prayer heal 2d8 HP and count as having had a
      Short Rest. Each needs a Long Rest before it can benefit again.
    higher: Each slot level above 2 heals 1d8 more.

  - name: Protection from Poison
    level: 2
    school: Abjuration
    classes: [Cleric, Druid, Paladin, Ranger]
    time: Action
    range: Touch
    components: V, S
    duration: 1 hour
    description: >-
      One creature stops being Poisoned. While the spell lasts, it resists Poison damage, and its saves
      against being Poisoned have Advantage.

  - name: Ray of Enfeeblement
    level: 2
    school: Necromancy
    classes: [Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: CON
    figure: "-1d8 to its damage"
    description: >-
      A creature that fails a CON save has Disadvantage on D20 Tests using STR, and -1d8 on damage rolls. It
      saves again as each of its turns ends, and a success frees it. If the first save succeeds, only its next
      attack before your next turn has Disadvantage.

  - name: Rope Trick
    level: 2
    school: Transmutation
    classes: [Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    description: >-
      A rope rises to an Invisible hatch, 3 ft by 5 ft. Beyond is a hideout for eight creatures up to Medium,
      who can look out and haul the rope in. No attack or effect crosses the hatch. Everything tumbles out at
      the end.

  - name: Scorching Ray
    level: 2
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 2d6
    damage_type: Fire
    strikes: cast_level[this.name] + 1
    upcast: 2d6
    description: Share three rays among any targets. Each is its own ranged spell attack for 2d6 Fire damage.
    higher: Each slot level above 2 adds one ray.

  - name: See Invisibility
    level: 2
    school: Divination
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 hour
    description: >-
      Invisible creatures and things are plain to you. You also see whatever is on the Ethereal Plane, as
      ghostly shapes.

  - name: Shatter
    level: 2
    school: Evocation
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: Instantaneous
    save: CON
    damage: 3d8
    damage_type: Thunder
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      A crack of sound deals 3d8 Thunder damage in a 10 ft radius, halved by a CON save. Constructs save with
      Disadvantage. Unattended ordinary objects are damaged too.
    higher: Each slot level above 2 adds 1d8 damage.

  - name: Shining Smite
    level: 2
    school: Transmutation
    classes: [Paladin]
    time: Bonus Action
    range: Self
    components: V
    duration: 1 minute
    concentration: true
    damage: 2d6
    damage_type: Radiant
    upcast: "{cast_level[this.name]}d6"
    description: >-
      Cast this just as your Melee weapon or Unarmed Strike hits a creature. The blow adds 2d6 Radiant damage.
      The target then gives Bright Light for 5 ft, is attacked with Advantage and gets nothing from being
      Invisible.
    higher: Each slot level above 2 adds 1d6 damage.

  - name: Silence
    level: 2
    school: Illusion
    classes: [Bard, Cleric, Ranger]
    time: Action
    range: 120 ft
    components: V, S
    duration: 10 minutes
    concentration: true
    ritual: true
    description: >-
      A 20 ft radius is utterly soundless, so spells with a Verbal component can't be cast in it. Whatever is
      wholly within is Deafened and immune to Thunder damage.

  - name: Spider Climb
    level: 2
    school: Transmutation
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    concentration: true
    description: >-
      A willing creature can walk on walls and ceilings without using its hands, and climbs at its full Speed.
    higher: Each slot level above 2 adds one target.

  - name: Spike Growth
    level: 2
    school: Transmutation
    classes: [Druid, Ranger]
    time: Action
    range: 150 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    damage: 2d4
    damage_type: Piercing
    description: >-
      Hidden thorns make a 20 ft radius Difficult Terrain. Each 5 ft moved into or through it deals 2d4
      Piercing damage. Anyone who didn't see it cast spots it only by a Search action, with Perception or
      Survival against your save DC.

  - name: Spiritual Weapon
    level: 2
    school: Evocation
    classes: [Cleric]
    time: Bonus Action
    range: 60 ft
    components: V, S
    duration: 1 minute
    concentration: true
    attack: melee
    damage: 1d8
    damage_type: Force
    adds_modifier: true
    upcast: "{cast_level[this.name] - 1}d8"
    description: >-
      A ghostly weapon with a 5 ft reach appears and strikes a creature. Your melee spell attack deals 1d8
      Force damage plus your spellcasting modifier. On later turns, a Bonus Action moves it 20 ft and strikes
      again.
    higher: Each slot level above 2 adds 1d8 damage.

  - name: Suggestion
    level: 2
    school: Enchantment
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, M
    duration: 8 hours
    concentration: true
    save: WIS
    description: >-
      In up to 25 words, propose something doable and not plainly damaging to the listener or its allies. A
      creature you see that hears, understands and fails a WIS save is Charmed and does it. The spell ends
      when it finishes or your side damages it.

  - name: Warding Bond
    level: 2
    school: Abjuration
    classes: [Cleric, Paladin]
    time: Action
    range: Touch
    components: V, S, M
    material: two platinum rings (50+ GP each), one worn by each of you
    duration: 1 hour
    description: >-
      Another willing creature gets +1 to AC and saves and resists all damage, but whatever damage it takes,
      you take too. The bond breaks if you fall to 0 HP, you are over 60 ft apart, or it is recast on either
      of you.

  - name: Web
    level: 2
    school: Conjuration
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 hour
    concentration: true
    save: DEX
    figure: "2d4 Fire if it burns"
    description: >-
      Webs, which need support, make a 20 ft Cube Lightly Obscured and Difficult Terrain. Anyone first
      entering on a turn, or starting one there, is Restrained unless they make a DEX save. Escaping takes an
      action and Athletics against your save DC. Fire clears a 5 ft Cube in a round, with 2d4 Fire damage to
      those starting a turn in it.

  - name: Zone of Truth
    level: 2
    school: Enchantment
    classes: [Bard, Cleric, Paladin]
    time: Action
    range: 60 ft
    components: V, S
    duration: 10 minutes
    save: CHA
    description: >-
      Anyone who enters a 15 ft radius or starts a turn there makes a CHA save, and you learn the result.
      Those who fail can't knowingly lie inside it. They realize this, and may dodge questions or keep quiet.
