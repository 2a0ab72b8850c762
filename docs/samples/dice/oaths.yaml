# This is how Ironsworn rolls. A d6 and a trait try to beat each of two d10. The first outcome that holds is
# the result, so the matches come before the plain ones.
game: oaths
kinds:
  character:
    fields:
      edge: {type: integer, min: 1, max: 3}
      heart: {type: integer, min: 1, max: 3}
rolls:
  move:
    dice: {action: 1d6, challenge: 2d10}
    add: [edge, heart]
    outcomes:
      Strong match: {when: "min(sum(action) + value, 10) > max(challenge) and max(challenge) = min(challenge)"}
      Strong: {when: "min(sum(action) + value, 10) > max(challenge)"}
      Weak: {when: "min(sum(action) + value, 10) > min(challenge)"}
      Miss match: {when: max(challenge) = min(challenge)}
      Miss: otherwise
    success: [Strong match, Strong, Weak]
characters:
  - {name: Kesh, edge: 3, heart: 1}

# $ sheetpress odds oaths
# Move (1d6, 2d10)
#
# Trait  Strong match  Strong  Weak  Miss match  Miss
# +1               4%     12%   40%          7%   39%
# +2               5%     19%   44%          6%   28%
# +3               6%     28%   44%          5%   19%
