"""What a line of Markdown starts, judged by that line and the next few."""

import re

from sheetpress.render.markdown.tags import BLOCK_TAGS, TAG

COMMENT = "<!---->"
"""Every comment is emptied to this before parsing."""
FENCE = re.compile(r"( {0,3})(`{3,}+(?!.*`)|~{3,}+(?!.*~))")
HEADING = re.compile(r" {0,3}(#{1,6})(?: |$)")
UNDERLINE = re.compile(r" {0,3}(=+|-+) *$")
RULE = re.compile(r" {0,3}([-*_])(?>(?: *+\1){2,}) *$")
QUOTE = re.compile(r" {0,3}> ?")
ITEM = re.compile(r"( {0,3})([-+*•]|\d{1,9}[.)]|[a-zA-Z][.)])( {1,4}(?=\S)| |$)", re.ASCII)
FOOTNOTE = re.compile(r" {0,3}\[\^([^\[\]\s]{1,100})\]: *(?=\S)")
TABLE_RULE = re.compile(
    r"(?=.*\|)(?: *+\|?+ *+:?-++:? *+(?>(?:\| *+:?-++:? *+)*)\|? *$|(?=.*--) *+\|[ |:-]*+$)"
)
BARE_ROW = re.compile(r" {0,3}\|[^|]*\|.*\| *$")

# "+ 2 to hit" has a sign and no bullet.
_MODIFIER = re.compile(r" {0,3}[-+] \d+ (?:to|on|vs|against|bonus|penalty|[A-Z]{2,3})\b(?! \d)")
_RESULT = re.compile(rf"\(?\d{{1,3}}(?: ?[-–] ?\d{{1,3}}|[-+])?[.):] |{_MODIFIER.pattern}")
_SIGN_AS_CELL = re.compile(r" *\S+ +\|")
_CONTAINERS = re.compile(r"(?>(?: *+(?:>|(?:[-+*•]|\d{1,9}[.)])(?= |$)))*) *")
_LINES_SEARCHED = 30


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_blank(line: str) -> bool:
    return not line.strip(" ")


def line_at(lines: list[str], index: int) -> str:
    return lines[index] if index < len(lines) else ""


def kind_at(lines: list[str], index: int, in_paragraph: bool = False) -> str:
    """The kind of block that starts at this line, which is not blank."""
    line, below = lines[index], line_at(lines, index + 1)
    if indent_of(line) >= 4:
        return "paragraph" if in_paragraph else "code"
    heads_table = "|" in line and bool(TABLE_RULE.match(below))
    if heads_table and _SIGN_AS_CELL.match(line) and not QUOTE.match(line):
        return "table"  # as in "# | Name"
    for kind, pattern in _BY_FIRST_LINE:
        if pattern.match(line):
            return kind
    if _starts_list(lines, index, in_paragraph):
        return "list"
    if _starts_html(lines, index):
        return "html"
    if heads_table or (BARE_ROW.match(line) and _is_bare_row(lines, index + 1)):
        return "table"
    return "paragraph"


def continues_table(lines: list[str], index: int) -> bool:
    line = lines[index]
    if is_blank(line):
        return False
    if line.lstrip().startswith("|") or line.strip() == COMMENT:
        return True
    kind = kind_at(lines, index)
    return kind in ("paragraph", "table") or (kind == "list" and bool(_SIGN_AS_CELL.match(line)))


def with_results_apart(lines: list[str]) -> list[str]:
    """Breaks a paragraph before each of several results, such as `1-2. Miss` and `10+: Hit`."""
    starts = {index for index, line in enumerate(lines) if _RESULT.match(line)}
    if len(starts) < 2:
        return lines
    return [
        f"{line.rstrip(' ')}  " if index + 1 in starts and not line.endswith(("\\", ">")) else line
        for index, line in enumerate(lines)
    ]


