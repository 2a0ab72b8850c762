"""Checks a project, renders what was asked for, and writes it only if all went well."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from sheetpress import write
from sheetpress.games.games import Games
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.links import Target
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.output.exposure import Secrets
from sheetpress.model.output.result import Output, Result
from sheetpress.model.printing.options import TARGETS as TARGETS
from sheetpress.model.printing.options import Options
from sheetpress.model.problem import ProblemsError, UsageError, shown_path
from sheetpress.model.project import Project
from sheetpress.model.text.names import cure_among, listing
from sheetpress.pipeline.checking import Examined, PathName, Paths, examine, open_project
from sheetpress.pipeline.named_settings import blaming_settings
from sheetpress.pipeline.record import Record
from sheetpress.pipeline.remaking import DOWNLOADS, Remaker
from sheetpress.render.context import RenderContext
from sheetpress.render.press.cache import Cache
from sheetpress.render.press.fingerprint import installation
from sheetpress.render.press.jobs import Press, Progress
from sheetpress.render.press.notes import check_installed_fonts, problems_from
from sheetpress.render.press.pool import default_size, worker_pool
from sheetpress.render.press.turns import let_earlier_ones_finish

_READING = ("paths", "system", "columns", "worksheets", "output", "command")

Observer = Callable[[RenderContext, Options, str, Batch], None]
"""Shown each target's files as soon as they are made, before any is written."""


class AbandonedError(Exception):
    """Ends a build that is no longer wanted. What it has laid out is kept for the next."""


