"""One book as its options ask: pages with covers, a booklet, or a shop's two files."""

from dataclasses import replace

from sheetpress.games.sheet.making import blank_sheet
from sheetpress.model.output.artifact import Artifact
from sheetpress.model.printing.options import BookOptions, SheetOptions
from sheetpress.model.printing.paper import INCH, Size
from sheetpress.model.printing.shops import BOOK_SHOPS, refuse_unsold
from sheetpress.model.problem import Problem, UsageError
from sheetpress.model.text.names import counted
from sheetpress.render.book import imposition
from sheetpress.render.book.binding import bind
from sheetpress.render.book.manuscript import Book, appendices
from sheetpress.render.book.page import BookPage
from sheetpress.render.book.templates import BookTemplates
from sheetpress.render.book.typesetting import Laid, Typesetter
from sheetpress.render.context import RenderContext
from sheetpress.render.press.jobs import Job
from sheetpress.render.sheets.finish import accessible_pdf
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.sheets.requests import blank_request

_THICK = 150  # pages
_MOST_FOLDED = 64
_PAGES_A_SHEET = 4


class Edition:
    """`notes` tell the user what to do with its files."""

    def __init__(
        self, rendering: RenderContext, book: Book, page: BookPage, options: BookOptions
    ) -> None:
        self.notes: list[str] = []
        self._rendering, self._book, self._options = rendering, book, options
        self._shop = BOOK_SHOPS.get(options.shop or "")
        if self._shop:
            refuse_unsold(self._shop, page.paper)
        self._is_booklet = options.layout == "booklet"
        letters = sum(len(section.body) for section in book.sections)
        self._page = replace(page, thick=bool(self._shop) and letters > _THICK * page.letters)
        self._templates = BookTemplates(
            rendering, replace(book, has_title_page=bool(self._shop)), self._page
        )
        form = options.shop or (options.layout if self._is_booklet else "")
        self._stem = "-".join(filter(None, (f"books/{book.name}", form)))

    def files(self) -> list[Artifact]:
        path, size = f"{self._stem}.pdf", self._page.paper
        pdf, count, spare = self._bound(self._blank_sheet())
        if spare and (self._shop or self._is_booklet):
            why = "A booklet's pages come in fours"
            if self._shop:
                why = f"{self._shop.title} takes {self._shop.fewest_pages} pages or more, in fours"
            self.notes.append(f"{why}, so {path} ends with {counted(spare, 'page')} for notes.")
        if self._shop:
            return [Artifact(path, pdf, self._inside_summary(count)), self._shop_cover(count)]
        if not self._is_booklet:
            return [Artifact(path, pdf, counted(count, "page"))]
        sheets = counted(count // _PAGES_A_SHEET, "sheet")
        if count > _MOST_FOLDED:
            self.notes.append(f"{path} has {sheets}, which is more than most staplers can fold.")
        summary = (
            f"{count} pages on {sheets} of {Size(2 * size.width, size.height)}; print on both "
            "sides, flipping on the short edge, then fold and staple"
        )
        return [Artifact(path, pdf, summary)]

    def _bound(self, sheet: Laid | None) -> tuple[bytes, int, int]:
        """The PDF, its number of pages, and how many of those are for notes."""
        rendering, shop = self._rendering, self._shop
        setter = Typesetter(self._templates, sheet, "index" in appendices(rendering))
        inside = setter.lay_out()
        last_is_extra = shop.ends_blank if shop else True
        used = 1 + sum(part.pages for part in inside) + last_is_extra
        count = max(used, shop.fewest_pages if shop else 0)
        count += -count % (_PAGES_A_SHEET if shop or self._is_booklet else 2)
        spare, turned = count - used, self._templates.right_to_left
        if shop and count > shop.most_pages:
            raise UsageError(
                f"{shop.title} binds at most {shop.most_pages} pages, and {self._book.title} has "
                f"{count}; use larger paper, or divide it into volumes"
            )
        front = self._leaves(["title" if shop else "front"], first_page=1)
        ending = ["notes"] * spare + ([] if shop else ["back"])
        back = [self._leaves(ending, used - last_is_extra + 1)] if ending else []
        pdf = bind(rendering, self._book, [front, *inside, *back], setter.headings)
        if shop:
            setter.problems += self._coarse_pictures(pdf)
            pdf = self._for_shop(imposition.with_bleed(pdf, count, self._page.paper, shop, turned))
        elif self._is_booklet:
            pdf = imposition.as_booklet(pdf, count, self._page.paper, turned)
        rendering.problems += setter.problems
        return pdf, count, spare

    def _leaves(
        self, kinds: list[str], first_page: int, bleed: float = 0, spine: float = 0
    ) -> Laid:
        """Pages with no running text: covers, the title page, and pages for notes."""
        templates = self._templates
        html = templates.render(
            "book-cover.html.j2", kinds=kinds, first_page=first_page, bleed=bleed, spine=spine
        )
        css = templates.stylesheet("book-cover.css.j2")
        job = Job.of("book_part", html=html, css=css, final=True)
        (result,) = self._rendering.press.run([job], "Laying out the cover")
        return Laid(result["pdf"], result["pages"], {})

    def _blank_sheet(self) -> Laid | None:
        rendering, look = self._rendering, self._page.look
        game, options = rendering.games[look.system], SheetOptions(self._page.paper, look.theme)
        if "sheet" not in appendices(rendering) or "character" not in game.kinds:
            return None
        try:
            request = blank_request(rendering, game, blank_sheet(game, None), options)
        except UsageError:
            self.notes.append(f"{self._stem}.pdf has no blank sheet: its pages are too small.")
            return None
        document = lay_out(rendering, [request], "Laying out sheets")[request]
        pdf = rendering.press.keep(accessible_pdf(rendering.press, f"{self._stem} sheet", document))
        return Laid(pdf, document.pages, {"sheet": [0, 0, 0]})

    def _shop_cover(self, count: int) -> Artifact:
        assert self._shop
        shop, press, path = self._shop, self._rendering.press, f"{self._stem}-cover.pdf"
        spine = shop.spine(count) if self._options.spine is None else self._options.spine
        spread = self._leaves(["spread"], 1, shop.bleed, spine).pdf
        self._rendering.problems += self._coarse_pictures(press.blob(spread))

        def make() -> bytes:
            return self._for_shop(imposition.trimmed(press.blob(spread), shop.bleed))

        binding = f"a spine of {spine / INCH:.3f} in" if spine else "no spine, for saddle stitch"
        if self._options.spine is None:
            self.notes.append(
                f"Compare the cover with the template that {shop.title} gives for {count} pages. "
                "If the spine differs, give its width with --spine."
            )
        return Artifact(path, press.remember_file(path, (spread, shop), make), f"with {binding}")

    def _coarse_pictures(self, pdf: bytes) -> list[Problem]:
        from sheetpress.render.book.coarseness import coarse_pictures

        return list(coarse_pictures(pdf, self._book, self._rendering.project.place()))

    def _inside_summary(self, count: int) -> str:
        assert self._shop
        size, form = self._page.paper, " as PDF/X-1a" if self._shop.cmyk else ""
        inches = f"{size.width / INCH:.3g} × {size.height / INCH:.3g} in"
        return f"{count} pages of {inches}{form}; upload it to {self._shop.title} as the interior"

    def _for_shop(self, pdf: bytes) -> bytes:
        if not (self._shop and self._shop.cmyk):
            return pdf
        from sheetpress.render.pdfx import in_cmyk

        return in_cmyk(self._rendering, pdf)
