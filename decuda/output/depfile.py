"""Depfiles that Ninja, Make and CMake all read alike.

Their syntax has no spelling for many characters, such as `;`, `*` or a line end, and they disagree
about others. A prerequisite with any of those is named through a symbolic link, whose time is the file's.
"""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

_AWKWARD = re.compile(r"""[\x00-\x1f\x7f!"#$%&'()*:;<=>?[\\\]^`{|}]| $""")


class Depfile(NamedTuple):
    text: bytes
    links: dict[str, str]  # the links that the text relies on, each with the path it stands for


def make_depfile(target: str, prerequisites: Iterable[str], link_folder: str) -> Depfile:
    links: dict[str, str] = {}
    lines = [_escaped(target) + ":"]
    for path in dict.fromkeys(prerequisites):
        # No link helps with the characters that lead to the link's own folder.
        if _AWKWARD.search(path.removeprefix(os.path.dirname(link_folder))):
            link = os.path.join(link_folder, f"prerequisite-{len(links)}")
            links[link] = os.path.join(os.getcwd(), path)
            path = link
        lines.append(_escaped(path))
    return Depfile(os.fsencode(" \\\n  ".join(lines) + "\n"), links)


def _escaped(path: str) -> str:
    return path.replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ")
