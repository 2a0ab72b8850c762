"""Macros that a project's templates call and nothing has, or lack and others call."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import jinja2
from jinja2 import nodes

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.names import did_you_mean, listing, nearest
from sheetpress.model.problem import Problem
from sheetpress.model.source import Place, Source
from sheetpress.render import codes
from sheetpress.render.overrides import BUILTIN, read_source

_DEEPEST = 20
_NO_SUCH_MACRO = re.compile(r"(?:TemplateModule object' has no attribute|requested name) '(\w+)'")
_WRONG_ARGUMENTS = re.compile(r"macro '(\w+)' (?:takes|was invoked)")
_trees: dict[str, nodes.Template] = {}  # by text, since the preview checks after every save


class MacroCheck:
    """Of one template in the project's `folder`. `games` are those that the project uses."""

    def __init__(
        self, environment: jinja2.Environment, folder: Path, source: Source, games: Collection[str]
    ) -> None:
        self._environment, self._folder, self._source = environment, folder, source
        parts = source.path.relative_to(folder).parts
        parts = parts[2:] if parts[0] == "themes" and parts[2:] else parts
        self._name = "/".join(parts)
        self._games = games if parts[0] in ("common", "site", "looks") else parts[:1]

    def problems(self, tree: nodes.Template) -> list[Problem]:
        with suppress(jinja2.TemplateError):  # reported at its own template
            if family := self._family(tree):
                return [*self._lacking(family), *self._unknown(family)]
        return []

    def _lacking(self, family: list[nodes.Template]) -> Iterator[Problem]:
        """It may be an old copy that lacks only what this project never prints: a warning."""
        own, usual = _exports(family), self.exports_of(BUILTIN + self._name) or {}
        missing = [name for name in usual if name not in own and self._is_called(name)]
        strangers = [name for name in _exports(family[:1]) if name not in usual]
        for name in [*missing]:
            if slip := nearest(name, strangers):
                missing.remove(name)
                message = f'other templates call "{name}"; is "{slip}" that macro, misspelt?'
                yield codes.TEMPLATE_ERROR.at(Place(self._source, own[slip]), message)
        if missing:
            code = codes.MISSING_MACRO if own else codes.TEMPLATE_ERROR
            yield code.at(Place(self._source), _lacks(missing, self._name))

    def _unknown(self, family: list[nodes.Template]) -> Iterator[Problem]:
        for line, name, known, holder in self._calls(family):
            if name not in known:
                cure = did_you_mean(name, known) or f"; it has {listing(sorted(known)) or 'none'}"
                message = f'{holder} has no macro "{name}"{cure}'
                yield codes.TEMPLATE_ERROR.at(Place(self._source, line), message)

    def _calls(self, family: list[nodes.Template]) -> Iterator[tuple[int, str, set[str], str]]:
        """Each one's line and name, the names that it could have, and where those are."""
        tree = family[0]
        variables = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
        tested = {_last_name(test.node) for test in tree.find_all(nodes.Test)}
        imports = {i.target: i for one in reversed(family) for i in one.find_all(nodes.Import)}
        local = {macro.name for one in family for macro in one.find_all(nodes.Macro)}
        for statement in tree.find_all(nodes.FromImport):
            known = self._imported(statement.template)
            for name in statement.names:
                local.add(name if isinstance(name, str) else name[1])
                if known is not None:
                    wanted = name if isinstance(name, str) else name[0]
                    yield statement.lineno, wanted, known, "that template"
        for called in (call.node for call in tree.find_all(nodes.Call)):
            if (name := _last_name(called)) in tested:
                continue
            if isinstance(called, nodes.Name):
                is_given = name in variables or name in self._environment.globals
                if not (is_given or name in local) and nearest(name, local) and not _is_given(name):
                    yield called.lineno, name, local, "this template"
            elif isinstance(called, nodes.Getattr) and isinstance(called.node, nodes.Name):
                alias = called.node.name
                if alias in imports and alias not in variables:
                    known = self._imported(imports[alias].template)
                    yield from () if known is None else [(called.lineno, name, known, f'"{alias}"')]

    def _imported(self, named: nodes.Expr) -> set[str] | None:
        """What an import gives in any game, if that can be told."""
        match named:
            case nodes.Const(value=str(name)):
                names = [name]
            case nodes.Concat(
                nodes=[
                    nodes.Getattr(node=nodes.Name(name="game"), attr="name"),
                    nodes.Const() as end,
                ]
            ):
                names = [f"{game}{end.value}" for game in self._games]
            case _:
                return None
        found = [exports for name in names if (exports := self.exports_of(name)) is not None]
        return {name for exports in found for name in exports} if found else None

    def exports_of(self, name: str) -> dict[str, int] | None:
        with suppress(jinja2.TemplateNotFound):
            if family := self._family(self._parsed(name)):
                return _exports(family)
        return None

    def _family(self, tree: nodes.Template) -> list[nodes.Template]:
        """It and those that it extends. Empty if they are known only when it is run."""
        family = [tree]
        while extends := family[-1].find(nodes.Extends):
            if not isinstance(extends.template, nodes.Const) or len(family) > _DEEPEST:
                return []
            family.append(self._parsed(str(extends.template.value)))
        return family

    def _parsed(self, name: str) -> nodes.Template:
        assert self._environment.loader
        text = self._environment.loader.get_source(self._environment, name)[0]
        if text not in _trees:
            _trees[text] = self._environment.parse(text)
        return _trees[text]

    def _is_called(self, name: str) -> bool:
        """By a built-in template that is still in use, and that cannot do without it."""
        call = re.compile(rf"\.{name}\(|{{% from .* import .*\b{name}\b")
        return any(
            call.search(text) and f".{name} is defined" not in text
            for path, text in _built_in().items()
            if not (self._folder / path).exists()
        )


