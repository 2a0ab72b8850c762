"""What can be told of a project's own templates without running them."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import cast

import jinja2

from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Place
from sheetpress.model.text.names import did_you_mean, listing
from sheetpress.render import mistakes
from sheetpress.render.templating.overrides import read_source
from sheetpress.render.templating.wording import explain


def check_template(
    environment: jinja2.Environment, path: Path, encoding: str | None
) -> list[Problem]:
    try:
        source = read_source(path, encoding)
        tree = environment.parse(source.text, path.name, str(path))
        environment.compile(tree, path.name, str(path))
        return [
            mistakes.TEMPLATE_ERROR.at(Place(source, line), message)
            for line, message in _wrong_names(environment, tree)
        ]
    except jinja2.TemplateSyntaxError as error:
        return [mistakes.TEMPLATE_ERROR.at(Place(source, error.lineno), explain(error))]
    except ProblemsError as error:
        return list(error.problems)


def _wrong_names(
    environment: jinja2.Environment, tree: jinja2.nodes.Template
) -> Iterator[tuple[int, str]]:
    """A misspelt block would be skipped in silence."""
    extends = tree.find(jinja2.nodes.Extends)
    try:
        known = _inherited_blocks(environment, tree, depth=0)
    except jinja2.TemplateSyntaxError:
        return  # reported at its own template
    except jinja2.TemplateNotFound as error:
        yield extends.lineno if extends else 1, explain(error)
        return
    for block in tree.body:
        if known and isinstance(block, jinja2.nodes.Block) and block.name not in known:
            cure = did_you_mean(block.name, known) or f"; it has {listing(sorted(known))}"
            yield block.lineno, f'the template that this extends has no "{block.name}"{cure}'


def _inherited_blocks(
    environment: jinja2.Environment, tree: jinja2.nodes.Template, depth: int
) -> set[str]:
    extends = tree.find(jinja2.nodes.Extends)
    if not extends or not isinstance(extends.template, jinja2.nodes.Const) or depth > 20:
        return set()
    assert environment.loader
    parent = environment.parse(
        environment.loader.get_source(environment, extends.template.value)[0]
    )
    own = {block.name for block in parent.find_all(jinja2.nodes.Block)}
    if any(name.name == "named_blocks" for name in parent.find_all(jinja2.nodes.Name)):
        own.update(cast(Callable[[], list[str]], environment.globals["block_names"])())
    return own | _inherited_blocks(environment, parent, depth + 1)
