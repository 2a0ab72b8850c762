"""The baselines' input: our own card markup, styles and fonts as one document, with no fitting."""

import re
from pathlib import Path

from sheetpress.pipeline.checking import examine
from sheetpress.render.cards.faces import Designer
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.context import RenderContext
from sheetpress.render.press.cache import Cache
from sheetpress.render.press.jobs import Press
from sheetpress.render.press.pool import WorkerPool

_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)
_PAGE_RULE = re.compile(r"@page [^}]*}|page: layer")
_STYLE = """
@page {{ size: {page.width}pt {page.height}pt; margin: 0 }}
.paper {{ position: relative; height: {page.height}pt; break-after: page; overflow: hidden }}
.card {{ position: absolute; width: {card.width}pt; height: {card.height}pt; overflow: hidden }}
.card > div {{ position: absolute; left: 0; top: 0; transform-origin: 0 0 }}
.card > .words {{ left: 7pt; top: 7pt; width: {words}pt }}
html {{ print-color-adjust: exact }}
"""


def write_nine_up(project: Path, target: Path) -> None:
    examined = examine(project / "content")
    options = examined.options.cards
    press = Press(examined.project, Cache(project), WorkerPool())
    rendering = RenderContext(examined.project, examined.games, press)
    designer = Designer(rendering, rendering.look("dude", options.theme), options.size, bleed=0)
    plan = plan_paper(options)

    def body(html: str) -> str:
        return "".join(_BODY.findall(html))

    cards = []
    for index, power in enumerate(examined.library.chosen("power")):
        card, slot = examined.games["dude"].card(power), plan.front(index % plan.count)
        frame, badge = designer.parts.front(card, number=1, count=1, free=[0, 0])
        badge_top = plan.card.height - badge.y - 100 * badge.scale
        cards.append(
            f'<div class="card" style="left:{slot.x}pt;bottom:{slot.y}pt">'
            f'<div class="words">{body(designer.write_text(card))}</div>'
            f'<div class="layer">{body(designer.write_part(frame))}</div>'
            f'<div class="layer" style="left:{badge.x}pt;top:{badge_top}pt;'
            f'transform:scale({badge.scale})">{body(designer.write_part(badge))}</div></div>'
        )
    pages = (cards[start : start + plan.count] for start in range(0, len(cards), plan.count))
    style = _STYLE.format(page=plan.page, card=plan.card, words=plan.card.width - 14)
    target.write_text(
        f'<!doctype html><html lang="en"><meta charset="utf-8">'
        f"<style>{_PAGE_RULE.sub('', designer.css)}{style}</style>"
        + "".join(f'<div class="paper">{"".join(page)}</div>' for page in pages),
        encoding="utf-8",
    )
