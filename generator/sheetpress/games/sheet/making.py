"""Works out the blocks of a character's sheet, or of a blank one."""

from sheetpress.games.clause import CAMPAIGN
from sheetpress.games.rules import Rules
from sheetpress.games.sheet.automatic import STORY, used
from sheetpress.games.sheet.blocks import PAPER, POCKET, Sheet
from sheetpress.games.sheet.filling import filled_in
from sheetpress.games.sheet.nobody import Nobody, choosing_field
from sheetpress.games.sheet.pocket import pocket_blocks
from sheetpress.games.sheet.sorts import SORTS, drawn
from sheetpress.games.sheet.subject import Filled, Subject
from sheetpress.model.content.entry import Entry

_LONG_STORY = 1200


def filled_sheet(character: Filled, medium: str = PAPER) -> Sheet:
    return _sheet(Subject(character.game, character.values, character, medium))


def blank_sheet(game: Rules, chosen: Entry | None = None, kind: str = "character") -> Sheet:
    return _sheet(Nobody(game, game.kinds[kind], chosen))


def blank_kinds(game: Rules, entry: Entry | None) -> list[str]:
    """Those with a sheet that have just one such entry, as a character has of a playbook."""
    kinds = (kind for kind in game.kinds.values() if kind.has_sheet)
    if entry and entry.kind == CAMPAIGN:
        return [kind.name for kind in kinds if kind.name == "character"]
    return [kind.name for kind in kinds if not entry or choosing_field(kind, entry.kind)]


def left_out(character: Filled) -> list[str]:
    """The fields that it has filled in, and that a `sheet` which the user wrote does not use."""
    game, kind = character.game, character.values.kind
    if all(block.trusted for block in kind.sheet):
        return []
    printed = used(kind, game.sheet_clauses[kind.name])
    names = (*(field.name for field in kind.own_fields), *STORY)
    return [name for name in names if name in character.entry.data and name not in printed]


def _sheet(subject: Subject) -> Sheet:
    """A long history comes last, so that the first page is the one to play from."""
    blocks = drawn(subject, subject.game.sheet_clauses.get(subject.kind.name, ()))
    blocks = blocks if subject.is_blank else filled_in(subject, blocks)
    if subject.medium == POCKET:
        return Sheet(pocket_blocks(blocks))
    ordered = sorted(blocks, key=lambda one: one.sort == "story" and one.length > _LONG_STORY)
    body, masthead, appendix = (
        tuple(one for one in ordered if SORTS[one.sort].part == part)
        for part in ("blocks", "masthead", "appendix")
    )
    return Sheet(body, masthead, appendix, subject.chosen, subject.kind.name)
