"""Character sheets: filled in or blank, to print or to fill in on screen."""

from collections.abc import Container, Iterator
from dataclasses import replace

from sheetpress.model.artifact import Artifact, Batch
from sheetpress.model.entry import Entry
from sheetpress.model.names import counted, listing
from sheetpress.model.options import SheetOptions
from sheetpress.model.problem import UsageError
from sheetpress.render.context import RenderContext
from sheetpress.render.sheets.finish import accessible_pdf
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.sheets.requests import Request, blank_request, character_request

_MOST_LISTED = 3


def render_sheets(rendering: RenderContext, options: SheetOptions) -> Batch:
    if options.blank and options.name:
        raise UsageError("a blank sheet is nobody's; use --blank or --name, not both")
    return _blanks(rendering, options) if options.blank else _characters(rendering, options)


def form_name(slug: str, form: str | None, taken: Container[str]) -> str:
    """`the-cook-fillable`. Should that be another's slug, two hyphens, which no slug has."""
    if not form:
        return slug
    return f"{slug}--{form}" if f"{slug}-{form}" in taken else f"{slug}-{form}"


def _characters(rendering: RenderContext, options: SheetOptions) -> Batch:
    everyone, rendering = rendering, rendering if options.name else rendering.players
    library = rendering.library
    group = "sheets fillable" if options.fillable else "sheets"
    if options.name:
        characters = rendering.named("character", options.name)
    else:
        characters = [one for one in library.chosen("character") if not library.is_secret(one)]
    if not characters:
        return Batch(group, (), notes=(_why_none(everyone),))
    taken = {system: _slugs(everyone, system) for system in {c.system for c in characters}}
    requests = {
        _path(one.system, library.slug(one), options, taken[one.system]): character_request(
            rendering, rendering.games.view(one), options, options.fillable, library.is_secret(one)
        )
        for one in characters
    }
    artifacts = _printed(rendering, requests)
    secrets = [one.name for one in characters if library.is_secret(one)]
    many = len(artifacts) > _MOST_LISTED
    return Batch(
        f"{group} secret" if secrets else group,
        artifacts,
        complete=not options.name,
        overview=("sheets", counted(len(artifacts), "sheet")) if many else None,
        notes=tuple(_about_secrets(rendering, characters) if options.name else ()),
    )


def _about_secrets(rendering: RenderContext, characters: list[Entry]) -> Iterator[str]:
    library = rendering.library
    for one in characters:
        if library.is_secret(one):
            yield f"The sheet of {one.name} is for the game master only."
        elif held := [entry.name for entry in library.shown_with(one) if library.is_secret(entry)]:
            yield f"The sheet of {one.name} shows secrets: {listing(held)}."


def _why_none(rendering: RenderContext) -> str:
    if rendering.library.chosen("character"):
        return "No sheets: every character is a secret. Ask for one with --name."
    return "No sheets: the content has no characters. Add one, or print a sheet with --blank."


def _blanks(rendering: RenderContext, options: SheetOptions) -> Batch:
    requests = {}
    for system in rendering.games_for_blanks():
        if rendering.games[system].blank_sheet:
            path = _path(system, "blank", options, _slugs(rendering, system))
            requests[path] = blank_request(rendering, system, options)
    having = (
        ()
        if requests
        else (n for n in rendering.games if n in rendering.games and rendering.games[n].blank_sheet)
    )
    why = f"No sheets: this game has only cards. Use --system {listing(having, 'or')}."
    return Batch(
        "sheets blank fillable" if options.fillable else "sheets blank",
        _printed(rendering, requests),
        complete=False,
        notes=() if requests else (why,),
    )


def _slugs(rendering: RenderContext, system: str) -> set[str]:
    return {rendering.library.slug(one) for one in rendering.library.all("character", system)}


def _path(system: str, slug: str, options: SheetOptions, taken: Container[str]) -> str:
    return f"sheets/{system}/{form_name(slug, 'fillable' if options.fillable else None, taken)}.pdf"


def _printed(rendering: RenderContext, requests: dict[str, Request]) -> tuple[Artifact, ...]:
    library, artifacts = rendering.library, []
    documents = lay_out(rendering, list(requests.values()), "Laying out sheets")
    for (path, request), document in zip(requests.items(), documents, strict=True):
        shown = library.shown_with(request.entry) if request.entry else []
        is_public = not any(map(library.is_secret, shown))
        pdf, summary = (
            accessible_pdf(rendering.press, path, document),
            counted(document.pages, "page"),
        )
        file = Artifact(path, pdf, summary)
        artifacts.append(replace(file, subject=request.entry, shows=shown) if is_public else file)
    return tuple(artifacts)
