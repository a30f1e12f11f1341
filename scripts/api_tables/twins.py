"""Pair a CUDA name with its HIP twin: by spelling, then by signature."""

import re
from collections import defaultdict
from collections.abc import Callable

from decuda.api.table import KEEP, NO_TWIN, Kind
from scripts.api_tables.declarations import Declaration, Signature
from scripts.api_tables.libraries import Library
from scripts.api_tables.support import hip_header_to_require

_LAST_ERROR = 999
_INTEGER = re.compile(r"bool|(unsigned )?(char|short|int|long|long long)")


class Twins:
    def __init__(self, hip: dict[str, Declaration], tell: Callable[[str], None]) -> None:
        self._hip, self._tell = hip, tell
        self._by_letters: dict[tuple[str, Kind], list[str]] = defaultdict(list)
        for name, declaration in hip.items():
            self._by_letters[_letters(name), declaration.kind].append(name)

    def cell(self, name: str, cuda: Declaration, library: Library) -> str:
        if error := self._error_numbered_like(name, cuda):
            return error
        for spelling in self._spellings(name, cuda.kind, library):
            theirs = self._hip.get(spelling)
            if theirs and not library.on_device and not self._fits(name, cuda, spelling):
                # Our own form of a call is there to take what HIP's refuses.
                spelling, theirs = f"decuda::{spelling}", self._hip.get(f"decuda::{spelling}")
                if not (theirs and self._fits(name, cuda, spelling)):
                    continue
            if theirs or f"decuda::{spelling}" in self._hip:
                return self.cell_for(name, spelling)
        return NO_TWIN

    def cell_for(self, name: str, twin: str) -> str:
        """The twin, or our own version of it with the header that holds it."""
        twin = f"decuda::{twin}" if f"decuda::{twin}" in self._hip else twin
        spelling = KEEP if twin == name else twin
        files = self._hip[twin].files if twin in self._hip else []
        header = next(filter(None, map(hip_header_to_require, files)), None)
        return f"{spelling}@{header}" if header else spelling

    def _spellings(self, name: str, kind: Kind, library: Library) -> list[str]:
        respelled = [re.sub(old, new, name, count=1) for old, new in library.respellings]
        respelled = [spelling for spelling in respelled if spelling != name]
        alike = [twin for spelling in respelled for twin in self._by_letters[_letters(spelling), kind]]
        alike.sort(key=lambda twin: twin.startswith("_"))
        return list(dict.fromkeys([*respelled, *alike, name]))

    def _fits(self, name: str, cuda: Declaration, twin: str) -> bool:
        hip = self._hip[twin]
        if (cuda.kind == Kind.TYPE) != (hip.kind == Kind.TYPE):
            return False
        if hip.fields and (missing := {one for one in cuda.fields - hip.fields if one.isidentifier()}):
            self._tell(f"{twin} lacks {', '.join(sorted(missing))}")
            if not twin.startswith("decuda::") and len(missing) > len(cuda.fields) / 2:
                return False
        if hip.is_template or not (cuda.signatures and hip.signatures):
            return True
        refused = {ours for ours in cuda.signatures if not any(_accepts(its, ours) for its in hip.signatures)}
        for signature in sorted(refused):
            self._tell(f"{name}({', '.join(signature)}): {twin} takes {sorted(hip.signatures)}")
        return refused != cuda.signatures

    def _error_numbered_like(self, name: str, cuda: Declaration) -> str | None:
        """HIP numbers its errors as CUDA does. One that it never returns can still be compared with."""
        if not name.startswith(("cudaError", "CUDA_ERROR")) or cuda.value not in range(_LAST_ERROR):
            return None
        numbered = (twin for twin, one in self._hip.items() if one.value == cuda.value)
        errors = [twin for twin in numbered if twin.startswith("hipError")]
        namesakes = self._by_letters[_letters(re.sub("(?i)^cuda", "hip", name)), Kind.CONSTANT]
        namesakes = [twin for twin in namesakes if twin.startswith("hipError")]
        return next(iter(namesakes + errors), f"hipError_t({cuda.value})")


def _letters(name: str) -> str:
    """A name without what the vendors disagree on most: case, underscores and the `_t` of a type."""
    return name.removesuffix("_t").replace("_", "").lower()


def _accepts(hip: Signature, cuda: Signature) -> bool:
    def converts(argument: str, parameter: str) -> bool:
        argument, parameter = argument.replace("record*", "void*"), parameter.replace("record*", "void*")
        if _INTEGER.fullmatch(parameter):
            return bool(_INTEGER.fullmatch(argument)) or argument == "enum"
        widens = (argument, parameter) == ("float", "double")
        return argument == parameter or widens or (parameter == "void*" and argument.endswith("*"))

    return len(hip) == len(cuda) and all(map(converts, cuda, hip))
