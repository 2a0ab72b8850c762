"""What axe finds wrong with a page."""

from pathlib import Path

import axe_playwright_python

AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js")
# Axe cannot judge contrast over a pattern, so it is shown the plain colour beneath.
# A sheet's bar lies over whatever is at the foot of the screen, which a reader scrolls clear.
PLAINLY = """.band, .tool { background-image: none !important }
.undo-bar { position: static !important }"""
# Contrast is most of axe's work, so of the texts that are dressed alike it judges only the first.
RUN_AXE = """async (runOnly) => {
    const seen = new Set();
    const mark = (one, around) => {
        const { color, backgroundColor, opacity, fontSize, fontWeight } = getComputedStyle(one);
        const own = [one.tagName, one.classList, one.disabled, one.checkVisibility()];
        const dress = [around, own, color, backgroundColor, opacity, fontSize, fontWeight].join();
        const hasWord = [...one.childNodes].some((node) => /\\w\\w/.test(node.nodeValue ?? ""));
        one.toggleAttribute("data-judged", !seen.has(dress));
        if (hasWord) seen.add(dress);
        for (const child of one.children) mark(child, dress);
    };
    mark(document.body, "");
    axe.configure({ rules: [{ id: "color-contrast", selector: "[data-judged]" }] });
    const { violations } = await axe.run({
        runOnly, resultTypes: ["violations"], preload: false, selectors: false,
    });
    return violations.map((one) => [innerWidth, one.id, one.nodes[0].html]);
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OVERHANG = """async () => {
    document.adoptedStyleSheets = [];  // gives a `tab` without fonts the site's own
    const overhang = () => document.documentElement.scrollWidth - innerWidth;
    overhang();  // a layout asks for them
    return document.fonts.ready.then(overhang);
}"""


def violations(page, only=WCAG):
    """Those on a phone in the light and on a wide screen in the dark, and any sideways scroll."""
    if not page.evaluate("'axe' in window"):
        page.add_style_tag(content=PLAINLY)
        page.add_script_tag(url=AXE.as_uri())
    found, views = [], [(360, "light"), (1200, "dark")]
    for width, scheme in views if page.viewport_size["width"] < 1200 else views[::-1]:
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(OVERHANG) <= 0
        found += page.evaluate(RUN_AXE, only)
    return found
