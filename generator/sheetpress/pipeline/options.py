"""Settles each option: what was asked for, else sheetpress.yaml, else the default."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from sheetpress.model.printing import paper
from sheetpress.model.printing.options import (
    BOOK_CHOICES,
    CHOICES,
    BookOptions,
    CardOptions,
    KitOptions,
    Options,
    SheetOptions,
)
from sheetpress.model.printing.shops import CARD_SHOPS, SHOP_DPI
from sheetpress.model.problem import Problem, UsageError
from sheetpress.model.project import Project
from sheetpress.model.text.names import cure_among, did_you_mean
from sheetpress.pipeline import mistakes
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.templating.overrides import theme_names

_TARGETS = {"cards": CardOptions, "sheets": SheetOptions, "kit": KitOptions, "book": BookOptions}
_SHARED_GROUPS = ("build", "serve")
_CARD_GEOMETRY = ("size", "paper", "margin", "bleed", "layout")
_SET_BY_A_SHOP = ("format", "layout", "bleed", "calibrate")
_OF_THE_PRINTER = ("flip", "back_offset")
"""Settings for cards that hold for pocket sheets too."""
_MEASURES: dict[str, Callable[[str], Any]] = {
    "paper": paper.parse_paper,
    "size": paper.parse_card_size,
    "back_offset": paper.parse_offset,
    **dict.fromkeys(("bleed", "margin", "spine"), paper.parse_distance),
}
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
    known = {one.name for name in _TARGETS.keys() & targets for one in fields(_TARGETS[name])}
    for name in given.keys() - known:
        raise UsageError(f'there is no option "{name}" here{did_you_mean(name, known)}')
    groups = tuple(g for g in _SHARED_GROUPS if len(targets) > 1 and g in ("build", command))
    problems: list[Problem] = []

    def read(target: str) -> Any:
        own = _for(target, given, targets) if target in targets else {}
        return _TARGETS[target](**dict(_values(project, target, own, groups, problems)))

    cards = read("cards")
    if len(whose := given.keys() & {"character", "event"}) == 1 and "cards" in targets:
        # Only one can be chosen, and the command line wins over the settings.
        cards = replace(cards, **{"event" if "character" in whose else "character": None})
    if targets == ("cards",) or ("cards" in targets and "shop" in given):
        cards = _for_shop(cards, given)
        _check_dpi(cards, given)
    else:  # `build` and `kit` print for the table, whatever shop the settings name
        cards = replace(cards, shop=None)
    options = Options(cards, read("sheets"), read("kit"), _book_form(read("book"), given, targets))
    try:
        plan_paper(options.cards)
    except UsageError as error:
        if "cards" in targets and given.keys() & set(_CARD_GEOMETRY):
            raise
        groups = (*reversed(groups), "cards")
        named = [(g, n) for g in groups for n in _CARD_GEOMETRY if n in project.settings.get(g, {})]
        place = project.place(*named[0]) if named else project.place("paper")
        problems.append(mistakes.BAD_SETTING.at(place, str(error)))
    return options, list(dict.fromkeys(problems))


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
    if "dpi" in given:
        return wanted
    return replace(wanted, dpi=SHOP_DPI if shop.exact_pixels else max(cards.dpi, SHOP_DPI))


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


def _values(
    project: Project,
    target: str,
    given: Mapping[str, Any],
    groups: tuple[str, ...],
    problems: list[Problem],
) -> Iterator[tuple[str, Any]]:
    """Each option's values, the strongest last. Shared groups not in `groups` are only checked."""
    settings, unused = project.settings, [(g,) for g in _SHARED_GROUPS if g not in groups]
    for name in (field.name for field in fields(_TARGETS[target])):
        sources: list[tuple[tuple[str, ...], Mapping[str, Any]]] = [
            ((), settings if name in ("paper", "theme") else {}),
            (("cards",), settings.get("cards", {}) if name in _OF_THE_PRINTER else {}),
            ((target,), settings.get(target, {})),
            *(((g,), _for(target, settings.get(g, {}), ("cards",))) for g in _SHARED_GROUPS),
            ((), given),
        ]
        for path, source in (one for one in sources if name in one[1]):
            try:
                value = _parsed(project, target, name, source[name])
                if (*path, name) == ("book", "paper"):
                    paper.check_book_page(value)
            except ValueError as error:
                if source is given:
                    raise UsageError(f"--{name.replace('_', '-')}: {error}") from None
                if target != "book" or path == ("book",):  # the others have told of theirs
                    problems.append(mistakes.BAD_SETTING.at(project.place(*path, name), str(error)))
            else:
                if path not in unused:
                    yield name, value


def _parsed(project: Project, target: str, name: str, value: Any) -> Any:
    """Raises ValueError with the cure."""
    if choices := (BOOK_CHOICES if target == "book" else CHOICES).get(name):
        return _one_of(name, value, choices)
    if name == "theme":
        spelt = "colour" if value.strip().lower() == "color" else value
        return _one_of(name, spelt, theme_names(project))
    if name in _MEASURES:
        is_of_book = (target, name) == ("book", "paper")
        value = (paper.parse_book_paper if is_of_book else _MEASURES[name])(str(value))
    match name:
        case "card":
            return (value,) if isinstance(value, str) else tuple(value)
        case "tag":
            texts = [value] if isinstance(value, str) else value
            return tuple(tag.strip() for text in texts for tag in text.split(",") if tag.strip())
        case "dpi" if not isinstance(value, int) or not _LEAST_DPI <= value <= _MOST_DPI:
            raise ValueError(f"give pixels an inch, from {_LEAST_DPI} to {_MOST_DPI}, not {value}")
        case "spine" if value > _WIDEST_SPINE:
            raise ValueError("no book is that thick; give a width such as 0.25in")
        case "blank" if not isinstance(value, bool) and not 1 <= value <= _MOST_BLANKS:
            raise ValueError(f"give a number of cards from 1 to {_MOST_BLANKS}, not {value}")
    return value


def _one_of(what: str, value: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if choice.lower() == value.strip().lower():
            return choice
    raise ValueError(f'"{value}" is not a {what}{cure_among(value, choices)}')
