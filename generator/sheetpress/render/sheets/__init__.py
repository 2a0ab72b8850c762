"""Character sheets: filled in or blank, to print or to fill in on screen."""

from collections.abc import Container, Iterator
from dataclasses import replace

from sheetpress.model.artifact import Artifact, Batch
from sheetpress.model.entry import Entry
from sheetpress.model.names import counted, listing
from sheetpress.model.options import SheetOptions
from sheetpress.model.problem import UsageError
from sheetpress.render.sheets.drafts import Draft, blank_draft, character_draft
from sheetpress.render.sheets.finish import accessible_pdf
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.studio import Studio

_MOST_LISTED = 3


def render_sheets(studio: Studio, options: SheetOptions) -> Batch:
    if options.blank and options.name:
        raise UsageError("a blank sheet is nobody's; use --blank or --name, not both")
    return _blanks(studio, options) if options.blank else _characters(studio, options)


def form_name(slug: str, form: str | None, taken: Container[str]) -> str:
    """`the-cook-fillable`. Should that be another's slug, two hyphens, which no slug has."""
    if not form:
        return slug
    return f"{slug}--{form}" if f"{slug}-{form}" in taken else f"{slug}-{form}"


def _characters(studio: Studio, options: SheetOptions) -> Batch:
    everyone, studio = studio, studio if options.name else studio.players
    library = studio.library
    group = "sheets fillable" if options.fillable else "sheets"
    if options.name:
        characters = studio.named("character", options.name)
    else:
        characters = [one for one in library.chosen("character") if not library.is_secret(one)]
    if not characters:
        return Batch(group, (), notes=(_why_none(everyone),))
    taken = {system: _slugs(everyone, system) for system in {c.system for c in characters}}
    drafts = {
        _path(one.system, library.slug(one), options, taken[one.system]): character_draft(
            studio, studio.games.view(one), options, options.fillable, library.is_secret(one)
        )
        for one in characters
    }
    artifacts = _printed(studio, drafts)
    secrets = [one.name for one in characters if library.is_secret(one)]
    many = len(artifacts) > _MOST_LISTED
    return Batch(
        f"{group} secret" if secrets else group,
        artifacts,
        complete=not options.name,
        overview=("sheets", counted(len(artifacts), "sheet")) if many else None,
        notes=tuple(_about_secrets(studio, characters) if options.name else ()),
    )


def _about_secrets(studio: Studio, characters: list[Entry]) -> Iterator[str]:
    library = studio.library
    for one in characters:
        if library.is_secret(one):
            yield f"The sheet of {one.name} is for the game master only."
        elif held := [entry.name for entry in library.shown_with(one) if library.is_secret(entry)]:
            yield f"The sheet of {one.name} shows secrets: {listing(held)}."


def _why_none(studio: Studio) -> str:
    if studio.library.chosen("character"):
        return "No sheets: every character is a secret. Ask for one with --name."
    return "No sheets: the content has no characters. Add one, or print a sheet with --blank."


def _blanks(studio: Studio, options: SheetOptions) -> Batch:
    drafts = {}
    for system in studio.games_for_blanks():
        if studio.games[system].blank_sheet:
            path = _path(system, "blank", options, _slugs(studio, system))
            drafts[path] = blank_draft(studio, system, options)
    having = (
        ()
        if drafts
        else (n for n in studio.games if n in studio.games and studio.games[n].blank_sheet)
    )
    why = f"No sheets: this game has only cards. Use --system {listing(having, 'or')}."
    return Batch(
        "sheets blank fillable" if options.fillable else "sheets blank",
        _printed(studio, drafts),
        complete=False,
        notes=() if drafts else (why,),
    )


def _slugs(studio: Studio, system: str) -> set[str]:
    return {studio.library.slug(one) for one in studio.library.all("character", system)}


def _path(system: str, slug: str, options: SheetOptions, taken: Container[str]) -> str:
    return f"sheets/{system}/{form_name(slug, 'fillable' if options.fillable else None, taken)}.pdf"


def _printed(studio: Studio, drafts: dict[str, Draft]) -> tuple[Artifact, ...]:
    library, artifacts = studio.library, []
    documents = lay_out(studio, list(drafts.values()), "Laying out sheets")
    for (path, draft), document in zip(drafts.items(), documents, strict=True):
        shown = library.shown_with(draft.entry) if draft.entry else []
        is_public = not any(map(library.is_secret, shown))
        pdf, summary = accessible_pdf(studio.press, path, document), counted(document.pages, "page")
        file = Artifact(path, pdf, summary)
        artifacts.append(replace(file, subject=draft.entry, shows=shown) if is_public else file)
    return tuple(artifacts)
