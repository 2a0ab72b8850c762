import re

from sheetpress.model.bundled import PACKAGE

BRACKETS = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^\]\n])*\]|(?P<opens>\((?:\?>)?)|(?P<closes>\)(?:[*+?]\+)?)"
)


def unsafe_repeats(line):
    opened = []
    for found in BRACKETS.finditer(line):
        if found["opens"]:
            opened.append(found["opens"])
        elif found["closes"]:
            opener = opened.pop() if opened else None
            if found["closes"] != ")" and opener != "(?>":
                yield found.start()


def test_a_possessive_group_is_atomic():
    """Before Python 3.11.5, as in Debian 12, `(?:a|bc)*+` keeps what its failed last try read."""
    assert list(unsafe_repeats(r"(?>(?:[(]|\()*+\n)*+")) == [12]
    assert [
        f"{path.name}: {line.strip()}"
        for path in PACKAGE.rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        if any(unsafe_repeats(line))
    ] == []
