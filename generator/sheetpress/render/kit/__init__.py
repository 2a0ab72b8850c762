"""Convention kits: everything for an event's table, in one PDF."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from sheetpress.games.event import AnyEvent
from sheetpress.games.secret_picks import players_library
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.output.exposure import handed_marks
from sheetpress.model.printing.options import CardOptions, KitOptions
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import counted, fold, listing, slug, unique_slugs
from sheetpress.render.context import RenderContext
from sheetpress.render.kit.binding import bind
from sheetpress.render.kit.bundles import Bundle, bundles_for
from sheetpress.render.kit.cut_outs import cut_outs
from sheetpress.render.kit.lean import within_limit
from sheetpress.render.kit.roles import in_roles
from sheetpress.render.kit.schedule import SCHEDULE, schedule
from sheetpress.render.sheets import form_name
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.sheets.requests import Request

_NO_EVENTS = 'No kits: the content has no events. List one under "events", with a "party".'
_NO_HANDOUTS = (
    '"{}" has no "handouts", no "player_secret" in its party, and no cast with an "image".'
)
_ONE_SIDED = ("handouts", "tents")


def render_kits(rendering: RenderContext, options: KitOptions, cards: CardOptions) -> Batch:
    usual = rendering.project.settings.get("kit", {}).get("form")
    if options.lean and options.form not in (None, usual):
        raise UsageError("a lean kit has pocket sheets; use --form or --lean, not both")
    library, part = rendering.library, options.part
    form = "-".join(filter(None, ("lean" if options.lean else "", part)))
    entries = rendering.named("event", options.event) if options.event else library.chosen("event")
    slugs = _slugs(library)
    if options.schedule and (every := list(map(rendering.games.view, library.chosen("event")))):
        return Batch(f"kits {SCHEDULE}", (schedule(rendering, every, slugs, options),))

    paths = {one: f"kits/{form_name(slugs[one], form, slugs.values())}.pdf" for one in entries}
    makers = {(path, one): partial(_kit, path, one, options, cards) for one, path in paths.items()}
    kits, group = rendering.each(makers, options, cards), f"kits {form}" if form else "kits"
    notes = kits.notes if entries else (_NO_EVENTS,)
    return Batch(group, kits.artifacts, not (options.event or part), notes=notes)


def _kit(
    path: str, entry: Entry, options: KitOptions, cards: CardOptions, rendering: RenderContext
) -> Batch:
    library, part, whole = rendering.library, options.part, in_roles(rendering, entry)
    event, known = whole.games.view(entry), None
    # Players get the pages of a secret event only if it is asked for by name.
    if options.event or not library.is_secret(entry):
        asked_for = [entry] if options.event else []
        players = whole.with_library(
            players_library(whole.library, whole.games.definitions, asked_for)
        )
        known = players.games.view(players.library.get(*entry.key))
    view = known if part != "gm" else None
    plan, requested = list[Bundle](), set[Request]()

    def requests() -> Iterator[Request]:
        for bundle in bundles_for(whole, event, known, options):
            plan.append(bundle)
            yield from (one for one in bundle.all_requests if one not in requested)
            requested.update(bundle.all_requests)

    cutting = replace(rendering, press=rendering.press.apart())
    works: list[Callable[[], Any]] = [
        partial(lay_out, rendering, requests(), "Laying out kits"),
        partial(list, cut_outs(cutting, view, options, cards) if view else ()),
    ]
    documents, cut = rendering.press.in_turns(works)
    rendering.press.log |= cutting.press.log
    rendering.press.files |= cutting.press.files
    notes = list(_remarks(event, view, part, library))
    if view and part == "handouts" and not plan:
        notes.append(_NO_HANDOUTS.format(entry.name))
    for bundle, advice in cut:
        plan.append(bundle)
        notes += advice
    if options.lean and not part:
        plan = within_limit(plan, documents)
    if not plan:
        return Batch("", (), notes=tuple(notes))
    flip = None if part in _ONE_SIDED else cards.flip if part == "cards" else "long"
    pages, pdf = bind(rendering, path, entry.name, plan, documents, flip)
    how = f"two-sided, flipping on the {flip} edge" if flip else "one-sided"
    offered = (e for one in (view.party if view else ()) for e in one.sheet.entries)
    shown = view.game.library.shown_with(view.entry, *offered) if view else []
    # Less their roles, which a later build would take for secrets that have got out.
    public = [library.get(*one.key) for one in shown if not library.is_secret(one)]
    seated = (one for one, _ in library.references.get(entry, ()))
    handed = frozenset([handed_marks((entry, *seated))] if view else [])
    summary = f"{counted(pages, 'page')}; print {how}"
    file = Artifact(path, pdf, summary, shows=public, marks=handed)
    return Batch("", (file,), notes=tuple(notes))


def _remarks(
    event: AnyEvent, known: AnyEvent | None, part: str | None, library: Library
) -> Iterator[str]:
    name = event.entry.name
    if part == "gm":
        return
    if not known:
        yield f'"{name}" is a secret, so it has no pages for players. Ask for them with --event.'
    elif held := [e.name for e in library.shown_with(event.entry)[1:] if library.is_secret(e)]:
        yield f'The players\' pages of "{name}" leave out these secrets: {listing(held)}.'
    if not event.party:
        yield (
            f'"{name}" has no party, so it has no sheets, tents or hands of cards. '
            'List its characters under "party"; sheetpress party drafts some.'
        )


def _slugs(library: Library) -> dict[Entry, str]:
    """Kits share a folder, so a name that two games use, or the schedule's, gets its game's."""
    selected = set(library.chosen("event"))
    events = [one for one in library.all("event") if not one.builtin or one in selected]
    uses = Counter(fold(one.name) for one in events)
    is_own = {e: uses[fold(e.name)] == 1 and slug(e.name) != SCHEDULE for e in events}
    names = {e: e.name if is_own[e] else f"{e.name} {e.system}" for e in events}
    slugs = unique_slugs(names.values())
    return {event: slugs[name] for event, name in names.items()}
