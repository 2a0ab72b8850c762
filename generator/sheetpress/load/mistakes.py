"""Every kind of problem that reading content can find."""

from sheetpress.model.problem import Code


def _error(name: str, meaning: str) -> Code:
    return Code(name, "error", meaning)


def _warning(name: str, meaning: str) -> Code:
    return Code(name, "warning", meaning)


# Files
UNREADABLE_FILE = _error(
    "unreadable-file",
    "The file cannot be opened, or is not what its name says. Check that you may read it, or "
    "save it again from the program that made it.",
)
SKIPPED_FILE = Code.doubt(
    "skipped-file",
    "The file looks like content but is not read, or a workbook differs from the copy that is read "
    "in its place. Save a spreadsheet as .xlsx or .csv, and take the .txt off a name such as "
    "powers.yaml.txt.",
)
TOO_LARGE = _error(
    "too-large",
    "A file, a text, a list or a number is past one of the limits. Split the file, or shorten "
    "the value.",
)
GARBLED_TEXT = Code.doubt(
    "garbled-text",
    "Some letters were damaged when the file was once opened in the wrong encoding. Retype them.",
)
CONTROL_CHARACTER = _error(
    "control-character",
    "The text holds an invisible control character, often pasted from elsewhere. Delete it.",
)
NEWER_FORMAT = _error(
    "newer-format", "The file was written for a later Sheetpress. Update Sheetpress to read it."
)

# YAML and JSON
YAML_SYNTAX = _error(
    "yaml-syntax",
    "The YAML cannot be understood. Line up the fields of an entry, and close every quote and "
    "bracket.",
)
JSON_SYNTAX = _error(
    "json-syntax",
    "The JSON cannot be understood. Look for a missing or spare comma, quote or bracket.",
)
TAB_INDENT = _error("tab-indent", "A line is indented with a tab. Use spaces.")
CURLY_QUOTES = _error(
    "curly-quotes",
    "A word processor's curly quotes stand where YAML needs straight ones. Retype them, or put "
    "straight quotes around them if they are meant to be printed.",
)
NEEDS_QUOTES = _error(
    "needs-quotes",
    "Text holds or starts with a mark that means something in YAML, such as a colon and a "
    "space. Put the whole text in quotes.",
)
CUT_SHORT = _error(
    "cut-short",
    "A # starts a comment, so the rest of the line would be lost. Put the text in quotes, or put "
    "a space after the # if it is a comment.",
)
COMMENT_IN_SENTENCE = Code.doubt(
    "comment-in-sentence",
    "A sentence goes on after a #, but YAML takes the rest for a comment. Put the text in quotes, "
    "or put two spaces before the # if it is a comment.",
)
UNUSED_ANCHOR = Code.doubt(
    "unused-anchor",
    "Text starts with an &, so YAML takes its first word for an anchor and drops it. Put the text "
    "in quotes, or remove the anchor.",
)
JOINED_LINES = _warning(
    "joined-lines",
    "A line that looks like a list item or a field was joined to the text above it. Line it up "
    "with its fellows, or start the text with | to keep its lines.",
)
DUPLICATE_KEY = _error(
    "duplicate-key",
    "A field or a column is given twice. Remove one, or add the dash that starts a new entry.",
)

# Spreadsheets
CSV_SYNTAX = _error(
    "csv-syntax",
    "A row's cells cannot be told apart. Put quotes around a cell that holds the separator, and "
    "close every quote.",
)
NO_NAME_COLUMN = _error(
    "no-name-column",
    'No column is headed Name. Rename one, or say which it is with --map "Spell=name".',
)
DOUBTFUL_ROW = _warning(
    "doubtful-row",
    "A row was read as an entry, but looks like a title or a note. Remove the row, or "
    "fill in more than its name.",
)
DOUBTFUL_COLUMN = _warning(
    "doubtful-column",
    "A column's heading is nearly that of a field, or suggests a secret. Correct the heading, or "
    "say with `--map` where the column goes.",
)
DOUBTFUL_CELL = Code.doubt(
    "doubtful-cell",
    "A cell may not hold what was meant: a 1/2 that became a date, a ditto mark, or a formula "
    "that failed or was never worked out. Type the value again, as text if need be.",
)
HIDDEN_CELLS = _warning(
    "hidden-cells",
    "A workbook hides a column, so it is kept for the game master. Show it, or say with `--map` "
    "where it goes.",
)
UNKNOWN_WORKSHEET = Code.doubt(
    "unknown-worksheet",
    "`worksheets` in sheetpress.yaml names one that no workbook shows. Correct it, or remove it.",
)
NOT_SHOWN = _warning(
    "not-shown",
    "A deck from another tool has an icon, a picture, a colour or a sort of line that cannot be "
    "shown. The card is printed without it.",
)
NUMBERED_NAME = _warning(
    "numbered-name",
    'Different cards in a deck from another tool have one name, so "(2)" and so on was added. '
    "Give each its own name.",
)
UNUSED_MAP = Code.doubt(
    "unused-map",
    "`--map` names a column that no spreadsheet has, or a mapping's `secret` or `gm_notes` finds "
    "nothing. Correct it, or leave it out. It is only a warning if the column was to be printed "
    "anyway.",
)
SKIPPED_CELLS = Code.doubt(
    "skipped-cells",
    "Some cells that look like entries were not read. Head a column Name, hide the worksheet, or "
    "move the row below the headings. It is only a warning for notes, a title or a row of totals.",
)
BAD_CELL = _error(
    "bad-cell",
    "A cell holds a formula's error, or a formula with no saved result. Correct it in your "
    "spreadsheet program and save the file again.",
)

