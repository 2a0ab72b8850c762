"""Character sheets: filled in or blank, to print or to fill in on screen."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial

from sheetpress.games.character import Character
from sheetpress.games.sheet.making import blank_kinds, blank_sheet, left_out
from sheetpress.model.content.entry import Entry
from sheetpress.model.output.artifact import Artifact, Batch
from sheetpress.model.printing.options import SheetOptions
from sheetpress.model.problem import UsageError
from sheetpress.model.text.names import counted, did_you_mean, fold, listing, slug
from sheetpress.render.context import RenderContext, no_match
from sheetpress.render.sheets.finish import accessible_pdf
from sheetpress.render.sheets.layout import lay_out
from sheetpress.render.sheets.requests import Request, blank_request, character_request

_MOST_LISTED = 3


def render_sheets(rendering: RenderContext, options: SheetOptions) -> Batch:
    if options.blank_for and options.name:
        raise UsageError("a blank sheet is nobody's; use --for or --name, not both")
    is_other = options.pocket or options.blank or options.blank_for
    if is_other and options.form not in (None, _setting(rendering, "form")):
        other = "--pocket" if options.pocket else "--blank"
        raise UsageError(f"a form is filled in for a character; use --form or {other}, not both")
    if options.pocket:
        return _pocket(rendering, options)
    if options.secret:
        raise UsageError("--secret is for --pocket; ask for a secret character's sheet with --name")
    if options.fold and not _setting(rendering, "fold"):
        raise UsageError("--fold is for --pocket; add it, or leave out --fold")
    return (_blanks if options.blank or options.blank_for else _characters)(rendering, options)


def _setting(rendering: RenderContext, name: str) -> object:
    return rendering.project.settings.get("sheets", {}).get(name)


def form_name(slug: str, form: str | None, taken: Container[str]) -> str:
    """`the-cook-fillable`. Should that be another's slug, two hyphens, which no slug has."""
    if not form:
        return slug
    return f"{slug}--{form}" if f"{slug}-{form}" in taken else f"{slug}-{form}"


def _chosen(everyone: RenderContext, options: SheetOptions) -> tuple[RenderContext, list[Entry]]:
    """The characters, and what to render them with: it has secrets only if they are asked for."""
    if options.name:
        every, slug = everyone.library.with_sheets(), everyone.library.slug
        if found := [one for one in every if fold(options.name) in (fold(one.name), slug(one))]:
            return everyone, found
        for one in everyone.library.chosen("character"):
            if fold(options.name) in (fold(one.name), slug(one)):
                raise UsageError(f"{one.name} has no scores, and so no sheet; see the event's kit")
        raise no_match("character", options.name, [one.name for one in every])
    rendering = everyone if options.secret else everyone.players
    characters = rendering.library.with_sheets()
    return rendering, [c for c in characters if rendering.library.is_secret(c) == options.secret]


def _characters(everyone: RenderContext, options: SheetOptions) -> Batch:
    rendering, characters = _chosen(everyone, options)
    ending = slug(options.form) if options.form else "fillable" if options.fillable else None
    group = " ".join(filter(None, ("sheets form" if options.form else "sheets", ending)))
    library = rendering.library
    if not characters:
        return Batch(group, (), notes=(_why_none(everyone),))
    slugs = {system: _slugs(everyone, system) for system in {c.system for c in characters}}
    views = {}
    for one in characters:
        taken = slugs[one.system]
        name = form_name(_stem(rendering, one, taken), ending, taken)
        views[f"sheets/{one.system}/{name}.pdf"] = rendering.games.view(one)
    artifacts = (_on_a_form if options.form else _on_our_own)(rendering, views, options)
    notes = _notes(rendering, characters, options)
    if not artifacts:
        notes = iter([f'No sheets: "{options.form}" is a form for another game or kind of entry.'])
    has_secrets = any(library.is_secret(e) for one in characters for e in library.shown_with(one))
    many = len(artifacts) > _MOST_LISTED
    return Batch(
        f"{group} secret" if has_secrets else group,
        artifacts,
        complete=not options.name,
        overview=("sheets", counted(len(artifacts), "sheet")) if many else None,
        notes=tuple(notes),
    )