def closes_fence(line: str, fence: str) -> bool:
    mark = line.strip(" ")
    return indent_of(line) < 4 and mark.startswith(fence) and not mark.strip(fence[0])


class Contents:
    """The lines of a quotation, list item or footnote, without its marks and indent."""

    def __init__(self, first: str) -> None:
        self.lines: list[str] = []
        self._fence, self._in_table, self._in_paragraph = "", False, False
        self.add(first)

    def add(self, line: str) -> None:
        self.lines.append(line)
        marks = _CONTAINERS.match(line)
        inner = line[marks.end() :] if marks else line
        if self._fence:
            self._fence = "" if closes_fence(inner, self._fence) else self._fence
        elif fence := FENCE.match(inner):
            self._fence, self._in_paragraph = fence[2], False
        else:
            self._in_table = bool(inner) and (self._in_table or bool(TABLE_RULE.match(inner)))
            is_code = not self._in_paragraph and line == "    " + inner
            is_other = HEADING.match(inner) or RULE.match(line) or UNDERLINE.match(inner)
            self._in_paragraph = bool(inner) and not (self._in_table or is_code or is_other)

    def add_if_lazy(self, lines: list[str], index: int) -> bool:
        """A paragraph's later lines may go without the marks and the indent."""
        line = lines[index]
        if not self._in_paragraph or is_blank(line):
            return False
        if kind_at(lines, index) not in ("paragraph", "code"):
            return False
        self.lines.append("    " + line if UNDERLINE.match(line) else line)
        return True


_BY_FIRST_LINE = (
    ("fence", FENCE),
    ("heading", HEADING),
    ("rule", RULE),
    ("quote", QUOTE),
    ("footnote", FOOTNOTE),
)


def _starts_list(lines: list[str], index: int, in_paragraph: bool) -> bool:
    if not (item := ITEM.match(lines[index])):
        return False
    mark, below = item[2], line_at(lines, index + 1)
    if is_blank(lines[index][item.end() :]):  # a lone "-" stands for "none", and "5." is a number
        return not in_paragraph and (indent_of(below) > 1 or bool(ITEM.match(below)))
    if _MODIFIER.match(lines[index]) and not _has_fellow_bullet(lines, index, item):
        return False
    if mark[0].isalpha():  # "A. Smith" is a name, unless a B follows
        second = item[1] + {"a": "b", "A": "B"}.get(mark[0], "\n") + mark[1] + " "
        return any(line.startswith(second) for line in lines[index : index + _LINES_SEARCHED])
    if not in_paragraph or not mark[0].isdigit() or int(mark[:-1]) == 1:
        return True
    # In a paragraph "1984. A cold year" is prose, unless it is announced or has company.
    company = ITEM.match(below)
    return lines[index - 1].rstrip("*_ ").endswith(":") or bool(company and company[2][0].isdigit())


def _has_fellow_bullet(lines: list[str], index: int, item: re.Match[str]) -> bool:
    """Few lists are made with plus signs, so among those only an item that is no bonus counts."""
    near = (*lines[max(0, index - 3) : index], *lines[index + 1 : index + 4])
    fellows = [line for line in near if line.startswith(f"{item[1]}{item[2]} ")]
    return bool(fellows) if item[2] == "-" else not all(map(_MODIFIER.match, fellows))


def _starts_html(lines: list[str], index: int) -> bool:
    line = lines[index].strip(" ")
    if not line.startswith("<"):
        return False
    tag = TAG.match(line) or TAG.match("\n".join([line, *lines[index + 1 : index + 10]]))
    return line == COMMENT or bool(tag and tag["name"].lower() in BLOCK_TAGS)


def _is_bare_row(lines: list[str], index: int) -> bool:
    """Whether this is a row of pipes, and not the header of a table of its own."""
    heads_table = TABLE_RULE.match(line_at(lines, index + 1))
    return bool(BARE_ROW.match(line_at(lines, index))) and not heads_table
