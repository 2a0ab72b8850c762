# Each 8 or more is a success, and each 10 adds a die. A one with no success is a botch.
game: night
kinds:
  character:
    fields:
      nerve: {type: integer, min: 1, max: 5}
rolls:
  test:
    dice: "{value}d10!>=8"
    pool: nerve
    outcomes:
      Exceptional: {when: count(d for d in dice if d >= 8) >= 5}
      Success: {when: max(dice) >= 8}
      Botch: {when: 1 in dice}
      Failure: otherwise

# $ sheetpress odds night --trait 20
# Test with 20, 20d10!>=8: Exceptional 81.1%, Success 18.8%, Botch 0.1%, Failure <0.1%.
