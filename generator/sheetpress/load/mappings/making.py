"""Makes an entry's fields from a group of another tool's values, as a mapping says."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from sheetpress.formulas import limits
from sheetpress.formulas.budget import Budget, Frame, short
from sheetpress.formulas.evaluate import Run
from sheetpress.formulas.syntax import parse_formula, parse_text
from sheetpress.formulas.tree import EvaluationError, FormulaError, Tree
from sheetpress.formulas.values import as_text
from sheetpress.games.mistakes import FORMULA_FAILED
from sheetpress.load import mistakes
from sheetpress.load.mappings.formulas import is_nothing, runnable, using
from sheetpress.load.mappings.functions import FUNCTIONS, function
from sheetpress.load.mappings.groups import Group, as_list
from sheetpress.load.mappings.mapping import Mapping, Written, is_new, notes_of
from sheetpress.load.mappings.rest import Rest
from sheetpress.load.mappings.values import markdown, unindented
from sheetpress.load.syntax.nodes import moved
from sheetpress.load.words import plain, quoted, shown_place
from sheetpress.model.bundled import MAPPINGS
from sheetpress.model.problem import ProblemsError, UsageError
from sheetpress.model.source import Node, Source

_HOLE = r"((?:(?![{stops}])(?:[^\[\]<]|\[[^\[\]<]{{0,60}}\])){{0,400}}+)"
"""It never gives back what it took, so a stranger's pattern is as quick as ours."""
_BRACKETS = ("{}", "()")
_DEEPEST_MARKS = 3
_STEPS_A_TRY = 50
_LOST = "…"
_OUR_ALLOWANCE = 10
"""Times the usual steps. Our recipes go through all of an actor's items, however many."""


