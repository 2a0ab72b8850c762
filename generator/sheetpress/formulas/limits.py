"""What a formula may ask for. A game file may be a stranger's."""

FORMULA_CHARACTERS = 1000
BRACKETS = 20
DEPTH = 100
"""Of the tree, in which each + of a long sum is one level."""
LOOPS = 3
"""`for`s, one inside another."""
NUMBER = 10**18
DENOMINATOR_BITS = 2048
TEXT_CHARACTERS = 60_000
STEPS = 500_000
"""For one entry: each item that a formula passes over costs the size of what is done with it."""
