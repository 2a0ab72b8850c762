"""Reads a card of rpg-cards, whose `contents` are lines such as `property | Range | Self`."""

import re
from collections.abc import Callable, Sequence
from html import unescape
from itertools import groupby

from sheetpress.load.decks.cards import Card, Deck
from sheetpress.load.mappings.functions import run_in
from sheetpress.load.mappings.values import LONGEST_LABELLED
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain
from sheetpress.model.source import Node

_OWN_KEYS = ("count", "color", "color_front", "icon", "icon_front", "icon_back", "tags")
_LINE = re.compile(r"\s*(?:\w+\s*\||(?:rule|ruler|fill)\s*$)")
_ICON_TAG = re.compile(r"""<icon\b(?:[^<>]*?\bname=["']([^"']*))?[^<>]*>(?:</icon>)?""")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
# Its text is HTML, in which these marks of Markdown's are plain characters.
_MARKS = re.compile(r"(</?[a-zA-Z][^<>]*>)|([\\`*_\[\]~|])")
_BLOCK_MARK = re.compile(r"^(?:\d+(?=[.)] ))?(?=[#>+=-]|[.)] )")
_MOST_BOXES = 200

_RULES = ("rule", "ruler", "p2e_rule", "p2e_ruler")
_SPACING = {"", "fill", "disabled", "pills_start", "pills_end", "table_start"}
_SPACING |= {"p2e_start_trait_section", "p2e_end_trait_section"}
_PARTS_SHOWN = dict.fromkeys(("text", "center", "justify", "html", "rawhtml", "italic"), 1)
_PARTS_SHOWN |= {"bullet": 1, "divider": 1, "subtitle": 2, "section": 2, "description": 2}
_PARTS_SHOWN |= {"property": 4}
_SCORES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")
_STAT_BLOCKS = {
    "p2e_stats": (*_SCORES, "AC", "Fort", "Ref", "Will", "HP"),
    "sr6spell": ("Range", "Type", "Duration", "Drain", "Damage"),
    "swstats": (
        *("Agility", "Smarts", "Spirit", "Strength", "Vigor"),
        *("Pace", "Parry", "Toughness", "Loot"),
    ),
}
_ACTIONS = {
    "0": "free action",
    "1": "1 action",
    "2": "2 actions",
    "3": "3 actions",
    "R": "reaction",
}
_UNKNOWN = "rpg-cards has no line that starts with {}, so the rest of it is printed as text"
_AFTER_BAR = "{} is left out, as rpg-cards leaves it out; to print it, remove the | before it"
_NOT_DRAWN = "{} cannot be shown among a card's text; declare a symbol, or use a picture"
_NO_BACK = "{} is not shown: name one picture for all backs under cards: back:, or use a layout"


def is_rpg_card(record: Node) -> bool:
    fields = record.fields
    contents = fields.get("contents", Node(None)).value
    if not isinstance(contents, list) or not all(isinstance(n.value, str | None) for n in contents):
        return False
    has_lines = any(_LINE.match(str(node.value)) for node in contents)
    return has_lines or ("title" in fields and any(key in fields for key in _OWN_KEYS))


def read_rpg_card(record: Node, deck: Deck) -> Card:
    fields, card = record.fields, Card(record)

    def first(*keys: str) -> Node | None:
        nodes = (fields[key] for key in keys if key in fields)
        return next((n for n in nodes if n.text.strip()), None)

    title = first("name", "title_display", "title") or moved(record, "")
    card.fields["name"] = moved(title, _words(title.text) or "Untitled")
    if (count := first("copies", "count")) and count.value not in ("0", "1"):
        card.fields["copies"] = count
    if colour := first("color_front", "color"):
        deck.set_colour(card, colour, colour.text)
    if icon := first("icon_front", "icon", "icon_back"):
        deck.set_icon(card, icon, icon.text.split()[0])
    if back := first("background_image"):
        deck.warn(back, _NO_BACK, back.text)
    if kind := first("type", "card_type"):
        card.fields["type"] = moved(kind, _words(kind.text))
    card.fields |= {key: fields[key] for key in ("tags", "secret", "gm_notes") if key in fields}
    _Contents(card, deck).read(fields["contents"].listed)
    return card


