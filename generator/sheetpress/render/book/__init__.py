"""The rule book: the site's pages and entries, set for paper.

`manuscript` gathers a book's text, `typesetting` lays it out in parts, `binding` joins those, and
`editions` adds the covers and whatever a booklet or a shop needs.
"""

from dataclasses import replace
from functools import partial
from pathlib import PurePath

from sheetpress.model.output.artifact import Batch, Shown
from sheetpress.model.printing.options import BookOptions
from sheetpress.model.printing.shops import BOOK_SHOPS
from sheetpress.model.problem import Problem, ProblemsError, UsageError
from sheetpress.model.text.names import counted
from sheetpress.render.book.editions import Edition
from sheetpress.render.book.manuscript import Subject, gather, subjects
from sheetpress.render.book.page import BookPage, half_of
from sheetpress.render.context import RenderContext
from sheetpress.render.press.notes import problems_from
from sheetpress.render.press.turns import let_earlier_ones_finish


def render_books(rendering: RenderContext, options: BookOptions) -> Batch:
    players = rendering.players
    batch = _batch(players, list(subjects(players)), options)
    why = "No book: the content has no rules pages, cards or characters."
    return batch if batch.artifacts else replace(batch, notes=(why,))


def render_books_among_others(rendering: RenderContext, options: BookOptions) -> Batch:
    """For `build`, which a book must not hold up: its troubles are notes, and it needs pages."""
    press = rendering.press.apart()
    players = replace(rendering.players, press=press, problems=[])
    wanted = [subject for subject in subjects(players) if subject.pages]
    try:
        batch = _batch(players, wanted, options)
        found = [*players.problems, *problems_from(press.log, players.project, players.library)]
    except UsageError as error:
        return Batch(_group(options), (), notes=(f"No book: {error}.",))
    except ProblemsError as error:
        batch, found = Batch(_group(options), ()), list(error.problems)
    let_earlier_ones_finish()
    rendering.problems += filter(_is_in_books_own_template, found)
    met = problems_from(rendering.press.log, rendering.project, rendering.library)
    others = (one for one in found if one not in met and not _is_in_books_own_template(one))
    if new := rendering.project.heard(others):
        rendering.set_aside += new
        batch = replace(batch, artifacts=()) if any(p.severity == "error" for p in new) else batch
        outcome = "The book has" if batch.artifacts else "No book: it has"
        note = f'{outcome} {counted(len(new), "problem")}, which "sheetpress book" shows.'
        return replace(batch, notes=(*batch.notes, note))
    return batch


def _is_in_books_own_template(problem: Problem) -> bool:
    name = PurePath(problem.file).name
    return name.startswith(("book.", "book-")) and name.endswith(".j2")


def _batch(rendering: RenderContext, wanted: list[Subject], options: BookOptions) -> Batch:
    main = max(wanted, key=_own_text, default=None)
    makers = {}
    for subject in wanted:
        is_main = subject is main and (len(wanted) == 1 or _own_text(subject) > 0)
        makers[repr(subject), is_main] = partial(_book, subject, is_main, options)
    return replace(rendering.each(makers, options), group=_group(options))


def _book(subject: Subject, is_main: bool, options: BookOptions, rendering: RenderContext) -> Batch:
    look = rendering.look(subject.styled_as, options.theme)
    is_booklet = options.layout == "booklet"
    bleed = BOOK_SHOPS[options.shop].bleed if options.shop else 0
    page = BookPage(half_of(options.paper) if is_booklet else options.paper, look, bleed=bleed)
    book = gather(rendering, subject, page, is_main)
    edition = Edition(rendering, book, page, options)
    shows: list[Shown] = [*rendering.library.shown_with(*subject.entries, *book.stat_blocks)]
    shows.append(frozenset(subject.pages))
    files = [replace(file, shows=shows) for file in edition.files()]
    if _group(options) == "book":
        files = [replace(files[0], subject=subject.name)]
    return Batch("", tuple(files), notes=tuple(edition.notes))


def _own_text(subject: Subject) -> int:
    return sum(len(page.body) for page in subject.pages if not page.inherited and not page.builtin)


def _group(options: BookOptions) -> str:
    form = options.shop or options.layout
    return "book" if form == "pages" else f"book {form}"
