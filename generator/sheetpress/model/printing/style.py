"""How a game asks to look. `render/looks/look.py` turns this into colours and fonts."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.source import Place


@dataclass(frozen=True)
class TypeLook:
    """What a game says of one type or kind of card. The look decides whatever is left out."""

    colour: str | None = None
    icon: str | None = None
    icon_place: Place | None = field(default=None, compare=False, repr=False)
    """Where it names an icon of one of the project's sets, which its file cannot check."""


@dataclass(frozen=True)
class Style:
    """`colours` recolours the look, and `types` goes by the folded name of a type or a kind."""

    look: str = "plain"
    colours: Mapping[str, str] = field(default_factory=dict)
    types: Mapping[str, TypeLook] = field(default_factory=dict)

    def under(self, look: str | None) -> "Style":
        """In the look that a project's settings name, for which its colours were not chosen."""
        return Style(look, {}, self.types) if look and look != self.look else self


def look_names() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob("looks/*/look.toml"))
