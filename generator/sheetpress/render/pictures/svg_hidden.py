"""An SVG picture less all that does not show: hidden layers, comments and its editor's notes."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sheetpress.model.content.secret_marks import (
    Secrecy,
    is_hidden_style,
    secrecy_of_name,
    styles_in,
)

_SVG = "http://www.w3.org/2000/svg"
_DRAWN = ("", _SVG, "http://www.w3.org/1999/xhtml")
_OF_ATTRIBUTES = ("", "http://www.w3.org/1999/xlink", "http://www.w3.org/XML/1998/namespace")
_NOTES = ("metadata", "title", "desc", "script")
# Diagram editors keep their whole document in `content`.
_NOTE_ATTRIBUTE = re.compile(r"content$|title$|data-|aria-")
_USED_BY_NAME = ("symbol", "pattern", "mask", "clipPath", "marker")
_REFERENCE = re.compile(r"""#([^\s"'(),{]+)""")
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_MAY_HIDE = re.compile(r"(?i)display|visibility|opacity")

Styles = dict[Element, dict[str, str]]


def visible_svg(root: Element) -> tuple[bytes, Element]:
    """Changes `root`. The parser has dropped the comments."""
    hidden = set(hidden_parts(root))
    spare: dict[str, Element] = {}
    _prune(root, hidden, spare)
    shown, definitions = [root], Element(f"{{{_SVG}}}defs")
    for element in shown:  # it grows as what is shown turns out to use more
        for part in (spare.pop(name) for name in _names_used(element) if name in spare):
            # Text may run along a line that does not show itself.
            if part not in hidden or tag_of(part) == "path":
                _prune(part, hidden, spare)
                for inner in part.iter():
                    spare.pop(inner.get("id", ""), None)
                shown.append(part)
    definitions.extend(shown[1:])
    root.extend([definitions] if shown[1:] else [])
    _without_prefixes(root, "")
    return ElementTree.tostring(root, "unicode").encode(), root


def hidden_parts(root: Element) -> Iterator[Element]:
    styles = _styles(root)
    for element in root.iter():
        own = styles[element]
        if element is root or not is_hidden_style(own):
            continue
        # Unlike the other ways to hide, `visibility` can be undone further in.
        is_undone = any(styles[inner].get("visibility") == "visible" for inner in element.iter())
        if not is_undone or is_hidden_style(own | {"visibility": ""}):
            yield element


def secret_layers(root: Element) -> Iterator[str]:
    """The names of layers that show, although they say that players must not see them."""
    hidden = {inner for part in hidden_parts(root) for inner in part.iter()}
    for group in (one for one in root.iter() if tag_of(one) == "g" and one not in hidden):
        names = (value for key, value in group.items() if key.endswith(("id", "label", "-name")))
        yield from (name for name in names if secrecy_of_name(name) is Secrecy.MARKED)


def _styles(root: Element) -> Styles:
    """An attribute gives way to a style sheet, and that to the element's own style."""
    css = "".join(one.text or "" for one in root.iter() if tag_of(one) == "style")
    sheet = _from_sheet(root, css) if _MAY_HIDE.search(css) else {}
    return {
        one: one.attrib | sheet.get(one, {}) | styles_in(one.get("style", ""))
        for one in root.iter()
    }


def _from_sheet(root: Element, css: str) -> Styles:
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True):
        if rule.type == "qualified-rule" and _MAY_HIDE.search(
            text := tinycss2.serialize(rule.content)
        ):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue
            for selector in (one for one in selectors if not one.pseudo_element):
                matcher.add_selector(selector, styles_in(text))
    return {
        one.etree_element: dict(pair for *_, rule in matcher.match(one) for pair in rule.items())
        for one in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    }


def _prune(element: Element, hidden: set[Element], spare: dict[str, Element]) -> None:
    """What is taken out goes to `spare`, by its id, since something that shows may use it."""
    element.attrib = {
        name: value
        for name, value in element.items()
        if _space(name) in _OF_ATTRIBUTES and not _NOTE_ATTRIBUTE.match(name.rpartition("}")[2])
    }
    if tag_of(element) == "style":
        element.text = _CSS_COMMENT.sub("", element.text or "")
    kept: list[Element] = []
    for child in element:
        is_note = _space(child.tag) not in _DRAWN or tag_of(child) in _NOTES
        is_stock = tag_of(child) in _USED_BY_NAME or tag_of(element) == "defs"
        if tag_of(child) == "style" or not (is_note or is_stock or child in hidden):
            _prune(child, hidden, spare)
            kept.append(child)
            continue
        if kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
        child.tail = None
        spare |= {
            one.attrib["id"]: one for one in child.iter() if "id" in one.attrib and not is_note
        }
    element[:] = kept


def _names_used(element: Element) -> Iterator[str]:
    for one in element.iter():
        for value in (*one.attrib.values(), one.text or "" if tag_of(one) == "style" else ""):
            yield from _REFERENCE.findall(value)


def _without_prefixes(element: Element, outer: str) -> None:
    """A browser draws nothing without the namespace, and style sheets do not expect a prefix."""
    space, element.tag = _space(element.tag) or _SVG, tag_of(element)
    if space != outer:
        element.set("xmlns", space)
    for child in element:
        _without_prefixes(child, space)


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _space(name: str) -> str:
    return name.rpartition("}")[0].removeprefix("{")
