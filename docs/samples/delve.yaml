# A game with rests, conditions and gear that change in play.
game: delve
rests:
  breather: Ten minutes in a safe place.
  sleep: {label: A night's sleep, resets: [conditions]}
kinds:
  condition:
    card: false
    fields: {modifies: {type: modifiers}}
  knack:
    fields: {uses: integer, quick: boolean}
    card:
      boxes: uses
      refill: [sleep, {rest: breather, amount: 1, when: quick}]
  item:
    card: false
    fields: {modifies: {type: modifiers}}
  character:
    fields:
      might: {type: integer, required: true}
      knacks: {type: knack, many: true}
      conditions: {type: condition, many: true, in_play: true}
      gear:
        type: item
        many: true
        with:
          count: {type: integer, default: 1}
          worn: {type: boolean, default: false}
    derived:
      guard: 10 + might
    tracks:
      health: {max: 20 + might, start: 20 + might, style: figure, refill: sleep}
      luck: {min: -3, max: 3}
rolls:
  feat: {dice: 1d20, add: [might]}
sheet:
  - scores: [might, guard]
  - tracks
  - rests
  - {ticks: conditions, small: true}
  - {slots: gear, count: 6}
  - cards

conditions:
  - {name: Weakened, description: Your arms are like lead., modifies: {might: -2}}
  - {name: Hidden, description: Nobody can aim at you.}
knacks:
  - {name: Second Wind, uses: 2, quick: true, description: Regain 5 health.}
items:
  - {name: Mail, modifies: {guard: {add: 3, when: this.worn}}}
  - {name: Torch}
characters:
  - name: Brakka
    might: 3
    knacks: [Second Wind]
    gear: [{name: Mail, worn: true}, {name: Torch, count: 3}]
