# A table can say which attribute goes with each skill. Going over it gives a roll for every skill, trained or
# not.
game: drovers
tables:
  goes_with: {Haul: Brawn, Scout: Wits}
kinds:
  character:
    fields:
      attributes: {type: integer, keys: [Brawn, Wits]}
      skills: {type: integer, keys: [Haul, Scout]}
rolls:
  test:
    each: row in goes_with
    dice: (attributes[row.value] + given(skills[row.name], 0))d6>=5
    outcomes: {Failure: 0, Success: 1+}
characters:
  - {name: Oda, attributes: {Brawn: 1, Wits: 3}, skills: {Scout: 2}}

# $ sheetpress odds --character Oda
# Oda: Test
# Count the dice that show 5 or more. Failure, 0; Success, 1 or more.
#
# Roll     Dice  Failure  Success
# Haul   1d6>=5      67%      33%
# Scout  5d6>=5      13%      87%
