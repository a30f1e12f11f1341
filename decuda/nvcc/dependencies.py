"""The rules that -M and its kin write. They name the originals, never the translation."""

import os
import re
from collections.abc import Iterable

from decuda.compilers.nvcc_flags import NvccFlags


def prerequisites_in(rule: bytes) -> list[str]:
    """Of the first rule that a compiler wrote."""
    line = os.fsdecode(rule).replace("\\\n", " ").partition("\n")[0]
    words = re.findall(r"(?:\\.|[^\s\\])+", line.partition(": ")[2])
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]


def rule_for(flags: NvccFlags, product: str, prerequisites: Iterable[str]) -> bytes:
    """The source comes first."""
    source, *headers = map(_escaped, dict.fromkeys(prerequisites))
    text = " \\\n    ".join([f"{flags.last('MT') or _escaped(product)} : {source}", *headers]) + "\n"
    if flags.has("MP"):
        text += "".join(f"\n{header}:\n" for header in headers)
    return os.fsencode(text)


def _escaped(path: str) -> str:
    return path.replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ")
