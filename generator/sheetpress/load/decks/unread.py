"""Names what no card holds of another tool's file, and the `map` that would read it."""

from collections.abc import Collection, Iterable

from sheetpress.load.deck_finding import NAME_KEYS, likeliest_name, place_of
from sheetpress.load.mappings.accounting import Account, KeyPath
from sheetpress.load.mappings.mapping import Mapping
from sheetpress.load.mappings.values import is_secret, markdown
from sheetpress.load.reading import LeftOut, Options
from sheetpress.load.words import plain
from sheetpress.model.content.secret_marks import secrecy_of_container
from sheetpress.model.source import Node
from sheetpress.model.text.names import listing

_MOST_TOLD = 12
_LONGEST_ENTRY = 20_000
_Part = tuple[KeyPath, Node]


def left_out_note(left_out: list[LeftOut], has_labels: bool, options: Options) -> str:
    """Of the keys within entries. What nobody chose to leave out comes first, and noughts last."""
    by_key: dict[str, str] = {}
    for one in sorted(left_out, key=lambda one: (one.is_minor, one.wording.endswith("(0)"))):
        by_key.setdefault(one.key, one.wording.format(one.key))
    first = next(iter(by_key))
    label = first.removesuffix(".value").removesuffix(".name").rpartition(".")[2]
    target = f"fields.{label}" if has_labels else "description"
    told = _told(list(by_key.values()), options)
    return f'{told} To print one, add --map "{first}={target}".'


def unread_note(
    document: Node,
    entries: Iterable[Node],
    mappings: Iterable[Mapping],
    used: Collection[Node],
    options: Options,
) -> str:
    """Of all that stands outside the `entries`, and that no formula has `used`."""
    ignored = tuple(key for mapping in mappings for key in mapping.ignore)
    parts = [
        (path, node)
        for path, node in _outside(document, (), set(map(place_of, entries))) or ()
        if any(Account(Node({"".join(path[-1:]): node}), used, ignored, at=path[:-1]).left_out())
    ]
    parts.sort(key=lambda part: not part[1].children)
    if not parts:
        return ""
    note = _told(list(dict.fromkeys(_named(*part) for part in parts)), options)
    near = Node({path[0]: node for path, node in parts if len(path) == 1})
    name = likeliest_name([near])[0]
    is_named = name.count(".") <= 1 and plain(name.rpartition(".")[2]) in NAME_KEYS
    is_open = not (options.entries_at or used)
    if is_named and is_open and len(markdown(document)) <= _LONGEST_ENTRY:
        note += f' If the whole file is one entry, add --map ".=entries" --map "{name}=name".'
    elif is_open and (holders := [p[0] for p, _ in parts if p[1:] == ("name",)]):
        note += f' If "{holders[0]}" is one entry, add --map "{holders[0]}=entries".'
    return note


def _told(names: list[str], options: Options) -> str:
    if options.as_written or len(names) <= _MOST_TOLD:
        return f"{listing(names, most=len(names))}."
    return f"{listing(names, most=_MOST_TOLD)}, which sheetpress import lists in full."


def _outside(node: Node, path: KeyPath, entries: Collection[object]) -> list[_Part] | None:
    """The largest parts that hold no entry, or None if all of the node is one such part."""
    if place_of(node) in entries:
        return []
    keyed = [((*path, key), one) for key, one in node.fields.items()]
    inner = keyed or [(path, one) for one in node.children]
    found = [_outside(one, at, entries) for at, one in inner]
    if all(parts is None for parts in found):
        return None
    pairs = zip(inner, found, strict=True)
    return [part for whole, parts in pairs for part in ([whole] if parts is None else parts)]


def _named(path: KeyPath, node: Node) -> str:
    """With the `map` that makes cards of it, unless those would be secrets or have no fields."""
    name = ".".join(path) or "*"
    groups = [one for one in node.children if one.fields]
    if not groups and (path[2:] or not node.fields):
        return f"{path[0]}.**.{path[-1]}" if path[2:] else name
    if any(secrecy_of_container(key) or is_secret(key, node) for key in path):
        return name
    if node.fields:
        return f'{name} (--map "{name}{".*" * (groups == list(node.children))}=entries")'
    key = likeliest_name(groups)[0]
    naming = "" if plain(key) in NAME_KEYS else f' --map "{key}=name"'
    return f'{name} (--map "{name}=entries"{naming})'