def _on_our_own(
    rendering: RenderContext, views: dict[str, Character], options: SheetOptions
) -> tuple[Artifact, ...]:
    def sheet(path: str, entry: Entry, own: RenderContext) -> Batch:
        view, is_secret = own.games.view(entry), own.library.is_secret(entry)
        request = character_request(own, view, options, options.fillable, is_secret)
        return Batch("", _printed(own, {path: request}))

    makers = {(path, one.entry): partial(sheet, path, one.entry) for path, one in views.items()}
    return rendering.each(makers, options).artifacts


def _on_a_form(
    rendering: RenderContext, views: dict[str, Character], options: SheetOptions
) -> tuple[Artifact, ...]:
    """They have no `subject`, since a publisher's form is not ours to put on a site."""
    from sheetpress.render.forms.filling import filled_forms

    library, artifacts = rendering.library, []
    made = filled_forms(rendering, options.form or "", list(views.values()), options)
    for path, entry in ((path, one.entry) for path, one in views.items() if one.entry in made):
        (pages, pdf), shown = made[entry], library.shown_with(entry)
        shows = () if any(map(library.is_secret, shown)) else shown
        artifacts.append(Artifact(path, pdf, counted(pages, "page"), shows=shows))
    return tuple(artifacts)


def _pocket(everyone: RenderContext, options: SheetOptions) -> Batch:
    from sheetpress.render.sheets.pocket import pocket_sheets

    if options.blank or options.blank_for or options.fillable:
        other = "--fillable" if options.fillable else "--blank"
        raise UsageError(f"a pocket sheet is a character's, on paper; use --pocket or {other}")
    rendering, characters = _chosen(everyone, options)
    secret = options.secret or any(map(rendering.library.is_secret, characters))
    group = "sheets pocket secret" if secret else "sheets pocket"
    if not characters:
        why = "No sheets: no character is a secret." if secret else _why_none(everyone)
        return Batch(group, (), notes=(why,))
    artifacts, notes = [], []
    for system in dict.fromkeys(one.system for one in characters):
        views = [rendering.games.view(one) for one in characters if one.system == system]
        taken = _slugs(everyone, system)
        if options.name:
            name = form_name(_stem(rendering, views[0].entry, taken), "pocket", taken)
        elif secret:
            name = form_name("pocket", "secret", taken)
        else:
            name = "pocket--all" if "pocket" in taken else "pocket"
        file, long = pocket_sheets(rendering, f"sheets/{system}/{name}.pdf", views, options)
        artifacts.append(file)
        notes += long
    if secret and not options.name:
        notes.append("These pocket sheets are for the game master only.")
    notes += _notes(rendering, characters, options)
    return Batch(group, tuple(artifacts), complete=not options.name, notes=tuple(notes))


def _notes(
    rendering: RenderContext, characters: list[Entry], options: SheetOptions
) -> Iterator[str]:
    library = rendering.library
    for one in characters if options.name else ():
        if library.is_secret(one):
            yield f"The sheet of {one.name} is for the game master only."
        elif held := [entry.name for entry in library.shown_with(one) if library.is_secret(entry)]:
            yield f"The sheet of {one.name} shows secrets: {listing(held)}."
    if not options.form:
        yield from _left_out([rendering.games.view(one) for one in characters])


def _why_none(rendering: RenderContext) -> str:
    if rendering.library.with_sheets():
        return "No sheets: every character is a secret. Ask for one with --name."
    return "No sheets: the content has no characters. Add one, or print a sheet with --blank."


def _left_out(characters: list[Character]) -> Iterator[str]:
    by_game: dict[str, dict[str, Entry]] = defaultdict(dict)
    for one in characters:
        for name in left_out(one):
            by_game[one.game.title].setdefault(name, one.entry)
    for game, fields in by_game.items():
        who = listing(dict.fromkeys(entry.name for entry in fields.values()), most=3)
        names = listing(f'"{name}"' for name in fields)
        yield f'No block under "sheet" in {game} shows {names}, filled in for {who}.'


