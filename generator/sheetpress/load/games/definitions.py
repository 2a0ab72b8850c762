"""Every game that a project can use. Each is read only when it is first asked for."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from sheetpress.games.definition import Definition
from sheetpress.load import limits, mistakes
from sheetpress.load.games.define import define
from sheetpress.load.games.extending import extended, with_design_of
from sheetpress.load.games.needed_by_odds import parts_lost
from sheetpress.load.games.translating import carried, game_words, translated
from sheetpress.load.games.written import Written
from sheetpress.load.shaping.schema import Rule, rule_for
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.syntax.nodes import ASIDES, moved
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import intended, matching, plain, quoted, shown_place
from sheetpress.model.bundled import CONTENT, GAME_FILE, GAMES, GAMES_WITH_ODDS
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Source
from sheetpress.model.text.game_words import AS_WRITTEN
from sheetpress.model.text.language import ENGLISH, Language
from sheetpress.model.text.names import listing, slug

RESERVED_NAMES = (
    *("common", "site", "init", "preview", "themes", "looks"),
    *("assets", "downloads", "rules"),
)
"""A game's name is that of a folder of templates, and of one in the site."""
_GAME_LINE = re.compile(r"""(?m)^["']?game["']?: *["']?([\w-]+)""")
LONGEST_NAME = 40
_LONGEST_LINEAGE = 10


@dataclass(frozen=True, eq=False)
class GameFile:
    """A document with a top-level `game`. `problems` were found before it could be read."""

    name: str
    fields: dict[str, Node]
    node: Node
    source: Source
    builtin: bool
    problems: tuple[Problem, ...] = ()


class Definitions(Mapping[str, Definition]):
    """The project's own games, then the built-in ones that it does not replace.

    Looking one up raises ProblemsError if its file has mistakes.
    """

    def __init__(
        self, files: Collection[GameFile] = (), language: Language = ENGLISH, tag: str = "en"
    ) -> None:
        """`tag` is the project's language, which a game may have though no catalogue does."""
        self.language, self._tag = language, tag
        self._knowing: dict[str, Definition] = {}
        self._translated: dict[str, Definition] = {}
        self.own: dict[str, GameFile] = {}
        self._clashes: dict[str, Problem] = {}
        for file in files:
            if (first := self.own.setdefault(file.name, file)) is not file:
                where = shown_place(_name_node(first).place(first.source))
                message = f"there is another game named {quoted(file.name)}, at {where}; rename one"
                place = _name_node(file).place(file.source)
                self._clashes[file.name] = mistakes.DUPLICATE_NAME.at(place, message)
        self._read: dict[tuple[str, bool], tuple[Definition, Written] | ProblemsError] = {}
        self._reading: list[str] = []
        self._rules: dict[tuple[str, str], Rule] = {}

    def __getitem__(self, name: str) -> Definition:
        if name not in self:
            raise KeyError(name)
        if name not in self._knowing:
            game, written = self._game(name, name not in self.own)
            if self.language is not ENGLISH or carried(written, self._tag):
                game = replace(game, synonyms=game_words(game, written, self.language, self._tag))
            self._knowing[name] = game
        return self._knowing[name]

    def translated(self, name: str) -> Definition:
        """The game as it is printed. Raises ProblemsError."""
        game = self[name]
        if name not in self._translated:
            words, written = game.synonyms, self.written(name)
            self._translated[name] = (
                game if words is AS_WRITTEN else translated(game, written, words)
            )
        return self._translated[name]

    def written(self, name: str) -> Written:
        return self._game(name, name not in self.own)[1]

    def __contains__(self, name: object) -> bool:
        return name in self.own or name in GAMES

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys((*self.own, *GAMES)))

    def __len__(self) -> int:
        return len({*self.own, *GAMES})

    def faults(self, name: str) -> tuple[Problem, ...]:
        try:
            self[name]
        except ProblemsError as error:
            return error.problems
        return ()

    def sound(self, names: Iterable[str]) -> list[Definition]:
        return [self[name] for name in names if not self.faults(name)]

    def rule(self, system: str, kind: str) -> Rule:
        if (system, kind) not in self._rules:
            self._rules[system, kind] = Rule(
                self[system].schemas[kind], words=self[system].synonyms
            )
        return self._rules[system, kind]

    def unknown(self, name: str, others: Collection[str] = ()) -> str:
        known = tuple(others or self)
        close = intended(name, known)
        cure = f'did you mean "{close}"?' if close else f"use {listing(known, 'or')}"
        return f"unknown system {quoted(name)}; {cure}"

    def _game(self, name: str, builtin: bool) -> tuple[Definition, Written]:
        if (name, builtin) not in self._read:
            self._reading.append(name)
            try:
                read = _built_in(name) if builtin else self._defined(self.own[name])
                self._read[name, builtin] = read
            except ProblemsError as error:
                self._read[name, builtin] = error
            self._reading.pop()
        if isinstance(game := self._read[name, builtin], ProblemsError):
            raise ProblemsError(*game.problems)
        return game

    def _defined(self, file: GameFile) -> tuple[Definition, Written]:
        if file.problems:
            raise ProblemsError(*file.problems)
        if _size(file.fields) > limits.GAME_VALUES:
            message = f"this game has more than {limits.GAME_VALUES:,} values"
            raise ProblemsError(mistakes.TOO_LARGE.at(_name_node(file).place(file.source), message))
        rule, shaper = rule_for("common", "game"), Shaper(file.source, trusted=file.builtin)
        data, node = shaper.mapping(moved(file.node, file.fields), rule, "this game")
        problems = shaper.problems
        problems += filter(None, [None if file.builtin else self._clashes.get(file.name)])
        if not file.name or file.name in RESERVED_NAMES or len(file.name) > LONGEST_NAME:
            message = "a game cannot have this name; give it a short one of its own, such as ferry"
            problems.append(mistakes.BAD_GAME.at(_name_node(file).place(file.source), message))
        if problems:
            raise ProblemsError(*problems)
        written, parent = Written.of(data, node, file.source, rule), None
        if "extends" in written:
            parent, inherited = self._parent(file.name, written["extends"])
            written = extended(inherited, written, problems)
        elif file.name in GAMES_WITH_ODDS and not file.builtin:  # a copy, to change
            parent, original = self._game(file.name, builtin=True)
            written = with_design_of(original, written)
        odds_of = parent.odds_of if parent else file.name if file.name in GAMES_WITH_ODDS else None
        try:
            game = define(file.name, written, file.builtin, parent, odds_of)
        except ProblemsError as error:
            raise ProblemsError(*problems, *error.problems) from None
        if odds_of and parent and (lost := list(dict.fromkeys(parts_lost(game)))):
            message = (
                f"the odds of {odds_of} need {listing(map(quoted, lost))} as it has "
                f"them; keep them so, or copy its {GAME_FILE} under another name and change that"
            )
            place = written["extends" if "extends" in written else "game"].place
            problems.append(mistakes.BAD_GAME.at(place, message))
        if problems:
            raise ProblemsError(*problems)
        return game, written

    def _parent(self, child: str, written: Written) -> tuple[Definition, Written]:
        """A game that extends its own name changes the built-in one."""
        choices = [name for name in self if name != child or name in GAMES]
        name = matching(written.value, choices)
        if not name:
            raise ProblemsError(
                mistakes.UNKNOWN_SYSTEM.at(written.place, self.unknown(written.value, choices))
            )
        builtin = name == child or name not in self.own
        if not builtin and (name in self._reading or len(self._reading) > _LONGEST_LINEAGE):
            chain = " → ".join([*self._reading, name])
            message = f"these games extend each other without end, or too many times: {chain}"
            raise ProblemsError(mistakes.BAD_GAME.at(written.place, message))
        return self._game(name, builtin)


