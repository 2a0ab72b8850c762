system: fifth
spells:
  - name: Alarm
    level: 1
    school: Abjuration
    classes: [Ranger, Wizard]
    time: 1 minute
    range: 30 ft
    components: V, S, M
    duration: 8 hours
    ritual: true
    description: >-
      Guard a door, a window or up to a 20 ft Cube. Any creature you haven't exempted sets it off by touching
      or entering. Choose the signal: a bell heard for 60 ft, or a ping in your mind that reaches 1 mile and
      wakes you.

  - name: Animal Friendship
    level: 1
    school: Enchantment
    classes: [Bard, Druid, Ranger]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 24 hours
    save: WIS
    description: >-
      A Beast you see is Charmed unless it makes a WIS save. Any damage from you or an ally breaks the spell.
    higher: Each slot level above 1 adds one target.

  - name: Bane
    level: 1
    school: Enchantment
    classes: [Bard, Cleric, Warlock]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: CHA
    figure: "-1d4 to attacks and saves"
    description: >-
      Pick up to three creatures you see. Each that fails a CHA save takes -1d4 on all its attack rolls and
      saves.
    higher: Each slot level above 1 adds one target.

  - name: Bless
    level: 1
    school: Enchantment
    classes: [Cleric, Paladin]
    time: Action
    range: 30 ft
    components: V, S, M
    material: a Holy Symbol (5+ GP)
    duration: 1 minute
    concentration: true
    figure: "+1d4 to attacks and saves"
    description: >-
      Pick up to three creatures. Each gets +1d4 on all its attack rolls and saves while the spell lasts.
    higher: Each slot level above 1 adds one target.

  - name: Burning Hands
    level: 1
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 15 ft Cone
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 3d6
    damage_type: Fire
    upcast: "{cast_level[this.name] + 2}d6"
    description: >-
      Fire fans out in a 15 ft Cone for 3d6 Fire damage, halved by a DEX save. Unattended things that can burn
      catch fire.
    higher: Each slot level above 1 adds 1d6 damage.

  - name: Charm Person
    level: 1
    school: Enchantment
    classes: [Bard, Druid, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: 1 hour
    save: WIS
    description: >-
      A Humanoid you see is Charmed and Friendly unless it makes a WIS save, with Advantage if your side is
      fighting it. Damage from your side breaks the charm. Afterward it knows what you did.
    higher: Each slot level above 1 adds one target.

  - name: Chromatic Orb
    level: 1
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 90 ft
    components: V, S, M
    material: a diamond (50+ GP)
    duration: Instantaneous
    attack: ranged
    damage: 3d8
    upcast: "{cast_level[this.name] + 2}d8"
    description: >-
      Your ranged spell attack deals 3d8 damage: pick Fire, Cold, Lightning, Thunder, Acid or Poison. If any
      two dice match, the orb jumps once to a fresh target within 30 ft of the last, with new attack and
      damage rolls.
    higher: Each slot level above 1 adds 1d8 damage and one possible jump.

  - name: Color Spray
    level: 1
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 15 ft Cone
    components: V, S, M
    duration: Instantaneous
    save: CON
    description: >-
      Colors flare in a 15 ft Cone. Anyone there who fails a CON save is Blinded until your next turn ends.

  - name: Command
    level: 1
    school: Enchantment
    classes: [Bard, Cleric, Paladin]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    save: WIS
    description: >-
      A creature you see that fails a WIS save spends its next turn obeying one word. Approach brings it
      straight to within 5 ft of you. Drop empties its hands. Flee sends it away at its fastest. Grovel lays
      it Prone. Halt allows no movement, action or Bonus Action.
    higher: Each slot level above 1 adds one target.

  - name: Comprehend Languages
    level: 1
    school: Divination
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: 1 hour
    ritual: true
    description: >-
      You grasp the plain sense of all speech and signing. You can also read any writing that you touch, at
      about a page a minute. Codes and symbols keep their secrets.

  - name: Create or Destroy Water
    level: 1
    school: Transmutation
    classes: [Cleric, Druid]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: Instantaneous
    description: >-
      Fill an open container with up to 10 gallons of pure water, or remove as much from one. Or, in a 30 ft
      Cube, either clear fog or make rain that puts out open flames.
    higher: Each slot level above 1 adds 10 gallons, or 5 ft to the Cube.

  - name: Cure Wounds
    level: 1
    school: Abjuration
    classes: [Bard, Cleric, Druid, Paladin, Ranger]
    time: Action
    range: Touch
    components: V, S
    duration: Instantaneous
    healing: 2d8
    adds_modifier: true
    upcast: "{2 * cast_level[this.name]}d8"
    description: Your touch heals one creature for 2d8 HP plus your spellcasting modifier.
    higher: Each slot level above 1 heals 2d8 more.

  - name: Detect Evil and Good
    level: 1
    school: Divination
    classes: [Cleric, Paladin]
    time: Action
    range: Self
    components: V, S
    duration: 10 minutes
    concentration: true
    description: >-
      Out to 30 ft, you can pinpoint Aberrations, Celestials, Elementals, Fey, Fiends, Undead and any Hallow
      spell. Lead sheeting blocks this, as does an inch of metal or 1 ft of wood, earth or stone.

  - name: Detect Magic
    level: 1
    school: Divination
    classes: [Bard, Cleric, Druid, Paladin, Ranger, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    components: V, S
    duration: 10 minutes
    concentration: true
    ritual: true
    description: >-
      You notice any magic within 30 ft. A Magic action then shows which visible creatures and objects carry
      it, and the school of any spell. Lead sheeting blocks this, as does an inch of metal or 1 ft of wood,
      earth or stone.

  - name: Detect Poison and Disease
    level: 1
    school: Divination
    classes: [Cleric, Druid, Paladin, Ranger]
    time: Action
    range: Self
    components: V, S, M
    duration: 10 minutes
    concentration: true
    ritual: true
    description: >-
      Out to 30 ft, you can pinpoint and identify poisons, creatures with poison or venom, and magical
      contagions. Lead sheeting blocks this, as does an inch of metal or 1 ft of wood, earth or stone.

  - name: Disguise Self
    level: 1
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S
    duration: 1 hour
    description: >-
      An illusion changes how you and your gear look, including your build and up to 1 ft of height, but not
      the layout of your limbs. Hands pass through it. A Study action with Investigation against your save DC
      exposes it.

  - name: Dissonant Whispers
    level: 1
    school: Enchantment
    classes: [Bard]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    save: WIS
    damage: 3d6
    damage_type: Psychic
    upcast: "{cast_level[this.name] + 2}d6"
    description: >-
      A creature you see takes 3d6 Psychic damage, halved by a WIS save. If it fails and has its Reaction, it
      spends that at once to flee you as far as it can, by the safest way.
    higher: Each slot level above 1 adds 1d6 damage.

  - name: Divine Favor
    level: 1
    school: Transmutation
    classes: [Paladin]
    time: Bonus Action
    range: Self
    components: V, S
    duration: 1 minute
    damage: 1d4
    damage_type: Radiant
    description: Every weapon hit you land while this lasts adds 1d4 Radiant damage.

  - name: Divine Smite
    level: 1
    school: Evocation
    classes: [Paladin]
    time: Bonus Action
    range: Self
    components: V
    duration: Instantaneous
    damage: 2d8
    damage_type: Radiant
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      Cast this just as your Melee weapon or Unarmed Strike hits. The blow adds 2d8 Radiant damage, and 1d8
      more against Fiends and Undead.
    higher: Each slot level above 1 adds 1d8 damage.

  - name: Ensnaring Strike
    level: 1
    school: Conjuration
    classes: [Ranger]
    time: Bonus Action
    range: Self
    components: V
    duration: 1 minute
    concentration: true
    save: STR
    damage: 1d6
    damage_type: Piercing
    upcast: "{cast_level[this.name]}d6"
    description: >-
      Cast this just as your weapon hits a creature. Vines leave it Restrained unless it makes a STR save,
      with Advantage if Large or bigger. While held, it takes 1d6 Piercing damage as each of its turns starts.
      It, or anyone who can reach it, can end this with an action and Athletics against your save DC.
    higher: Each slot level above 1 adds 1d6 damage.

  - name: Entangle
    level: 1
    school: Conjuration
    classes: [Druid, Ranger]
    time: Action
    range: 90 ft
    components: V, S
    duration: 1 minute
    concentration: true
    save: STR
    description: >-
      Weeds make a 20 ft square Difficult Terrain. Everyone but you who is there as they sprout is Restrained
      unless they make a STR save. Escaping takes an action and Athletics against your save DC.

  - name: Expeditious Retreat
    level: 1
    school: Transmutation
    classes: [Sorcerer, Warlock, Wizard]
    time: Bonus Action
    range: Self
    components: V, S
    duration: 10 minutes
    concentration: true
    description: Dash at once as part of the casting. While the spell lasts, a Bonus Action lets you Dash.

  - name: Faerie Fire
    level: 1
    school: Evocation
    classes: [Bard, Druid]
    time: Action
    range: 60 ft
    components: V
    duration: 1 minute
    concentration: true
    save: DEX
    description: >-
      In a 20 ft Cube, a glow clings to all objects and to creatures that fail a DEX save. They give Dim Light
      for 10 ft and get nothing from being Invisible. Attackers who see them have Advantage.

  - name: False Life
    level: 1
    school: Necromancy
    classes: [Sorcerer, Wizard]
    time: Action
    range: Self
    components: V, S, M
    duration: Instantaneous
    figure: "2d4+4 Temporary HP"
    upcast: "2d4+{5 * cast_level[this.name] - 1} Temporary HP"
    description: A shadow of vitality gives you Temporary HP equal to 2d4 + 4.
    higher: Each slot level above 1 adds 5 Temporary HP.

  - name: Feather Fall
    level: 1
    school: Transmutation
    classes: [Bard, Sorcerer, Wizard]
    time: Reaction
    range: 60 ft
    components: V, M
    duration: 1 minute
    description: >-
      React when you fall, or a creature you see in range does. Up to five fallers sink at just 60 ft a round.
      Each that lands in time is unhurt, and its share of the spell ends.

  - name: Find Familiar
    level: 1
    school: Conjuration
    classes: [Wizard]
    time: 1 hour
    range: 10 ft
    components: V, S, M
    material: incense (10+ GP), used up
    duration: Instantaneous
    ritual: true
    description: >-
      A Celestial, Fey or Fiend serves you in the shape of a CR 0 Beast. It has its own Initiative and never
      attacks. Within 100 ft, you talk mind to mind, a Bonus Action lends you its senses until your next turn,
      and its Reaction can deliver your touch spells. A Magic action stows it out of the world or brings it
      back within 30 ft. At 0 HP it vanishes until you recast. You can have only one, and recasting changes
      its shape.

  - name: Floating Disk
    level: 1
    school: Conjuration
    classes: [Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 hour
    ritual: true
    description: >-
      A disk 3 ft wide hovers 3 ft up and trails you, keeping within 20 ft. It can't manage a rise or drop of
      10 ft. It vanishes if loaded past 500 pounds or left over 100 ft behind.

  - name: Fog Cloud
    level: 1
    school: Conjuration
    classes: [Druid, Ranger, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: 1 hour
    concentration: true
    description: Fog makes a 20 ft radius Heavily Obscured. A strong wind clears it early.
    higher: Each slot level above 1 adds 20 ft to the radius.

  - name: Goodberry
    level: 1
    school: Conjuration
    classes: [Druid, Ranger]
    time: Action
    range: Self
    components: V, S, M
    duration: 24 hours
    description: >-
      You make ten berries, which vanish with the spell. Eating one costs a Bonus Action, heals 1 HP and
      counts as a day's food.

  - name: Grease
    level: 1
    school: Conjuration
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    save: DEX
    description: >-
      A 10 ft square turns slick and is Difficult Terrain. Anyone standing there at the casting, entering it
      or ending a turn on it falls Prone unless they make a DEX save. The grease doesn't burn.

  - name: Guiding Bolt
    level: 1
    school: Evocation
    classes: [Cleric]
    time: Action
    range: 120 ft
    components: V, S
    duration: 1 round
    attack: ranged
    damage: 4d6
    damage_type: Radiant
    upcast: "{cast_level[this.name] + 3}d6"
    description: >-
      Your ranged spell attack deals 4d6 Radiant damage to a creature. After a hit, the first attack on it
      before your next turn ends has Advantage.
    higher: Each slot level above 1 adds 1d6 damage.

  - name: Healing Word
    level: 1
    school: Abjuration
    classes: [Bard, Cleric, Druid]
    time: Bonus Action
    range: 60 ft
    components: V
    duration: Instantaneous
    healing: 2d4
    adds_modifier: true
    upcast: "{2 * cast_level[this.name]}d4"
    description: A word heals one creature you see for 2d4 HP plus your spellcasting modifier.
    higher: Each slot level above 1 heals 2d4 more.

  - name: Hellish Rebuke
    level: 1
    school: Evocation
    classes: [Warlock]
    time: Reaction
    range: 60 ft
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 2d10
    damage_type: Fire
    upcast: "{cast_level[this.name] + 1}d10"
    description: >-
      React when a creature you see in range damages you. It burns for 2d10 Fire damage, halved by a DEX save.
    higher: Each slot level above 1 adds 1d10 damage.

  - name: Heroism
    level: 1
    school: Enchantment
    classes: [Bard, Paladin]
    time: Action
    range: Touch
    components: V, S
    duration: 1 minute
    concentration: true
    description: >-
      A willing creature can't be Frightened. As each of its turns starts, it gets as many Temporary HP as
      your spellcasting modifier.
    higher: Each slot level above 1 adds one target.

  - name: Hex
    level: 1
    school: Enchantment
    classes: [Warlock]
    time: Bonus Action
    range: 90 ft
    components: V, S, M
    duration: 1 hour
    concentration: true
    damage: 1d6
    damage_type: Necrotic
    upcast: 1d6
    description: >-
      Curse a creature you see, and name an ability. Its checks with that ability have Disadvantage, and each
      of your attacks that hits it adds 1d6 Necrotic damage. Once it falls to 0 HP, a later turn's Bonus
      Action moves the curse.
    higher: It lasts 4 hours with a level 2 slot, 8 hours with 3 or 4, and 24 hours with 5 or more.

  - name: Hideous Laughter
    level: 1
    school: Enchantment
    classes: [Bard, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      A creature you see that fails a WIS save collapses laughing, Prone and Incapacitated, and can't get up.
      It saves again as each of its turns ends, and with Advantage whenever it is damaged. A success frees it.
    higher: Each slot level above 1 adds one target.

  - name: Hunter's Mark
    level: 1
    school: Divination
    classes: [Ranger]
    time: Bonus Action
    range: 90 ft
    components: V
    duration: 1 hour
    concentration: true
    damage: 1d6
    damage_type: Force
    upcast: 1d6
    description: >-
      Mark a creature you see. Each of your attacks that hits it adds 1d6 Force damage, and you seek it with
      Advantage on Perception and Survival. Once it falls to 0 HP, a Bonus Action marks another in sight and
      range.
    higher: It lasts 8 hours with a slot of level 3 or 4, and 24 hours with 5 or more.

  - name: Ice Knife
    level: 1
    school: Conjuration
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: S, M
    duration: Instantaneous
    attack: ranged
    save: DEX
    damage: 1d10
    damage_type: Piercing
    also: "then {cast_level[this.name] + 1}d6 Cold"
    upcast: 1d10
    description: >-
      Your ranged spell attack deals 1d10 Piercing damage to a creature. Even on a miss, the ice then
      shatters: the target and all within 5 ft take 2d6 Cold damage unless they make a DEX save.
    higher: Each slot level above 1 adds 1d6 Cold damage.

  - name: Identify
    level: 1
    school: Divination
    classes: [Bard, Wizard]
    time: 1 minute
    range: Touch
    components: V, S, M
    material: a pearl (100+ GP)
    duration: Instantaneous
    ritual: true
    description: >-
      Handle an object to learn its magic: what it does, how to work it, its charges, any need for Attunement,
      and any spells that made it or lie on it. Used on a creature, this reveals the spells now on it.

  - name: Illusory Script
    level: 1
    school: Illusion
    classes: [Bard, Warlock, Wizard]
    time: 1 minute
    range: Touch
    components: S, M
    material: ink (10+ GP), used up
    duration: 10 days
    ritual: true
    description: >-
      Only you, readers you name and those with Truesight see what you really wrote. Others see gibberish, or
      a false text in any hand and any language you know. Dispelling wipes out both versions.

  - name: Inflict Wounds
    level: 1
    school: Necromancy
    classes: [Cleric]
    time: Action
    range: Touch
    components: V, S
    duration: Instantaneous
    save: CON
    damage: 2d10
    damage_type: Necrotic
    upcast: "{cast_level[this.name] + 1}d10"
    description: Your touch withers one creature for 2d10 Necrotic damage, halved by a CON save.
    higher: Each slot level above 1 adds 1d10 damage.

  - name: Jump
    level: 1
    school: Transmutation
    classes: [Druid, Ranger, Sorcerer, Wizard]
    time: Bonus Action
    range: Touch
    components: V, S, M
    duration: 1 minute
    description: >-
      A willing creature can trade 10 ft of movement for a leap of up to 30 ft, once in each of its turns.
    higher: Each slot level above 1 adds one target.

  - name: Longstrider
    level: 1
    school: Transmutation
    classes: [Bard, Druid, Ranger, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 1 hour
    description: One creature gets 10 ft of extra Speed while the spell lasts.
    higher: Each slot level above 1 adds one target.

  - name: Mage Armor
    level: 1
    school: Abjuration
    classes: [Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    duration: 8 hours
    description: >-
      A willing, unarmored creature has a base AC of 13 + its DEX modifier. Putting on armor ends the spell.

  - name: Magic Missile
    level: 1
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    damage: 1d4 + 1
    damage_type: Force
    strikes: cast_level[this.name] + 2
    upcast: 1d4 + 1
    description: >-
      Share three darts among creatures you see. All hit at the same moment with no roll, each for 1d4 + 1
      Force damage.
    higher: Each slot level above 1 adds one dart.

  - name: Protection from Evil and Good
    level: 1
    school: Abjuration
    classes: [Cleric, Druid, Paladin, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S, M
    material: Holy Water (25+ GP), used up
    duration: 10 minutes
    concentration: true
    description: >-
      Fiends, Undead, Fey, Celestials, Elementals and Aberrations attack one willing creature with
      Disadvantage. They can't possess it or make it Charmed or Frightened. If they already have, its further
      saves against that have Advantage.

  - name: Purify Food and Drink
    level: 1
    school: Transmutation
    classes: [Cleric, Druid, Paladin]
    time: Action
    range: 10 ft
    components: V, S
    duration: Instantaneous
    ritual: true
    description: >-
      Spoiled or poisoned provisions in a 5 ft radius become safe to eat and drink, unless they are magical.

  - name: Ray of Sickness
    level: 1
    school: Necromancy
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 2d8
    damage_type: Poison
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      Your ranged spell attack deals 2d8 Poison damage to a creature. A hit also leaves it Poisoned until your
      next turn ends.
    higher: Each slot level above 1 adds 1d8 damage.

  - name: Sanctuary
    level: 1
    school: Abjuration
    classes: [Cleric]
    time: Bonus Action
    range: 30 ft
    components: V, S, M
    duration: 1 minute
    save: WIS
    description: >-
      Whoever aims an attack or damaging spell at the creature you protect makes a WIS save. On a failure,
      they must pick someone else or waste it. Area effects still get through. The ward breaks once its bearer
      attacks, casts or deals damage.

  - name: Searing Smite
    level: 1
    school: Evocation
    classes: [Paladin]
    time: Bonus Action
    range: Self
    components: V
    duration: 1 minute
    save: CON
    damage: 1d6
    damage_type: Fire
    upcast: "{cast_level[this.name]}d6"
    description: >-
      Cast this just as your Melee weapon or Unarmed Strike hits. The blow adds 1d6 Fire damage. As each of
      its turns starts, the target burns for 1d6 more, then tries a CON save to end the spell.
    higher: Each slot level above 1 adds 1d6 to both the blow and the burning.

  - name: Shield
    level: 1
    school: Abjuration
    classes: [Sorcerer, Wizard]
    time: Reaction
    range: Self
    components: V, S
    duration: 1 round
    description: >-
      React when an attack hits you or Magic Missile targets you. You get +5 AC, even against that attack, and
      Magic Missile can't hurt you. Both last until your next turn starts.

  - name: Shield of Faith
    level: 1
    school: Abjuration
    classes: [Cleric, Paladin]
    time: Bonus Action
    range: 60 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    description: One creature you pick has +2 AC while the spell lasts.

  - name: Silent Image
    level: 1
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 10 minutes
    concentration: true
    description: >-
      Make a soundless picture of anything that fits a 15 ft Cube. A Magic action moves it anywhere in range,
      with lifelike motion. Touch gives it away, as does a Study action with Investigation against your save
      DC.

  - name: Sleep
    level: 1
    school: Enchantment
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    save: WIS
    description: >-
      Creatures you pick in a 5 ft radius make a WIS save. Those who fail are Incapacitated until their next
      turn ends, then save again or fall Unconscious. Damage, or an action by someone within 5 ft, rouses one.
      It fails on the sleepless, such as elves, and on those immune to Exhaustion.

  - name: Speak with Animals
    level: 1
    school: Divination
    classes: [Bard, Druid, Ranger, Warlock]
    time: Action
    range: Self
    components: V, S
    duration: 10 minutes
    ritual: true
    description: >-
      You can talk with Beasts and try the Influence action on them with any of its skills. They can at least
      tell you of places and monsters nearby, and what they noticed in the last day.

  - name: Thunderwave
    level: 1
    school: Evocation
    classes: [Bard, Druid, Sorcerer, Wizard]
    time: Action
    range: Self
    reach: 15 ft Cube
    components: V, S
    duration: Instantaneous
    save: CON
    damage: 2d8
    damage_type: Thunder
    upcast: "{cast_level[this.name] + 1}d8"
    description: >-
      A blast fills a 15 ft Cube next to you for 2d8 Thunder damage, halved by a CON save. Those who fail, and
      loose objects, are thrown back 10 ft. The noise carries 300 ft.
    higher: Each slot level above 1 adds 1d8 damage.

  - name: Unseen Servant
    level: 1
    school: Conjuration
    classes: [Bard, Warlock, Wizard]
    time: Action
    range: 60 ft
    components: V, S, M
    duration: 1 hour
    ritual: true
    description: >-
      An Invisible helper (AC 10, 1 HP, STR 2) does simple chores but never attacks. A Bonus Action has it
      move 15 ft and handle an object. It is gone at 0 HP, or if sent over 60 ft from you.
