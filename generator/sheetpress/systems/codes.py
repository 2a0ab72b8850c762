"""Problems that more than one game can have."""

from sheetpress.model.problem import Code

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
    "Give them all the same DUDEness or the same number of points.",
)
NO_LEGAL_CHARACTER = Code(
    "no-legal-character",
    "error",
    "A campaign's limits are so tight that no character can meet them. Raise the limit that the "
    "message names.",
)
CANNOT_DRAFT = Code(
    "cannot-draft",
    "error",
    "`party` cannot make as many different characters as you asked for, or cannot spend the "
    "campaign's whole budget. Ask for fewer, add powers, or change the campaign's limits.",
)
