"""The live sheet's templates as trees, for scripts/builder/templating.js to draw a draft with."""

from typing import Any

import jinja2
from jinja2 import nodes

from sheetpress.model.bundled import TEMPLATES
from sheetpress.model.text.language import say_as
from sheetpress.render.templating.overrides import BUILTIN

_SHARED = (
    "blocks/screen.html.j2",
    "common/shapes.html.j2",
    "common/site-tool.html.j2",
    "site/parts.html.j2",
    "site/trackers.html.j2",
)
_parsed: dict[str, nodes.Template] = {}
"""By their texts, which most games share, and which a preview needs after every save."""


def sheet_templates(environment: jinja2.Environment, game: str) -> dict[str, Any]:
    """The built-in ones, since a project's may use more of Jinja than the script knows."""
    assert environment.loader
    blocks = (path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.glob("blocks/*/screen*"))
    names = (*_SHARED, *sorted(blocks), f"{game}/site-tool.html.j2")
    sources = {name: environment.loader.get_source(environment, BUILTIN + name) for name in names}
    for text, *_ in sources.values():
        if text not in _parsed:
            _parsed[text] = environment.parse(text)
    return {name: _tree(_parsed[text].body) for name, (text, *_) in sources.items()}


def _tree(node: Any) -> Any:
    """A node is its type, and then its fields. What it says is put into the site's language."""
    match node:
        case list():
            return [_tree(one) for one in node]
        case nodes.Call(node=nodes.Name(name="say" | "say_as")):
            *context, english = (one.as_const() for one in node.args)
            said = ["Const", say_as("".join(context), english)]
            return ["Call", ["Name", "say"], [said], _tree(node.kwargs)]
        case nodes.Node():
            fields = (value for _, value in node.iter_fields(exclude=("ctx",)))
            return [type(node).__name__, *map(_tree, fields)]
    return node
