system: dude

# The three Powers published with DUDE: the game's figures, in our own words.
powers:
  - name: Fist
    type: Natural Ability
    icon: hand-fist
    tags: [core]
    activation_time: 0
    range: touch
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 1
    description: |
      A hit deals **1 red chip**. You have this Power unless your sheet says
      otherwise.

      *Always loaded, and allowed on aeroplanes.*

  - name: Small Pistol
    type: Equipment
    icon: crosshair
    tags: [core, modern]
    activation_time: 0
    range: line of sight
    duration: instant
    difficulty: combat
    area_of_effect: 1 target
    blue_chips: 0
    damage: 3
    description: |
      A handgun no bigger than 9 mm. A hit deals **3 red chips**. Agree on the
      model with the Dealer, and so on how many rounds it holds, from 6 to 17.

      *Somebody is counting your shots.*

  - name: Magic Arrow
    type: Magic Spell
    icon: bow-arrow
    tags: [core, fantasy]
    activation_time: 0
    range: line of sight
    duration: instant
    difficulty: automatic
    area_of_effect: 1 target
    blue_chips: 1
    damage: 2
    description: |
      Pay a blue chip and point at something you can see. The bolt **cannot
      miss**, so play no card: it deals **2 red chips**.

      *Ducking only changes where it lands.*
