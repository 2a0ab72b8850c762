"""The fields in which a character, or a kind like one, records what happened in play."""

from dataclasses import replace

from sheetpress.games.fields import LAST_PLAYED, Field
from sheetpress.load.games.shared_fields import COUNT
from sheetpress.load.games.written import Written

_MOST = 1_000_000
_ID = "A live sheet's name for this line. If it sends the line again, this one is replaced."


def _amount(name: str, meaning: str) -> Field:
    return Field(name, "integer", name.title(), settings={"min": 0, "max": _MOST, "help": meaning})


_LINE = (
    Field("date", "text", "Date", required=True, settings={"help": "The day, as 2025-03-14."}),
    _amount("earned", "How much was earned."),
    _amount("spent", "How much was paid for advances. Their cost counts even if it is left out."),
    _amount("used", "How much went on anything else."),
    Field("note", "text", "Note", settings={"help": "What happened."}),
    Field("id", "text", settings={"in_builder": False, "help": _ID}),
)
_LEDGER = Field(
    "ledger",
    "group",
    "Ledger",
    fields={one.name: one for one in _LINE},
    many=True,
    settings={"generated": True, "help": "What was earned and spent, by date."},
)
_COUNTS = Field(
    "counts",
    "integer",
    "Counts",
    keys=Field("", "text"),
    settings={
        "generated": True,
        "min": -_MOST,
        "max": _MOST,
        "help": "Each track's count when play last stopped.",
    },
)
_FILLED_IN = Field(
    "filled_in",
    "text",
    "Filled in",
    keys=Field("", "text"),
    settings={
        "generated": True,
        "in_builder": False,
        "help": "What is written on the sheet's empty lines and slots, under their labels.",
    },
)
_LAST_PLAYED = Field(
    LAST_PLAYED,
    "text",
    "Last played",
    settings={
        "generated": True,
        "in_builder": False,
        "help": "A time that import writes, to tell an old link from a new one.",
    },
)


def progress_fields(kind: str, written: Written) -> dict[str, Field]:
    """A game with a field of its own by one of these names keeps it."""
    if kind != "character" and "tracks" not in written and "sheet" not in written:
        return {}
    taken = {*written.section("fields"), *written.section("derived")}
    has_counts = "tracks" in written or "ledger" in written
    goes_below = any("min" in track for track in written.section("tracks").values())
    counts = replace(_COUNTS, settings={**_COUNTS.settings, "min": -_MOST if goes_below else -1})
    fields = (*[counts] * has_counts, _FILLED_IN, _LAST_PLAYED)
    fields += (COUNT,) * (kind != "character")
    ledger = {"ledger": _LEDGER} if "ledger" in written else {}
    return ledger | {field.name: field for field in fields if field.name not in taken}