class _Contents:
    """What opens a card goes to its band and its labelled values, and the rest to its text."""

    def __init__(self, card: Card, deck: Deck) -> None:
        self._card, self._deck, self._at = card, deck, card.record
        self._heads_boxes = False
        """Whether this line says what the boxes on the next are for, and so stays with them."""
        self._blocks: list[tuple[str, str, Node]] = []
        """Each with the sort of line that it came from, since rows and bullets belong together."""
        self._writers: dict[str, Callable[[list[str]], str]] = {
            **dict.fromkeys(("text", "center", "justify", "html", "rawhtml"), self._paragraph),
            **dict.fromkeys(_RULES, lambda parts: "---" * bool(self._blocks)),
            **dict.fromkeys(("table_head", "table_row"), lambda parts: _row(self._marked(parts))),
            "table_end": lambda parts: " ",
            "subtitle": self._subtitle,
            "property": self._property,
            "description": lambda parts: self._led(parts[0], self._paragraph(parts[1:])),
            "section": lambda parts: f"### {self._joined(parts)}" * any(parts),
            "divider": lambda parts: f"### {self._joined(parts)}" if any(parts) else "---",
            "italic": lambda parts: f"<i>{self._joined(parts)}</i>",
            "footer": lambda parts: f"<i>{self._joined(parts)}</i>",
            "bullet": lambda parts: f"- {self._paragraph(parts)}",
            "pill": lambda parts: f"**{self._joined(parts[:1])}**",
            "p2e_trait": lambda parts: f"**{self._joined(parts[1:] or parts)}**",
            "p2e_activity": self._activity,
            "boxes": self._boxes,
            "dndstats": self._scores,
            "picture": lambda parts: f"![](<{parts[0]}>)" * deck.has_picture(self._at, parts[0]),
            "icon": lambda parts: self._icon(parts[0]),
        }

    def read(self, lines: list[Node]) -> None:
        split = ((at, [part.strip() for part in at.text.split("|")]) for at in lines)
        shown = [(at, sort, parts) for at, (sort, *parts) in split if sort not in _SPACING]
        for number, (self._at, sort, parts) in enumerate(shown, 1):
            self._heads_boxes = number < len(shown) and shown[number][1] == "boxes"
            if sort in _STAT_BLOCKS:
                text = self._stats(sort, parts)
            elif sort in self._writers:
                most = _PARTS_SHOWN.get(sort, len(parts))
                text = self._writers[sort](parts[:most] or [""])
                for extra in filter(None, parts[most:]):
                    self._deck.warn(self._at, _AFTER_BAR, extra)
            else:
                text = self._unknown(sort, parts)
            if text:
                together = {"table_head": "table_row", "p2e_trait": "pill"}.get(sort, sort)
                self._blocks.append(("rule" if text == "---" else together, text, self._at))
        while self._blocks and self._blocks[-1][0] == "rule":
            self._blocks.pop()
        for sort, run in groupby(self._blocks, lambda block: block[0]):
            blocks = list(run)
            self._card.write(blocks[0][2], _together(sort, [text for _, text, _ in blocks]))

    def _subtitle(self, parts: list[str]) -> str:
        if self._blocks or "type" in self._card.fields:
            return f"<i>{self._joined(parts)}</i>" * any(parts)
        self._card.fields["type"] = moved(self._at, " · ".join(filter(None, map(_words, parts))))
        return ""

    def _property(self, parts: list[str]) -> str:
        pairs = list(zip(parts[::2], [*parts[1::2], ""], strict=False))
        return " · ".join(filter(None, (self._labelled(*pair) for pair in pairs if any(pair))))

    def _labelled(self, label: str, value: str) -> str:
        """A label in the card's block of values while there is no text yet, and else a line."""
        name, words = _words(label).rstrip(":"), _words(value)
        is_new = plain(name) not in map(plain, self._card.labels)
        is_plain = name and 0 < len(words) <= LONGEST_LABELLED and "<icon" not in value
        is_in_text = self._blocks or self._heads_boxes
        if is_new and is_plain and not is_in_text and not self._deck.rule.field_for(name):
            self._card.label(self._at, name, words)
            return ""
        return self._led(label, self._joined([value]), ":")

    def _stats(self, sort: str, parts: list[str]) -> str:
        if sort == "swstats":
            parts[:5] = [f"d{part}" if part.isdecimal() else part for part in parts[:5]]
        pairs = zip(_STAT_BLOCKS[sort], parts, strict=False)
        return "; ".join(filter(None, (self._labelled(*pair) for pair in pairs if pair[1])))

    def _scores(self, parts: list[str]) -> str:
        scores = [*parts, *[""] * len(_SCORES)][: len(_SCORES)]
        numbers = [re.match(r"\d{1,3}", score) for score in scores]
        modifiers = [f"({(int(n[0]) - 10) // 2:+})".replace("-", "−") if n else "" for n in numbers]
        cells = [f"{s}<br>{m}" for s, m in zip(self._marked(scores), modifiers, strict=True)]
        headings = _row([name.upper() for name in _SCORES])
        return "\n".join((headings, _row([":-:"] * len(_SCORES)), _row(cells)))

    def _activity(self, parts: list[str]) -> str:
        name, actions, *text = [*parts, ""]
        cost = _ACTIONS.get(actions, actions)
        return self._led(f"{name} ({cost})" if cost else name, self._paragraph(text))

    def _boxes(self, parts: list[str]) -> str:
        count = int(parts[0][:4]) if parts[0].isdecimal() else 1
        boxes = " ".join("☐" * count) if count <= _MOST_BOXES else f"{count} × ☐"
        return f"{boxes} {self._joined(parts[2:])}".strip()

    def _icon(self, name: str) -> str:
        self._deck.warn(self._at, _NOT_DRAWN, name)
        return ""

    def _unknown(self, sort: str, parts: list[str]) -> str:
        if parts and "://" in parts[0]:  # some copies of the tool have more sorts of picture
            self._deck.has_picture(self._at, parts[0])
            return ""
        self._deck.warn(self._at, _UNKNOWN, sort)
        return self._paragraph(parts or [sort])

    def _led(self, label: str, text: str, mark: str = ".") -> str:
        lead = self._joined([label])
        return run_in(f"<b>{lead}{mark if lead[-1].isalnum() else ''}</b>" if lead else "", text)

    def _paragraph(self, parts: list[str]) -> str:
        return _BLOCK_MARK.sub(lambda match: f"{match[0]}\\", self._joined(parts), count=1)

    def _joined(self, parts: Sequence[str]) -> str:
        return " · ".join(filter(None, self._marked(parts)))

    def _marked(self, parts: Sequence[str]) -> list[str]:
        def named(icon: re.Match[str]) -> str:
            self._icon(icon[1] or "icon")
            return f"({icon[1]})" if icon[1] else ""

        texts = (" ".join(_ICON_TAG.sub(named, part).split()) for part in parts)
        return [_MARKS.sub(lambda match: match[1] or f"\\{match[2]}", text) for text in texts]


def _together(sort: str, texts: list[str]) -> str:
    if sort == "rule":
        return "---"
    if sort == "table_row":
        return "\n".join((texts[0], _row([":-:"] * (texts[0].count("|") - 1)), *texts[1:]))
    return {"bullet": "\n", "property": "<br>\n", "pill": " · "}.get(sort, "\n\n").join(texts)


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _words(markup: str) -> str:
    """For where there is no Markdown."""
    return " ".join(unescape(_TAG.sub("", re.sub(r"(?i)<br ?/?>", " ", markup))).split())