def build(
    paths: Paths = None,
    *,
    targets: str | Iterable[str] = TARGETS,
    output: PathName | None = None,
    system: str | None = None,
    columns: Mapping[str, str] | None = None,
    worksheets: Sequence[str] = (),
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Result:
    """Writes cards, sheets, kits, books and the site, or only those named in `targets`.

    `paths`, `system`, `columns` and `worksheets` are as for `check`. `output` replaces output/, and
    `jobs` limits the processes that lay out pages. `progress` is called with what is being done,
    how many are done and how many there are. `options` are the commands' own, with underscores for
    hyphens: `paper="a4"`, `back_offset="1mm,0"`.

    If the project has errors, the result holds them and no output changes. Raises UsageError for
    a bad option or a choice that matches nothing, and ComputerError if Pango is missing or a
    write fails.
    """
    wanted = (targets,) if isinstance(targets, str) else tuple(targets)
    for target in set(wanted) - set(TARGETS):
        raise UsageError(f'"{target}" is not a target{cure_among(target, TARGETS)}')
    paths = tuple(paths) if isinstance(paths, Iterator) else paths
    reading = {"paths": paths, "system": system, "columns": columns, "worksheets": worksheets}
    return run_build({**reading, "output": output, "jobs": jobs, **options}, wanted, progress)


def read(request: Mapping[str, Any], wanted: tuple[str, ...] = TARGETS) -> Examined:
    """`request` has the arguments of `build`, and may name a `command` whose settings apply."""
    given = {name: value for name, value in request.items() if name not in (*_READING, "jobs")}
    reading = {name: request[name] for name in _READING if name in request}
    return examine(**reading, targets=wanted, given=given)


def run_build(
    request: Mapping[str, Any],
    wanted: tuple[str, ...],
    progress: Progress | None = None,
    observer: Observer | None = None,
) -> Result:
    """`request` is as for `read`. `progress` and `observer` may raise AbandonedError."""
    on_paper, jobs = set(wanted) != {"site"}, request.get("jobs")
    with worker_pool() as pool:
        project = open_project(request.get("paths"), request.get("output"))[0]
        cache = Cache(project.output / write.CACHE)
        if on_paper:  # WeasyPrint loads there while the content loads here
            pool.grow(1 if cache.exists else min(jobs or default_size(), 2))
        record = Record(project)
        examined = read(request, wanted)
        project = examined.project
        refuse_output_among_sources(project)
        if not (checked := examined.result()).ok:
            return checked
        installed = partial(installation, record.survey.inputs if record.survey else {})
        press = Press(project, cache, pool, jobs, progress, installed)
        try:
            problems = check_installed_fonts(project, examined.library, press) if on_paper else []
            with examined.in_language() as games:
                remaker = Remaker(record, examined, games.library, press)
                rendering = RenderContext(project, games, press, remaker)
                batches = _render_all(rendering, examined.options, wanted, remaker, observer)
        except AbandonedError:
            cache.save()
            raise
        except ProblemsError as error:
            return examined.result(error.problems)
        finally:
            cache.close()
    problems += (*rendering.problems, *problems_from(press.log, project, examined.library))
    if not (result := examined.result(problems)).ok:
        return result
    secrets = Secrets(examined.library)
    done = write.write(project.output, batches, project.whole, secrets, record.is_overtaken)
    cache.save()
    if not done:  # these files may show what the other build has just withheld
        return run_build(request, wanted, progress, observer)
    notes = (*result.notes, *(note for batch in batches for note in batch.notes), *done.notes())
    if project.whole and wanted == TARGETS and (stale := remaker.left_behind(done.files)):
        files = listing((shown_path(project.output / path) for path in stale), most=8)
        notes += (f"Other commands made {files} before your last changes. Run them again.",)
    shown: list[tuple[str, str]] = []
    for batch in batches:
        each = [(file.path, file.summary) for file in batch.artifacts if file.summary]
        shown += [batch.overview] if batch.overview else each
    result = replace(
        result,
        files=tuple(done.where(file.path) for batch in batches for file in batch.artifacts),
        outputs=tuple(Output(done.where(path), words) for path, words in shown),
        removed=tuple(done.removed),
        notes=tuple(dict.fromkeys(notes)),
    )
    record.save({"targets": wanted, **request}, result, done.files)
    return result


def clean(output: PathName | None = None) -> list[Path]:
    """Removes what builds wrote in the output folder, and returns it."""
    return write.clean(open_project(None, output)[0].output)


def _showing_lists(batch: Batch, games: Games) -> Batch:
    """No entry names what a formula lists with `every`, so any page of that game may show it."""
    library, lists = games.library, dict[str, tuple[Entry, ...]]()
    for system, kind in games.kinds_listed:
        own = (e for e in library.all(kind, system) if not (e.builtin or library.is_secret(e)))
        lists[system] = (*lists.get(system, ()), *own)

    def showing(file: Artifact) -> Artifact:
        systems = {one.system for one in file.shows if isinstance(one, Entry)} & lists.keys()
        listed = () if file.path.startswith(DOWNLOADS) else (lists[name] for name in systems)
        return replace(file, shows=(*file.shows, *listed))

    return replace(batch, artifacts=tuple(map(showing, batch.artifacts))) if lists else batch


def _render_all(
    rendering: RenderContext,
    options: Options,
    wanted: tuple[str, ...],
    remaker: Remaker,
    observer: Observer | None,
) -> list[Batch]:
    """Side by side, unless someone is waiting to see the first."""
    made: dict[str, Batch] = {}

    def make(target: str) -> Batch:
        if target == "site":
            made[target] = _render_site(rendering, made, remaker)
        else:
            made[target] = render(rendering, target, options, wanted)
        if observer:
            observer(rendering, options, target, made[target])
        return made[target]

    works = [partial(make, target) for target in TARGETS if target in wanted]
    return [work() for work in works] if observer else rendering.press.in_turns(works)


def render(
    rendering: RenderContext, target: str, options: Options, among: tuple[str, ...] = TARGETS
) -> Batch:
    """One target on paper, of those that it is `among`."""
    if target != "book":
        with blaming_settings(rendering.project, target, options):
            return rendering.each({target: partial(_print, target, options)}, options)
    if among != ("book",) and not options.book.book:
        return Batch("book", (), complete=False)
    from sheetpress.render.book import render_books, render_books_among_others

    make = render_books if among == ("book",) else render_books_among_others
    return make(rendering, options.book)


def _print(target: str, options: Options, rendering: RenderContext) -> Batch:
    """Each renderer is imported only if it is wanted."""
    if target == "cards":
        from sheetpress.render.cards.decks import render_cards

        return render_cards(rendering, options.cards)
    if target == "sheets":
        from sheetpress.render.sheets import render_sheets

        return render_sheets(rendering, options.sheets)
    from sheetpress.render.kit import render_kits

    return render_kits(rendering, options.kit, options.cards)


def _render_site(rendering: RenderContext, made: Mapping[str, Batch], remaker: Remaker) -> Batch:
    """It offers the files of this run, and any current ones from the folders that it left alone."""
    from sheetpress.render.site import render_site

    own, outdated = rendering.afresh(), list[str]()

    def downloads(public: Collection[Target]) -> Iterator[Artifact]:
        let_earlier_ones_finish()
        files = [file for target in TARGETS if target in made for file in made[target].artifacts]
        remade = {file.path.partition("/")[0] for file in files}
        entries = {one.key: one for one in public if isinstance(one, Entry)}
        offered = [remaker.offer(file, public) for file in files if file.subject]
        earlier = remaker.earlier_downloads(public, remade)
        outdated.extend(path for path, file in earlier.items() if not file)
        for file in (*offered, *filter(None, earlier.values())):
            if not isinstance(file.subject, Entry):
                yield file
            elif file.subject.key in entries:
                yield replace(file, subject=entries[file.subject.key])

    site = _showing_lists(render_site(own, downloads), own.games)
    note = (
        f"The site no longer offers {listing(outdated, most=5)}, as the project has changed "
        'since. "sheetpress build" makes the downloads again.'
    )
    # With PATHs, they are left where they are.
    return replace(site, notes=(*site.notes, note)) if outdated and own.project.whole else site


def refuse_output_among_sources(project: Project) -> None:
    output = project.output.resolve()
    sources = [path.resolve() for path in (*project.paths, project.root)]
    kept = [(project.root / name).resolve() for name in ("content", "templates")]
    inside = any(output.is_relative_to(folder) for folder in kept)
    around = any(path.is_relative_to(output / name) for path in sources for name in write.FOLDERS)
    if inside or around:
        raise UsageError(
            f"the output folder {shown_path(output)} would mix with the project's own files; "
            "choose another with -o"
        )
    if not (output / write.CACHE).resolve().is_relative_to(output):
        raise UsageError(f"{shown_path(output / write.CACHE)} is a link out of the output folder")
