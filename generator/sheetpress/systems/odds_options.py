"""The options of `sheetpress odds`. They are apart, so that listing them imports no game."""

from sheetpress.model.views.question import OddsOption

OF_ROLLS = (
    OddsOption("roll", "ROLL", "Dice, such as 4d6kh3, or one of a game's rolls."),
    OddsOption("difficulty", "N", "The total to meet.", ("target",)),
    OddsOption("at_most", "N", "The total not to go over."),
    OddsOption("bonus", "N", "Add this to the total.", ("modifier",)),
    OddsOption("trait", "TRAIT", "The trait's value, or with a character, its name."),
    OddsOption("against", "N", "The opponent's trait, or dice.", ("vs",)),
    OddsOption("character", "NAME", "Whose odds they are."),
    OddsOption("campaign", "NAME", "The campaign whose rules apply."),
)
ROLL_EXAMPLES = ("--roll 4d6kh3 --difficulty 15", "--roll d% --at-most 45", "--roll 2d6+1")

OPTIONS = {
    "dude": (
        OddsOption("dudeness", "N", "Play the best card of a fresh hand of this size.", ("hand",)),
        OddsOption("card", "", "Play one random card instead.", ("one-card",)),
        OddsOption("difficulty", "N", "The value to meet.", ("target",)),
        OddsOption("extra", "N", "The DUDEness of an Extra to meet."),
        OddsOption("against", "N", "The DUDEness of a Player or a Boss.", ("vs",)),
        OddsOption("bonus", "N", "Add this to the card, as for a defense bonus.", ("modifier",)),
        OddsOption("successes", "N", "Make it an extended task.", ("extended",)),
    ),
    "happy-fun": (
        OddsOption("rank", "RANK", "The rank that is rolled: 6, or Good.", ("attack",)),
        OddsOption("difficulty", "N", "The rank to meet.", ("target",)),
        OddsOption("against", "N", "The opponent's rank.", ("vs",)),
        OddsOption("defense", "RANK", "The same as --against.", ("defence",)),
        OddsOption("bonus", "N", "Add this to the result.", ("modifier",)),
        OddsOption("expertise", "N", "Add an expertise of 1 or 2."),
        OddsOption("token", "", "Spend a story token."),
        OddsOption("dice", "DICE", "4dF, 3d6, 4d6, d% or diceless.  [default: 4dF]"),
        OddsOption("damage", "", "Show the spread of damage."),
        OddsOption("health", "RANK", "The target's Health, for the chance to kill."),
        OddsOption("wounds", "", "Use the wound track."),
    ),
}
EXAMPLES = {
    "dude": (
        "--dudeness 5 --difficulty 8",
        "--dudeness 5 --against 7",
        "--dudeness 4 --difficulty 7 --successes 3",
    ),
    "happy-fun": (
        "--rank good --difficulty great",
        "--rank 6 --against 4 --health 3",
        "--dice 3d6",
    ),
}
