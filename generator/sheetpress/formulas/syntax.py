"""Reads a formula, or a text with formulas in braces, into a tree."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from typing import Any

from sheetpress.formulas import limits
from sheetpress.formulas.tokens import Token, token_at
from sheetpress.formulas.tree import FormulaError, Tree
from sheetpress.model.text.numbers import tidy

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

_OR, _AND, _NOT, _COMPARISON, _JOIN, _SUM, _PRODUCT, _SIGN, _POWER = range(1, 10)
_BINDING = {"or": _OR, "and": _AND, "+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
_BINDING |= {"&": _JOIN, "^": _POWER}
_BINDING |= dict.fromkeys((*COMPARISONS, "in", "not"), _COMPARISON)
_CONSTANTS = {"none": None, "true": True, "false": False}
_PIECE = re.compile(r"""\{\{|\}\}|\\['"\\]|[{}]|[^{}\\]+|\\""")
_DICE = re.compile(r"(?i)d(\d+|f)(k[hl]\d*)?")
_LONGEST_NUMBER = 40


def parse_formula(text: str) -> Tree:
    """A spreadsheet's leading = is allowed."""
    parser = _Parser(text, len(text) - len(text.removeprefix("=")), len(text))
    return parser.whole(parser.formula())


def parse_text(text: str) -> Tree:
    return _text(text, 0, len(text), brackets=0)


def parse_each(text: str) -> Tree:
    """`m in moves if m.toll > 0`, as a `for` that gives its variable."""
    parser = _Parser(text, 0, len(text))
    variable, source, test = parser.clause()
    itself = Tree("name", variable.text, (), variable.start, variable.end, variable.start)
    return parser.whole(Tree("for", variable.text, (source, test, itself), 0, len(text)))


def _text(text: str, start: int, limit: int, brackets: int) -> Tree:
    parts, words, position = [], "", start
    while piece := _PIECE.match(text, position, limit):
        position = piece.end()
        if piece[0] == "}":
            raise FormulaError(piece.start(), "this } closes nothing; to print one, write }}")
        if piece[0] != "{":
            words += piece[0][-1] if piece[0][0] in "{}\\" else piece[0]
            continue
        parser = _Parser(text, position, limit, brackets + 1)
        parts += [Tree("constant", words), parser.formula()]
        if parser.next.sort == "end":
            raise FormulaError(piece.start(), "this { is never closed; to print one, write {{")
        if parser.next.text != "}":
            raise parser.unexpected()
        words, position = "", parser.next.end
    if not parts:
        return Tree("constant", words, (), start, limit, start)
    kept = tuple(part for part in (*parts, Tree("constant", words)) if part != Tree("constant", ""))
    return Tree("text", None, kept, start, limit, start)


class _Parser:
    def __init__(self, text: str, start: int, limit: int, brackets: int = 0) -> None:
        self._text, self._start, self._limit, self._brackets = text, start, limit, brackets
        self._last = Token("end", "", start, start)
        self.next = token_at(text, start, limit)

    def whole(self, tree: Tree) -> Tree:
        if self.next.sort != "end":
            raise self.unexpected()
        return tree

    def formula(self) -> Tree:
        self._enter()
        tree = self._operation(_OR)
        if word := self._take("if"):
            test = self._operation(_OR)
            if not self._take("else"):
                raise FormulaError(word.start, 'this "if" has no "else"; write "a if test else b"')
            tree = self._tree("if", tree.start, word, test, tree, self.formula())
        self._brackets -= 1
        return tree

    def clause(self) -> tuple[Token, Tree, Tree]:
        """The variable, the list and the test of `m in moves if m.toll > 0`."""
        variable = self._advance()
        if variable.sort != "name" or not self._take("in"):
            raise FormulaError(variable.start, 'name an item and its list, as in "m in moves"')
        source = self._operation(_OR)
        test = self._operation(_OR) if self._take("if") else Tree("constant", True)
        return variable, source, test

    def unexpected(self) -> FormulaError:
        token, last = self.next, self._last
        if token.sort == "end":
            message = "the formula ends too soon" if last.text else "a formula is missing here"
        elif last.sort == "number" and _DICE.fullmatch(token.text):
            message = 'a formula cannot roll dice; put them under "rolls", or in quotes as text'
        elif token.sort == last.sort == "name":
            message = (
                f'a sign is missing before "{token.text}"; a name has no spaces, as in '
                f"{last.text}_{token.text}"
            )
        elif token.sort != "sign" or token.text == "(":
            message = f'a sign such as + or * is missing before "{token.text[:40]}"'
        elif token.text == "for":
            message = 'a list with "for" belongs inside brackets, as in sum(g.weight for g in gear)'
        else:
            message = f'"{token.text}" makes no sense here'
        return FormulaError(token.start, message)

    def _operation(self, weakest: int) -> Tree:
        tree, compared = self._operand(weakest), None
        while self.next.sort == "sign" and _BINDING.get(self.next.text, 0) >= weakest:
            sign = self._advance()
            binding = _BINDING[sign.text]
            if sign.text == "not" and not self._take("in"):
                raise FormulaError(sign.start, '"not" goes before a test, or in "not in"')
            right = self._operation(binding + 1)
            # 1 <= level <= 3 is two tests.
            left = compared if compared and binding == _COMPARISON else tree
            op = "in" if sign.text == "not" else sign.text
            link = self._tree(op, left.start, sign, left, right)
            if sign.text == "not":
                link = self._tree("not", left.start, sign, link)
            tree = link if left is tree else self._tree("and", tree.start, sign, tree, link)
            compared = right if binding == _COMPARISON else None
        return tree

    def _operand(self, weakest: int) -> Tree:
        sign = self._take("-", "+") or (self._take("not") if weakest <= _NOT else None)
        if sign:
            self._enter()
            operand = self._operation(_NOT if sign.text == "not" else _SIGN)
            self._brackets -= 1
            op = {"-": "negate", "not": "not"}.get(sign.text)
            return self._tree(op, sign.start, sign, operand) if op else operand
        tree = self._atom()
        while sign := self._take(".", "["):
            if sign.text == "[":
                key = self.formula()
                self._close("]", sign)
                tree = self._tree("index", tree.start, sign, tree, key)
            elif self.next.sort == "name":
                name = self._advance()
                tree = self._tree("dot", tree.start, name, tree, value=name.text)
            else:
                raise FormulaError(sign.start, "a field's name must follow this dot")
        return tree

    def _atom(self) -> Tree:
        token = self.next
        if word := self._take("and", "or"):
            return self._tests(word)
        if token.sort == "end" or (
            token.sort == "sign" and token.text not in (*_CONSTANTS, "(", "[", "if")
        ):
            raise self.unexpected()
        self._advance()
        if token.sort == "number":
            if len(token.text) > _LONGEST_NUMBER or Fraction(token.text) > limits.NUMBER:
                message = f"this number is too long; the limit is {limits.NUMBER:,}"
                raise FormulaError(token.start, message, too_large=True)
            return self._tree("constant", token.start, token, value=tidy(Fraction(token.text)))
        if token.sort == "text":
            text = _text(self._text, token.start + 1, token.end - 1, self._brackets)
            return replace(text, start=token.start, end=token.end, at=token.start)
        if token.text in _CONSTANTS:
            return self._tree("constant", token.start, token, value=_CONSTANTS[token.text])
        if token.text == "[":
            items = self._values("]", token)
            is_loop = len(items) == 1 and items[0].op == "for"
            return items[0] if is_loop else self._tree("list", token.start, token, *items)
        if token.text == "(":
            inner = self._value()
            self._close(")", token)
            return replace(inner, start=token.start, end=self._last.end)
        if bracket := self._take("("):
            arguments = self._values(")", bracket)
            if token.text == "if" and len(arguments) == 3:
                return self._tree("if", token.start, token, *arguments)
            if token.text != "if":
                return self._tree("call", token.start, token, *arguments, value=token.text.lower())
        if token.text == "if":
            raise FormulaError(token.start, 'write "a if test else b", or if(test, a, b)')
        return self._tree("name", token.start, token, value=token.text)

    def _tests(self, word: Token) -> Tree:
        """A spreadsheet's AND(a, b) or OR(a, b)."""
        bracket = self._take("(")
        if not (tests := self._values(")", bracket) if bracket else []):
            raise FormulaError(word.start, f'"{word.text}" needs a test on each side')
        if len(tests) == 1:
            name = "all" if word.text == "and" else "any"
            return self._tree("call", word.start, word, *tests, value=name)
        return reduce(lambda a, b: self._tree(word.text, word.start, word, a, b), tests)

    def _values(self, closer: str, opener: Token) -> list[Tree]:
        values = []
        while self.next.text != closer and self.next.sort != "end":
            values.append(self._value())
            if not self._take(","):
                break
        self._close(closer, opener)
        return values

    def _value(self) -> Tree:
        tree, clauses = self.formula(), []
        while word := self._take("for"):
            self._enter()
            clauses.append((word, *self.clause()))
        for word, variable, source, test in reversed(clauses):
            self._brackets -= 1
            tree = self._tree("for", tree.start, word, source, test, tree, value=variable.text)
        return tree

    def _close(self, closer: str, opener: Token) -> None:
        if self.next.sort == "end" or self.next.text == "}":
            raise FormulaError(opener.start, f"this {opener.text} is never closed")
        if not self._take(closer):
            raise self.unexpected()

    def _enter(self) -> None:
        self._brackets += 1
        if self._brackets > limits.BRACKETS:
            raise self._too_large(f"is nested more than {limits.BRACKETS} deep")

    def _take(self, *signs: str) -> Token | None:
        return self._advance() if self.next.sort == "sign" and self.next.text in signs else None

    def _advance(self) -> Token:
        if self.next.end - self._start > limits.FORMULA_CHARACTERS:
            raise self._too_large(f"is longer than {limits.FORMULA_CHARACTERS:,} characters")
        self._last, self.next = self.next, token_at(self._text, self.next.end, self._limit)
        return self._last

    def _tree(self, op: str, start: int, token: Token, *parts: Tree, value: Any = None) -> Tree:
        tree = Tree(op, value, parts, start, self._last.end, token.start)
        if tree.depth > limits.DEPTH or tree.size > limits.FORMULA_CHARACTERS:
            raise self._too_large(f"has more than {limits.DEPTH} steps in a row")
        return tree

    def _too_large(self, fault: str) -> FormulaError:
        message = f"this formula {fault}; work out a part of it as a derived value of its own"
        return FormulaError(self.next.start, message, too_large=True)
