"""What can be wrong in a game of DUDE."""

from sheetpress.model.problem import Code

IMPOSSIBLE_DUDENESS = Code(
    "impossible-dudeness",
    "error",
    "DUDEness is at least 1, and at most 26 (half a deck) for anyone who holds cards. Change "
    "`dudeness`, or give a giant `role: extra`.",
)
HIGH_DUDENESS = Code(
    "high-dudeness",
    "warning",
    "A Player or a Boss has a DUDEness above 10, and will hardly ever fail. Lower it, unless "
    "that is what you want.",
)
OVER_MAX_DUDENESS = Code(
    "over-max-dudeness",
    "error",
    "A Player has more DUDEness than the campaign allows. Lower `dudeness`, raise the campaign's "
    "`max_dudeness`, or give a villain `role: boss`.",
)
CHIPS_OVER_CAP = Code(
    "chips-over-cap",
    "error",
    "More chips are recorded than the character can hold; an Extra holds only red ones. Lower "
    "the count under `chips`. Spare white chips may buy DUDEness at once.",
)
POWER_TOO_COSTLY = Code(
    "power-too-costly",
    "warning",
    "A Power costs more blue chips than its owner can ever hold. Lower its `blue_chips`, raise "
    "the character's DUDEness, or add a Power with `extra_blue_chips`.",
)
EMPTY_DRAWBACK = Code(
    "empty-drawback",
    "warning",
    "A DUDE Drawback has to limit something, and this one does not say what. Give it a "
    "`description`.",
)
NOT_A_PLAYER = Code(
    "not-a-player",
    "warning",
    "A Boss or an Extra is in an event's `party`, so a player would be handed their sheet. Move "
    "them to `cast`, or remove their `role`.",
)
