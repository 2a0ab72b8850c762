"""Gives written values the keys and types of their schema, and reports what does not fit."""

from collections.abc import Iterator
from typing import Any

from sheetpress.load import limits, mistakes
from sheetpress.load.shaping.constraints import example, has_passed, objections
from sheetpress.load.shaping.scalars import UnfitError, typed
from sheetpress.load.shaping.schema import Rule
from sheetpress.load.syntax.nodes import CutShort, Faulty, Merged, moved
from sheetpress.load.words import intended, matching, quoted
from sheetpress.model.problem import Code, Problem
from sheetpress.model.source import Node, Source
from sheetpress.model.text.names import cure_among, fold, listing

Shaped = tuple[Any, Node]
"""A typed value, or None where it is empty or at fault, and a node of the same shape."""

_WANTED = {"integer": "a whole number", "number": "a number", "boolean": "true or false"}
_MOST_FIELDS_LISTED = 30


class Shaper:
    """Shapes one entry, or one file of settings. A value at fault is left out.

    With `trusted`, bounds are not checked: the built-in library's tests have done that.
    """

    def __init__(
        self, source: Source, trusted: bool = False, problems: list[Problem] | None = None
    ) -> None:
        self.source = source
        self.trusted = trusted
        # A CSV holds numbers as its owner's country writes them.
        self._local = source.grid and source.path.suffix.lower() in (".csv", ".tsv")
        self.problems = [] if problems is None else problems
        self.faults = 0
        self.harmless_faults = 0

    @property
    def fit_for_rules(self) -> bool:
        """Whether all that a game's rules might read was understood."""
        return self.faults == self.harmless_faults

    def value(self, node: Node, rule: Rule, key: str) -> Shaped:
        written = node.value
        if type(node) is not Node and self._is_spoiled(node, rule):
            return None, node
        if written is None or (isinstance(written, str) and not written.strip()):
            if rule.keeps_empty and "null" in rule.types:
                return [], node
            return "" if rule.keeps_empty and rule.type == "string" else None, node
        if rule.raw:
            return node, node
        if rule.type == "array" and isinstance(written, str) and "x-formula" in rule.schema:
            return written.strip(), node
        if rule.type == "array":
            return self._list(node, rule, key)
        if rule.type == "object":
            if "x-short" in rule.schema and _is_short(node, rule):
                node = moved(node, {rule.schema["x-short"]: node})
            return self.mapping(node, rule, quoted(key))
        if not isinstance(written, str):
            return self._not_scalar(node, rule, key)
        value: Any = written.strip()
        if rule.type != "string":
            try:
                value = typed(value, rule, self._local)
            except UnfitError as error:
                return self._fault(error.code, node, f"{quoted(key)} {error.complaint}")
        elif rule.choices:
            value = rule.choice_for(value)
            node = moved(node, value)
        elif rule.one_line:
            value = " ".join(value.replace("\u200b", "").split()) or None
        if value is None or self.trusted or has_passed(rule, value):
            return value, node
        return self._judged(value, node, rule, quoted(key))

    def mapping(self, node: Node, rule: Rule, label: str) -> Shaped:
        """Named fields, of which the sound ones are kept even if one is missing, or free keys."""
        if rule.each and isinstance(node.value, list):
            node = _without_dashes(node)
        if rule.each and rule.each.each and rule.schema.get("x-paths") and node.fields:
            node = moved(node, dict(_by_path(node, tuple(rule.each.each.fields))))
        if not isinstance(node.value, dict):
            found = quoted(node.value) if isinstance(node.value, str) else "a list"
            sample = example(rule) or "{name: value}"
            message = f"{label} must be written as in {sample}, not as {found}"
            return self._fault(mistakes.WRONG_TYPE, node, message)
        if rule.each:
            return self._free_keys(node, node.value, rule, label)
        data, nodes, excused = {}, {}, set()
        written: dict[str, Node] = {}
        for key, child in node.value.items():
            field = key if key in rule.fields else rule.field_for(key)
            if field is None:
                excused.add(self._unknown(key, child, rule))
            elif field not in written or self._overrides(key, child, written[field]):
                written[field] = child
        for field, field_rule in rule.fields.items():
            if field not in written:
                continue
            faults, harmless = self.faults, self.harmless_faults
            value, shaped = self.value(written[field], field_rule, field)
            if value is not None:
                data[field], nodes[field] = value, shaped
            if self.faults != faults:
                excused.add(field)
                if not field_rule.affects_rules:
                    self.harmless_faults = harmless + self.faults - faults
        if not self.trusted and not has_passed(rule, data):
            for code, message in objections(rule, data, label, excused):
                self._fault(code, node, message)
        return data or None, moved(node, nodes)

    def _free_keys(self, node: Node, written: dict[str, Node], rule: Rule, label: str) -> Shaped:
        assert rule.each
        faults, are_texts = self.faults, rule.schema.get("x-text-keys")
        chosen: dict[str, tuple[str, Node]] = {}
        for key, child in written.items():
            name = rule.name_for(key) if rule.names else " ".join(key.split())
            if name is None:
                cure = cure_among(key, rule.names.values())
                self._fault(
                    mistakes.BAD_VALUE, child, f"{label} has no {quoted(key)}{cure}", key=True
                )
            elif not name:
                self._fault(
                    mistakes.MISSING_FIELD, child, f"a value in {label} has no name", key=True
                )
            elif len(name) > limits.KEY_CHARACTERS and not are_texts:
                message = f"{quoted(name)} is longer than {limits.KEY_CHARACTERS} characters"
                self._fault(mistakes.TOO_LARGE, child, message, key=True)
            else:
                same = name if are_texts else fold(name)
                if same not in chosen or self._overrides(key, child, chosen[same][1]):
                    chosen[same] = name, child
        data, nodes = {}, {}
        for name, child in chosen.values():
            before = self.faults
            value, shaped = self.value(child, rule.each, name)
            if value is None and self.faults == before and _may_be_empty(rule.each):
                value, shaped = {}, moved(child, {})
            if value is not None:
                data[name], nodes[name] = value, shaped
            elif self.faults == before and rule.each.type != "string":
                message = f"{quoted(name)} needs {_wanted(rule.each)} after it"
                self._fault(mistakes.MISSING_FIELD, child, message, key=True)
            if value is None and rule.each.type == "integer":
                # A stand-in, so that the name is still looked up. The rules never see it.
                data[name], nodes[name] = rule.each.schema.get("minimum", 0), shaped
        if not data and self.faults != faults:
            return None, node
        value, shaped = self._judged(data, moved(node, nodes), rule, label)
        return value or None, shaped

    def _list(self, node: Node, rule: Rule, key: str) -> Shaped:
        assert rule.each
        written, items = node.value, node.listed
        if "object" in rule.types and rule.each.type == "string":
            items = [sentence for item in items for sentence in _sentences(item)]
        elif isinstance(written, str) and rule.schema.get("x-commas"):
            items = [moved(node, part) for part in written.split(",")]
        data, nodes = [], []
        for item in items:
            if isinstance(item.value, dict) and "object" not in rule.each.types:
                message = (
                    f"{quoted(key)} is a list of names alone, as in [first, second]; if a name "
                    "holds a colon, put it in quotes"
                )
                self._fault(mistakes.WRONG_TYPE, item, message)
                continue
            value, shaped = self.value(item, rule.each, key)
            if value is not None:
                data.append(value)
                alias = (item.key_line, item.key_column) if isinstance(written, list) else ()
                nodes.append(Node(shaped.value, shaped.line, shaped.column, *alias))
        if not data and not rule.keeps_empty:
            return None, node
        return self._judged(data, moved(node, nodes), rule, quoted(key))

    def _judged(self, value: Any, node: Node, rule: Rule, label: str) -> Shaped:
        found = [] if self.trusted or has_passed(rule, value) else objections(rule, value, label)
        for code, message in found:
            self._fault(code, node, message)
        return None if found else value, node

    def _is_spoiled(self, node: Node, rule: Rule) -> bool:
        if isinstance(node, Faulty):
            self.faults += 1
            return True
        wants_text = (rule.each if rule.type == "array" and rule.each else rule).type == "string"
        if isinstance(node, CutShort) and wants_text and not rule.choices:
            at = Node(None, node.lost_line, node.lost_column)
            message = (
                f"{quoted(node.lost)} would be lost as a comment; put the whole text in quotes, "
                "or put a space after the # if it is a comment"
            )
            self._fault(mistakes.CUT_SHORT, at, message)
            return True
        return False

    def _not_scalar(self, node: Node, rule: Rule, key: str) -> Shaped:
        if rule.type != "string" or rule.choices:
            found = "a list" if isinstance(node.value, list) else "a group of fields"
            message = f"{quoted(key)} must be {_wanted(rule)}, not {found}"
            return self._fault(mistakes.WRONG_TYPE, node, message)
        line = "" if self.source.grid else self.source.lines[node.line - 1]
        mark = line[node.column - 1 : node.column]
        if mark in ("[", "{"):
            cause, cure = f"it starts with {mark}", "put the whole text in quotes"
        elif isinstance(node.value, list):
            cause, cure = "it is written as a list", f'write "{key}: |" above lines of text'
        else:
            cause, cure = "a colon makes it a field", "put the whole text in quotes"
        message = f"{quoted(key)} must be text, but {cause}; {cure}"
        return self._fault(mistakes.NEEDS_QUOTES, node, message)

    def _unknown(self, key: str, child: Node, rule: Rule) -> str:
        """Reports a field, and returns the one that was meant, if any."""
        close = intended(key, tuple(rule.fields))
        parent = next((name for name, part in rule.fields.items() if part.field_for(key)), None)
        if parent:
            close, cure = None, f'it belongs under "{parent}"'
        elif close:
            cure = f'did you mean "{close}"?'
        elif parent := rule.labels:
            cure = f'to print it as a labelled value, put it under "{parent}"'
        else:
            cure = f"the fields here are {listing(rule.fields, most=_MOST_FIELDS_LISTED)}"
        self._fault(mistakes.UNKNOWN_FIELD, child, f"unknown field {quoted(key)}; {cure}", key=True)
        if meant := close or parent:
            self.harmless_faults += not rule.fields[meant].affects_rules
        elif isinstance(child.value, str):
            self.harmless_faults += not any(letter.isdigit() for letter in child.value)
        return close or ""

    def _overrides(self, key: str, child: Node, earlier: Node) -> bool:
        """Settles two spellings of one key."""
        if not isinstance(earlier, Merged) and not isinstance(child, Merged):
            message = f"{quoted(key)} is already given on line {earlier.key_line}; keep one"
            self._fault(mistakes.DUPLICATE_KEY, child, message, key=True)
        return isinstance(earlier, Merged) and not isinstance(child, Merged)

    def _fault(self, code: Code, node: Node, message: str, key: bool = False) -> Shaped:
        self.problems.append(code.at(node.place(self.source, key=key), message))
        self.faults += 1
        return None, node


