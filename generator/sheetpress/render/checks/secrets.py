"""Finds where public content gives a secret away, which no renderer can prevent."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from sheetpress.model.content.entry import Entry
from sheetpress.model.content.library import Library
from sheetpress.model.content.links import LINK, Target, name_of
from sheetpress.model.content.roll_calls import CALL
from sheetpress.model.content.secret_marks import PUBLIC
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place, Step
from sheetpress.model.text.names import counted, fold, listing
from sheetpress.render import mistakes
from sheetpress.render.places import file_and_line

_UNPRINTED = ("image", "icon")
_UNSEEN = re.compile(rf"<!--.*?(?:-->|\Z)|{LINK.pattern}", re.DOTALL)  # links have their own check
# Chinese and Japanese have no spaces, so each of their characters is a word here.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
_WORD_OR_BREAK = re.compile(rf"{_WORD.pattern}|\n *\n")  # no name runs on to the next paragraph
_HEAD_END = re.compile(r":| - |[–—(]")


@dataclass(frozen=True)
class _Mention:
    """A secret's name in public text. Unless it `is_certain`, it may be meant, or a plain word."""

    secret: Entry
    place: Place
    is_certain: bool


def check_secrets(library: Library) -> Iterator[Problem]:
    for mention in _mentions(library):
        if mention.is_certain:
            yield from giveaway(mention.place, "this names", mention.secret, library)


def giveaway(place: Place, verb: str, secret: Target | str, library: Library) -> Iterator[Problem]:
    """The error at public text that names or shows a secret, unless its line says that it may."""
    kind = secret.kind.replace("_", " ") if isinstance(secret, Entry) else "page"
    what = secret if isinstance(secret, str) else f'{kind} "{name_of(secret)}"'
    cure = f"hide these words, or if players may read them, put {PUBLIC} on this line"
    if isinstance(secret, Entry) and library.is_held_in_secret(secret):
        cure = 'only secrets hold it, so hide these words, or give it "secret: false"'
    problem = mistakes.SECRET_LINK.at(
        place, f"{verb} the secret {what} where players see it; {cure}"
    )
    if PUBLIC not in problem.excerpt:
        yield replace(problem, subject=what)


def one_for_each_secret(problems: Iterable[Problem]) -> Iterator[Problem]:
    """A vault may link to one secret hundreds of times. Other problems are left as they are."""
    by_secret = defaultdict(list)
    for problem in problems:
        if problem.subject:
            by_secret[problem.subject].append(problem)
        else:
            yield problem
    advice = (
        f'. With "ignore: [{mistakes.SECRET_LINK.name}]" in sheetpress.yaml, secrets\' names show'
    )
    for first, *others in sorted(sorted(set(same)) for same in by_secret.values()):
        where = listing(dict.fromkeys(f"{one.file}:{one.line}" for one in others), most=5)
        more = f" (so too in {counted(len(others), 'other place')}: {where})" * bool(others)
        yield replace(first, message=first.message + more + advice)
        advice = ""


def secrecy_notes(library: Library) -> Iterator[str]:
    """For whoever is about to publish the game master's `library`."""
    if secrets := [e for e in library.selected if library.is_secret(e) and not e.builtin]:
        kinds = Counter((e.kind, e.definition.plural) for e in secrets)  # labels may be translated
        amounts = (counted(count, *words).replace("_", " ") for words, count in kinds.items())
        yield f"The site leaves out your secrets: {listing(amounts)}."
    places: dict[str, Place] = {}
    for mention in _mentions(library):
        if not mention.is_certain:
            places.setdefault(mention.secret.name, mention.place)
    if places:
        each = (f"{name} ({file_and_line(at)})" for name, at in places.items())
        yield f"Text that players read has the name of a secret: {listing(each)}."


def _mentions(library: Library) -> Iterator[_Mention]:
    names = _Names(library)
    if not names.by_start:
        return
    for entry in library.to_check:
        if entry.builtin or library.is_secret(entry):
            continue
        references = {at.path for _, at in library.references.get(entry, ()) if not at.in_text}
        references |= {(*path, "name") for path in references if path}
        is_table = entry.definition.is_roll_table  # players get no call of a secret one
        for path, text in _texts(entry.data):
            is_bond = "bonds" in (path[0], *path[2:3])
            text = CALL.sub(" ", text) if path[0] == "rows" and is_table else text
            if path in references or not (is_bond or names.may_be_in(text)):
                continue
            if path[0] not in _UNPRINTED and library.is_public(entry, path):
                yield from names.find(text, entry.place(*path), entry.system, is_bond)
    for page in library.selected_pages:
        if not page.builtin:
            yield from names.find(page.body, page.start, page.system, is_bond=False)


def _texts(value: Any, path: tuple[Step, ...] = ()) -> Iterator[tuple[tuple[Step, ...], str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for step, part in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(part, int):
                yield from _texts(part, (*path, step))


class _Names:
    """The names that only secrets have, by their first two words, since many start with `The`."""

    def __init__(self, library: Library) -> None:
        self._library = library
        public = {(e.system, fold(e.name)) for e in library.entries if not library.is_secret(e)}
        used = set(library.selected)
        self.by_start: dict[str, list[tuple[list[str], Entry]]] = defaultdict(list)
        self._by_surname: dict[str, list[Entry]] = defaultdict(list)
        known = {name.rpartition(" ")[2] for _, name in public}
        for entry in filter(library.is_secret, library.entries):
            is_ours = not entry.builtin or entry in used
            words = _WORD.findall(entry.name)
            if is_ours and words and (entry.system, fold(entry.name)) not in public:
                self.by_start[" ".join(words[:2]).casefold()].append((words, entry))
                surname = fold(entry.name).rpartition(" ")[2]
                if entry.kind == "character" and surname not in known:
                    self._by_surname[surname].append(entry)

    def may_be_in(self, text: str) -> bool:
        """Far quicker than `find`, and false of nearly every text."""
        words = [word.casefold() for word in _WORD.findall(_UNSEEN.sub(" ", text))]
        return not self.by_start.keys().isdisjoint((*words, *map(" ".join, pairwise(words))))

    def find(
        self, text: str, start: Place, system: str | None, is_bond: bool
    ) -> Iterator[_Mention]:
        text = _UNSEEN.sub(" ", text)
        words = _WORD_OR_BREAK.findall(text.strip())
        # The `Name` of a bond written `Name: sentence` is a name however it is spelt.
        head = fold(_HEAD_END.split(text, 1)[0].strip(" *_")) if is_bond else ""
        seen = {secret for secret in self._by_surname.get(head, ()) if secret.system == system}
        yield from (_Mention(secret, start, True) for secret in sorted(seen, key=lambda e: e.name))
        for index, word in enumerate(words):
            starts = (word.casefold(), " ".join(words[index : index + 2]).casefold())
            for name, secret in (one for key in starts for one in self.by_start.get(key, ())):
                if secret in seen or system not in (None, secret.system):
                    continue
                written, is_head = words[index : index + len(name)], head == fold(secret.name)
                # `the Crowd` is The Crowd, but `the crowd` is not.
                if is_head or (written[1:] == name[1:] if name[1:] else written == name):
                    seen.add(secret)
                    is_plain = bool(name[1:]) and (is_bond or bool(secret.get("secret")))
                    is_plain |= words == name and (bool(name[1:]) or secret.kind == "character")
                    place = start if is_head else start.find(" ".join(written))
                    yield _Mention(secret, place, is_head or is_plain)
