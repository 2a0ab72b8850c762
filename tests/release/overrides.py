"""An override of every template block that the manual lists.

Each keeps what the block printed and adds a mark: `QQ block = the values that it sees QQ`. The
values are the project's own words and figures, or tests of type, since ours may be reworded.
"""

import re

CARD_LOOK = "game.name, title, look.colours.edge, look.fonts.text is string, m.pad > 0"
STYLE = "style.colour is string, style.tint is string, style.icon is string"
CARD = f"""{CARD_LOOK}, {STYLE}, card.name, card.type if card.entry and card.entry.get("type"),
    card.cost.value if card.cost, card.owner, card.facts is iterable, card.effects is iterable,
    card.entry.get("tags", []) | join if card.entry, "Fastens" in text"""
FRAME = f"{CARD_LOOK}, {STYLE}, kind, cost.value if cost, rank"
BACK = f"{CARD_LOOK}, {STYLE}, kind, named"
PAPER = "look.colours.accent, page.width > 0"
CHARACTER = f"""{PAPER}, character.entry.name, character.entry.get("concept", ""),
    character.tracks | map(attribute="cap") | join("/"),
    character.cards | map(attribute="name") | sort | join,
    character.odds is defined, character.sheet is defined"""
DUDE = f"{CHARACTER}, character.stats.hand_size.text, character.stats.armor.value"
HAPPY_FUN = f"{CHARACTER}, character.stats.points_spent.value"
LANTERN = f"{CHARACTER}, character.stats.spent.value"
EVENT = """event.entry.name, event.cast | map(attribute="name") | join, event.story is defined,
    event.packing.rows is iterable, event.odds is defined, event.matchups is iterable"""
BOOK = "book.title, page is defined"
WORDS = """say("Kept by {name}", name="Ida"), say_count("{count} owl", "{count} owls", 2),
    all_of(["a", "b"]), one_of(["a", "b"]), say_number(12), "2025" in say_date("2025-03-14")"""

SHEET = "masthead badge quote story scores gear blocks powers secrets notes header footer"
POCKET = "masthead scores blocks gear powers story secrets"
KIT_GM = """masthead details source premise packing running_order scenes handouts campaign party
    cast power_secrets odds"""
HANDOUTS = "map letter newspaper telegram note picture slips portraits extra"

# Each template's blocks, and the values that they print.
TEMPLATES = {
    "common/card.html.j2": ("header art facts effects text after", CARD),
    "dude/card.html.j2": ("after", CARD),
    "common/card.css.j2": ("extra", CARD_LOOK),
    "lantern/card.css.j2": ("ornament extra", CARD_LOOK),
    "dude/card-frame.html.j2": ("window border keyline token motif", FRAME),
    "happy-fun/card-frame.html.j2": ("window border keyline token motif", FRAME),
    "lantern/card-frame.html.j2": ("window border keyline token motif", FRAME),
    "generic/card-frame.html.j2": ("keyline motif", FRAME),
    "dude/card-back.html.j2": ("pattern token plate", BACK),
    "happy-fun/card-back.html.j2": ("pattern token plate", BACK),
    "lantern/card-back.html.j2": ("pattern token plate", BACK),
    "dude/sheet.html.j2": (f"{SHEET} odds chips", DUDE),
    "happy-fun/sheet.html.j2": (f"{SHEET} odds ladder health tokens points", HAPPY_FUN),
    # A sheet that is made of blocks has its story among them.
    "lantern/sheet.html.j2": (SHEET.replace("story ", ""), LANTERN),
    "dude/sheet-blank.html.j2": (
        "masthead story chips hand gear blocks powers notes appendix",
        PAPER,
    ),
    "happy-fun/sheet-blank.html.j2": ("masthead story ladder health blocks powers notes", PAPER),
    "lantern/sheet-blank.html.j2": ("masthead player blocks notes", PAPER),
    "dude/pocket.html.j2": (POCKET, DUDE),
    "happy-fun/pocket.html.j2": (POCKET, HAPPY_FUN),
    "lantern/pocket.html.j2": (POCKET, LANTERN),
    "dude/sheet.css.j2": ("extra", PAPER),
    "happy-fun/sheet.css.j2": ("extra", PAPER),
    "lantern/sheet.css.j2": ("extra", PAPER),
    "dude/pocket.css.j2": ("extra", PAPER),
    "common/kit-gm.html.j2": (KIT_GM, EVENT),
    "common/kit-chooser.html.j2": ("masthead how teasers", EVENT),
    "common/kit-signup.html.j2": ("masthead details premise seats notes", EVENT),
    "common/summary.html.j2": ("masthead primer topics credit notes", EVENT),
    "common/tents.html.j2": ("outer inner", f"{EVENT}, {WORDS}, language, direction"),
    "common/kit.css.j2": ("gm scenes chooser signup summary tents", PAPER),
    "common/kit-handouts.css.j2": (HANDOUTS, PAPER),
    "lantern/book.css.j2": ("look", BOOK),
    "common/book.html.j2": ("credits contents text index", BOOK),
    "common/book-appendix.html.j2": ("cards views", ""),
    "site/layout.html.j2": ("head header band footer", ""),
    "site/header.html.j2": ("brand search tabs", ""),
    "site/footer.html.j2": ("credits licence maker", WORDS),
    "site/home.html.j2": ("lede art content", ""),
    "site/game.html.j2": ("lede art content", ""),
    "site/chapter.html.j2": ("contents article inside", ""),
    "site/list.html.j2": ("filters items", ""),
    "site/card.html.j2": ("card holders similar", ""),
    "site/character.html.j2": ("cards story odds house_rules", ""),
    "site/campaign.html.j2": ("facts house_rules", ""),
    "site/event.html.j2": ("facts house_rules", ""),
    "site/builder.html.j2": ("toolbar tool send", ""),
    "site/404.html.j2": ("content", ""),
}
# These have no blocks, and are replaced whole.
WHOLE = (
    "common/book-cover.html.j2",
    "common/book-cover.css.j2",
    "common/book-directive.html.j2",
    "common/book-piece.html.j2",
)
BOOK_ART = "lantern/book-art.html.j2", ("mark", "badge", "ground", "emblem")
CUSTOM_CSS = ".the-clubs-own"