def game_file(document: Node, source: Source, builtin: bool) -> GameFile | None:
    """The game that a document defines. Any lists of entries beside it are left out."""
    fields = document.fields
    key = matching("game", fields)
    # An anchor may stand under any key.
    if not key or type(fields[key]) is not Node or not isinstance(name := fields[key].value, str):
        return None
    rule = rule_for("common", "game")
    # A game may have a kind of entry whose plural is "dice".
    settings = (k for k in fields if rule.field_for(k) not in (None, "dice"))
    kept = {*settings, *(k for k, node in fields.items() if not _is_content(k, node))}
    own = {k: node for k, node in fields.items() if k in kept}
    return GameFile(slug(name), own, document, source, builtin)


def unreadable_game(source: Source, errors: list[Problem]) -> GameFile | None:
    """A file that is no YAML may still say which game it is, whose content is then not blamed."""
    if not (match := _GAME_LINE.search(source.text)):
        return None
    name = Node(match[1])
    return GameFile(slug(match[1]), {"game": name}, name, source, False, tuple(errors))


def _is_content(key: str, node: Node) -> bool:
    items = node.value if isinstance(node.value, list) else []
    named = (isinstance(item.value, dict) and matching("name", item.value) for item in items)
    return (
        key.startswith(ASIDES) or plain(key) in ("system", "layouts", "cardlayouts") or any(named)
    )


def _size(value: object) -> int:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(_size(part.value) for part in parts)


def _name_node(file: GameFile) -> Node:
    return file.fields[matching("game", file.fields) or "game"]


def _built_in(name: str) -> tuple[Definition, Written]:
    path = CONTENT / name / GAME_FILE
    return _built_in_as_written(path, path.read_bytes())


@lru_cache(maxsize=2 * len(GAMES))
def _built_in_as_written(path: Path, content: bytes) -> tuple[Definition, Written]:
    """Kept between the preview's builds. In a checkout the file may be edited meanwhile."""
    problems: list[Problem] = []
    source = Source(path, content.decode())
    file = game_file(read_yaml(source, problems)[0], source, builtin=True)
    if problems or not file:
        raise ProblemsError(*problems)
    return Definitions()._defined(file)
