"""Whether a translation has the placeholders of its English text."""

import re

from sheetpress.model.text.language import PLACEHOLDER
from sheetpress.model.text.names import did_you_mean, listing

_BRACES = re.compile(r"\{([^{}]*)\}|[{}]")


def placeholder_fault(english: str, text: str, optional: tuple[str, ...] = ()) -> str | None:
    """`optional` are those that it may have or leave out, as a plural may its count."""
    wanted = list(dict.fromkeys(PLACEHOLDER.findall(english)))
    known = [f"{{{name}}}" for name in dict.fromkeys((*wanted, *optional))]
    for match in _BRACES.finditer(text):
        if match[0] in known or match[0] in PLACEHOLDER.sub("", english):
            continue
        if match[1] is None:
            return f"this translation has a {match[0]} with no partner"
        cure = did_you_mean(match[0], known) or f"; it can have {listing(known) or 'none'}"
        return f"this translation has the placeholder {match[0]}, which its text has not{cure}"
    lost = [f"{{{name}}}" for name in wanted if name not in optional and f"{{{name}}}" not in text]
    return f"this translation lacks {listing(lost)}, so a value would be lost" if lost else None


def directive_fault(english: str, text: str) -> str | None:
    """A page's directives stay as they are."""
    wanted, found = ({match[0] for match in _BRACES.finditer(one)} for one in (english, text))
    if extra := sorted(found - wanted):
        cure = did_you_mean(extra[0], wanted)
        return f"this translation has {extra[0]}, which its text has not{cure}"
    return f"this translation lacks {listing(sorted(wanted - found))}" if wanted - found else None
