game: bad-dice
rolls:
  test: {dice: 2d6, outcomes: {Miss: 7 or less, Hit: 7+}}