def _blanks(rendering: RenderContext, options: SheetOptions) -> Batch:
    name, group = options.blank_for or options.name, "sheets blank"
    subjects = _subjects(rendering, name, options) if name else []
    secret = any(map(rendering.library.is_secret, subjects))
    everyone, rendering = rendering, rendering if secret else rendering.players
    games, library = rendering.games, rendering.library
    chosen: dict[str, Entry | None] = {one.system: library.get(*one.key) for one in subjects}
    chosen = chosen or dict.fromkeys(rendering.games_for_blanks())
    requests = {}
    for system, entry in chosen.items():
        kinds = blank_kinds(games[system], entry)
        for kind in kinds:
            is_told_apart = kind != "character" and (not entry or len(kinds) > 1)
            slug = "-".join(
                ["blank", *[kind] * is_told_apart, *map(library.slug, [entry] if entry else [])]
            )
            path = _path(system, slug, options, _slugs(everyone, system))
            sheet = blank_sheet(games[system], entry, kind)
            requests[path] = blank_request(rendering, games[system], sheet, options)
    having = () if requests else (n for n in games if n in games and "character" in games[n].kinds)
    why = f"No sheets: this game has only cards. Use --system {listing(having, 'or')}."
    return Batch(
        f"{group} fillable" if options.fillable else group,
        _printed(rendering, requests),
        complete=False,
        notes=() if requests else (why,),
    )


def _subjects(rendering: RenderContext, name: str, options: SheetOptions) -> list[Entry]:
    """The entries of that name that a blank sheet can be for: one a game."""
    games, library = rendering.games, rendering.library
    systems = rendering.games_for_blanks()
    possible = [
        entry
        for entry in library.entries
        if entry.system in systems and blank_kinds(games[entry.system], entry)
    ]
    found = [one for one in possible if fold(name) in (fold(one.name), library.slug(one))]
    if found:
        return list({one.system: one for one in reversed(found)}.values())
    if not options.blank_for and fold(name) in (fold(c.name) for c in library.all("character")):
        raise UsageError("a blank sheet is nobody's; use --blank or --name, not both")
    named = (one for one in library.entries if fold(one.name) == fold(name))
    if other := next((one for one in named if blank_kinds(games[one.system], one)), None):
        raise UsageError(f"{other.name} is of another game; add --system {other.system}")
    names = [one.name for one in possible]
    cure = did_you_mean(name, names) or "."
    choice = f"It can be for {listing(names, 'or', most=40)}." if names else "Leave out the name."
    raise UsageError(f'there is nothing named "{name}" for a blank sheet to be for{cure} {choice}')


def _slugs(rendering: RenderContext, system: str) -> set[str]:
    library = rendering.library
    return {
        library.slug(e) for e in library.entries if e.system == system and e.definition.has_sheet
    }


def _stem(rendering: RenderContext, character: Entry, taken: Container[str]) -> str:
    """A sheet must not take the place of the one for players, nor a crew's that of a character."""
    library, slug = rendering.library, rendering.library.slug(character)
    if character.kind != "character":
        whole, kinds = library.whole or library, rendering.games[character.system].kinds
        others = (name for name in kinds if kinds[name].has_sheet and name != character.kind)
        rivals = (one for kind in others for one in whole.all(kind, character.system))
        slug += f"--{character.kind}" * any(library.slug(one) == slug for one in rivals)
    return form_name(slug, "secret" if library.holds_secrets(character) else None, taken)


def _path(system: str, slug: str, options: SheetOptions, taken: Container[str]) -> str:
    return f"sheets/{system}/{form_name(slug, 'fillable' if options.fillable else None, taken)}.pdf"


def _printed(rendering: RenderContext, requests: dict[str, Request]) -> tuple[Artifact, ...]:
    library, artifacts = rendering.library, []
    documents = lay_out(rendering, list(requests.values()), "Laying out sheets")
    for path, request in requests.items():
        shown = library.shown_with(*filter(None, [request.entry]), *request.also_shows)
        is_public, document = not any(map(library.is_secret, shown)), documents[request]
        pdf = accessible_pdf(rendering.press, path, document)
        file = Artifact(path, pdf, counted(document.pages, "page"))
        artifacts.append(replace(file, subject=request.entry, shows=shown) if is_public else file)
    return tuple(artifacts)
