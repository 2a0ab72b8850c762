"""What the styles of an .ods workbook hide."""

import re

_NUMBER_STYLES = ("number-style", "currency-style", "percentage-style", "text-style")
_TRUE_OF_ZERO = re.compile(r"value\(\) ?(?:[<>]?= ?0|<=? ?[1-9]\d*|>=? ?-\d+)")
_LONGEST_CHAIN = 10


class Styles:
    def __init__(self) -> None:
        self.hidden_tables: set[str] = set()
        self._name = ""
        self._deferring: dict[str, str] = {}
        """Styles that leave a zero to another: their number format, its section, or a parent."""
        self._without_digits: set[str] = set()

    def add(self, tag: str, attributes: dict[str, str]) -> None:
        """Takes each XML element of the styles in turn."""
        values = {name.rpartition(" ")[2]: value for name, value in attributes.items()}
        if tag == "style":
            self._name = values.get("name", "")
            if other := values.get("data-style-name") or values.get("parent-style-name"):
                self._deferring[self._name] = other
        elif tag in _NUMBER_STYLES:
            self._name = values.get("name", "")
            self._without_digits.add(self._name)
        elif tag == "number" and values.get("min-integer-digits") != "0":
            self._without_digits.discard(self._name)
        elif tag == "map" and _TRUE_OF_ZERO.fullmatch(values.get("condition", "")):
            self._deferring.setdefault(self._name, values.get("apply-style-name", ""))
        elif tag == "table-properties" and values.get("display") == "false":
            self.hidden_tables.add(self._name)

    def hides_zero(self, name: str) -> bool:
        for _ in range(_LONGEST_CHAIN):
            name = self._deferring.get(name, name)
        return name in self._without_digits
