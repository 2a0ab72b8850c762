"""How much a file may hold. Limits on single fields are in the schemas."""

FILE_BYTES = 16_000_000
VALUES = 500_000
"""In one file, counting each copy that an alias makes."""
EXPANDED_CHARACTERS = 16_000_000
NESTING = 20
TOO_MANY = f"this file holds more than {VALUES:,} values; split it up"
TOO_DEEP = f"this is nested more than {NESTING} deep"
NUMBER = 1_000_000
"""For a field whose schema sets no bounds of its own."""
GAME_VALUES = 50_000
"""In one game's file, its tables included."""
GAME_FORMULA_CHARACTERS = 200_000
"""In all the formulas and messages of one game."""
KEY_CHARACTERS = 200
PAGE_CHARACTERS = 500_000
UNPACKED_BYTES = 50_000_000
TAGS = 4_000_000
"""In the XML of one workbook."""
COLUMNS = 500
AREA = 10_000_000
"""A worksheet's cells up to the end of each row, empty ones included."""
# Where a worksheet ends.
LAST_ROW = 1_048_576
LAST_COLUMN = 16_384
