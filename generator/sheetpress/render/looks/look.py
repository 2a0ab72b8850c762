"""How a game looks in a theme: its colours, its fonts, and the colour and icon of each type."""

import re
import tomllib
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.printing.colours import parse_colour
from sheetpress.model.printing.style import Style
from sheetpress.model.project import Project
from sheetpress.model.text.language import spoken
from sheetpress.model.text.names import fold
from sheetpress.model.views.card import Card
from sheetpress.render.looks.fonts import Fonts, choose_fonts

WHITE, BLACK = "#ffffff", "#000000"
LEGIBLE = 4.6  # WCAG asks for a contrast of 4.5
TYPE_WORDS = "card type"
"""The context of the messages that list a word's equivalents."""
_SHORT_WORD = 4
_PALE = 0.245  # the luminance above which white text stops reading on a colour


@dataclass(frozen=True)
class TypeStyle:
    """`colour` is a ground and `on_colour` reads on it; `tint` is a pale ground for dark text.

    `text` is the colour, darkened if need be to read on white.
    """

    colour: str
    on_colour: str
    tint: str
    icon: str
    text: str


@dataclass(frozen=True, eq=False)
class Look:
    """`colours` has accent, ink, edge, highlight, muted and rule, each as `#rrggbb`.

    Body text starts at `body` points and may shrink to `smallest`, which is also the size of
    labels. With `ink_saver`, every colour is black or white and nothing should be filled in.
    """

    name: str
    system: str
    theme: str
    ink_saver: bool
    body: float
    smallest: float
    colours: Mapping[str, str]
    paper_tint: float
    display_scale: float
    fonts: Fonts
    types: tuple[Mapping[str, Any], ...]
    own_colours: Mapping[str, str]
    game_colours: Mapping[str, str]
    game_icons: Mapping[str, str]
    patterns: bool = True
    """Whether grounds have them, as with a sunburst behind a name."""

    @property
    def paper(self) -> str:
        """The ground of a card's text."""
        return mix(WHITE, self.colours["highlight"], self.paper_tint)

    def card_style(self, card: Card) -> TypeStyle:
        return self.type_style(
            card.type, card.kind, card.drawback, card.accent_colour, card.other_types
        )

    def type_style(
        self,
        type: str,
        kind: str = "power",
        drawback: bool = False,
        own_colour: str = "",
        other_types: Iterable[str] = (),
    ) -> TypeStyle:
        """What the project or the game says of the type or else the kind, then the look's rules."""
        types = [fold(one) for one in (type, *other_types)]
        names = [*types, fold(kind)]
        rule = self._rule(types, "drawback" if drawback else fold(kind))
        icon = _first(self.game_icons, names) or rule["icon"]
        if self.ink_saver:
            return TypeStyle(BLACK, WHITE, WHITE, icon, BLACK)
        # In the settings, "Power" is one type among the others.
        chosen = _first(self.own_colours, types if kind == "power" else names)
        chosen = (own_colour and parse_colour(own_colour)) or chosen
        colour = chosen or _first(self.game_colours, names) or rule["colour"]
        text = colour if luminance(colour) < _PALE else mix(colour, BLACK, 0.55)
        return TypeStyle(colour, self.on(colour), mix(colour, self.paper, 0.89), icon, text)

    def on(self, ground: str) -> str:
        """White or the ink's colour: whichever reads better on `ground`."""
        return WHITE if luminance(ground) < _PALE else self.colours["ink"]

    def legible(self, colour: str, ground: str = WHITE, ratio: float = LEGIBLE) -> str:
        """`colour` for words or lines on `ground`, however either has been recoloured."""
        return BLACK if self.ink_saver else legible(colour, ground, ratio)

    def _rule(self, types: list[str], kind: str) -> Mapping[str, Any]:
        """Types are free text: the first rule with one of its words decides, else a fixed draw."""
        names = {"power": types, "drawback": [kind]}.get(kind, [*filter(None, types), kind])
        for name in names:
            words = set(re.findall(r"\w+", name))
            words |= {word.removesuffix("s") for word in words}
            if rule := next((rule for rule in self.types if words & set(rule["words"])), None):
                return rule
        for name in names:
            if rule := self._rule_in_language(name):
                return rule
        if rule := next((rule for rule in self.types if kind in rule.get("kinds", ())), None):
            return rule
        spare = [rule for rule in self.types if not rule["words"] and "kinds" not in rule]
        return spare[zlib.crc32(names[0].encode()) % len(spare)]

    def _rule_in_language(self, type: str) -> Mapping[str, Any] | None:
        """A word also counts at the end of a compound, and with the ending of a plural."""
        for rule in () if spoken().is_english else self.types:
            for word in local_words(rule["words"]):
                start, end = (r"\w*", r"\w{0,2}") if len(word) > _SHORT_WORD else ("", "s?")
                if re.search(rf"\b{start}{re.escape(word)}{end}\b", type):
                    return rule
        return None


