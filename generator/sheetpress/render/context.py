"""What every renderer works with: the checked content, looks, templates and the press."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from sheetpress.games.event import AnyEvent
from sheetpress.games.games import Games
from sheetpress.games.secret_picks import players_library
from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.links import links_in
from sheetpress.model.output.artifact import Batch
from sheetpress.model.printing.focus import crop
from sheetpress.model.problem import NoMatchError, Problem, UsageError
from sheetpress.model.project import Project
from sheetpress.model.text.language import direction_of
from sheetpress.model.text.names import did_you_mean, fold, listing
from sheetpress.render.icons.drawing import Icons
from sheetpress.render.icons.symbols import Symbols
from sheetpress.render.looks.look import Look, make_look
from sheetpress.render.markdown import images_in, unwrapped
from sheetpress.render.markdown.paper import for_paper
from sheetpress.render.pictures.images import find_image, paper_address, picture_size
from sheetpress.render.press.jobs import Press
from sheetpress.render.text.directives import Directive, directives_of
from sheetpress.render.text.links import Links
from sheetpress.render.text.story import with_numbers
from sheetpress.render.text.typography import typeset
from sheetpress.render.text.writer import TextWriter

if TYPE_CHECKING:
    from sheetpress.render.templating.templates import Templates

Maker = Callable[["RenderContext"], Batch]


@dataclass(eq=False)
class RenderContext:
    """A renderer adds to `problems` what it finds but can carry on from."""

    project: Project
    games: Games
    press: Press
    remake: Callable[["RenderContext", Mapping[str, Maker]], list[Batch]] | None = None
    problems: list[Problem] = field(default_factory=list)
    set_aside: list[Problem] = field(default_factory=list)
    """A book's problems, which do not stop `build`, and which the preview shows."""
    _looks: dict[tuple[str, str], Look] = field(default_factory=dict)
    _templates: dict[str, "Templates"] = field(default_factory=dict)

    @property
    def library(self) -> Library:
        return self.games.library

    @property
    def language(self) -> str:
        return self.project.language

    @property
    def direction(self) -> str:
        return direction_of(self.language)

    @cached_property
    def players(self) -> "RenderContext":
        """The same, less the secrets. All that players may have is rendered with this."""
        return self.with_library(players_library(self.library, self.games.definitions))

    @cached_property
    def icons(self) -> Icons:
        return Icons(self.project)

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.project, self.icons)

    @cached_property
    def links(self) -> Links:
        return Links(self.project, self.games)

    def with_library(self, library: Library) -> "RenderContext":
        return self if library is self.library else replace(self, games=self.games.within(library))

    def afresh(self) -> "RenderContext":
        """The same, with nothing yet worked out from the content."""
        return replace(self, games=self.games.within(self.library))

    def each(self, makers: Mapping[Any, Maker], *given: object) -> Batch:
        """What the makers make, but for any that the record says would make the same again.

        The reprs of a maker's key and of `given` hold all that it takes from its caller, apart from
        entries and pages. Whatever it works out from those, it works out with its own argument.
        """
        named = {repr((key, given)): make for key, make in makers.items()}
        batches = self.remake(self, named) if self.remake else [m(self) for m in named.values()]
        artifacts = tuple(file for batch in batches for file in batch.artifacts)
        notes = tuple(note for batch in batches for note in batch.notes)
        return replace(batches[0] if batches else Batch("", ()), artifacts=artifacts, notes=notes)

    def look(self, system: str, theme: str) -> Look:
        if (system, theme) not in self._looks:
            style = self.games[system].definition.style if system in self.games else None
            self._looks[system, theme] = make_look(self.project, system, theme, style)
        return self._looks[system, theme]

    def templates(self, theme: str) -> "Templates":
        if theme not in self._templates:
            from sheetpress.render.templating.templates import Templates  # Jinja is slow to import

            self._templates[theme] = Templates(self.project, theme, self.games)
        return self._templates[theme]

    def render(self, name: str, look: Look, /, **context: Any) -> str:
        """A template for paper. Besides `context` it sees the names given here."""
        text = self.templates(look.theme).render(
            name,
            look=look,
            game=self.games[look.system],
            title=self.project.settings.get("title", ""),
            prose=partial(self.prose, look),
            story_prose=partial(self.story_prose, look),
            inline=lambda entry, text: unwrapped(self.prose(look, entry, text)),
            picture=partial(self.picture, grey=look.ink_saver),
            picture_style=self.picture_style,
            **context,
        )
        if not name.endswith(".html.j2"):
            return text
        return typeset(self.symbols.on_paper(text, look.colours["ink"], look.ink_saver))

    def stylesheet(self, name: str, look: Look, /, **context: Any) -> str:
        """A style sheet for paper: the fonts, then the template `name`."""
        return look.fonts.css + self.render(name, look, **context)

    def prose(
        self,
        look: Look,
        entry: Entry | None,
        text: str | None,
        heading: int = 2,
        directives: Iterable[Directive] = (),
    ) -> Markup:
        """Some of an entry's Markdown as HTML for paper, where a link is its plain name."""
        writer = TextWriter(
            self.links,
            lambda to: to.on_the_web,
            partial(paper_address, grey=look.ink_saver),
            partial(self.directive, "common/kit-directive.html.j2", look),
            bare_links=False,
        )
        return Markup(for_paper(writer.text(entry, text or "", heading, directives)))

    def story_prose(
        self,
        look: Look,
        entry: Entry,
        text: str | None,
        heading: int = 2,
        event: AnyEvent | None = None,
        for_players: bool = False,
    ) -> Markup:
        """`prose` with directives. A link to an `event`'s handout or scene gives its number."""
        text = with_numbers(text, event, for_players) if text and event else text or ""
        campaign = (event or self.games.view(entry)).campaign if "{" in text else None
        # A faulty one stays as it was typed.
        sound = (one for one in directives_of(entry, text, campaign) if not one.fault(self.games))
        return self.prose(look, entry, text, heading, sound)

    def directive(self, name: str, look: Look, directive: Directive, /, **context: Any) -> str:
        """As the template `name` draws it."""
        if directive.fault(self.games):  # its page is outside the PATHs, or it would be reported
            return ""
        value = directive.resolve(self.games)
        return self.render(name, look, kind=directive.kind, value=value, **context)

    def borrowed_by(self, entry: Entry, text: str) -> list[str | None]:
        """What a text's `prose` takes from other files: its pictures, and its links' words."""
        words = (self.links.resolve(link, entry).words for link in links_in(text))
        return [*(self.picture(entry, path) for path in images_in(text)), *words]

    def picture(self, entry: Entry, written: str | None = None, grey: bool = False) -> str | None:
        """The address of an entry's `image`, or of another picture that it names."""
        path = self.picture_file(entry, written)
        return paper_address(path, grey) if path else None

    def picture_style(self, entry: Entry, window: tuple[float, float] = (1, 1.1)) -> str:
        """CSS that fits an entry's `image`, or crops it, in a place of about this shape."""
        file = self.picture_file(entry)
        if not file or entry.get("image_fit") == "contain":
            return "object-fit:contain;object-position:50% 50%"
        across, down = crop(picture_size(file), window, entry.get("image_focus", ""))
        return f"object-position:{across:.1%} {down:.1%}"

    def picture_file(self, entry: Entry, written: str | None = None) -> Path | None:
        written = entry.get("image") if written is None else written
        return find_image(written, entry.source.path, self.project) if written else None

    def games_for_blanks(self) -> list[str]:
        """The game that was named, else those that the content uses."""
        named = self.library.default_system
        games = (
            [named] if named else [e.system for e in self.library.selected] or self.library.systems
        )
        if not games:
            raise UsageError(f"say which game with --system: {listing(self.games, 'or')}")
        return list(dict.fromkeys(games))

    def named(self, kind: str, name: str) -> list[Entry]:
        """The selected entries that the user asked for by name: one, or one a game."""
        entries = self.library.chosen(kind)
        if found := [e for e in entries if fold(name) in (fold(e.name), self.library.slug(e))]:
            return found
        raise no_match(kind, name, [entry.name for entry in entries])


def no_match(what: str, name: str, existing: list[str]) -> UsageError:
    """The error for a choice that matches nothing, naming what exists."""
    if not existing:
        return NoMatchError(f'there is no {what} "{name}": the content has no {what}s', name)
    guess = did_you_mean(name, existing) or "."
    names = listing(existing, most=40)
    return NoMatchError(f'there is no {what} "{name}"{guess} The {what}s are: {names}', name)
