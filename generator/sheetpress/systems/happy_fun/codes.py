"""What can be wrong in a game of Happy Fun."""

from sheetpress.model.problem import Code

OVERSPENT = Code(
    "overspent-points",
    "error",
    "A character costs more points than the campaign gives. Lower some ranks or drop an "
    "expertise. Ranks won in play belong under `advances`, where they cost no points.",
)
UNSPENT = Code(
    "unspent-points",
    "warning",
    "A character has points left over. Raise some ranks, or buy a power or an expertise.",
)
OVER_CAP = Code(
    "rank-over-cap",
    "error",
    "A starting rank is higher than the campaign allows, or more ranks are above its `max_rank` "
    "than its `exceptions` permit. Lower the rank, or put what was won in play under `advances`.",
)
NO_ARCHETYPE = Code(
    "no-archetype",
    "error",
    "Every character starts with an archetype. Add one, as in `archetypes: {thief: 4}`.",
)
LONG_ARCHETYPE = Code(
    "long-archetype",
    "warning",
    "An archetype is one to three words. Shorten it, and put the rest in `concept`.",
)
BACKWARD_ADVANCE = Code(
    "backward-advance",
    "error",
    "A rank under `advances` is below the starting rank. Write the rank that was reached, not "
    "the number of steps: from 4 to 5 is `physical: 5`.",
)
BUDGET_OUTSIDE_GENRE = Code(
    "budget-outside-genre",
    "warning",
    "A campaign's `points` are outside the range advised for its `genre`. Change one of them, or "
    "leave out `genre` and set `token_minutes` yourself.",
)
UNKNOWN_RECOVERY = Code(
    "unknown-recovery",
    "error",
    "`recovery` is how long powers take to regain all their uses. Write `day`, `session`, "
    "`lifetime`, or a length of time such as `12 hours`.",
)
IDLE_EXCEPTION = Code(
    "idle-exception",
    "warning",
    "A campaign's `exceptions` let some ranks go above its `max_rank`, but here they allow "
    "nothing more. Give the campaign a `max_rank` below that of the exceptions, or remove them.",
)