SMALL = (
    "font: 1pt/1.2 sans-serif; font-variant-ligatures: none; letter-spacing: 0; "
    "text-transform: none; hyphens: none; margin: 0; break-inside: avoid"
)
FIELDS = """{{ parts.line("Patron") }}{{ parts.lines("Allies", 2) }}
{{ parts.figure("Luck", 3) }}{{ parts.boxes("Ammo", 6) }}"""


def name_of(template, block):
    return f"{template.removesuffix('.j2')}:{block}".replace("_", "-")


def names():
    """Every mark that is to be found."""
    return [
        *(name_of(name, one) for name, (blocks, _) in TEMPLATES.items() for one in blocks.split()),
        *(name_of(name, "whole") for name in WHOLE),
        *(name_of(BOOK_ART[0], macro) for macro in BOOK_ART[1]),
    ]


def files():
    """The text of each file of the project's templates/."""
    written = {"site/custom.css": f"{CUSTOM_CSS} {{ color: teal }}"}
    for template, (blocks, values) in TEMPLATES.items():
        written[template] = f'{{% extends "builtin/{template}" %}}\n' + "\n".join(
            f"{{% block {block} %}}{_body(template, block, values)}{{% endblock %}}"
            for block in blocks.split()
        )
    for template in WHOLE:
        mark = _mark(template, "whole", BOOK if "cover" in template else "")
        own = _in_css(template, "whole", mark) if ".css" in template else _in_html(mark, "span")
        written[template] = f'{{% include "builtin/{template}" %}}{own}'
    template, macros = BOOK_ART
    written[template] = "\n".join(
        f"{{% macro {macro}() %}}{{% set unused = varargs, kwargs %}}"
        f"{_in_svg(_mark(template, macro, ''), 0, 0, 0.3)}{{% endmacro %}}"
        for macro in macros
    )
    return written


def marks(text):
    """Each block that left its mark in `text`, with the values that it printed."""
    return re.findall(r"QQ([a-z0-9/.:-]+)=(.*?)QQ", "".join(text.split()))


def _mark(template, block, values):
    return f'QQ {name_of(template, block)} = {{{{ [{values}] | join(", ") }}}} QQ'


def _body(template, block, values):
    if "sheet" in template and block in ("header", "footer"):
        return _mark(template, block, "character.entry.name")
    mark = _mark(template, block, values)
    if ".css" in template:
        return "{{ super() }}" + _in_css(template, block, mark)
    if "frame" in template or "back" in template:
        line = TEMPLATES[template][0].split().index(block)
        drawn = _in_svg(mark, 9, 20 + 9 * line, 2)
        # A window is a path's data, so its mark goes between that path and an empty one.
        return "{{ super() }}" + (f'"/>{drawn}<path d="M0 0' if block == "window" else drawn)
    marked = _in_html(mark)
    if template.endswith("/sheet.html.j2") and block == "powers":
        # The header shows from the second page on.
        marked += f'<div style="break-before: page">{FIELDS}</div>'
    return marked + "{{ super() }}"


def _in_html(mark, tag="div"):
    return f'<{tag} style="{SMALL}">{mark}</{tag}>'


def _in_svg(mark, x, y, size):
    return f'<text x="{x}" y="{y}" font-size="{size}">{mark}</text>'


def _in_css(template, block, mark):
    """A page has one `body::before`, so it prints the variable of every style sheet's block."""
    every = " ".join(f'var({_variable(name)}, "")' for name in names() if ".css" in name)
    own = f'{_variable(name_of(template, block))}: "{mark}"'
    return f"body {{ {own} }} body::before {{ content: {every}; display: block; {SMALL} }}"


def _variable(name):
    return "--" + re.sub(r"\W", "-", name)
