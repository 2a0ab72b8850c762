"""Sets each answer as large as fits its field. What will not fit at all becomes a note."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from sheetpress.model.printing.paper import Size
from sheetpress.model.text.language import say
from sheetpress.render.context import RenderContext
from sheetpress.render.forms.answers import Answer, Answers
from sheetpress.render.forms.blank import CHOICE, MULTILINE, TEXT, Box, FormField
from sheetpress.render.looks.fonts import Ruler
from sheetpress.render.looks.look import Look
from sheetpress.render.press.binder import Leaf
from sheetpress.render.press.direction import direction_of_text
from sheetpress.render.press.jobs import Job

SMALLEST = 6.0
PAGE = 2000
"""The side of the leaf on which any field is set, from its top left corner."""
NO_WIDGET = -1
"""The index of a box that is no part of the form."""
_FOOT, _SIDE = 12, 30  # the margins of a credit, in points
_MOST_LINES_OF_CREDIT = 8
_LEADING = 1.12
_GAP = 0.25
"""Between paragraphs, in lines."""
_PROSE, _LINE, _FIGURE = 9, 14, 18
"""The largest type, where a form leaves that open."""
_NARROW = 70
_LEAST_AREA_OF_A_LETTER = 6  # square points
_WORD = re.compile(r"[^\s\u2e80-\ua4cf]+|\S")
"""Chinese and Japanese can be broken after any character."""


@dataclass(frozen=True)
class Lettered:
    """`left` and `drop` are how far in from its box's top left corner the leaf goes."""

    leaf: Leaf
    size: float = 0
    left: float = 0
    drop: float = 0


@dataclass(eq=False)
class Filled:
    """`answers` have only the words that are in their fields. A note is a heading and lines."""

    answers: Answers
    boxes: dict[Box, Lettered] = field(default_factory=dict)
    notes: list[tuple[str, list[str]]] = field(default_factory=list)


@dataclass(eq=False)
class _Text:
    """Its first `kept` characters are in its field, with a `pointer` if there is more."""

    copy: Filled
    field: FormField
    answer: Answer
    kept: int
    pointer: str = ""
    fits: bool = False

    @property
    def shown(self) -> str:
        return f"{self.answer.text[: self.kept]} {self.pointer}".strip()

    @property
    def rest(self) -> list[str]:
        rest = self.answer.text[self.kept :].strip()
        return [*(f"… {rest}" if rest and self.kept else rest).splitlines(), *self.answer.more]


