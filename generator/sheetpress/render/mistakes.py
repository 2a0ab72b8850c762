"""The problems that pictures, links, looks and templates can have."""

from sheetpress.model.problem import Code


class PictureError(ValueError):
    """Why a picture cannot be used, worded to follow its name."""


BROKEN_LINK = Code(
    "broken-link",
    "error",
    "A `[[link]]` names no entry or rules page. Correct the name, or write `\\[[` for plain "
    "brackets. `broken_links: warning` in sheetpress.yaml makes it a warning.",
)
AMBIGUOUS_LINK = Code(
    "ambiguous-link",
    "error",
    "A `[[link]]` could mean several things. Spell it out, as in `[[dude/power/Ray Gun]]`.",
)
DEAD_LINK = Code(
    "dead-link",
    "warning",
    "A link such as `[words](page.md#heading)` names a page, heading or file that does not exist, "
    "or a file that cannot be published. Correct its address.",
)
DRAFT_LINK = Code(
    "draft-link",
    "warning",
    "A link leads to a page that is unpublished or empty, so it prints as plain words. Publish "
    "the page, or take the link away.",
)
SECRET_LINK = Code.doubt(
    "secret-link",
    "Text that players read names a secret, in a link, a bond or plain words, or shows a secret "
    "picture. Hide that text, or put `<!-- public -->` on its line if players may read it.",
)
BAD_DIRECTIVE = Code(
    "bad-directive",
    "error",
    "A rules page or a scene asks for a table, chart, figure, house rule or tool that its game "
    "does not have, as in `{table: ods}`. Correct the name, or write `\\{` for a plain brace. In "
    "an entry's `gm_notes` it is only a warning.",
)
UNSAFE_HTML = Code(
    "unsafe-html",
    "warning",
    "A `<script>` or `<style>` element is left out of everything that is printed. To show it as "
    "text, put it in backticks.",
)
LOST_TEXT = Code.doubt(
    "lost-text",
    "A word or number of some Markdown is in neither what is printed nor a link's address. Move it "
    "away from the marks around it, or put a backslash before them.",
)
MISSING_IMAGE = Code(
    "missing-image",
    "error",
    "No picture is at that path. Paths start from the folder of the file that names them, from "
    "content/ or from the project's root, and cannot leave the project.",
)
BROKEN_IMAGE = Code(
    "broken-image",
    "error",
    "The file is cut short, or is not a PNG, JPEG, GIF, WebP, TIFF, BMP or SVG picture. Save it "
    "again.",
)
UNKNOWN_ICON = Code(
    "unknown-icon",
    "error",
    "`icon` names no icon of Lucide's or of one of the project's `icon_sets`.",
)
BAD_ICON_SET = Code(
    "bad-icon-set",
    "error",
    "One of `icon_sets` is neither an Iconify JSON file nor a folder of SVG files in the project.",
)
BAD_SYMBOL = Code("bad-symbol", "error", "A symbol has a name that cannot be written in braces.")
MISSING_GLYPH = Code.doubt(
    "missing-glyph",
    "No font on this computer has a character, so it prints as a box. Install a font that has it, "
    "or name one under `fonts: fallback:` in sheetpress.yaml. It is only a warning for a symbol. "
    "A file with such a box does not claim to be PDF/UA.",
)
BAD_FONT = Code(
    "bad-font", "error", "A font file in sheetpress.yaml or a layout is missing or unreadable."
)
FONT_NOT_INSTALLED = Code(
    "font-not-installed",
    "warning",
    "sheetpress.yaml names a font that this computer lacks, so a shipped one is used. Install it, "
    "or put its file in the project and name the file.",
)
BAD_PROFILE = Code(
    "bad-profile",
    "error",
    "`icc_profile` in sheetpress.yaml is not a CMYK ICC profile in the project. Print shops hand "
    "out their own.",
)
BAD_COLOUR = Code("bad-colour", "error", "A colour is neither a colour's name nor a code.")
TEMPLATE_ERROR = Code(
    "template-error", "error", "One of the project's templates has a mistake at this line."
)
IGNORED_STYLE = Code(
    "ignored-style", "warning", "A CSS rule in one of the project's templates has no effect."
)
TEXT_OVERFLOW = Code.doubt(
    "text-overflow",
    "Some text runs off its card or out of its region, which only a layout, a template or a tiny "
    "card can cause. Use a larger box or card, or remove fixed sizes from the template.",
)
LOST_IN_BOOK = Code.doubt(
    "lost-in-book",
    "The book was read back, and some words of a page are not on paper, even in one column. Use "
    "larger paper, or divide the table or the box that holds them.",
)
LAYOUT_FAILED = Code(
    "layout-failed",
    "error",
    "WeasyPrint gave up on this entry. Simplify its text or picture, or the template that prints "
    "it.",
)
OFF_THE_CARD = Code(
    "off-the-card",
    "error",
    "A region's box does not lie on the card, or is too small for the description. Boxes are "
    "measured from the cut line, on the layout's `size` or else on the size that is printed.",
)
UNKNOWN_VALUE = Code(
    "unknown-value",
    "error",
    "A layout names a field, column, derived value, kind or region that is not there, or a secret.",
)
UNUSED_LAYOUT = Code(
    "unused-layout",
    "warning",
    "A layout is `for` a type or a tag that no card has, and that looks like a slip for another.",
)
UNKNOWN_SYMBOL = Code(
    "unknown-symbol",
    "warning",
    "A word in braces looks like a slip for a declared symbol, and would be printed as it is. "
    "Correct it, declare it, or put it in backticks.",
)
UNSAFE_TEXT = Code(
    "unsafe-text",
    "warning",
    "A layout puts text within 3 mm of the card's edge, where it may be cut off. Move its box in.",
)
COARSE_PICTURE = Code(
    "coarse-picture",
    "warning",
    "A picture in a layout, or on a back, would print at under 150 dpi, or one in a book for a "
    "shop at under 200. Use a larger one.",
)
BAD_FOCUS = Code(
    "bad-focus", "error", "`image_focus` is not a point. Write it as in `50% 20%` or `top left`."
)