def type_words() -> Iterator[str]:
    """Every word that gives a card a colour or an icon, for translators."""
    for path in sorted(TEMPLATES.glob("**/look.toml")):
        rules = _table(path.parent.relative_to(TEMPLATES).as_posix()).get("types", ())
        yield from (word for rule in rules for word in rule["words"])


def local_words(words: Iterable[str]) -> Iterator[str]:
    found = (spoken().messages.get((TYPE_WORDS, word)) for word in words)
    return (fold(part) for one in found if one for part in one.forms[0].split(",") if part.strip())


def make_look(project: Project, system: str, theme: str, style: Style | None = None) -> Look:
    """Each outranks the last: the common look, the game's, its style, the settings."""
    style = (style or Style()).under(project.settings.get("look"))
    tables = [_table("common"), _table(f"looks/{style.look}")]
    themed = _table(f"themes/{theme}")
    values = _merged([*tables, themed])
    settings = _parsed(project.settings.get("colours", {}))
    colours = _merged(table.get("colours", {}) for table in tables)
    chosen = _parsed(style.colours) | settings
    hues = _merged(table.get("type_colours", {}) for table in tables)
    rules = (rule for table in reversed(tables) for rule in table.get("types", ()))
    return Look(
        style.look,
        system,
        theme,
        values["ink_saver"],
        values["body"],
        # Pango rounds sizes down, and 7 pt is a promise.
        values["smallest"] + 0.01,
        {name: chosen.get(name, own) for name, own in colours.items()} | themed.get("colours", {}),
        values["paper_tint"],
        values["display_scale"],
        choose_fonts(project, values["display"], values.get("text")),
        tuple(rule | {"colour": hues.get(rule["colour"], rule["colour"])} for rule in rules),
        settings,
        _parsed({name: one.colour for name, one in style.types.items() if one.colour}),
        {name: one.icon for name, one in style.types.items() if one.icon},
        project.settings.get("patterns", True),
    )


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` (0 to 1) of `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def black_or_white(ground: str) -> str:
    """White where it can be read, else black, which then always can."""
    return WHITE if contrast(WHITE, ground) >= 4.5 else BLACK


@lru_cache(maxsize=1024)
def legible(colour: str, ground: str, ratio: float = LEGIBLE) -> str:
    """`colour`, made just dark or light enough to stand out from `ground`."""
    utmost = black_or_white(ground)
    steps = (mix(colour, utmost, step / 20) for step in range(20))
    return next((step for step in steps if contrast(step, ground) >= ratio), utmost)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def luminance(colour: str) -> float:
    """By WCAG's own curve, since the thresholds are theirs."""
    shares = (value / 255 for value in bytes.fromhex(colour[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parsed(colours: Mapping[str, str]) -> dict[str, str]:
    return {fold(name): code for name, text in colours.items() if (code := parse_colour(text))}


def _first(values: Mapping[str, str], names: Iterable[str]) -> str | None:
    return next((values[name] for name in names if name in values), None)


def _merged(tables: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {key: value for table in tables for key, value in table.items()}


@cache
def _table(folder: str) -> dict[str, Any]:
    path = TEMPLATES / folder / "look.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
