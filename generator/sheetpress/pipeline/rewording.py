"""Lays the texts of somebody's data file over a built-in game's entries, whose rules stay."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sheetpress.model.content.entry import Entry
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import fold, listing
from sheetpress.pipeline.checking import examine


def reworded(cards: Sequence[Entry], system: str | None) -> tuple[list[Entry], list[str]]:
    """The namesakes of `cards` in the kind that has most of them, and a note on the others."""
    library = examine(system=system).library
    game = library.default_system
    # A name that the file has several times is numbered, and nothing tells which is meant.
    written = {fold(card.name) for card in cards}
    texts = {
        fold(card.name): card
        for card in cards
        if card.get("description") and fold(f"{card.name} (2)") not in written
    }
    ours = [e for e in library.entries if e.system == game and e.key[2] in texts]
    if not ours:
        raise UsageError(
            "--texts: no entry of the game has a name that is in the file; see --system"
        )
    [(kind, _)] = Counter(entry.kind for entry in ours).most_common(1)
    entries = [_with_text(entry, texts[entry.key[2]]) for entry in ours if entry.kind == kind]
    used = {entry.key[2] for entry in entries}
    others = [card.name for card in cards if fold(card.name) not in used]
    note = (
        f"Left out, for want of a text or of one {kind} of that name: {listing(others, most=10)}."
    )
    return entries, [note] if others else []


def _with_text(entry: Entry, card: Entry) -> Entry:
    public = {path[0] for path, _ in entry.definition.prose(entry)} - {"gm_notes"}
    data = {key: value for key, value in entry.data.items() if key not in public}
    secrets = {key: card.get(key) for key in ("secret",) if card.get(key)}
    return replace(
        entry, data={**data, **secrets, "description": card.get("description")}, source=card.source
    )
