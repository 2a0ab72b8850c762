"""Where the built-in schemas, templates and content are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it at the top level.
_DATA = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent.parent

SCHEMAS = _DATA / "schemas"
TEMPLATES = _DATA / "templates"
CONTENT = _DATA / "content"
LAYOUTS = TEMPLATES / "layouts"
MAPPINGS = TEMPLATES / "mappings"
LANGUAGES = TEMPLATES / "languages"
MESSAGES = LANGUAGES / "messages.pot"

GAMES = ("dude", "happy-fun", "generic", "fudge", "fate", "fifth")
"""Each is a folder of CONTENT with a GAME_FILE. A name in two of them means the first one's."""
SEARCHED_GAMES = GAMES[:-1]
"""Where a name is looked for when a project lacks it. The other is too large to read on spec."""
LARGE_LIBRARY = CONTENT / "fifth" / "library"
"""Its hundreds of cards are built only if a PATH leads into their game."""
GAME_FILE = "game.yaml"
GAMES_WITH_ODDS = ("dude", "happy-fun")
"""Those with Python and sheets of their own."""
