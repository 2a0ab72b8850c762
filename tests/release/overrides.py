"""An override of every template block that the release documents.

Each keeps what the block printed and adds a mark: `QQ block = the values that it sees QQ`.
"""

import re

CARD_LOOK = "game.name, title, look.colours.edge, look.fonts.text is string, m.width, m.pad > 0"
STYLE = "style.colour is string, style.tint is string, style.icon"
CARD = f"""{CARD_LOOK}, {STYLE}, card.name, card.type, card.cost.value if card.cost, card.owner,
    card.facts | map(attribute="label") | join, card.effects | map(attribute="value") | join,
    card.entry.get("tags", []) | join if card.entry, text | striptags | truncate(12, true, "", 0)"""
FRAME = f"{CARD_LOOK}, {STYLE}, kind, cost.value if cost, rank"
BACK = f"{CARD_LOOK}, {STYLE}, kind, named"
PAPER = "look.colours.accent, page.width | int"
CHARACTER = f"""{PAPER}, character.entry.name, character.entry.get("concept", ""),
    character.tracks | map(attribute="label") | join,
    character.tracks | map(attribute="cap") | join,
    character.cards | map(attribute="name") | join,
    character.odds.rows[0] | join if character.odds"""
DUDE = f"{CHARACTER}, character.stats.hand_size.text, character.stats.armor.value"
HAPPY_FUN = f"{CHARACTER}, character.stats.points_spent.value, character.stats.uses.text"
EVENT = """event.entry.name, event.cast | map(attribute="name") | join,
    event.packing.rows | map(attribute=1) | join, event.odds.rows[0] | join,
    event.matchups[0].rows[0] | join"""

SHEET = "masthead badge quote story scores odds powers secrets notes header footer"
KIT_GM = "masthead details premise packing scenes campaign party cast power_secrets odds"

# Each template's blocks, and the values that they print.
TEMPLATES = {
    "common/card.html.j2": ("header art facts effects text after", CARD),
    "dude/card.html.j2": ("after", CARD),
    "common/card.css.j2": ("extra", CARD_LOOK),
    "happy-fun/card.css.j2": ("extra", CARD_LOOK),
    "dude/card-frame.html.j2": ("keyline token motif", FRAME),
    "happy-fun/card-frame.html.j2": ("keyline token motif", FRAME),
    "generic/card-frame.html.j2": ("keyline motif", FRAME),
    "dude/card-back.html.j2": ("pattern token", BACK),
    "happy-fun/card-back.html.j2": ("pattern token", BACK),
    "common/card-back.html.j2": ("pattern token", BACK),
    "dude/sheet.html.j2": (f"{SHEET} chips", DUDE),
    "happy-fun/sheet.html.j2": (f"{SHEET} ladder health tokens points", HAPPY_FUN),
    "dude/sheet-blank.html.j2": ("masthead story chips hand powers notes appendix", PAPER),
    "happy-fun/sheet-blank.html.j2": ("masthead story ladder health powers notes", PAPER),
    "dude/sheet.css.j2": ("extra", PAPER),
    "happy-fun/sheet.css.j2": ("extra", PAPER),
    "common/kit-gm.html.j2": (KIT_GM, EVENT),
    "common/kit-chooser.html.j2": ("masthead how teasers", EVENT),
    "common/kit-signup.html.j2": ("masthead details premise seats notes", EVENT),
    "common/summary.html.j2": ("masthead primer topics credit notes", EVENT),
    "common/tents.html.j2": ("outer inner", EVENT),
    "common/kit.css.j2": ("gm chooser signup summary tents", PAPER),
    "site/layout.html.j2": ("head header band footer", ""),
    "site/header.html.j2": ("brand search tabs", ""),
    "site/footer.html.j2": ("credits licence maker", ""),
    "site/home.html.j2": ("lede art content", ""),
    "site/game.html.j2": ("lede art content", ""),
    "site/chapter.html.j2": ("contents article", ""),
    "site/list.html.j2": ("filters items", ""),
    "site/card.html.j2": ("card holders similar", ""),
    "site/character.html.j2": ("cards story odds house_rules", ""),
    "site/campaign.html.j2": ("facts house_rules", ""),
    "site/event.html.j2": ("facts house_rules", ""),
    "site/404.html.j2": ("content", ""),
}

SMALL = (
    "font: 1pt/1.2 sans-serif; font-variant-ligatures: none; letter-spacing: 0; "
    "text-transform: none; hyphens: none; margin: 0; break-inside: avoid"
)
FIELDS = """{{ parts.line("Player") }}{{ parts.lines("Gear", 2) }}
{{ parts.figure("Luck", 3) }}{{ parts.boxes("Ammo", 6) }}"""


def name_of(template, block):
    return f"{template.removesuffix('.j2')}:{block}".replace("_", "-")


def files():
    """The text of each file of the project's templates/."""
    written = {"site/custom.css": "/* QQ site/custom.css = QQ */"}
    for template, (blocks, values) in TEMPLATES.items():
        written[template] = f'{{% extends "builtin/{template}" %}}\n' + "\n".join(
            f"{{% block {block} %}}{_body(template, block, values)}{{% endblock %}}"
            for block in blocks.split()
        )
    return written


def marks(text):
    """The blocks that left their mark in `text`, under the values that they printed."""
    found = {}
    for block, values in re.findall(r"QQ([a-z0-9/.:-]+)=(.*?)QQ", "".join(text.split())):
        found.setdefault(values, set()).add(block)
    return found


def _body(template, block, values):
    running = "sheet" in template and block in ("header", "footer")
    printed = "character.entry.name" if running else values
    mark = f'QQ {name_of(template, block)} = {{{{ [{printed}] | join(", ") }}}} QQ'
    if running:
        return mark
    if ".css" in template:
        return f'{{{{ super() }}}} .{_hook(template, block)}::after {{ content: "{mark}" }}'
    if "frame" in template or "back" in template:
        y = 20 + 9 * TEMPLATES[template][0].split().index(block) + 50 * ("common" in template)
        return f'{{{{ super() }}}}<text x="9" y="{y}" font-size="2">{mark}</text>'
    marked = f'<div style="{SMALL}">{mark}</div>'
    if "sheet" in template and block == "powers":
        # The header shows from the second page on.
        marked += f'<div style="break-before: page">{FIELDS}</div>'
    if block in ("after", "powers", "packing"):
        marked += "".join(f'<div class="{hook}" style="{SMALL}"></div>' for hook in _hooks())
    return marked + "{{ super() }}"


def _hook(template, block):
    return re.sub(r"\W", "-", name_of(template, block))


def _hooks():
    """The classes through which style sheets print their marks."""
    for template, (blocks, _) in TEMPLATES.items():
        if ".css" in template:
            yield from (_hook(template, block) for block in blocks.split())
