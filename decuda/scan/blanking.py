"""Blank what is not code, keeping every offset.

    puts("a(b"); // c)   ->   puts("   ");

Line continuations and the line ends inside comments are blanked too, so that each logical line of the
result is one line. Plain searches over it then find only code.
"""

import re
from typing import NamedTuple

BYTE_ORDER_MARK = "\xef\xbb\xbf"

_CONTINUATION = r"\\[ \t]*\r?\n"
_NOT_CODE = re.compile(
    rf"""//(?:[^\n\\]++|{_CONTINUATION}|\\)*+
       | /\*(?:.*?\*/|(?P<open_comment>.*))
       | "(?:(?<=\bR")|(?<=\b[uUL]R")|(?<=\bu8R"))(?P<tag>[^\s()\\"]{{0,16}})\(
            (?:.*?\)(?P=tag)"|(?P<open_raw>.*))
       | "(?:[^"\\\n]++|{_CONTINUATION}|\\.)*+(?:"|(?P<open_string>))
       | '(?:[^'\\\n]++|{_CONTINUATION}|\\.)*+(?:'|(?P<open_character>))
       | {_CONTINUATION}""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_ENDS_IN_NUMBER = re.compile(r"(?<![\w'])\d[\w'.]*\Z", re.ASCII)
_LONGEST_NUMBER = 160
_OPEN_GROUPS = {
    "open_comment": "comment",
    "open_raw": "raw string",
    "open_string": "string",
    "open_character": "character literal",
}


class Unterminated(NamedTuple):
    offset: int
    what: str


def blank(text: str) -> tuple[str, list[Unterminated]]:
    pieces = []
    unterminated = []
    copied = position = len(BYTE_ORDER_MARK) if text.startswith(BYTE_ORDER_MARK) else 0
    pieces.append(" " * copied)
    while match := _NOT_CODE.search(text, position):
        start, position = match.span()
        first = text[start]
        if first == "'" and _separates_digits(text, start):
            position = start + 1
            continue
        pieces.append(text[copied:start])
        if match.lastgroup in _OPEN_GROUPS:
            unterminated.append(Unterminated(start, _OPEN_GROUPS[match.lastgroup]))
            pieces.append(" " * (position - start))
        elif first in "\"'":
            pieces.append(first + " " * (position - start - 2) + first)
        else:
            pieces.append(" " * (position - start))
        copied = position
    pieces.append(text[copied:])
    return "".join(pieces), unterminated


def _separates_digits(text: str, quote: int) -> bool:
    if not (text[quote - 1 : quote].isalnum() and text[quote + 1 : quote + 2].isalnum()):
        return False
    return bool(_ENDS_IN_NUMBER.search(text, max(0, quote - _LONGEST_NUMBER), quote))