def _wanted(rule: Rule) -> str:
    if rule.choices:
        return listing(rule.choices.values(), "or")
    return "a rank" if rule.ranks else _WANTED.get(rule.type, "its value")


def _is_short(node: Node, rule: Rule) -> bool:
    """Whether a group is written as its main field alone, as in `armour: integer`."""
    return isinstance(node.value, str) or (isinstance(node.value, list) and "array" in rule.types)


def _may_be_empty(rule: Rule) -> bool:
    return rule.type == "object" and not rule.raw and "required" not in rule.schema


def _without_dashes(node: Node) -> Node:
    """A list of `- thief: 6` is as good as a mapping, if no name comes twice."""
    groups = [item.value for item in node.listed if isinstance(item.value, dict)]
    pairs = {key: child for group in groups for key, child in group.items()}
    whole = len(node.listed) == len(groups) and len(pairs) == sum(map(len, groups))
    return moved(node, pairs) if whole else node


def _by_path(node: Node, fields: tuple[str, ...], above: str = "") -> Iterator[tuple[str, Node]]:
    """`{scores: {STR: 2}}` is `{scores.STR: 2}`. What has one of the `fields` is a value."""
    for key, child in node.fields.items():
        if child.fields and not any(matching(one, fields) for one in child.fields):
            yield from _by_path(child, fields, f"{above}{key}.")
        else:
            yield above + key, child


def _sentences(item: Node) -> list[Node]:
    """`Ida: You owe her` is a mapping to YAML, and a sentence to us."""
    if not isinstance(item.value, dict):
        return [item]
    return [
        Node(f"{name}: {text.value or ''}".rstrip(": "), text.key_line, text.key_column)
        if isinstance(text.value, str | None) and not isinstance(text, CutShort | Faulty)
        else text
        for name, text in item.value.items()
    ]
