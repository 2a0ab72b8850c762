system: fifth

weapons:
  - name: Club
    category: Simple
    damage: 1d4
    damage_type: Bludgeoning
    properties: [Light]
    mastery: Slow
    weight: 2
    price: 0.1

  - name: Dagger
    category: Simple
    damage: 1d4
    damage_type: Piercing
    properties: [Finesse, Light, Thrown]
    range: 20/60
    mastery: Nick
    weight: 1
    price: 2

  - name: Greatclub
    category: Simple
    damage: 1d8
    damage_type: Bludgeoning
    properties: [Two-Handed]
    mastery: Push
    weight: 10
    price: 0.2

  - name: Handaxe
    category: Simple
    damage: 1d6
    damage_type: Slashing
    properties: [Light, Thrown]
    range: 20/60
    mastery: Vex
    weight: 2
    price: 5

  - name: Javelin
    category: Simple
    damage: 1d6
    damage_type: Piercing
    properties: [Thrown]
    range: 30/120
    mastery: Slow
    weight: 2
    price: 0.5

  - name: Light Hammer
    category: Simple
    damage: 1d4
    damage_type: Bludgeoning
    properties: [Light, Thrown]
    range: 20/60
    mastery: Nick
    weight: 2
    price: 2

  - name: Mace
    category: Simple
    damage: 1d6
    damage_type: Bludgeoning
    mastery: Sap
    weight: 4
    price: 5

  - name: Quarterstaff
    category: Simple
    damage: 1d6
    damage_type: Bludgeoning
    properties: [Versatile]
    two_handed: 1d8
    mastery: Topple
    weight: 4
    price: 0.2

  - name: Sickle
    category: Simple
    damage: 1d4
    damage_type: Slashing
    properties: [Light]
    mastery: Nick
    weight: 2
    price: 1

  - name: Spear
    category: Simple
    damage: 1d6
    damage_type: Piercing
    properties: [Thrown, Versatile]
    two_handed: 1d8
    range: 20/60
    mastery: Sap
    weight: 3
    price: 1

  - name: Dart
    category: Simple
    ranged: true
    damage: 1d4
    damage_type: Piercing
    properties: [Finesse, Thrown]
    range: 20/60
    mastery: Vex
    weight: 0.25
    price: 0.05

  - name: Light Crossbow
    category: Simple
    ranged: true
    damage: 1d8
    damage_type: Piercing
    properties: [Ammunition, Loading, Two-Handed]
    range: 80/320
    mastery: Slow
    weight: 5
    price: 25

  - name: Shortbow
    category: Simple
    ranged: true
    damage: 1d6
    damage_type: Piercing
    properties: [Ammunition, Two-Handed]
    range: 80/320
    mastery: Vex
    weight: 2
    price: 25

  - name: Sling
    category: Simple
    ranged: true
    damage: 1d4
    damage_type: Bludgeoning
    properties: [Ammunition]
    range: 30/120
    mastery: Slow
    weight: 0
    price: 0.1

  - name: Battleaxe
    category: Martial
    damage: 1d8
    damage_type: Slashing
    properties: [Versatile]
    two_handed: 1d10
    mastery: Topple
    weight: 4
    price: 10

  - name: Flail
    category: Martial
    damage: 1d8
    damage_type: Bludgeoning
    mastery: Sap
    weight: 2
    price: 10

  - name: Glaive
    category: Martial
    damage: 1d10
    damage_type: Slashing
    properties: [Heavy, Reach, Two-Handed]
    mastery: Graze
    weight: 6
    price: 20

  - name: Greataxe
    category: Martial
    damage: 1d12
    damage_type: Slashing
    properties: [Heavy, Two-Handed]
    mastery: Cleave
    weight: 7
    price: 30

  - name: Greatsword
    category: Martial
    damage: 2d6
    damage_type: Slashing
    properties: [Heavy, Two-Handed]
    mastery: Graze
    weight: 6
    price: 50

  - name: Halberd
    category: Martial
    damage: 1d10
    damage_type: Slashing
    properties: [Heavy, Reach, Two-Handed]
    mastery: Cleave
    weight: 6
    price: 20

  - name: Lance
    category: Martial
    damage: 1d10
    damage_type: Piercing
    properties: [Heavy, Reach, Two-Handed]
    mastery: Topple
    weight: 6
    price: 10

  - name: Longsword
    category: Martial
    damage: 1d8
    damage_type: Slashing
    properties: [Versatile]
    two_handed: 1d10
    mastery: Sap
    weight: 3
    price: 15

  - name: Maul
    category: Martial
    damage: 2d6
    damage_type: Bludgeoning
    properties: [Heavy, Two-Handed]
    mastery: Topple
    weight: 10
    price: 10

  - name: Morningstar
    category: Martial
    damage: 1d8
    damage_type: Piercing
    mastery: Sap
    weight: 4
    price: 15

  - name: Pike
    category: Martial
    damage: 1d10
    damage_type: Piercing
    properties: [Heavy, Reach, Two-Handed]
    mastery: Push
    weight: 18
    price: 5

  - name: Rapier
    category: Martial
    damage: 1d8
    damage_type: Piercing
    properties: [Finesse]
    mastery: Vex
    weight: 2
    price: 25

  - name: Scimitar
    category: Martial
    damage: 1d6
    damage_type: Slashing
    properties: [Finesse, Light]
    mastery: Nick
    weight: 3
    price: 25

  - name: Shortsword
    category: Martial
    damage: 1d6
    damage_type: Piercing
    properties: [Finesse, Light]
    mastery: Vex
    weight: 2
    price: 10

  - name: Trident
    category: Martial
    damage: 1d8
    damage_type: Piercing
    properties: [Thrown, Versatile]
    two_handed: 1d10
    range: 20/60
    mastery: Topple
    weight: 4
    price: 5

  - name: Warhammer
    category: Martial
    damage: 1d8
    damage_type: Bludgeoning
    properties: [Versatile]
    two_handed: 1d10
    mastery: Push
    weight: 5
    price: 15

  - name: War Pick
    category: Martial
    damage: 1d8
    damage_type: Piercing
    properties: [Versatile]
    two_handed: 1d10
    mastery: Sap
    weight: 2
    price: 5

  - name: Whip
    category: Martial
    damage: 1d4
    damage_type: Slashing
    properties: [Finesse, Reach]
    mastery: Slow
    weight: 3
    price: 2

  - name: Blowgun
    category: Martial
    ranged: true
    damage: "1"
    damage_type: Piercing
    properties: [Ammunition, Loading]
    range: 25/100
    mastery: Vex
    weight: 1
    price: 10

  - name: Hand Crossbow
    category: Martial
    ranged: true
    damage: 1d6
    damage_type: Piercing
    properties: [Ammunition, Light, Loading]
    range: 30/120
    mastery: Vex
    weight: 3
    price: 75

  - name: Heavy Crossbow
    category: Martial
    ranged: true
    damage: 1d10
    damage_type: Piercing
    properties: [Ammunition, Heavy, Loading, Two-Handed]
    range: 100/400
    mastery: Push
    weight: 18
    price: 50

  - name: Longbow
    category: Martial
    ranged: true
    damage: 1d8
    damage_type: Piercing
    properties: [Ammunition, Heavy, Two-Handed]
    range: 150/600
    mastery: Slow
    weight: 2
    price: 50

  - name: Musket
    category: Martial
    ranged: true
    damage: 1d12
    damage_type: Piercing
    properties: [Ammunition, Loading, Two-Handed]
    range: 40/120
    mastery: Slow
    weight: 10
    price: 500

  - name: Pistol
    category: Martial
    ranged: true
    damage: 1d10
    damage_type: Piercing
    properties: [Ammunition, Loading]
    range: 30/90
    mastery: Vex
    weight: 3
    price: 250
