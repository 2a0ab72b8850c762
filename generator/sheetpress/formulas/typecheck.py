"""Settles what each name in a formula stands for, and that its parts go together."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from sheetpress.formulas import limits
from sheetpress.formulas.comparing import as_names, comparable, described, spelt
from sheetpress.formulas.functions import FUNCTIONS, OTHER_NAMES, Function, function_cure
from sheetpress.formulas.syntax import COMPARISONS
from sheetpress.formulas.tree import FormulaError, Tree
from sheetpress.formulas.types import (
    BOOLEAN,
    DIVIDES,
    EVERY,
    NUMBER,
    TEXT,
    UNKNOWN,
    Members,
    Type,
    common,
    list_of,
    named_list,
    one_of,
)
from sheetpress.model.text.names import cure_among, did_you_mean, fold, listing

Typed = tuple[Tree, Type]
_VERBS = {"-": "subtract", "*": "multiply", "/": "divide", "negate": "subtract"}


@dataclass(frozen=True)
class Scope:
    """A name is a variable, else a member of the entry, else a table or a scale.

    `kinds` has the type of each kind of entry that `every` can list.
    """

    members: Members
    tables: Mapping[str, tuple[object, Type]] = field(default_factory=dict)
    variables: Mapping[str, Type] = field(default_factory=dict)
    loops: int = 0
    kinds: Mapping[str, Type] = field(default_factory=dict)

    def with_variables(self, **variables: Type) -> "Scope":
        return replace(self, variables={**self.variables, **variables})


def typed(tree: Tree, scope: Scope, text: str, sort: str = "") -> tuple[Tree, Type, frozenset[str]]:
    """The tree with its names resolved, its type, and what it uses. Raises FormulaError.

    It must give a number or options to choose from, if that is its `sort`. In a requirement, a
    number that is left out counts as 0.
    """
    checker = _Checker(text, zeros=sort == "requirement")
    tree, type = checker.check(tree, scope)
    if (sort == "number" or (sort == "amount" and tree.op != "text")) and not type.fits("number"):
        raise FormulaError(0, f"this must be a number, but it is {type.in_words}")
    if sort == "options" and (type.key or not (type.item or type).fits("thing", "text")):
        raise FormulaError(0, f"this must be a list of entries or names, but it is {type.in_words}")
    return tree, type, frozenset(checker.uses)


def _or_zero(tree: Tree) -> Tree:
    given = replace(tree, op="given", value=None, parts=(tree, Tree("constant", 0)))
    return tree if tree.op == "constant" else given


class _Checker:
    def __init__(self, text: str, zeros: bool) -> None:
        self._text, self._zeros = text, zeros
        self.uses: set[str] = set()
        self._checks: dict[str, Callable[[Tree, Scope], Typed]] = {
            "constant": self._constant,
            "text": self._joined,
            "name": self._name,
            "dot": self._dot,
            "index": self._index,
            "call": self._call,
            "list": self._list,
            "for": self._for,
            "in": self._in,
            "+": self._plus,
            "&": self._ampersand,
            "^": lambda tree, scope: self._call(replace(tree, op="call", value="power"), scope),
            **dict.fromkeys(("if", "and", "or", "not"), self._logic),
            **dict.fromkeys(_VERBS, self._arithmetic),
            **dict.fromkeys(COMPARISONS, self._comparison),
        }

    def check(self, tree: Tree, scope: Scope) -> Typed:
        return self._checks[tree.op](tree, scope)

    def _parts(self, tree: Tree, scope: Scope) -> tuple[Tree, list[Type]]:
        checked = [self.check(part, scope) for part in tree.parts]
        tests_none = any(type.sort == "unknown" for _, type in checked)
        if self._zeros and not tests_none and tree.op in ("+", *_VERBS, *COMPARISONS):
            checked = [(_or_zero(p) if t.sort == "number" else p, t) for p, t in checked]
        return replace(tree, parts=tuple(part for part, _ in checked)), [t for _, t in checked]

    def _is(self, tree: Tree, type: Type) -> str:
        return described(self._text, tree, type)

    def _constant(self, tree: Tree, scope: Scope) -> Typed:
        types = {str: TEXT, bool: BOOLEAN, type(None): UNKNOWN}
        return tree, types.get(type(tree.value)) or replace(NUMBER, never_zero=bool(tree.value))

    def _joined(self, tree: Tree, scope: Scope) -> Typed:
        return self._printed(*self._parts(tree, scope))

    def _printed(self, tree: Tree, types: list[Type]) -> Typed:
        for part, type in zip(tree.parts, types, strict=True):
            if type.sort == "table" or (type.sort == "thing" and not type.members.get("name")):
                raise FormulaError(part.start, f"{self._is(part, type)}; print one value from it")
        return tree, TEXT

    def _ampersand(self, tree: Tree, scope: Scope) -> Typed:
        tree, types = self._parts(tree, scope)
        if any(type.sort == "boolean" for type in types):
            raise FormulaError(tree.at, '& joins texts; between tests, write "and"')
        return self._printed(replace(tree, op="text"), types)

    def _name(self, tree: Tree, scope: Scope) -> Typed:
        name = tree.value
        if name in scope.variables:
            return replace(tree, op="variable"), scope.variables[name]
        if member := scope.members.get(name):
            self.uses |= member.uses
            return replace(tree, op="field", label=member.label), member.type
        if name in scope.tables:
            table, type = scope.tables[name]
            return replace(tree, op="table", value=(name, table)), type
        known = [*scope.variables, *scope.members.keys(), *scope.tables]
        cure = did_you_mean(name, known) or f'; if it is text, write "{name}" with the quotes'
        if f"{{{name}}}" in self._text:
            cure = did_you_mean(name, known) or "; name a value here, or leave out the braces"
        if "this" in scope.variables and scope.variables["this"].members.get(name):
            cure = f"; for the entry's own, write this.{name}"
        elif name.lower() in FUNCTIONS:
            cure = f"; the function needs brackets, as in {FUNCTIONS[name.lower()].example}"
        raise FormulaError(tree.at, f'unknown name "{name}"{cure}')

    def _dot(self, tree: Tree, scope: Scope) -> Typed:
        subject, type = self._listed(*self.check(tree.parts[0], scope))
        each = type.item if type.sort == "list" else None
        owner = each or type
        tree = replace(tree, op="each" if each else "dot", parts=(subject,))
        if owner.sort == "unknown":
            return replace(tree, op="constant", value=None, parts=()), UNKNOWN
        if owner.sort != "thing":
            raise FormulaError(tree.at, f'{self._is(subject, type)}, and has no "{tree.value}"')
        if not (member := owner.members.get(tree.value)):
            names = sorted(set(owner.members.keys()))
            cure = did_you_mean(tree.value, names) or f"; it has {listing(names, most=30)}"
            message = f'{owner.in_words} has no "{tree.value}"{cure}'
            if type.named and not did_you_mean(tree.value, names):
                written = self._text[subject.start : subject.end]
                message = f'for the value under that name, write {written}["{tree.value}"]'
            raise FormulaError(tree.at, message)
        self.uses |= member.uses
        flat = not each or member.type.sort == "list"
        result = member.type if flat else list_of(member.type)
        return replace(tree, label=member.label), result

    def _index(self, tree: Tree, scope: Scope) -> Typed:
        name = tree.parts[0].value if tree.parts[0].op == "name" else None
        # A field or a derived value may share its name with the table that it is looked up in.
        is_table = name in scope.tables and name not in scope.variables
        subject, type = self.check(tree.parts[0], Scope({}, scope.tables) if is_table else scope)
        key, key_type = self.check(tree.parts[1], scope)
        tree = replace(tree, parts=(subject, key))
        if type.sort == "unknown":
            return replace(tree, op="constant", parts=()), UNKNOWN
        if type.sort == "thing" and key_type.fits("text", "thing"):
            return self._any_member(tree, type)
        if not type.item:
            raise FormulaError(tree.at, f"{self._is(subject, type)}, not a table or a list")
        if type.sort == "list" and key_type.sort == "number":
            return replace(tree, op="nth"), type.item
        names, values = type.item.members.get("name"), type.item.members.get("value")
        if not type.key and not (type.named and names and values):
            raise FormulaError(key.start, f"{self._is(key, key_type)}; give a place, such as [1]")
        wanted = type.key or (names.type if names else TEXT)
        key = comparable(self._text, key, key_type, subject, wanted, "each key is")
        label = key.value if key.op == "constant" and isinstance(key.value, str) else ""
        tree = replace(tree, op="row" if type.key else "named", parts=(subject, key), label=label)
        return tree, values.type if values and not type.key else type.item

    def _any_member(self, tree: Tree, type: Type) -> Typed:
        """`caps[colour]` needs a group whose fields are all of one sort."""
        names, result = {fold(name): name for name in type.members.keys()}, UNKNOWN  # noqa: SIM118
        for member in filter(None, map(type.members.get, names.values())):
            self.uses |= member.uses
            if not (both := common(result, member.type)):
                raise FormulaError(tree.at, f"name a field of {type.in_words} with a dot")
            result = both
        return replace(tree, op="member", value=names), result

    def _call(self, tree: Tree, scope: Scope) -> Typed:
        name = tree.value if tree.value in scope.tables else OTHER_NAMES.get(tree.value, tree.value)
        if name == "every" and name not in scope.tables:
            return self._every(tree, scope)
        tree, types = self._parts(tree, scope)
        if name == "given" and len(types) == 2:
            either = self._either(*zip(tree.parts, types, strict=True))
            return replace(tree, op="given", label=tree.parts[0].label), either
        scale = scope.tables[name][1].scale if name in scope.tables else None
        if scale:
            function = Function(f"{name}(2)", ("number",), TEXT, scale.text)
        elif name in FUNCTIONS:
            function = FUNCTIONS[name]
        elif name == "given":
            raise FormulaError(tree.at, "given takes two values, as in given(armour, 0)")
        else:
            cure = function_cure("lookup" if name in scope.tables else name)
            raise FormulaError(tree.at, f'unknown function "{name}"{cure}')
        arguments = [self._listed(*pair) for pair in zip(tree.parts, types, strict=True)]
        if function.gathers and (len(types) > 1 or (types and not arguments[0][1].item)):
            arguments = [self._gathered(tree, arguments)]
        if not function.needs <= len(arguments) <= len(function.takes):
            raise FormulaError(tree.at, f"{name} is written as in {function.example}")
        for (part, type), sort in zip(arguments, function.takes, strict=False):
            self._argument(part, type, sort, f"{name} needs", function.example)
        if name == "power" or (name == "mod" and not types[1].never_zero):
            self.uses.add(DIVIDES)
        first = arguments[0][1]
        result = function.gives or (first if name == "distinct" else first.item or UNKNOWN)
        return replace(tree, value=(name, function), parts=tuple(p for p, _ in arguments)), result

    def _every(self, tree: Tree, scope: Scope) -> Typed:
        """An entry has each such list under a name that no field could have."""
        part = tree.parts[0] if len(tree.parts) == 1 else tree
        if part.op not in ("name", "constant") or not isinstance(kind := part.value, str):
            raise FormulaError(tree.at, "every takes the name of a kind, as in every(spell)")
        if kind not in scope.kinds:
            cure = cure_among(kind, scope.kinds) if scope.kinds else ""
            raise FormulaError(part.start, f'there is no kind "{kind[:60]}" to list{cure}')
        self.uses.add(f"{EVERY}{kind}")
        listed = replace(tree, op="field", value=f"{EVERY}{kind}", parts=())
        return listed, list_of(scope.kinds[kind])

    def _argument(self, part: Tree, type: Type, sort: str, needs: str, example: str) -> None:
        if sort == "numbers" and type.item and not type.item.fits("number"):
            cure = "add .value" if type.named else f"name a field, as in {example}"
            message = f"{needs} numbers, but each item here is {type.item.in_words}; {cure}"
            raise FormulaError(part.start, message)
        if not type.fits("list" if sort == "numbers" else sort):
            wanted = Type("list" if sort == "numbers" else sort).in_words
            message = f"{needs} {wanted}, as in {example}, but {self._is(part, type)}"
            raise FormulaError(part.start, message)

    def _listed(self, tree: Tree, type: Type) -> Typed:
        """Where a list is wanted, a table is the list of its rows."""
        if type.key and type.item:
            rows = replace(tree, op="rows", value=None, parts=(tree,))
            return rows, named_list(type.key, type.item, type.item)
        return tree, type

    def _list(self, tree: Tree, scope: Scope) -> Typed:
        tree, types = self._parts(tree, scope)
        return self._gathered(tree, list(zip(tree.parts, types, strict=True)))

    def _gathered(self, tree: Tree, parts: list[Typed]) -> Typed:
        """A list never holds lists: their items take their place."""
        parts = [self._listed(*part) for part in parts]
        item = self._either(*((part, type.item or type) for part, type in parts))
        named = bool(parts) and all(type.named for _, type in parts)
        gathered = replace(tree, op="list", value=None, parts=tuple(part for part, _ in parts))
        return gathered, Type("list", item, named=named)

    def _for(self, tree: Tree, scope: Scope) -> Typed:
        if scope.loops >= limits.LOOPS:
            message = f"more than {limits.LOOPS} lists are nested here; use a derived value for one"
            raise FormulaError(tree.at, message, too_large=True)
        source, type = self._listed(*self.check(tree.parts[0], scope))
        if not type.fits("list"):
            raise FormulaError(source.start, f"{self._is(source, type)}, not a list")
        inner = scope.with_variables(**{tree.value: type.item or UNKNOWN})
        inner = replace(inner, loops=scope.loops + 1)
        test, _ = self.check(tree.parts[1], inner)
        result, result_type = self._listed(*self.check(tree.parts[2], inner))
        named = result_type.named or (type.named and result_type is type.item)
        listed = Type("list", result_type.item or result_type, named=named)
        return replace(tree, parts=(source, test, result)), listed

    def _logic(self, tree: Tree, scope: Scope) -> Typed:
        tree, types = self._parts(tree, scope)
        if tree.op == "if":
            return tree, self._either(*list(zip(tree.parts, types, strict=True))[1:])
        if tree.op == "not":
            return tree, BOOLEAN
        if either := one_of(*types):
            return tree, either
        # With no type in common the answer is only true or false, or none.
        return replace(tree, op="truth", parts=(tree,)), BOOLEAN

    def _either(self, *parts: Typed) -> Type:
        result = UNKNOWN
        for part, type in parts:
            if not (both := one_of(result, type)):
                message = f"{self._is(part, type)}, but the value before it is {result.in_words}"
                raise FormulaError(part.start, message)
            result = both
        return result

    def _plus(self, tree: Tree, scope: Scope) -> Typed:
        tree, types = self._parts(tree, scope)
        sorts = {type.sort for type in types}
        if sorts == {"list"}:
            return self._gathered(tree, list(zip(tree.parts, types, strict=True)))
        if "text" in sorts and sorts <= {"text", "unknown"}:
            return replace(tree, op="concatenate"), TEXT
        for part, type in zip(tree.parts, types, strict=True):
            self._needs_number(part, type, "added to a number")
        return tree, NUMBER

    def _arithmetic(self, tree: Tree, scope: Scope) -> Typed:
        tree, types = self._parts(tree, scope)
        for part, type in zip(tree.parts, types, strict=True):
            self._needs_number(part, type, f"used to {_VERBS[tree.op]}")
        if tree.op == "/" and not types[1].never_zero:
            self.uses.add(DIVIDES)
        return tree, NUMBER

    def _needs_number(self, part: Tree, type: Type, use: str) -> None:
        if not type.fits("number"):
            cures = {"list": "; put it inside sum( ) or count( )", "thing": "; name a field of it"}
            if type.choices:
                cures["text"] = "; look its number up by that name, as in attributes[s.attribute]"
            message = f"{self._is(part, type)}, and cannot be {use}{cures.get(type.sort, '')}"
            raise FormulaError(part.start, message)

    def _comparison(self, tree: Tree, scope: Scope) -> Typed:
        tree, (one, other) = self._parts(tree, scope)
        left, right = tree.parts
        ordered = tree.op not in ("==", "!=")
        if left.op == "constant" and right.op != "constant":
            left = comparable(self._text, left, one, right, other, "it is compared with")
        else:
            right = comparable(self._text, right, other, left, one, "it is compared with")
        for part, type in ((left, one), (right, other)):
            is_step = part.op == "constant" and isinstance(part.value, int)
            if ordered and not is_step and {one.sort, other.sort} != {"text"}:
                self._needs_number(part, type, f"compared with {tree.op}")
        tree = replace(tree, parts=(left, right))
        is_name = left.names or right.names or one.aliases is not None or other.aliases is not None
        are_texts = one.sort == other.sort == "text"
        return as_names(tree) if is_name and are_texts and not ordered else tree, BOOLEAN

    def _in(self, tree: Tree, scope: Scope) -> Typed:
        wanted, type = self.check(tree.parts[0], scope)
        source, source_type = self._listed(*self.check(tree.parts[1], scope))
        if not source_type.fits("list", "text"):
            raise FormulaError(source.start, f"{self._is(source, source_type)}, not a list")
        if source.op == "list":
            items = (spelt(self._text, item, wanted, type) for item in source.parts)
            source = replace(source, parts=tuple(items))
        if source_type.sort == "text" and not type.fits("text"):
            raise FormulaError(wanted.start, f"{self._is(wanted, type)}, and is never in a text")
        if not (source.op == "list" and (type.choices or type.scale)):
            wanted = comparable(
                self._text, wanted, type, source, source_type.item or UNKNOWN, "each is"
            )
        return replace(tree, parts=(wanted, source)), BOOLEAN
