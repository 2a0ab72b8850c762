"""The timetable of every event, with one packing list."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sheetpress.games.event import AnyEvent
from sheetpress.games.schedule import packing, timetable
from sheetpress.games.sittings import is_same_convention
from sheetpress.model.content.entry import Entry
from sheetpress.model.output.artifact import Artifact
from sheetpress.model.printing.options import KitOptions
from sheetpress.model.text.language import all_of, say
from sheetpress.model.text.names import counted
from sheetpress.render.context import RenderContext
from sheetpress.render.sheets.finish import accessible_pdf
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.sheets.requests import Request, page_for

SCHEDULE = "schedule"


def schedule(
    rendering: RenderContext,
    events: Sequence[AnyEvent],
    slugs: Mapping[Entry, str],
    options: KitOptions,
) -> Artifact:
    """In the look of the first event's game."""
    names = sorted(
        filter(None, (one.shared("convention") for one in events)), key=len, reverse=True
    )
    conventions = {next(one for one in names if is_same_convention(one, name)): 0 for name in names}
    context = {
        "heading": all_of(conventions, most=3) if conventions else say("Schedule"),
        "events": events,
        "days": timetable(events),
        "packing": packing(events),
        "kits": {one: f"{slugs[one.entry]}.pdf" for one in events},
    }
    credit = " ".join(dict.fromkeys(one.game.credit for one in events))
    page = replace(page_for(rendering, events[0].entry.system, options), credit=credit)
    request = Request(
        "common/kit-schedule.html.j2", "common/kit.css.j2", page, context=context, tagged=True
    )
    document = lay_out(rendering, [request], "Laying out the schedule")[request]
    path, sittings = f"kits/{SCHEDULE}.pdf", sum(len(one.story.sittings) for one in events)
    summary = f"{counted(sittings, 'sitting')} on {counted(document.pages, 'page')}"
    return Artifact(path, accessible_pdf(rendering.press, path, document), summary)
