"""Exact numbers, and how they are printed."""

from decimal import Decimal
from fractions import Fraction

from sheetpress.model.text.language import spoken

Number = int | Fraction
_MOST_EXACT_PLACES = 12


def tidy(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


def exact(number: float) -> Number:
    """The number that was typed, not the nearest that a float can hold."""
    return number if isinstance(number, int) else tidy(Fraction(str(number)))


def rounded(number: Number, places: int = 0) -> Number:
    """Halves go away from zero."""
    scale = Fraction(10) ** places
    whole = int(abs(Fraction(number)) * scale + Fraction(1, 2))
    return tidy((whole if number >= 0 else -whole) / scale)


def decimal(number: Number, places: int) -> Decimal:
    # Made from text, since arithmetic on a Decimal rounds at 28 digits.
    return Decimal(f"{rounded(number * 10**places)}e-{places}")


def number_text(number: Number | Decimal) -> str:
    """`3.5`. A number that never ends is given to two places."""
    if not isinstance(number, Fraction):
        return spoken().number(str(number + 0 if isinstance(number, bool) else number))
    ends = 10**_MOST_EXACT_PLACES % number.denominator == 0
    text = f"{decimal(number, _MOST_EXACT_PLACES if ends else 2):f}"
    return spoken().number(text.rstrip("0").rstrip("."))


def signed(number: Number) -> str:
    """`+2`, `0`, `−1`."""
    return f"{'+' if number > 0 else '−'}{number_text(max(number, -number))}" if number else "0"
