"""Problems that any game can have. A game's own are the `checks` in its file."""

from sheetpress.model.problem import Code

FORMULA_FAILED = Code(
    "formula-failed",
    "error",
    "A formula of the game has no value for this entry, as when it divides by zero, or it passes "
    "a limit. Change the entry, or guard the formula, as in `load / grit if grit else 0`.",
)
BREAKS_CAMPAIGN = Code(
    "breaks-campaign",
    "error",
    "A member of an event's party is not legal in the event's campaign. Change the character, "
    "loosen the campaign's limits, or seat somebody else.",
)
UNEVEN_PARTY = Code(
    "uneven-party",
    "warning",
    "Some of an event's party are stronger than others, which is hard on whoever picks last. "
    "Give them all the same of what the message names.",
)
CANNOT_DRAFT = Code(
    "cannot-draft",
    "error",
    "`party` cannot make as many different characters as you asked for, or cannot spend the "
    "campaign's whole budget. Ask for fewer, add more to choose from, or change the "
    "campaign's limits. Or a `roll` in the game's `draft` names no table, or can give what its "
    "field cannot hold.",
)
OVERSPENT_LEDGER = Code(
    "overspent-ledger",
    "error",
    "A character's advances cost more than their `ledger` has earned, or the ledger spends what "
    "was not yet earned. Take back an advance, or add the missing line.",
)
BAD_DATE = Code(
    "bad-date",
    "error",
    "A line of a `ledger` has a date that is not a real day written as year-month-day, such as "
    "2025-03-14.",
)
UNKNOWN_COUNT = Code.doubt(
    "unknown-count",
    "A name under a character's `counts` is none of their tracks or cards, so it is not shown. "
    "Correct it or remove it. It is only a warning if it is like none of them.",
)
MISSPELT_WORD = Code.doubt(
    "misspelt-word",
    "A word is nearly one of the game's own, such as a sort of damage or a casting time, or a "
    "name in a formula is nearly that of an entry. Correct it.",
)
COUNT_OUT_OF_RANGE = Code(
    "count-out-of-range",
    "warning",
    "A recorded count is more than its track or card can hold, or less. Every sheet shows the "
    "nearest count that it can hold. Correct it.",
)
NOT_IN_EVENT = Code(
    "not-in-event",
    "error",
    "A handout is for somebody who is not in the event's party, or a scene, `roles` or `portraits` "
    "names a character or a handout that the event does not list. Correct the name, or add it to "
    "the list.",
)
ABSENT_BOND = Code(
    "absent-bond",
    "warning",
    "One of an event's party has a bond to a character who is in neither its party nor its cast. "
    "Give them other `bonds` under the event's `roles`.",
)
DOUBLE_BOOKED = Code.doubt(
    "double-booked",
    "One game master or one table is wanted for two sittings at once. Change a sitting's `starts`, "
    "`table` or `gm`. It is only a warning if neither event has `sittings`.",
)
UNCLEAR_DATE = Code.doubt(
    "unclear-date",
    "The `date` of a sitting is not one certain day, has the wrong weekday, or cannot be compared "
    "with another sitting's. Write it in full, as in Saturday 12 June. An event with no `sittings` "
    "gets only a warning, and only for a wrong weekday.",
)
BAD_HANDOUT = Code(
    "bad-handout",
    "error",
    "A handout has nothing to print, has the name of another, or has `tiles` that cannot be used. "
    "The message says what to write.",
)
BAD_TIME = Code(
    "bad-time",
    "error",
    "The `starts` of an event or a sitting is not a time of day, such as 19:00 or 7:30 pm. "
    "A sitting's 2:30 needs am or pm, or to be written as 02:30 or 14:30.",
)
SCENES_OVERRUN = Code(
    "scenes-overrun",
    "warning",
    "An event's scenes add up to more than its `hours`. Shorten one, or allow more time.",
)
NO_OUTCOME = Code(
    "no-outcome",
    "error",
    "A roll's outcomes are formulas, and for some throws none of them holds. End them with one "
    "such as `Miss: otherwise`.",
)
UNREACHABLE_OUTCOME = Code(
    "unreachable-outcome",
    "warning",
    "An outcome of a roll never comes up, whatever the trait and the bonus. The first that holds "
    "is the result, so put the rarer ones first, and keep the dice that its formula needs.",
)
BAD_ROLL_TABLE = Code(
    "bad-roll-table",
    "error",
    "A table to roll on has dice or a range that cannot be read, or a total with no row or with "
    "two. The message says what to change.",
)
UNREACHABLE_ROW = Code(
    "unreachable-row",
    "warning",
    "A table has a row that its dice cannot give. It is printed, but never rolled. Correct its "
    "range or the dice, unless players add something to the roll.",
)
ENDLESS_ROLL = Code(
    "endless-roll",
    "error",
    "Tables call each other in a circle that may never end, or one result would take more than "
    "100 rolls. Give them more rows that call no table.",
)
BAD_FORM = Code(
    "bad-form",
    "error",
    "An item of `pdf_forms` names a PDF that cannot be filled in, a field that the PDF lacks, or a "
    "value that the field cannot take. `sheetpress import blank.pdf` lists the fields.",
)
BAD_RULE = Code(
    "bad-rule",
    "error",
    "A modifier, requirement, offer or formula of an entry cannot be understood, or names what "
    "its holder does not have. The column points at the mistake.",
)
CIRCLE = Code(
    "circular-modifiers",
    "error",
    "A modifier depends on the number that it changes, by the way that the message names. Let it "
    "read the number as it was, as in `unmodified.guard`.",
)
UNMET_REQUIREMENT = Code(
    "unmet-requirement",
    "error",
    "A character holds an entry whose requirement is false for them. Meet it, or remove the entry.",
)
NOT_OFFERED = Code(
    "not-offered",
    "error",
    "A character has chosen what the field's `from` does not allow, or more than they are offered. "
    "The message says what they may choose.",
)
STILL_TO_CHOOSE = Code(
    "still-to-choose",
    "warning",
    "A character has a choice to make, such as one that came with a level. The message says what "
    "they may choose.",
)