class Maker:
    """For one mapping and one file. Its methods raise ProblemsError.

    `every` gives the game's entries of a kind, as they are written.
    """

    def __init__(
        self, mapping: Mapping, document: Node, source: Source, every: Callable[[str], list[Node]]
    ) -> None:
        self.mapping, self._source = mapping, source
        self.file = self._entry = self._public = Group(document, self._derive)
        self._rest = self._new_rest()
        self.lost_marks: dict[str, Node] = {}
        """Those for which the mapping has no words, each with its first entry."""
        self.withheld = Counter[str]()
        """How many of each sort of thing the mapping has kept for the game master."""
        self.answered: set[Node] = set()
        """The parts of its `secret` and `gm_notes` that have found a value in some entry."""
        self._budget, self._runs = Budget(), dict[object, Run]()
        self._tables = Group(Node({}), _no_values)
        entries = cache(lambda kind: list(map(self._tables.value_of, every(kind))))
        self._functions = FUNCTIONS | {
            "unmarked": function("unmarked(text)", "group text", self._unmarked),
            "rest": function("rest(this)", "any", self._rest_in_words),
            "every": function("every(spell)", "text", entries),
        }

    def check(self) -> None:
        """Reads the formulas that no entry may come to use, too."""
        mapping = self.mapping
        tests = (mapping.top.get("when"), *(recipe.get("when") for recipe in mapping.recipes))
        for part in (*tests, *mapping.secret, *mapping.values.values()):
            if part.node.text:
                self._compiled(part, parse_formula)
        fields = (one.get("fields") for one in mapping.recipes)
        for part in (*mapping.marks.values(), *mapping.gm_notes, *fields):
            for text in _texts(part):
                self._compiled(text, parse_text)

    def passes(self, test: Written, group: Group) -> bool:
        self._entry, self._budget = group, Budget()
        return not test.node.text or bool(self._run(test, group, parse_formula))

    def would_hide(self, group: Group) -> bool:
        """Whether it finds a secret there, by any part that our own mappings lack."""
        self._entry, self._budget, mapping = group, Budget(), self.mapping
        tests, notes = filter(is_new, mapping.secret), filter(is_new, mapping.gm_notes)
        is_secret = any(self._run(test, group, parse_formula) for test in tests)
        return is_secret or any(self._notes(part, group) for part in notes)

    def fields(self, recipe: Written, group: Group) -> Node:
        self._entry, self._budget = group, Budget()
        is_ours = recipe.source.path.parent == MAPPINGS
        self._budget.steps *= _OUR_ALLOWANCE if is_ours else 1
        self._rest = self._new_rest()
        group.reads.clear()
        self._tables.reads.clear()
        self._public, secret_names = self._without_secret_items(group)
        # These come first, so that `rest` finds them read.
        group.reads.spell_out = markdown
        notes = [self._notes(part, group) for part in (*self.mapping.gm_notes, *notes_of(recipe))]
        group.reads.spell_out = None
        # Our own recipes need secret items for their sums, and know not to print them.
        readable = group if is_ours else self._public
        made = {
            "secret" if plain(key) == "secret" else key: self._made(part, readable)
            for key, part in recipe.fields.items()
            if plain(key) != "gmnotes"
        }
        self.withheld += Counter(
            {"private text": sum(map(len, notes)), "secret item": len(secret_names)}
        )
        notes.append([", ".join(secret_names)])
        made["gm_notes"] = list(dict.fromkeys(one for some in notes for one in some))
        made["secret"] = self._is_secret(group) or made.get("secret")
        return moved(group.node, self._node(made).value)

    def rest(self, recipe: Written) -> tuple[Rest, dict[str, Node]]:
        """What the `recipe` did not read of the entry that it has just made."""
        self._rest.prints = recipe.get("rest").node.text or self.mapping.rest or "all"
        return self._rest, self._rest.of(self._public.node)

    def _new_rest(self) -> Rest:
        return Rest(self.file.reads, self.mapping, lambda t: self._unmarked(self._entry, t))

    def _rest_in_words(self, group: Any) -> str:
        if not isinstance(group, Group):
            return ""
        is_named = group.node.fields.get("name") in group.reads.seen
        named = group if is_named else group.parent or group
        at, inner = tuple[str, ...](), group
        while inner.parent and inner.parent is not self._entry.parent:
            at, inner = (inner.key, *at), inner.parent
        words = markdown(Node(self._rest.of(group.node, as_text(named["name"]), at)))
        group.reads.add_all_of(group.node)
        return words

    def _notes(self, part: Written, group: Group) -> list[str]:
        notes = [
            markdown(self._node(one)) if isinstance(one, dict) else as_text(one)
            for one in _listed(self._made(part, group))
        ]
        self.answered.update([part.node] if notes else ())
        return notes

    def _is_secret(self, group: Group) -> bool:
        answers = {test.node: self._run(test, group, parse_formula) for test in self.mapping.secret}
        self.answered.update(test for test, answer in answers.items() if answer is not None)
        return any(answers.values())

    def _without_secret_items(self, group: Group) -> tuple[Group, list[str]]:
        """And the names of those items."""
        fields, secrets = dict(group.node.fields), list[Group]()
        for key, node in fields.items() if self.mapping.secret else ():
            if isinstance(node.value, list):
                items = (group.value_of(one, key) for one in node.value if one.fields)
                found = {one.node: one for one in items if self._is_secret(one)}
                fields[key] = moved(node, [one for one in node.value if one not in found])
                secrets += found.values()
        public = group.with_node(moved(group.node, fields), group.parent, group.key)
        return public, list(map(as_text, secrets))

    def _made(self, part: Written, group: Group) -> Any:
        if isinstance(part.node.value, list):
            return [one for item in part.items for one in _listed(self._made(item, group))]
        if "each" in part.fields:
            part.allow_only(("each", "key", "value"))
            start = len(group.reads.used)
            members = as_list(self._run(part.get("each"), group, parse_formula))
            del group.reads.used[start:]  # it only chooses them
            members = [one for one in members if isinstance(one, Group)]
            values = [self._made(part.get("value"), one) for one in members]
            keys = (as_text(self._made(part.get("key"), one)) for one in members)
            return dict(zip(keys, values, strict=True)) if "key" in part.fields else values
        if part.fields:
            return {key: self._made(inner, group) for key, inner in part.fields.items()}
        return self._run(part, group, parse_text)

    def _node(self, value: Any) -> Node:
        """At the entry's place, and without what is nothing."""
        at = Node(None, self._entry.node.line, self._entry.node.column)
        if isinstance(value, Group):
            value.reads.add_all_of(value.node)
            return value.node
        if not isinstance(value, dict | list):
            return moved(at, "true" if value is True else as_text(value))
        if isinstance(value, list):
            return moved(at, [one for one in map(self._node, _listed(value)) if one.value])
        nodes = {key: self._node(one) for key, one in value.items() if not is_nothing(one)}
        return moved(at, {key: node for key, node in nodes.items() if node.value})

    def _derive(self, group: Group, name: str) -> Any:
        part = self.mapping.values[name]
        if isinstance(part.node.value, str):
            return self._run(part, group, parse_formula)
        return self._tables.value_of(part.node)

    def _unmarked(self, group: Group, text: str) -> str:
        """Marks within marks are replaced from the inside."""
        text = unindented(text)
        for _ in range(_DEEPEST_MARKS):
            before, text = text, self._with_marks_replaced(group, text)
            if text == before:
                break
        for pattern in self.mapping.marks:
            for found in _pattern(pattern).finditer(text):
                self.lost_marks.setdefault(found[0], self._entry.node)
            text = _pattern(pattern).sub(_LOST, text)
        return text

    def _with_marks_replaced(self, group: Group, text: str) -> str:
        """A mark that gives nothing is left for the patterns after it."""
        for pattern, part in self.mapping.marks.items():

            def words(found: re.Match[str], part: Written = part) -> str:
                value = self._run(part, group, parse_text, list(found.groups()))
                return found[0] if value is None else as_text(value)

            self._budget.spend(text.count(pattern.partition("*")[0]) * _STEPS_A_TRY, 0)
            text = _pattern(pattern).sub(words, text)
            short(text, Frame(group, {}, self._budget, "", {}), 0)
        return text

    def _compiled(self, part: Written, parse: Callable[[str], Tree]) -> Run:
        key, text = (part.node, parse), part.node.text
        if key not in self._runs:
            try:
                tree = parse(text)
                # Alone in its braces, a list stays a list.
                tree = tree.parts[0] if tree.op == "text" and len(tree.parts) == 1 else tree
                run = runnable(tree, self._functions, ("part",))
                is_test = any(part.node is test.node for test in self.mapping.secret)
                self._runs[key] = using(run, tree.op, is_test)
            except FormulaError as error:
                if part.source.path == Path():
                    raise UsageError(f"map: in {quoted(text)}, {error.message}") from None
                place = part.node.place(part.source).within(text, error.offset)
                raise ProblemsError(mistakes.BAD_FORMULA.at(place, error.message)) from None
        return self._runs[key]

    def _run(
        self, part: Written, group: Group, parse: Callable[[str], Tree], holes: Any = None
    ) -> Any:
        text = part.node.text
        run = self._compiled(part, parse)
        try:
            self._budget.spend(1 + len(text) // 10, 0)
            return run(Frame(group, {"part": holes}, self._budget, "", {}))
        except EvaluationError as error:
            fault = error.message
        except RecursionError:
            fault = f"needs too many other values, one after another; use under {limits.DEPTH}"
        is_filed = part.source.path != Path()
        which = f"at {shown_place(part.node.place(part.source))}" if is_filed else quoted(text)
        place = self._entry.node.place(self._source)
        raise ProblemsError(
            FORMULA_FAILED.at(place, f"for this entry, the formula {which} {fault}")
        )


def _no_values(group: Group, name: str) -> Any:
    raise KeyError(name)


def _listed(value: Any) -> list[Any]:
    return [one for one in (value if isinstance(value, list) else [value]) if not is_nothing(one)]


def _texts(part: Written) -> Iterator[Written]:
    if part.node.text:
        yield part
    for node in part.node.children:
        if node is not part.node.fields.get("each"):
            yield from _texts(Written(node, part.source))


@cache
def _pattern(written: str) -> re.Pattern[str]:
    """Each `*` takes all up to the character that follows it, and any square brackets whole.

    It stays within the brackets that it is written in.
    """
    before, *rest = re.split(r"\*+", written)
    pattern = re.escape(before)
    for after in rest:
        around = (pair for pair in _BRACKETS if before.count(pair[0]) > before.count(pair[1]))
        stops = re.escape((after[:1] or " ") + "".join(around))
        pattern += _HOLE.format(stops=stops) + re.escape(after)
        before += after
    return re.compile(pattern)
