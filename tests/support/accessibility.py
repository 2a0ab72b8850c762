"""What axe finds wrong with a page."""

from pathlib import Path

import axe_playwright_python

AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js")
RUN_AXE = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.map((one) => [innerWidth, one.id, one.nodes[0].html]);
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OVERHANG = "document.fonts.ready.then(() => document.documentElement.scrollWidth - innerWidth)"


def violations(page, only=WCAG):
    """Those on a phone in the light and on a wide screen in the dark, and any sideways scroll."""
    # Axe cannot judge contrast over a pattern, so it is shown the plain colour beneath.
    page.add_style_tag(content=".band, .tool { background-image: none !important }")
    # A sheet's bar lies over whatever is at the foot of the screen, which a reader scrolls clear.
    page.add_style_tag(content=".undo-bar { position: static !important }")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(url=AXE.as_uri())
    found = []
    for width, scheme in ((360, "light"), (1200, "dark")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(OVERHANG) <= 0
        found += page.evaluate(RUN_AXE, only)
    return found
