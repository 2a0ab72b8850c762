system: fifth
spells:
  - name: Acid Splash
    level: 0
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 1d6
    damage_type: Acid
    grows: d6
    description: >-
      Acid bursts over a 5 ft radius. Anyone caught there who fails a DEX save takes 1d6 Acid damage, and a
      success avoids it all.
    higher: It deals 2d6 from level 5, 3d6 from 11 and 4d6 from 17.

  - name: Chill Touch
    level: 0
    school: Necromancy
    classes: [Sorcerer, Warlock, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: Instantaneous
    attack: melee
    damage: 1d10
    damage_type: Necrotic
    grows: d10
    description: >-
      Your melee spell attack deals 1d10 Necrotic damage. A hit also stops all healing of the target until
      your next turn ends.
    higher: It deals 2d10 from level 5, 3d10 from 11 and 4d10 from 17.

  - name: Dancing Lights
    level: 0
    school: Illusion
    classes: [Bard, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S, M
    duration: 1 minute
    concentration: true
    description: >-
      Up to four floating lights, or one glowing Medium figure, give Dim Light for 10 ft. A Bonus Action moves
      them 60 ft. Keep each within 20 ft of another; any that leaves the range goes out.

  - name: Druidcraft
    level: 0
    school: Transmutation
    classes: [Druid]
    time: Action
    range: 30 ft
    components: V, S
    duration: Instantaneous
    description: >-
      Work one small wonder of nature: show a sign of the coming 24 hours' local weather, open a bud or pod,
      make a harmless sight, sound or smell within a 5 ft Cube, or kindle or douse a candle, torch or
      campfire.

  - name: Eldritch Blast
    level: 0
    school: Evocation
    classes: [Warlock]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 1d10
    damage_type: Force
    strikes: tier
    figure: "{plural(tier, 'beam')}"
    description: >-
      Fire a beam at a creature or object as a ranged spell attack for 1d10 Force damage. With several beams,
      aim and roll each one separately.
    higher: You fire two beams from level 5, three from 11 and four from 17.

  - name: Elementalism
    level: 0
    school: Transmutation
    classes: [Druid, Sorcerer, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: Instantaneous
    description: >-
      Within a 5 ft Cube, raise a breeze that shuts doors, a film of dust, a damp mist, or scented embers that
      light lamps. Or write a word in dirt, make a cup of water for 1 minute, or roughly shape a 1 ft Cube of
      an element for 1 hour.

  - name: Fire Bolt
    level: 0
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 1d10
    damage_type: Fire
    grows: d10
    description: >-
      Your ranged spell attack deals 1d10 Fire damage to a creature or object. Unattended things that can burn
      catch fire when hit.
    higher: It deals 2d10 from level 5, 3d10 from 11 and 4d10 from 17.

  - name: Guidance
    level: 0
    school: Divination
    classes: [Cleric, Druid]
    time: Action
    range: Touch
    components: V, S
    duration: 1 minute
    concentration: true
    figure: "+1d4 to a skill"
    description: >-
      Name a skill as you touch a willing creature. Every check it makes with that skill gets +1d4 while the
      spell lasts.

  - name: Light
    level: 0
    school: Evocation
    classes: [Bard, Cleric, Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, M
    duration: 1 hour
    description: >-
      An object up to Large, not in another's keeping, glows in any color: Bright Light for 20 ft and Dim
      Light for 20 ft more. An opaque cover hides the glow, and a new casting ends it.

  - name: Mage Hand
    level: 0
    school: Conjuration
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: 1 minute
    description: >-
      A ghostly hand handles objects, opens what is unlocked and lifts up to 10 pounds. Use it now, and later
      with a Magic action, which also moves it 30 ft. It never attacks or activates magic items. It fades
      beyond 30 ft from you or when you recast.

  - name: Mending
    level: 0
    school: Transmutation
    classes: [Bard, Cleric, Druid, Sorcerer, Wizard]
    time: 1 minute
    range: Touch
    components: V, S, M
    duration: Instantaneous
    description: >-
      One crack, break or rip up to 1 ft across closes without a mark. A magic item is made whole this way,
      but lost magic stays lost.

  - name: Message
    level: 0
    school: Transmutation
    classes: [Bard, Druid, Sorcerer, Wizard]
    time: Action
    range: 120 ft
    components: S, M
    duration: 1 round
    description: >-
      Whisper to one creature, which can whisper back, and nobody else hears. It works through barriers if you
      know the creature and that it is there. Magical silence stops it, as does lead sheeting or 1 ft of wood,
      stone or metal.

  - name: Minor Illusion
    level: 0
    school: Illusion
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: S, M
    duration: 1 minute
    description: >-
      Make either a sound, as loud as a scream, or a silent image of an object that fits a 5 ft Cube. Touch
      exposes an image. A Study action with Investigation against your save DC exposes either. A new casting
      ends the old.

  - name: Poison Spray
    level: 0
    school: Necromancy
    classes: [Druid, Sorcerer, Warlock, Wizard]
    time: Action
    range: 30 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 1d12
    damage_type: Poison
    grows: d12
    description: A puff of venom strikes one creature as a ranged spell attack, for 1d12 Poison damage.
    higher: It deals 2d12 from level 5, 3d12 from 11 and 4d12 from 17.

  - name: Prestidigitation
    level: 0
    school: Transmutation
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: 10 ft
    components: V, S
    duration: 1 hour
    description: >-
      Do one trick: make a harmless sight, sound or smell; kindle or douse a small fire; clean or dirty a
      cubic foot; or hold a worthless trinket or image through your next turn. Or, for 1 hour, leave a mark,
      or warm, cool or flavor a cubic foot. Three lasting tricks can run together.

  - name: Produce Flame
    level: 0
    school: Conjuration
    classes: [Druid]
    time: Bonus Action
    range: Self
    reach: 60 ft
    components: V, S
    duration: 10 minutes
    attack: ranged
    damage: 1d8
    damage_type: Fire
    grows: d8
    description: >-
      A heatless flame in your palm gives Bright Light for 20 ft and Dim Light for 20 ft more. With a Magic
      action, throw fire up to 60 ft as a ranged spell attack for 1d8 Fire damage. A new casting ends the old.
    higher: It deals 2d8 from level 5, 3d8 from 11 and 4d8 from 17.

  - name: Ray of Frost
    level: 0
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 1d8
    damage_type: Cold
    grows: d8
    description: >-
      Your ranged spell attack deals 1d8 Cold damage to a creature. A hit also costs it 10 ft of Speed until
      your next turn starts.
    higher: It deals 2d8 from level 5, 3d8 from 11 and 4d8 from 17.

  - name: Resistance
    level: 0
    school: Abjuration
    classes: [Cleric, Druid]
    time: Action
    range: Touch
    components: V, S
    duration: 1 minute
    concentration: true
    figure: "1d4 less damage"
    description: >-
      Name a damage type other than Force or Psychic as you touch a willing creature. Once per turn, it takes
      1d4 less from damage of that type.

  - name: Sacred Flame
    level: 0
    school: Evocation
    classes: [Cleric]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    save: DEX
    damage: 1d8
    damage_type: Radiant
    grows: d8
    description: >-
      A creature you see takes 1d8 Radiant damage unless it makes a DEX save. Half and Three-Quarters Cover
      don't help it.
    higher: It deals 2d8 from level 5, 3d8 from 11 and 4d8 from 17.

  - name: Shillelagh
    level: 0
    school: Transmutation
    classes: [Druid]
    time: Bonus Action
    range: Self
    components: V, S, M
    duration: 1 minute
    attack: weapon
    figure: "{['1d8', '1d10', '1d12', '2d6'][tier]}{signed(casting_modifier[this.name])} Force or Bludgeoning"
    description: >-
      The Club or Quarterstaff in your hand rolls a d8 for damage, which may be Force. Its melee attack and
      damage rolls may use your spellcasting ability. Letting go or recasting ends this.
    higher: The die is a d10 from level 5, a d12 from 11 and 2d6 from 17.

  - name: Shocking Grasp
    level: 0
    school: Evocation
    classes: [Sorcerer, Wizard]
    time: Action
    range: Touch
    components: V, S
    duration: Instantaneous
    attack: melee
    damage: 1d8
    damage_type: Lightning
    grows: d8
    description: >-
      Your melee spell attack deals 1d8 Lightning damage to a creature. A hit also denies it Opportunity
      Attacks until its next turn starts.
    higher: It deals 2d8 from level 5, 3d8 from 11 and 4d8 from 17.

  - name: Sorcerous Burst
    level: 0
    school: Evocation
    classes: [Sorcerer]
    time: Action
    range: 120 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 1d8
    grows: d8
    description: >-
      Your ranged spell attack deals 1d8 damage: pick Fire, Cold, Lightning, Thunder, Acid, Poison or Psychic.
      Each 8 rolled earns a further d8, up to as many extra dice as your spellcasting modifier.
    higher: It deals 2d8 from level 5, 3d8 from 11 and 4d8 from 17.

  - name: Spare the Dying
    level: 0
    school: Necromancy
    classes: [Cleric, Druid]
    time: Action
    range: 15 ft
    components: V, S
    duration: Instantaneous
    reach: "{15 * 2 ^ (tier - 1)} ft"
    description: One living creature at 0 HP is made Stable, so it stops rolling Death Saving Throws.
    higher: The range is 30 ft from level 5, 60 ft from 11 and 120 ft from 17.

  - name: Starry Wisp
    level: 0
    school: Evocation
    classes: [Bard, Druid]
    time: Action
    range: 60 ft
    components: V, S
    duration: Instantaneous
    attack: ranged
    damage: 1d8
    damage_type: Radiant
    grows: d8
    description: >-
      Your ranged spell attack deals 1d8 Radiant damage. Until your next turn ends, whatever you hit gives Dim
      Light for 10 ft and gets nothing from being Invisible.
    higher: It deals 2d8 from level 5, 3d8 from 11 and 4d8 from 17.

  - name: Thaumaturgy
    level: 0
    school: Transmutation
    classes: [Cleric]
    time: Action
    range: 30 ft
    components: V
    duration: 1 minute
    description: >-
      Show one sign of power. Fling an unlocked door or window open or shut, or make a brief sound. Or, for 1
      minute, change your eyes, play with flames, shake the ground harmlessly, or boom for Advantage on
      Intimidation. Three lasting signs can run together.

  - name: True Strike
    level: 0
    school: Divination
    classes: [Bard, Sorcerer, Warlock, Wizard]
    time: Action
    range: Self
    components: S, M
    material: a weapon you are proficient with (1+ CP)
    duration: Instantaneous
    attack: weapon
    figure: "weapon{signed(casting_modifier[this.name])}{' + {tier - 1}d6 Radiant' if tier > 1 else ''}"
    description: >-
      Attack once with the weapon you cast this on. Your spellcasting ability replaces STR or DEX, both to hit
      and for damage, and you may make the damage Radiant.
    higher: A hit adds 1d6 Radiant damage from level 5, 2d6 from 11 and 3d6 from 17.

  - name: Vicious Mockery
    level: 0
    school: Enchantment
    classes: [Bard]
    time: Action
    range: 60 ft
    components: V
    duration: Instantaneous
    save: WIS
    damage: 1d6
    damage_type: Psychic
    grows: d6
    description: >-
      Taunt a creature you see or hear. Failing a WIS save costs it 1d6 Psychic damage, and its next attack
      has Disadvantage if made before its next turn ends.
    higher: It deals 2d6 from level 5, 3d6 from 11 and 4d6 from 17.