def blame(
    environment: jinja2.Environment, folder: Path, error: Exception, encoding: str | None
) -> Problem | None:
    """For an error in a built-in template that called a macro of one of the project's."""
    lacked, misused = (fault.search(str(error)) for fault in (_NO_SUCH_MACRO, _WRONG_ARGUMENTS))
    if not (found := lacked or misused):
        return None
    assert environment.cache is not None
    start = re.compile(rf"macro +{found[1]} *\(")
    for template in environment.cache.values():
        if not (template.name and (path := Path(template.filename or "")).is_relative_to(folder)):
            continue
        source = read_source(path, encoding)
        if misused and (written := start.search(source.text)):
            message = f"another template calls this as it does the built-in one, but {error}"
            return codes.TEMPLATE_ERROR.at(Place(source).find(written[0]), message)
        usual = MacroCheck(environment, folder, source, ()).exports_of(BUILTIN + template.name)
        if lacked and not start.search(source.text) and found[1] in (usual or ()):
            return codes.TEMPLATE_ERROR.at(Place(source), _lacks([found[1]], template.name))
    return None


def _lacks(macros: list[str], name: str) -> str:
    names = listing(f'"{macro}"' for macro in macros)
    return (
        f"this replaces the built-in template, but lacks {names}, which others call; to keep the "
        f'built-in macros, start it with {{% extends "{BUILTIN}{name}" %}}'
    )


def _exports(family: list[nodes.Template]) -> dict[str, int]:
    """The macros and variables that an import of it may give, with their lines."""
    found: dict[str, int] = {}
    for tree in reversed(family):
        found |= {macro.name: macro.lineno for macro in tree.find_all(nodes.Macro)}
        targets = (one.target for one in tree.body if isinstance(one, nodes.Assign))
        found |= {
            target.name: target.lineno for target in targets if isinstance(target, nodes.Name)
        }
    return found


def _last_name(node: nodes.Node) -> str:
    return str(getattr(node, "attr", "") or getattr(node, "name", ""))


def _is_given(name: str) -> bool:
    """Whether built-in templates call it without defining it, as they do `prose`."""
    call = re.compile(rf"(?<![.\w]){name}\(")
    return any(call.search(text) and f"macro {name}(" not in text for text in _built_in().values())


@cache
def _built_in() -> dict[Path, str]:
    return {
        path.relative_to(TEMPLATES): path.read_text("utf-8") for path in TEMPLATES.rglob("*.j2")
    }
