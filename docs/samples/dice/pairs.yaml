# Outcomes can mix formulas with ranges.
game: pairs
kinds:
  character:
    fields:
      luck: {type: integer, min: 0, max: 1}
rolls:
  doubles:
    dice: 2d6
    add: luck
    outcomes:
      Doubles: {when: max(dice) = min(dice)}
      Hit: 8 or more
      Miss: otherwise
  sets:
    dice: 6d10
    outcomes:
      Three alike: {when: any(count(e for e in dice if e = d) >= 3 for d in dice)}
      A pair: {when: count(distinct(dice)) < count(dice)}
      Nothing: otherwise
  advantage:
    dice: 2d20kh1
    add: luck
    outcomes:
      Critical: {when: 20 in dice}
      Hit: 15 or more
      Miss: otherwise