class Letterer:
    def __init__(self, rendering: RenderContext, look: Look, smallest: float = SMALLEST) -> None:
        self._rendering, self._look, self._smallest = rendering, look, smallest
        self._css = rendering.stylesheet("common/form-field.css.j2", look, side=PAGE)
        self._ruler = Ruler(look.fonts.text_file)

    def foot(self, credit: str, paper: Size) -> FormField:
        """A place for it at the foot of the first page."""
        width = paper.width - 2 * _SIDE
        lines = min(self._ruler.lines(credit, 0.95 * width / SMALLEST), _MOST_LINES_OF_CREDIT)
        height = lines * SMALLEST * _LEADING + 1
        box = Box(0, NO_WIDGET, _SIDE, _FOOT + height, width, height, 0, SMALLEST, (0.3,), 1, "")
        return FormField("", TEXT, MULTILINE, "", boxes=[box])

    def fill(self, copies: Sequence[Answers]) -> list[Filled]:
        filled = [Filled(one) for one in copies]
        texts = [
            _Text(copy, field, answer, len(answer.text))
            for copy in filled
            for field, answer in copy.answers.fields.items()
            if answer.text or answer.more
        ]
        self._set([one for one in texts if self._may_fit(one)])
        long = [one for one in texts if not one.fits]
        notes = {one: list[str]() for one in sorted(long, key=lambda t: t.field.boxes[0].page)}
        for one, lines in notes.items():
            one.copy.notes.append((one.answer.heading or one.field.name, lines))
            number, is_narrow = len(one.copy.notes), one.field.boxes[0].width < _NARROW
            one.pointer = f"→{number}" if is_narrow else say("→ note {number}", number=number)
        waiting, share = [one for one in long if one.field.sort in (TEXT, CHOICE)], 1.0
        while waiting:
            for one in waiting:
                one.kept = self._likely_cut(one, share)
            self._set(waiting)
            waiting, share = [one for one in waiting if one.kept and not one.fits], share * 0.85
        for one, lines in notes.items():
            lines += one.rest
            one.copy.answers.fields[one.field] = replace(one.answer, text=one.shown)
        self._set_portraits(filled)
        return filled

    def _may_fit(self, text: _Text) -> bool:
        area = min(box.width * box.height for box in text.field.boxes)
        most = area / _LEAST_AREA_OF_A_LETTER * (SMALLEST / self._smallest) ** 2
        return not text.answer.more and len(text.answer.text) <= max(most, 3)

    def _likely_cut(self, text: _Text, share: float) -> int:
        """The most whole words that would fit, with the pointer, in a `share` of its width."""
        whole = text.answer.text[: text.kept]
        ends = [word.end() for word in _WORD.finditer(whole)]

        def is_too_long(end: int) -> bool:
            lines = f"{whole[:end]} {text.pointer}".splitlines()
            return any(
                sum(self._ruler.lines(line, share * _room(box) / self._smallest) for line in lines)
                + _GAP * (len(lines) - 1)
                > max(1, box.height / (self._smallest * _LEADING))
                for box in text.field.boxes
            )

        return [0, *ends][bisect_right(ends, False, key=is_too_long)]

    def _set(self, texts: Sequence[_Text]) -> None:
        places = [(one, box) for one in texts for box in one.field.boxes]
        jobs = [self._job(one, box) for one, box in places]
        for one in texts:
            one.fits = True
        made = self._rendering.press.run(jobs, "Filling in forms")
        for (one, box), label in zip(places, made, strict=True):
            size, spare = round(label["leading"] * 6, 1), box.height - label["height"]
            drop = min(1, spare / 2) if _is_prose(one.field, box) else spare / 2
            left = (box.width - _room(box)) / 2
            one.copy.boxes[box] = Lettered(label["leaf"], size, left, drop)
            one.fits &= not label["overflows"]

    def _job(self, text: _Text, box: Box) -> Job:
        usual = _FIGURE if box.align == 1 else min(max(0.7 * box.height, _PROSE), _LINE)
        usual = _PROSE if _is_prose(text.field, box) else usual
        largest = max(min(box.size or usual, box.height / _LEADING), self._smallest)
        sizes = [half / 2 for half in range(int(2 * largest), int(2 * self._smallest) - 1, -1)]
        direction = direction_of_text(text.shown) or "ltr"
        align = ("start", "center", "right")[box.align]
        lines = Markup().join(Markup("<p>{}</p>").format(one) for one in text.shown.splitlines())
        style = f"width:{_room(box):.0f}pt;text-align:{align};color:{_css_colour(box.colour)}"
        html = self._page(
            style, Markup('<div id="text" dir="{}">{}</div>').format(direction, lines)
        )
        arguments = {"sizes": sizes, "room": [_room(box), round(box.height, 1)], "html": html}
        return self._styled("fit_label", font=str(self._look.fonts.text_file), **arguments)

    def _set_portraits(self, filled: Sequence[Filled]) -> None:
        rendering, jobs = self._rendering, dict[tuple[Filled, Box], Job]()
        for copy in filled:
            entry, fields = copy.answers.entry, copy.answers.fields
            if not (entry and rendering.picture_file(entry)):
                continue
            for box in (box for one in fields if fields[one].is_portrait for box in one.boxes):
                style = f"width:{box.width:.1f}pt;height:{box.height:.1f}pt"
                picture = Markup('<img src="{}" style="{};{}">').format(
                    rendering.picture(entry, grey=self._look.ink_saver),
                    style,
                    rendering.picture_style(entry, (box.width, box.height)),
                )
                jobs[copy, box] = self._styled("leaf", html=self._page(style, picture))
        made = rendering.press.run(list(jobs.values()), "Filling in forms")
        for (copy, box), leaf in zip(jobs, made, strict=True):
            copy.boxes[box] = Lettered(leaf)

    def _page(self, style: str, inside: Markup) -> str:
        page = Markup('<html lang="{}"><div style="{}">{}</div>')
        return str(page.format(self._rendering.language, style, inside))

    def _styled(self, task: str, **arguments: Any) -> Job:
        return Job.of(task, css=self._css, **arguments)


def _is_prose(field: FormField, box: Box) -> bool:
    return bool(field.flags & MULTILINE) and box.height > 2 * SMALLEST * _LEADING


def _room(box: Box) -> int:
    """Whole points, so that like fields share their layouts."""
    return max(1, int(box.width - (4 if box.width > 30 else 0)))


def _css_colour(inks: tuple[float, ...]) -> str:
    lights = [(1 - ink) * (1 - inks[3]) for ink in inks[:3]] if inks[3:] else (inks * 3)[:3]
    return f"rgb({','.join(f'{light:.0%}' for light in lights)})"
