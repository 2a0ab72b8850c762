"""A layout's mistakes that show only beside the cards, their size and the project's files."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sheetpress.games.game import Game
from sheetpress.games.games import Games
from sheetpress.model.printing.colours import parse_colour
from sheetpress.model.printing.layout import Layout, Region, words_of
from sheetpress.model.printing.paper import INCH, MM, Size
from sheetpress.model.problem import Problem
from sheetpress.model.project import Project
from sheetpress.model.source import Place
from sheetpress.model.text.names import cure_among, did_you_mean, listing
from sheetpress.model.views.card import Card
from sheetpress.render import mistakes
from sheetpress.render.cards.layouts.contents import (
    Filler,
    colour_value,
    colour_values,
    is_main,
    names_in,
    shows,
)
from sheetpress.render.cards.layouts.drawings import back_canvas, fitted, sheet_box
from sheetpress.render.cards.layouts.geometry import SHOP_BLEED, Box, Canvas, upright
from sheetpress.render.cards.layouts.selection import (
    NAMED,
    PLAIN,
    GameLayouts,
    is_shipped,
    picture_at,
)
from sheetpress.render.cards.layouts.style import NAMED_COLOURS
from sheetpress.render.cards.layouts.values import OF_ANY_CARD, Values, is_secret, key, paths_in
from sheetpress.render.checks.files import FileCheck
from sheetpress.render.pictures.images import is_picture_name, is_svg, picture_size

_COARSE, _FINE = 150, 300
"""Dots an inch."""
_LEAST_MAIN = 8 * MM


def check_layouts(project: Project, games: Games, size: Size) -> Iterator[Problem]:
    files = FileCheck(project, games.library)
    if back := project.settings.get("cards", {}).get("back"):
        yield from _Art(project, files).back(back, project.place("cards", "back"), size)
    for game in (games[name] for name in games.library.systems if name in games):
        layouts = GameLayouts(project, game)
        if not layouts.all:
            continue
        library = game.library
        entries = (e for e in library.entries if e.system == game.name and e.definition.is_card)
        cards = [game.card(entry) for entry in entries]
        selected = {*library.selected, *library.needed}
        printed = [(card, layouts.of(card)) for card in cards if card.entry in selected]
        names = _Names(game, cards, layouts.all[0].columns)
        for layout in layouts.all:
            own = [card for card, taken in printed if taken is layout]
            if own or (layout.selected and layout.system == game.name):
                check = _LayoutCheck(project, files, layout, size)
                yield from check.layout(names)
                yield from check.choice(game, cards)
                yield from (problem for card in own for problem in check.card(card))


class _Names:
    """What one game's cards have to show."""

    def __init__(self, game: Game, cards: Sequence[Card], columns: Sequence[str]) -> None:
        kinds = game.definition.card_kinds
        paths = [(name, kind, path) for kind in kinds for name, path in paths_in(kind).items()]
        public = {name: path[-1] for name, kind, path in paths if not is_secret(kind, path)}
        self._secret = {name for name, _, _ in paths} - set(public)
        labels = [name for card in cards for name in Values(card, {}).names]
        keyed = [field for kind in kinds for field in kind.own_fields if field.keys]
        labels += (choice for field in keyed if field.keys for choice in field.keys.choices)
        written = (e.get(field.name) for e in game.library.unsound for field in keyed)
        labels += (name for names in written if isinstance(names, dict) for name in names)
        self._known = {key(name): name for name in (*OF_ANY_CARD, *columns, *labels)} | public
        # Before there is a card, nothing says which named values there will be.
        self._is_open = not cards and any(not (f.keys and f.keys.choices) for f in keyed)

    def fault(self, name: str) -> str | None:
        if key(name) in self._secret:
            return f'"{name}" is a secret, and secrets never go on cards'
        if key(name) in self._known or self._is_open:
            return None
        names = list(dict.fromkeys(self._known.values()))
        cure = did_you_mean(name, names) or f"; they have {listing(names, most=30)}"
        return f'no card has a field, column or derived value "{name}"{cure}'

    def colour(self, written: str, place: Place) -> Iterator[Problem]:
        if not (name := colour_value(written)):
            yield from _colour(written, place)
        elif fault := self.fault(name):
            yield mistakes.UNKNOWN_VALUE.at(place, fault)


