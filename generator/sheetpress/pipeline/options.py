"""Settles each option: what was asked for, else sheetpress.yaml, else the default."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from sheetpress.model import paper
from sheetpress.model.names import cure_among, did_you_mean
from sheetpress.model.options import (
    BOOK_CHOICES,
    CHOICES,
    BookOptions,
    CardOptions,
    KitOptions,
    Options,
    SheetOptions,
)
from sheetpress.model.problem import Problem, UsageError
from sheetpress.model.project import Project
from sheetpress.model.shops import CARD_SHOPS, SHOP_DPI, Shop
from sheetpress.pipeline import codes
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.overrides import theme_names

_T = TypeVar("_T", CardOptions, SheetOptions, KitOptions, BookOptions)
_TARGETS = {"cards": CardOptions, "sheets": SheetOptions, "kit": KitOptions, "book": BookOptions}
_SHARED_GROUPS = ("build", "serve")
_CARD_GEOMETRY = ("size", "paper", "margin", "bleed", "layout")
_SET_BY_A_SHOP = ("format", "layout", "bleed", "calibrate")
_OF_THE_PRINTER = ("flip", "back_offset")
"""Settings for cards that hold for pocket sheets too."""
_MOST_BLANKS = 999
_WIDEST_SPINE = 4 * paper.INCH
_LEAST_DPI, _MOST_DPI, _MOST_PIXELS = 36, 2400, 100_000_000


def settle(
    project: Project, given: Mapping[str, Any], targets: tuple[str, ...] = (), command: str = ""
) -> tuple[Options, list[Problem]]:
    """`given` applies to each of `targets` that has such an option; None means not given.

    The settings of `command`, a form of `build` such as `serve`, win over those of `build`.
    A bad value raises UsageError if it was given, and is a problem if it was a setting.
    """
    given = {name: value for name, value in given.items() if value is not None and value != ()}
    known = {field.name for target in targets if target in _TARGETS for field in _fields(target)}
    for name in given.keys() - known:
        raise UsageError(f'there is no option "{name}" here{did_you_mean(name, known)}')
    groups = tuple(g for g in _SHARED_GROUPS if len(targets) > 1 and g in ("build", command))
    reader = _Reader(project, {target: _for(target, given, targets) for target in targets}, groups)
    cards = reader.read("cards", CardOptions)
    if len(whose := given.keys() & {"character", "event"}) == 1 and "cards" in targets:
        # Only one can be chosen, and the command line wins over the settings.
        cards = (
            replace(cards, event=None) if "character" in whose else replace(cards, character=None)
        )
    if targets == ("cards",) or ("cards" in targets and "shop" in given):
        cards = _for_shop(cards, given)
        _check_dpi(cards, given)
    else:  # `build` and `kit` print for the table, whatever shop the settings name
        cards = replace(cards, shop=None)
    options = Options(
        cards,
        reader.read("sheets", SheetOptions),
        reader.read("kit", KitOptions),
        _book_form(reader.read("book", BookOptions), given, targets),
    )
    try:
        plan_paper(options.cards)
    except ValueError as error:
        if "cards" in targets and given.keys() & set(_CARD_GEOMETRY):
            raise UsageError(str(error)) from None
        groups = (*reversed(groups), "cards")
        named = [(g, n) for g in groups for n in _CARD_GEOMETRY if n in project.settings.get(g, {})]
        place = project.place(*named[0]) if named else project.place("paper")
        reader.problems.append(codes.BAD_SETTING.at(place, str(error)))
    return options, list(dict.fromkeys(reader.problems))


def _for(target: str, given: Mapping[str, Any], targets: tuple[str, ...]) -> Mapping[str, Any]:
    """Beside cards, `layout` and `shop` are theirs."""
    theirs = BOOK_CHOICES if target == "book" and "cards" in targets else ()
    return {name: value for name, value in given.items() if name not in theirs}


def _book_form(
    book: BookOptions, given: Mapping[str, Any], targets: tuple[str, ...]
) -> BookOptions:
    """`build` makes the book to read, and the command line wins over the settings."""
    if "book" not in targets or "cards" in targets:
        return replace(book, layout="pages", shop=None)
    if "layout" in given and "shop" not in given:
        book = replace(book, shop=None)
    elif "shop" in given and "layout" not in given:
        book = replace(book, layout="pages")
    if book.shop and book.layout == "booklet":
        raise UsageError("a shop binds single pages; use --shop or --layout booklet, not both")
    if "spine" in given and not book.shop:
        raise UsageError("--spine is for a shop's cover; add --shop")
    return book


def _for_shop(cards: CardOptions, given: Mapping[str, Any]) -> CardOptions:
    if not cards.shop:
        return cards
    shop = CARD_SHOPS[cards.shop]
    wanted = replace(cards, format=shop.format, layout="single", bleed=shop.bleed, calibrate=False)
    for name in _SET_BY_A_SHOP:
        if name in given and getattr(cards, name) != getattr(wanted, name):
            if "shop" in given:
                raise UsageError(f"--shop sets all that {shop.title} asks for; leave out --{name}")
            return replace(cards, shop=None)  # the command line wins over the settings
    if cards.dpi < SHOP_DPI and "dpi" in given:
        raise UsageError(f"--dpi: {shop.title} needs at least {SHOP_DPI}")
    return wanted if "dpi" in given else replace(wanted, dpi=_shop_dpi(shop, cards.dpi))


def _shop_dpi(shop: Shop, setting: int) -> int:
    return SHOP_DPI if shop.exact_pixels else max(setting, SHOP_DPI)


def _check_dpi(cards: CardOptions, given: Mapping[str, Any]) -> None:
    page = cards.size.grown(cards.bleed)
    pixels = page.width * page.height * (cards.dpi / paper.INCH) ** 2
    if cards.format == "pdf":
        if "dpi" in given and cards.dpi != SHOP_DPI:
            raise UsageError("--dpi is for pictures; add --format png, or leave it out for a PDF")
    elif pixels > _MOST_PIXELS:
        raise UsageError(
            f"at {cards.dpi} dpi, a card of {page} has over {_MOST_PIXELS:,} pixels; "
            "use a lower --dpi"
        )


def _fields(target: str) -> tuple[Any, ...]:
    return fields(_TARGETS[target])


class _Reader:
    def __init__(
        self, project: Project, given: Mapping[str, Mapping[str, Any]], groups: tuple[str, ...]
    ) -> None:
        """`groups` are those of _SHARED_GROUPS that apply. The others are only checked."""
        self.problems: list[Problem] = []
        self._project, self._given = project, given
        self._unused = [(group,) for group in _SHARED_GROUPS if group not in groups]
        self._parsers: dict[str, Callable[[Any], Any]] = {
            "paper": lambda value: paper.parse_paper(str(value)),
            "size": lambda value: paper.parse_card_size(str(value)),
            "bleed": lambda value: paper.parse_distance(str(value)),
            "margin": lambda value: paper.parse_distance(str(value)),
            "spine": lambda value: _spine(paper.parse_distance(str(value))),
            "back_offset": lambda value: paper.parse_offset(str(value)),
            "theme": self._theme,
            "card": lambda value: (value,) if isinstance(value, str) else tuple(value),
            "tag": _tags,
            "blank": _blanks,
            "dpi": _dpi,
        }

    def read(self, target: str, options: type[_T]) -> _T:
        settings: Mapping[str, Any] = self._project.settings
        given = self._given.get(target, {})
        values: dict[str, Any] = {}
        parse = self._parse_for_book if target == "book" else self._parse
        for name in (field.name for field in fields(options)):
            sources: list[tuple[tuple[str, ...], Mapping[str, Any]]] = [
                ((), settings if name in ("paper", "theme") else {}),
                (("cards",), settings.get("cards", {}) if name in _OF_THE_PRINTER else {}),
                ((target,), settings.get(target, {})),
                *(((g,), _for(target, settings.get(g, {}), ("cards",))) for g in _SHARED_GROUPS),
            ]
            for path, source in sources:
                try:
                    found = {name: parse(name, source[name])} if name in source else {}
                except ValueError as error:
                    place = self._project.place(*path, name)
                    if target != "book" or path == ("book",):  # the others have told of theirs
                        self.problems.append(codes.BAD_SETTING.at(place, str(error)))
                else:
                    values |= {} if path in self._unused else found
            try:
                values |= {name: parse(name, given[name])} if name in given else {}
            except ValueError as error:
                raise UsageError(f"--{name.replace('_', '-')}: {error}") from None
        return options(**values)

    def _parse(self, name: str, value: Any) -> Any:
        if name in CHOICES:
            return _one_of(name, value, list(CHOICES[name]))
        return self._parsers.get(name, lambda value: value)(value)

    def _parse_for_book(self, name: str, value: Any) -> Any:
        if name in BOOK_CHOICES:
            return _one_of(name, value, list(BOOK_CHOICES[name]))
        return paper.parse_book_paper(str(value)) if name == "paper" else self._parse(name, value)

    def _theme(self, value: str) -> str:
        spelt = "colour" if value.strip().lower() == "color" else value
        return _one_of("theme", spelt, theme_names(self._project))


def _one_of(what: str, value: str, choices: list[str]) -> str:
    for choice in choices:
        if choice.lower() == value.strip().lower():
            return choice
    cure = cure_among(value, choices)
    raise ValueError(f'"{value}" is not a {what}{cure}')


def _tags(value: str | list[str]) -> tuple[str, ...]:
    values = [value] if isinstance(value, str) else value
    return tuple(tag.strip() for text in values for tag in text.split(",") if tag.strip())


def _dpi(value: int) -> int:
    if not isinstance(value, int) or not _LEAST_DPI <= value <= _MOST_DPI:
        raise ValueError(f"give pixels an inch, from {_LEAST_DPI} to {_MOST_DPI}, not {value}")
    return value


def _spine(width: float) -> float:
    if width > _WIDEST_SPINE:
        raise ValueError("no book is that thick; give a width such as 0.25in")
    return width


def _blanks(value: int) -> int:
    if not isinstance(value, bool) and not 1 <= value <= _MOST_BLANKS:
        raise ValueError(f"give a number of cards from 1 to {_MOST_BLANKS}, not {value}")
    return value
