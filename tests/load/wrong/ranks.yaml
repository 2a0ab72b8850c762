system: happy-fun
characters:
  - name: Hob
    physical: 3
    defense: 3
    mental: 3
    resolve: 3
    health: 3
    archetypes:
      thief: Poor (4)
      cook: 11
      bard: Goood
      poet:
      Cook: 2
    powers: {Harth Magic: lots}
    expertise: {ropes: 3}
  - name: Nan
    physical: 3
    defense: 3
    mental: 3
    resolve: 3
    health: 3
  - name: Jory
    physical: 3
    defense: 3
    mental: 3
    resolve: 3
    health: 3
    archetypes: {}
  - name: Pell
    physical: 3
    defense: 3
    mental: 3
    resolve: 3
    health: 3
    archetypes: knight
  - name: Quill
    physical: 3
    defense: 3
    mental: 3
    resolve: 3
    health: 3
    archetypes: {scribe:6}
campaigns:
  - {name: Harbour Lights, dice: 2d20, max_rank: 0}
