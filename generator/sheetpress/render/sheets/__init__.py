"""Character sheets: filled in or blank, to print or to fill in on screen."""

from collections.abc import Container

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
    library = studio.library
    group = "sheets fillable" if options.fillable else "sheets"
    if options.name:
        characters = studio.named("character", options.name)
    else:
        characters = [one for one in library.chosen("character") if not library.is_secret(one)]
    if not characters:
        return Batch(group, (), notes=(_why_none(studio),))
    taken = {system: _slugs(studio, system) for system in studio.systems}
    drafts = {
        _path(one.system, library.slug(one), options, taken[one.system]): character_draft(
            studio, studio.derive(one).view, options, options.fillable, library.is_secret(one)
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
        notes=tuple(f"The sheet of {name} is for the game master only." for name in secrets),
    )


def _why_none(studio: Studio) -> str:
    if studio.library.chosen("character"):
        return "No sheets: every character is in a secret cast. Ask for one with --name."
    return "No sheets: the content has no characters. Add one, or print a sheet with --blank."


def _blanks(studio: Studio, options: SheetOptions) -> Batch:
    having = [name for name, game in studio.systems.items() if game.blank_sheet]
    drafts = {}
    for system in studio.games_for_blanks():
        if system in having:
            path = _path(system, "blank", options, _slugs(studio, system))
            drafts[path] = blank_draft(studio, system, options)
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
    def public(entry: Entry | None) -> Entry | None:
        return entry if entry and not studio.library.is_secret(entry) else None

    documents = lay_out(studio, list(drafts.values()), "Laying out sheets")
    return tuple(
        Artifact(
            path,
            accessible_pdf(studio.press, path, document),
            counted(document.pages, "page"),
            public(draft.entry),
        )
        for (path, draft), document in zip(drafts.items(), documents, strict=True)
    )
