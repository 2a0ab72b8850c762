# A game that arranges its own sheet. Its characters are in crew.yaml.
game: lantern
title: Lantern Watch
look: parchment
scales:
  knack: {from: 0, names: [Green, Able, Keen, Masterly]}
kinds:
  move:
    fields: {oil: {type: integer, default: 0}}
    card: {cost: oil}
  item:
    fields: {bulk: {type: integer, default: 1}}
  playbook:
    card: false
    fields:
      vigour: {type: integer, required: true}
      moves: {type: move, many: true}
  character:
    fields:
      playbook: {type: playbook, required: true}
      nerve: {type: knack, required: true}
      wits: {type: knack, required: true}
      brawn: {type: knack, required: true}
      oath: text
      skills: {type: knack, keys: text}
      moves: {type: move, many: true}
      items: {type: item, many: true}
    derived:
      carry: 5 + brawn
    tracks:
      harm: {max: playbook.vigour + brawn}
      oil: {max: 6, start: 3, style: circles}
      dread: {max: 6, note: When it is full you run.}
rolls:
  test:
    dice: 2d6
    add: [nerve, wits, brawn, skills]
    outcomes: {Miss: 6 or less, Partial: 7 to 9, Hit: 10 or more}

sheet:
  - story
  - scores: [nerve, wits, brawn, carry]
  - columns:
      - width: 3
        blocks:
          - details: [playbook, oath]
          - pyramid: skills
            highest: 3
          - ticks: moves
            from: playbook.moves
          - title: Wounds
            slots:
              - {label: Graze, mark: 2}
              - {label: Graze, mark: 2, when: brawn >= 2}
              - {label: Gash, mark: 4}
      - width: 2
        blocks:
          - tracks: [harm, oil]
            title: In play
          - clocks: dread
          - title: Pack
            slots: {each: i in items, size: i.bulk}
            count: carry
