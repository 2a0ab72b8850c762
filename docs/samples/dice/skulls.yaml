# A die's faces are all numbers or all words. Among numbers, `blank` is 0. A face with `+` shows both words.
# Dice with words have no total, so formulas read them.
game: skulls
dice:
  Average: [2, 3, 3, 4, 4, 5]
  Combat: [skull, skull, skull + skull, shield, shield, blank]
rolls:
  clash:
    dice: {attack: 3dCombat, defence: 2dCombat}
    outcomes:
      Wound: {when: count(f for f in attack if f = "skull") > count(f for f in defence if f = "shield")}
      Blocked: otherwise

# $ sheetpress odds --roll 2dAverage --difficulty 8
# 2dAverage, for 8 or more: 36.1% (13/36).
