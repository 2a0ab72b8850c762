"""Fills a layout's regions from one card. A region with no value is left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sheetpress.games.cards import card_text
from sheetpress.model.printing.layout import Layout, Region
from sheetpress.model.views.card import Fact
from sheetpress.render.cards.layouts.values import GROUPS, Values, key
from sheetpress.render.icons.symbols import BRACED, Symbols

_FIGURE = re.compile(r"[-+−]?\d{1,3}(?:/\d{1,3})?(?: ?\([-+−]?\d{1,2}\))?")
_SCORE_LETTER, _LEAST_SCORE = 4.2, 20
"""The points that a score takes for each letter of its label, and at least."""


@dataclass(frozen=True)
class TextPart:
    """A part of a region's text: `words` as they are, `prose` in Markdown, or labelled facts."""

    words: str = ""
    prose: str = ""
    facts: tuple[Fact, ...] = ()
    boxes: int = 0


@dataclass(frozen=True)
class Content:
    """With none of these, the region is only a shape."""

    blocks: tuple[TextPart, ...] = ()
    picture: str = ""
    icon: str = ""


def is_main(region: Region) -> bool:
    """Whether its text continues on further cards."""
    return "description" in map(key, region.show)


def shows(region: Region, name: str) -> bool:
    return len(region.show) == 1 and key(region.show[0]) == name


def names_in(text: str, symbols: Symbols) -> Iterator[str]:
    """The values in braces. A name that is exactly a symbol's is that symbol."""
    for name in BRACED.findall(text):
        if not any(symbol.name == name for symbol in symbols.used_in(f"{{{name}}}")):
            yield name


def colour_value(written: str) -> str | None:
    """The value that gives a colour card by card, as in `fill: "{Faction colour}"`."""
    braced = BRACED.fullmatch(written)
    return braced[1] if braced else None


def colour_values(layout: Layout) -> list[str]:
    written = (colour for one in layout.regions for colour in (one.colour, one.fill, one.border))
    return list(dict.fromkeys(filter(None, map(colour_value, (layout.background, *written)))))


class Filler:
    def __init__(self, values: Values, symbols: Symbols, usual_icon: str = "") -> None:
        self._values, self._symbols, self._usual_icon = values, symbols, usual_icon
        self._shown: set[str] = set()
        self._groups: dict[str, tuple[Fact, ...]] = {}

    def contents(self, layout: Layout) -> dict[int, Content]:
        """By each region's index."""
        regions = {at: one for at, one in enumerate(layout.regions) if self._applies(one)}
        names = colour_values(layout)
        for region in regions.values():
            names += (*region.show, *names_in(region.text, self._symbols))
        self._shown.update(key(fact.label) for name in names for fact in self._values.facts(name))
        for group in GROUPS:
            if takers := [one for one in regions.values() if group in map(key, one.show)]:
                self._groups[group] = self._group(group, takers[0])
                self._shown.update(key(fact.label) for fact in self._groups[group])
        filled = ((at, self._content(region)) for at, region in regions.items())
        return {at: content for at, content in filled if content}

    def left_off(self, layout: Layout) -> list[str]:
        """After `contents`: what the card has, and its layout makes no use of."""
        used = set(self._shown)
        for region in layout.regions:
            braced = BRACED.findall(region.text + region.picture + region.icon)
            used.update(map(key, (*region.show, *braced, region.when, region.unless)))
        own = [name for name in ("description", "image", "credits") if self._values.text(name)]
        names = (*own, *(fact.label for fact in self._values.lines))
        return [name for name in names if key(name) not in used]

    def _applies(self, region: Region) -> bool:
        has = self._values.has
        return (not region.when or has(region.when)) and not (region.unless and has(region.unless))

    def _group(self, group: str, region: Region) -> tuple[Fact, ...]:
        every = self._values.card.effects if group == "effects" else self._values.lines
        facts = [fact for fact in every if key(fact.label) not in self._shown]
        if group != "scores":
            return tuple(facts)
        scores: list[Fact] = []
        room = region.box[2].points or 150
        for fact in (fact for fact in facts if _FIGURE.fullmatch(fact.value)):
            widest = max(len(one.label) * _SCORE_LETTER for one in (*scores, fact))
            if max(widest, _LEAST_SCORE) * (len(scores) + 1) <= room:
                scores.append(fact)
        return tuple(scores)

    def _content(self, region: Region) -> Content | None:
        if shows(region, "image"):
            content = Content(picture=self._values.text("image"))
        elif shows(region, "icon"):
            content = Content(icon=self._values.text("icon") or self._usual_icon)
        elif region.picture or region.icon:
            content = Content((), self._filled(region.picture), self._filled(region.icon))
        elif region.text:
            content = Content((TextPart(words),) if (words := self._filled(region.text)) else ())
        elif region.show:
            content = Content(tuple(self._blocks(region)))
        else:
            return Content()
        return None if content == Content() else content

    def _filled(self, text: str) -> str:
        """Nothing, if it names values and the card has none of them."""
        values = {name: self._values.text(name) for name in names_in(text, self._symbols)}
        values = {n: v for n, v in values.items() if v or not self._symbols.used_in(f"{{{n}}}")}
        if values and not any(values.values()):
            return ""
        return BRACED.sub(lambda match: values.get(match[1], match[0]), text).strip()

    def _blocks(self, region: Region) -> Iterator[TextPart]:
        facts: list[Fact] = []
        for name in region.show:
            if prose := self._prose(name):
                yield from self._listed(facts, region)
                yield TextPart(prose=prose)
                facts = []
            elif key(name) != "description":
                facts += self._values.facts(name) or self._groups.get(key(name), ())
        yield from self._listed(facts, region)
        card = self._values.card
        if "facts" in map(key, region.show) and (card.boxes or card.note):
            yield TextPart(card.note, boxes=card.boxes)

    def _prose(self, name: str) -> str:
        record = self._values.record
        if key(name) == "description":
            elsewhere = [
                one.label for one in record.kind.own_fields if key(one.label) in self._shown
            ]
            return card_text(record, without=elsewhere)
        field = self._values.prose_field(name)
        if not field or not (text := record[field.name]):
            return ""
        return "\n".join(f"- {one}" for one in text) if field.many else str(text)

    @staticmethod
    def _listed(facts: list[Fact], region: Region) -> Iterator[TextPart]:
        is_list = len(region.show) > 1 or len(facts) > 1 or key(region.show[0]) in GROUPS
        usually = is_list or region.arrange == "columns"
        if usually if region.labels is None else region.labels:
            yield from [TextPart(facts=tuple(facts))] if facts else []
        elif len(facts) > 1:
            yield TextPart(facts=tuple(Fact("", fact.value) for fact in facts))
        else:
            yield from (TextPart(fact.value) for fact in facts)
