"""An entry's modifiers and requirements in a few words, for its card."""

import re
from collections.abc import Iterable

from sheetpress.games.clause import Clause
from sheetpress.model.text.game_words import GameWords
from sheetpress.model.text.language import say
from sheetpress.model.text.names import in_words

_PLAINER = (
    (r"\b(this|target|unmodified)\.|^=", ""),
    (r"""\[["']([^"']*)["']\]""", r" \1"),
    (r"\s*>=\s*(\d+)\b(?![.\d]|\s*[-+*/^])", r" \1+"),
    (r"\s*\*\s*", " × "),
    (r"""(?<=\w)_|["']""", " "),
    (r"\s+(?=[),])|(?<=\()\s+", ""),
)


def rules_text(rules: Iterable[Clause], words: GameWords) -> str | None:
    """`Might 2+`, or `Guard +2 (worn), Pace −1`. Secrets and offers are left out."""
    shown = (one for one in rules if not one.secret and one.get("type") != "offers")
    return ", ".join(_text(one, words) for one in shown) or None


def _text(rule: Clause, words: GameWords) -> str:
    amount = _plain(rule.get("formula").text)
    if rule.get("type") == "requirement":
        return in_words(amount)
    label = words.value(rule.get("label"))
    text = {
        "base": f"{label} = {amount}",
        "add": f"{label} {'' if amount[0] in '+-−' else '+'}{amount}".replace(" -", " −"),
        "multiply": f"{label} × {amount}",
        "at_least": say("{label} at least {amount}", label=label, amount=amount),
        "at_most": say("{label} at most {amount}", label=label, amount=amount),
    }[rule.get("operation")]
    return f"{text} ({_plain(rule.get('when').text)})" if rule.get("when") else text


def _plain(formula: str) -> str:
    for pattern, plainer in _PLAINER:
        formula = re.sub(pattern, plainer, formula)
    return " ".join(formula.split())
