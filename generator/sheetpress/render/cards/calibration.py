"""A two-sided page that shows how far a printer misplaces backs, and whether it scales."""

from dataclasses import replace

from sheetpress.model.bundled import GAMES
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.printing.options import CardOptions
from sheetpress.model.printing.paper import MM
from sheetpress.model.problem import UsageError
from sheetpress.render.cards.imposition import plan_paper
from sheetpress.render.context import RenderContext
from sheetpress.render.press.jobs import document_job

_SMALLEST_SIDE = 200 * MM


def render_calibration(rendering: RenderContext, options: CardOptions) -> Batch:
    """The page lies as the cards' pages do, since an offset holds for one orientation and flip."""
    plan = plan_paper(replace(options, layout="duplex", format="pdf"))
    if min(plan.page.width, plan.page.height) < _SMALLEST_SIDE:
        raise UsageError("the calibration page needs paper of at least 200 × 200 mm, such as a4")
    look = rendering.look(GAMES[0], "ink")
    context = {
        "width": plan.page.width / MM,
        "height": plan.page.height / MM,
        "flip": options.flip,
        "offset": [round(length / MM, 2) for length in options.back_offset],
    }
    css = rendering.stylesheet("common/calibration.css.j2", look, **context)
    html = rendering.render("common/calibration.html.j2", look, **context)
    (result,) = rendering.press.run([document_job(html, css)])
    summary = f"print two-sided at actual size, flipping on the {options.flip} edge"
    artifact = Artifact("cards/calibration.pdf", rendering.press.blob(result["pdf"]), summary)
    return Batch("cards calibration", (artifact,), complete=False)
