# This is how Savage Worlds rolls. A trait is a die, and a hero rolls a d6 beside it. Both explode, and the
# higher counts. Beating the target by 4 earns a raise.
game: wild
tables:
  sides: {d4-2: 4, d4: 4, d6: 6, d8: 8, d10: 10, d12: 12, d12+1: 12, d12+2: 12}
  plus: {d4-2: -2, d12+1: 1, d12+2: 2}
kinds:
  character:
    fields:
      traits:
        type: choice
        choices: [d4-2, d4, d6, d8, d10, d12, d12+1, d12+2]
        keys: [Agility, Spirit, Vigor, Fighting]
    tracks:
      wounds: {max: 3, penalty: -1}
rolls:
  test:
    each: t in traits
    dice: {trait: "1d{sides[t.value]}!", wild: 1d6!}
    bonus: given(plus[t.value], 0)
    difficulties: [4, 2, 3, 5, 6, 7, 8, 9, 10]
    outcomes:
      Critical failure: {when: "max(trait, wild) = 1"}
      Raise: {when: "max(trait, wild) + bonus >= difficulty + 4"}
      Success: {when: "max(trait, wild) + bonus >= difficulty"}
      Failure: otherwise
    success: [Raise, Success]
sheet: [story, {scores: traits}, tracks, odds]
characters:
  - {name: Dell, traits: {Agility: d8, Spirit: d4, Vigor: d12+1, Fighting: d4-2}}

# $ sheetpress odds --character Dell --trait agility --difficulty 6 --bonus -2
# Test with Agility, 1d8!, 1d6! (−2), against 6: Critical failure 2.1% (1/48), Raise 10.4% (239/2304), Success 14.3% (329/2304), Failure 73.3% (211/288).
# $ sheetpress odds --roll "max(1d8!, 1d6!)" --difficulty 4
# max(1d8!, 1d6!), for 4 or more: 81.3% (13/16).