class _Art:
    def __init__(self, project: Project, files: FileCheck) -> None:
        self._project, self._files = project, files

    def usable(self, written: str, place: Place) -> Path | None:
        file = picture_at(written, place, self._project)
        return file if file and not self._files.fault_of(file) else None

    def sheet(self, written: str, place: Place, canvas: Canvas) -> Iterator[Problem]:
        if not is_shipped(place):
            yield from self._files.image(written, place)
        if file := self.usable(written, place):
            yield from _coarse(written, file, sheet_box(file, canvas)[0], "cover", place)

    def back(self, written: str, place: Place, size: Size) -> Iterator[Problem]:
        if is_picture_name(written):
            yield from self.sheet(written, place, back_canvas(self.usable(written, place), size))
        elif written.lower() not in (NAMED, PLAIN) and not _is_colour(written):
            cure = did_you_mean(written, (NAMED, PLAIN))
            cure = cure or "; write plain, named, a colour, or a picture such as art/back.png"
            yield mistakes.BAD_COLOUR.at(place, f'"{written}" is not a back{cure}')


class _LayoutCheck:
    def __init__(self, project: Project, files: FileCheck, layout: Layout, size: Size) -> None:
        self._files, self._layout, self._size = files, layout, size
        self._art, self._canvas = _Art(project, files), Canvas.of(layout, size)

    def layout(self, names: _Names) -> Iterator[Problem]:
        layout, places = self._layout, self._layout.places
        if is_picture_name(layout.background):
            yield from self._art.sheet(layout.background, places["background"], self._canvas)
        elif layout.background:
            yield from names.colour(layout.background, places["background"])
        if layout.frame:
            yield from self._art.sheet(layout.frame, places["frame"], self._canvas)
        if layout.back:
            yield from self._art.back(layout.back, places["back"], self._size)
        for region in layout.regions:
            yield from self._box(region)
            yield from self._region(region, names)

    def choice(self, game: Game, cards: Sequence[Card]) -> Iterator[Problem]:
        """A type or a tag that no card has may be one to come, unless it looks like a slip."""
        for part, words in self._layout.only.items():
            place = self._layout.places[f"for {part}"]
            known = sorted({word for card in cards for word in words_of(card, part)})
            if part == "kind":
                kinds = [kind for kind in game.kinds.values() if kind.is_card]
                known = sorted({word.lower() for kind in kinds for word in (kind.name, kind.label)})
            for word in (word for word in words if word not in known):
                if part == "kind":
                    labels = sorted(kind.label.lower() for kind in kinds)
                    message = f'no kind of card is "{word}"{cure_among(word, labels)}'
                    yield mistakes.UNKNOWN_VALUE.at(place, message)
                elif guess := did_you_mean(word, known):
                    yield mistakes.UNUSED_LAYOUT.at(
                        place, f'no card has the {part} "{word}"{guess}'
                    )

    def card(self, card: Card) -> Iterator[Problem]:
        """Its own picture, and the pictures and colours whose names it fills in."""
        assert card.entry
        entry, filler = card.entry, Filler(values := Values(card, {}), self._files.symbols)
        for colour in filter(None, map(values.text, colour_values(self._layout))):
            yield from _colour(colour, entry.place("name"))
        for at, content in filler.contents(self._layout).items():
            region, written = self._layout.regions[at], content.picture
            if content.icon and "{" in region.icon:
                yield from self._files.icon(content.icon, entry.place("name"))
            if not written:
                continue
            is_own, fit = shows(region, "image"), region.fit
            named = entry.place("image") if is_own else region.places["picture"]
            if file := self._art.usable(written, named):
                box = upright(self._canvas.box(region), region.rotate)
                fit = entry.get("image_fit", fit) if is_own else fit
                yield from _coarse(written, file, box, fit, named)
            elif "{" in region.picture:
                yield from self._files.image(written, named)

    def _box(self, region: Region) -> Iterator[Problem]:
        box, whole, place = self._canvas.box(region), self._canvas.whole, region.places["box"]
        is_artwork = not (region.text or region.show) or shows(region, "image")
        # Pictures and shapes may run into the bleed, and a tilted box may hang over a corner.
        spare = SHOP_BLEED if is_artwork else 0
        allowed = whole.inset(-spare - 0.5 * MM, -spare - 0.5 * MM)
        points = [(box.left, box.top), (box.right, box.bottom)]
        if not all(allowed.holds(*at) for at in ([box.centre] if region.rotate % 90 else points)):
            design, scales = self._canvas.design, (self._canvas.across, self._canvas.down) * 2
            sides = zip((box.left, box.top, box.right, box.bottom), scales, strict=True)
            left, top, right, bottom = (f"{side / scale / MM:.4g}" for side, scale in sides)
            message = (
                f"this box is off the card: it runs from {left} to {right} mm across and from "
                f"{top} to {bottom} mm down, and the card is {design.width / MM:.3g} × "
                f"{design.height / MM:.3g} mm"
            )
            cure = "" if self._layout.size else '; for another card, give the layout its "size"'
            yield mistakes.OFF_THE_CARD.at(place, message + cure)
        elif is_main(region) and min(box.width, box.height) < _LEAST_MAIN * self._canvas.scale:
            message = "the description's box must be at least 8 mm each way, to hold its lines"
            yield mistakes.OFF_THE_CARD.at(place, message)

    def _region(self, region: Region, names: _Names) -> Iterator[Problem]:
        places, symbols = region.places, self._files.symbols
        used = [("show", name) for name in region.show]
        used += [(part, name) for part in ("when", "unless") if (name := getattr(region, part))]
        for part in ("text", "picture", "icon"):
            braced = names_in(getattr(region, part), symbols)
            used += ((part, name) for name in braced if not symbols.used_in(f"{{{name}}}"))
        for part, name in used:
            if not is_shipped(places[part]) and (fault := names.fault(name)):
                yield mistakes.UNKNOWN_VALUE.at(places[part].find(name), fault)
        for part in ("colour", "fill", "border"):
            yield from names.colour(getattr(region, part), places[part]) if part in places else ()
        if "font" in places:
            yield from self._files.font(region.font, places["font"])
        if region.picture and "{" not in region.picture and not is_shipped(places["picture"]):
            yield from self._files.image(region.picture, places["picture"])
        if region.icon and "{" not in region.icon:
            yield from self._files.icon(region.icon, places["icon"])
        if region.takes and not is_shipped(places["takes"]):
            others = [one.name for one in self._layout.regions if one.name and one is not region]
            for name in (name for name in region.takes if key(name) not in map(key, others)):
                message = f'there is no region "{name}"{cure_among(name, others)}'
                yield mistakes.UNKNOWN_VALUE.at(places["takes"], message)


def _is_colour(written: str) -> bool:
    return written.lower() in NAMED_COLOURS or bool(parse_colour(written))


def _colour(written: str, place: Place) -> Iterator[Problem]:
    if not _is_colour(written):
        cure = did_you_mean(written, NAMED_COLOURS)
        cure = cure or '; write a name such as teal, a code such as "#0b7285", or type'
        yield mistakes.BAD_COLOUR.at(place, f'"{written}" is not a colour{cure}')


def _coarse(written: str, file: Path, box: Box, fit: str, place: Place) -> Iterator[Problem]:
    if is_svg(file):
        return
    (width, height), spread = picture_size(file), fitted(file, box, fit)
    dpi = min(width / spread.width, height / spread.height) * INCH
    if round(dpi) < _COARSE:
        wanted = " × ".join(f"{side / INCH * _FINE:.0f}" for side in (spread.width, spread.height))
        message = (
            f'"{written}" is too coarse to print: its {width:.0f} × {height:.0f} pixels come to '
            f"{dpi:.0f} dpi on the card; use one of {wanted} pixels"
        )
        yield mistakes.COARSE_PICTURE.at(place, message)
