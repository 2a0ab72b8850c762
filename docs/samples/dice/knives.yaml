# This is how Blades in the Dark rolls. The best die decides, and two sixes are a critical. With no dice, roll
# two and take the worse.
game: knives
kinds:
  character:
    fields:
      prowl: {type: integer, min: 0, max: 4}
      sway: {type: integer, min: 0, max: 4}
rolls:
  action:
    dice: "{'{value}d6' if value > 0 else '2d6kl1'}"
    pool: [prowl, sway]
    outcomes:
      Critical: {when: count(d for d in dice if d = 6) >= 2}
      Full: {when: max(dice) = 6}
      Partial: {when: max(dice) >= 4}
      Bad: otherwise
characters:
  - {name: Wick, prowl: 2, sway: 0}

# $ sheetpress odds --character Wick --trait sway --bonus 1
# Action with Sway, 1d6: Critical 0%, Full 16.7% (1/6), Partial 33.3% (1/3), Bad 50.0% (1/2).
