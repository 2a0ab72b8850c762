"""The fields in which a character records what happened in play."""

from sheetpress.games.fields import Field
from sheetpress.load.games.written import Written

_MOST = 1_000_000


def _amount(name: str, meaning: str) -> Field:
    return Field(name, "integer", name.title(), settings={"min": 0, "max": _MOST, "help": meaning})


_LINE = (
    Field("date", "text", "Date", required=True, settings={"help": "The day, as 2025-03-14."}),
    _amount("earned", "How much was earned."),
    _amount("spent", "How much was paid for advances. Their cost counts even if it is left out."),
    _amount("used", "How much went on anything else."),
    Field("note", "text", "Note", settings={"help": "What happened."}),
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
        "min": -1,
        "max": _MOST,
        "help": "Each track's count when play last stopped.",
    },
)


def progress_fields(kind: str, written: Written) -> dict[str, Field]:
    """A game with a `counts` of its own keeps it."""
    if kind != "character":
        return {}
    is_taken = any("counts" in written.section(part) for part in ("fields", "derived"))
    has_counts = ("tracks" in written or "ledger" in written) and not is_taken
    return ({"ledger": _LEDGER} if "ledger" in written else {}) | (
        {"counts": _COUNTS} if has_counts else {}
    )
