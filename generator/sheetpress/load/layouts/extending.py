"""Merges a layout with the one that it extends: one of the project's, or a shipped one."""

from collections.abc import Sequence
from functools import cache

from sheetpress.load import mistakes
from sheetpress.load.games.written import Written
from sheetpress.load.shaping.schema import rule_for
from sheetpress.load.shaping.shape import Shaper
from sheetpress.load.syntax.text import read_text
from sheetpress.load.syntax.yaml_file import read_yaml
from sheetpress.load.words import matching, plain, quoted
from sheetpress.model.bundled import LAYOUTS
from sheetpress.model.problem import Problem, ProblemsError
from sheetpress.model.source import Node, Place, Source
from sheetpress.model.text.names import cure_among

CONTENTS = ("show", "text", "picture", "icon")
"""A region has at most one of these."""
_NOT_INHERITED = ("name", "for", "extends", "remove")
_LONGEST_CHAIN = 50


def shaped(node: Node, source: Source, problems: list[Problem]) -> Written | None:
    """A layout as written, less any value at fault."""
    rule = rule_for("common", "layout")
    data, nodes = Shaper(source, problems=problems).value(node, rule, "layouts")
    return Written.of(data, nodes, source, rule) if data else None


@cache
def shipped() -> dict[str, Written]:
    layouts, problems = {}, list[Problem]()
    for path in sorted(LAYOUTS.glob("*.yaml")):
        source = read_text(path, "utf-8", problems)
        layout = shaped(read_yaml(source, problems)[0], source, problems)
        assert layout and not problems, problems
        layouts[path.stem] = layout
    return layouts


def region_name(region: Written) -> str:
    shown = region.get("show", ())
    return str(region.get("name", shown[0] if len(shown) == 1 else ""))


def merged(layout: Written, others: Sequence[Written], chain: Sequence[Written] = ()) -> Written:
    """Raises ProblemsError."""
    if not (parent := _parent(layout, others)):
        if "remove" in layout:
            raise _error(layout["remove"].key_place, '"remove" needs a layout that it "extends"')
        return layout
    if parent in chain or len(chain) > _LONGEST_CHAIN:
        raise _error(layout["extends"].place, "these layouts extend each other in a circle")
    parent = merged(parent, others, (*chain, layout))
    parts = {key: part for key, part in parent.value.items() if key not in _NOT_INHERITED}
    parts |= layout.value
    if regions := _regions(parent, layout):
        parts["regions"] = Written(regions, layout.node, layout.source, layout.rule)
    else:
        parts.pop("regions", None)
    return layout.holding(parts)


def _parent(layout: Written, others: Sequence[Written]) -> Written | None:
    if "extends" not in layout:
        # One that has a shipped layout's name and no design of its own is that layout.
        name = None if "regions" in layout else matching(layout.get("name", ""), shipped())
        return shipped()[name] if name else None
    own = {one.get("name"): one for one in others if "name" in one and one is not layout}
    known = own | {name: one for name, one in shipped().items() if not matching(name, own)}
    if name := matching(written := layout.get("extends"), known):
        return known[name]
    message = f"there is no layout {quoted(written)}{cure_among(written, known)}"
    raise _error(layout["extends"].place, message)


def _regions(parent: Written, layout: Written) -> list[Written]:
    """A region changes the inherited one of its name. Any other is added."""
    regions = parent.listed("regions")
    names = [name for name in map(region_name, regions) if name]
    for name in layout.listed("remove"):
        if not matching(name.value, names):
            message = f"it has no region {quoted(name.value)}{cure_among(name.value, names)}"
            raise _error(name.place, message)
        regions = [one for one in regions if plain(region_name(one)) != plain(name.value)]
    inherited = {plain(region_name(one)): at for at, one in enumerate(regions) if region_name(one)}
    for region in layout.listed("regions"):
        at = inherited.pop(plain(region_name(region)), None)
        if at is not None:
            replaced = CONTENTS if any(key in region for key in CONTENTS) else ()
            kept = {key: part for key, part in regions[at].value.items() if key not in replaced}
            regions[at] = region.holding(kept | region.value)
        elif "box" not in region and (label := region_name(region)):
            message = f'{quoted(label)} has no "box", and no inherited region has that name'
            raise _error(region.place, message + cure_among(label, names))
        else:
            regions.append(region)
    return regions


def _error(place: Place, message: str) -> ProblemsError:
    return ProblemsError(mistakes.BAD_LAYOUT.at(place, message))
