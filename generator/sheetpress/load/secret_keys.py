"""Whether the name of a column, or of another tool's key, suggests a secret."""

from sheetpress.load.words import intended, plain
from sheetpress.model.content.secret_marks import hints_at_secret, words_of


def suggests_secret(heading: str, cells: list[str]) -> bool:
    # Over numbers, DM is a dice modifier.
    if words_of(heading).endswith("dm") and not any(map(str.isalpha, "".join(cells))):
        return False
    is_slip = plain(heading) not in ("notes", "note") and intended(heading, ("gm_notes",))
    return bool(is_slip or hints_at_secret(heading))
