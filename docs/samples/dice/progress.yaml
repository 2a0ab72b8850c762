# A roll cannot see a track, since its marks change in play. For a progress roll, give the roll a row for each
# value. The player picks one in the roller.
game: progress
tables:
  boxes: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10}
kinds:
  character: {}
rolls:
  progress:
    each: filled in boxes
    dice: 2d10
    outcomes:
      Strong: {when: "filled.value > max(dice)"}
      Weak: {when: "filled.value > min(dice)"}
      Miss: otherwise
characters:
  - {name: Orla}

# $ sheetpress odds --character Orla --trait 7
# Progress with 7, 2d10: Strong 36.0% (9/25), Weak 48.0% (12/25), Miss 16.0% (4/25).
