"""Seeded texts of the kind that game writers type, against GitHub's own parser."""

import random
import re
from itertools import pairwise

import pytest

from sheetpress.render.markdown import to_html
from sheetpress.render.markdown.lost_words import lost_words
from support.markup import on_github, outline

WORDS = [
    *("the", "goblin", "takes", "damage", "Roll", "save", "2d6+1", "30 ft.", "(round up)", "50%"),
    *("R&D", "x < 3", "it's", '"Run!"', "Zoë", "snake_case", "5 * 2", "d20,", "[reaction]", "#1st"),
    *(r"\$5", r"\*star\*", r"C:\maps", "&amp;", "&mdash;", "½", "<b>hard</b>", "x<sup>2</sup>"),
]
WRAPPERS = [
    *("*{}*", "**{}**", "***{}***", "_{}_", "__{}__", "**{}:**", "~~{}~~", "`{}`", "(*{}*)"),
    *("[{}](https://example.org/a_b)", '[{}](rules.md#top "Rules")', "![{}](<deck plan.jpg>)"),
    *("**very *{}* so**", "https://example.org/x {}", "{} <https://example.org>"),
]


class Writer(random.Random):
    def line(self):
        parts = [self.choice(WORDS[:6])]
        for _ in range(self.randint(0, 4)):
            wrapped = self.choice(WRAPPERS).format(" ".join(self.sample(WORDS[:7], 2)))
            parts.append(wrapped if self.random() < 0.3 else self.choice(WORDS))
        return " ".join(parts)

    def paragraph(self, depth):
        ending = self.choice(["\n", "\n", "  \n", "\\\n", "\n  "])
        return ending.join(self.line() for _ in range(self.randint(1, 3)))

    def heading(self, depth):
        if self.random() < 0.2:
            return f"{self.line()}\n{self.choice(['===', '---'])}"
        return f"{'#' * self.randint(1, 4)} {self.line()}{self.choice(['', ' ##'])}"

    def rule(self, depth):
        return self.choice(["***", "___", "* * *"])

    def fence(self, depth):
        mark = self.choice(["```", "~~~"])
        return f"{mark}{self.choice(['', 'text'])}\n{self.line()}\n\n  - {self.line()}\n{mark}"

    def table(self, depth):
        width = self.randint(2, 3)
        rows = [[self.line() for _ in range(width)] for _ in range(self.randint(2, 4))]
        rows.insert(1, [self.choice(["---", ":-:", "--:", ":--"]) for _ in range(width)])
        edge = self.choice(["| {} |", "{}"])
        return "\n".join(edge.format(" | ".join(row)) for row in rows)

    def quotation(self, depth):
        return "\n".join(f"> {line}" for line in self.text(depth + 1).split("\n"))

    def bullets(self, depth):
        mark = self.choice(["- ", "* ", "+ ", "-   "])
        return self.items(depth, [mark] * self.randint(1, 3))

    def steps(self, depth):
        step = self.choice([0, 1])
        return self.items(depth, [f"{1 + step * n}. " for n in range(self.randint(1, 3))])

    def items(self, depth, marks):
        items = []
        for mark in marks:
            text = self.choice(["", "", "", "[ ] ", "[x] "]) if depth == 0 else ""
            if text or self.random() < 0.6:
                text += self.paragraph(depth)
            else:
                text = self.text(depth + 1, self.paragraph)
            items.append(mark + text.replace("\n", "\n" + " " * len(mark)))
        return self.choice(["\n", "\n", "\n\n"]).join(items)

    def division(self, depth):
        tag = self.choice(["div", "details"])
        return f"<{tag}>\n\n{self.text(depth + 1)}\n\n</{tag}>"

    def text(self, depth=0, first=None):
        leaves = [self.paragraph, self.heading, self.rule, self.fence, self.table]
        nests = [self.quotation, self.bullets, self.steps, self.division] if depth < 2 else []
        kinds = self.sample(leaves + nests, self.randint(1, 3))
        if first:
            kinds = [first, *(kind for kind in kinds if kind != first)]
        text = kinds[0](depth)
        for before, kind in pairwise(kinds):
            block = kind(depth)
            # Only these can do without a blank line above, wherever they stand.
            starts_itself = block.startswith(("#", ">", "`", "~", "* ", "- ", "+ ", "1. ", "__"))
            joined = starts_itself and not text.endswith(("</div>", "</details>"))
            joined = joined or before in (self.rule, self.fence)
            text += ("\n" if joined and self.random() < 0.5 else "\n\n") + block
        return text


def comparable(markup):
    """Where paragraphs part, but not whether a list's items are spaced."""
    return re.sub("</?p>", "", outline(markup).replace("</p><p>", "¶"))


@pytest.mark.parametrize("seed", range(10))
def test_what_game_writers_type_reads_as_on_github_and_loses_nothing(seed):
    writer = Writer(seed)
    for _ in range(60):
        text = writer.text()
        ours = comparable(to_html(text, image=lambda path: path.replace(" ", "%20")))

        assert ours == comparable(on_github(text)), text
        assert lost_words(text) == [], text
