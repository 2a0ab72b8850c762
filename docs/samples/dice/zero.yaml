# This is how the Year Zero games roll. Any six succeeds. A one on an attribute or gear die is a bane, so
# those dice are kept apart from the skill's. A bonus adds skill dice.
game: zero
kinds:
  character:
    fields:
      strength: {type: integer, min: 1, max: 5}
      tool: {type: integer, min: 0, max: 3, default: 0}
      skills: {type: integer, keys: [Force, Endure], min: 0, max: 5}
rolls:
  test:
    dice: {base: "{strength}d6", skill: "{value}d6", gear: "{tool}d6"}
    pool: skills
    outcomes:
      Success with a bane: {when: "6 in base + skill + gear and 1 in base + gear"}
      Success: {when: "6 in base + skill + gear"}
      Failure with a bane: {when: "1 in base + gear"}
      Failure: otherwise
    success: [Success with a bane, Success]
characters:
  - {name: Rusk, strength: 4, tool: 1, skills: {Force: 3, Endure: 0}}

# $ sheetpress odds zero --trait 2 --bonus 1
# Test with 2, 3d6, 3d6, 0d6: Success with a bane 25.8% (12031/46656), Success 40.7% (2375/5832), Failure with a bane 16.3% (7625/46656), Failure 17.1% (125/729).
