"""Whether two parts of a formula could ever be equal. `text` is the whole formula."""

from collections.abc import Mapping
from dataclasses import replace

from sheetpress.formulas.tree import FormulaError, Tree
from sheetpress.formulas.types import Type, common
from sheetpress.model.text.names import cure_among, fold


def described(text: str, tree: Tree, type: Type) -> str:
    """`motto is text`."""
    return f"{' '.join(text[tree.start : tree.end].split())[:60]} is {type.in_words}"


def comparable(text: str, tree: Tree, type: Type, other: Tree, wanted: Type, link: str) -> Tree:
    """`tree`, if it could ever equal a value of the type `wanted`."""
    if (known := spelt(text, tree, other, wanted)) is not tree:
        return known
    if not common(type.as_name, wanted.as_name):
        raise FormulaError(
            tree.start, f"{described(text, tree, type)}, but {link} {wanted.in_words}"
        )
    return tree


def spelt(text: str, tree: Tree, other: Tree, wanted: Type) -> Tree:
    """A choice in quotes as its field spells it, or a step's name as its number."""
    if tree.op != "constant" or not isinstance(tree.value, str):
        return tree
    wanted = wanted.as_name
    scale = wanted.scale if wanted.sort == "number" else None
    values = {name: number for number, name in scale.steps.items()} if scale else {}
    options: Mapping[str, object] = values or {choice: choice for choice in wanted.choices}
    for name, value in (*options.items(), *(wanted.aliases or {}).items()):
        if fold(name) == fold(tree.value):
            return replace(tree, value=value)
    if options:
        subject = text[other.start : other.end][:60]
        cure = cure_among(tree.value, options)
        raise FormulaError(tree.start, f'{subject} has no "{tree.value[:60]}"{cure}')
    return replace(tree, names=wanted.names) if wanted.names else tree


def as_names(equality: Tree) -> Tree:
    """The same test, but blind to case as `in` is."""
    one, other = equality.parts
    listed = Tree("list", None, (other,), other.start, other.end, other.at)
    found = replace(equality, op="in", parts=(one, listed))
    return found if equality.op == "==" else replace(equality, op="not", parts=(found,))