# Fields and values
MISSING_SYSTEM = _error(
    "missing-system",
    "The file does not say which game it is for. Add a `system` line, give --system, or set "
    "`system` in sheetpress.yaml.",
)
UNKNOWN_SYSTEM = _error("unknown-system", "There is no such game. Use one of those listed.")
UNKNOWN_FIELD = _error(
    "unknown-field",
    "There is no such field here. Correct its spelling or its indentation, or remove it. A "
    'spreadsheet\'s column can also be renamed with --map "Cost=blue_chips", or left out with '
    '--map "Cost=ignore".',
)
SWALLOWED_SECRET = _error(
    "swallowed-secret",
    "`gm_notes`, `secret` or `cast` is indented so far that it is part of another field, and the "
    "secret would be published. Line it up with the entry's other fields.",
)
SWALLOWED_FIELD = Code.doubt(
    "swallowed-field",
    "A field is indented so far that it is part of another, and would print as text. Line it up "
    "with the entry's other fields, or if it is meant as text, start it with a capital letter.",
)
MISSING_FIELD = _error("missing-field", "A required field is absent or empty. Fill it in.")
WRONG_TYPE = _error(
    "wrong-type",
    "The value is of the wrong sort, such as words where a number belongs. Write it as the "
    "message shows.",
)
BAD_VALUE = _error(
    "bad-value",
    "The value is not one that this field allows. Use one of the choices, or a number in range.",
)
AMBIGUOUS_NUMBER = _error(
    "ambiguous-number",
    "A number such as 1,250 means different things in different countries. Write it with no "
    "thousands separator.",
)

# Games
BAD_FORMULA = _error(
    "bad-formula",
    "A formula in a game or a mapping cannot be understood, names what is not there, mixes "
    "sorts of value, or depends on itself. The column points into the formula.",
)
BAD_ROLL = _error(
    "bad-roll",
    "A roll's dice or outcomes cannot be understood, or two outcomes overlap. Write dice as in "
    "`2d6+1`, `4dF`, `d%`, `4d6kh3` or `5d10>=8`, and an outcome as in `7 to 9` or `10 or more`.",
)
BAD_GAME = _error(
    "bad-game",
    "A part of a game file does not fit the rest, as when a field has an unknown type or a card "
    "shows a field that is not there. The game's entries are read once it is corrected.",
)

# Names
UNKNOWN_NAME = _error(
    "unknown-name",
    "No entry of this game and kind has the name. Correct the spelling, or add the entry.",
)
DUPLICATE_NAME = _error(
    "duplicate-name",
    "Two entries of one game and kind have one name, or two rules pages one slug. Rename or "
    "remove one.",
)
LISTED_TWICE = _error("listed-twice", "A list holds the same name twice. Remove one.")
BROKEN_DEPENDENCY = _error(
    "broken-dependency",
    "The entry needs another that has an error, in a file that you did not ask about. Correct "
    "that file; checking the whole project shows all of its problems.",
)
IGNORED_FIELD = Code(
    "ignored-field",
    "warning",
    "A field of a page's front matter is one letter away from one of ours, and is ignored. Correct "
    "it, or give it a name of its own.",
)
UNCLOSED_COMMENT = _error(
    "unclosed-comment",
    "A comment or a hidden part starts and never ends, so it is not clear what players may read. "
    "End it, or put a backslash before its mark.",
)
POSSIBLE_SECRET = _error(
    "possible-secret",
    "Something looks like a secret, but is not [marked as one](secrets.md). The message says how "
    "to hide it, and how to say that players may read it.",
)
BAD_LAYOUT = Code(
    "bad-layout",
    "error",
    "A part of a card layout cannot be understood, such as a box that is not four lengths, or the "
    "layout extends one that is not there.",
)
BAD_TRANSLATION = _error(
    "bad-translation",
    "A translation or a label cannot be used: it has a placeholder that its English text has not, "
    "lacks one, or is not written as a catalogue must be. Correct it, or remove it.",
)
UNKNOWN_LABEL = Code(
    "unknown-label",
    "warning",
    "A label or a translation is for a text that is never printed, so it changes nothing. Give the "
    "English text exactly; `sheetpress translate` lists them all.",
)
