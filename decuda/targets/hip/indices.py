"""In HIP 5.2, `threadIdx.x` is an empty object that converts to a number when an operator asks for one.

`printf`, `auto` and templates take the object itself, so there a unary plus asks. `threadIdx` as a whole is
no `uint3` either, and becomes one.
"""

import re

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token

_INDICES = ("threadIdx", "blockIdx", "blockDim", "gridDim")
_CONTROL_KEYWORDS = ("if", "while", "switch", "return")
_ENDS_VALUE = re.compile(r"\s*[,);]")
_ENDS_OPERAND = re.compile(r"\s*\.\s*\w+\s*([,);:])")


def make_indices_numbers(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        suspects = {token for token in file.find(_INDICES) if _is_taken_as_it_is(file, token)}
        wholes = {token for token in file.find(_INDICES) if _is_whole_value(job, file, token)}
        for use in job.api_names.uses(file, lambda row: row.name in _INDICES) if suspects or wholes else ():
            if use.token in wholes:
                type = "uint3" if use.token.text.endswith("Idx") else "dim3"
                rewrite.edits.wrap(use.token.span, f"decuda::whole<{type}>(", ")")
            if use.token in suspects:
                rewrite.edits.insert(use.token.start, "+")


def _is_whole_value(job: Job, file: LexedFile, index: Token) -> bool:
    if not _ENDS_VALUE.match(file.code, index.end) or not job.unit.is_device_code(file, index.start):
        return False
    opening = file.enclosing(index.start)
    callee = file.token_before(opening.start).text if opening else ""
    return file.token_before(index.start).text in ("=", "(", ",", "return") and callee not in job.unit.macros


def _is_taken_as_it_is(file: LexedFile, index: Token) -> bool:
    operand_end = _ENDS_OPERAND.match(file.code, index.end)
    if not operand_end:
        return False
    before = file.token_before(index.start)
    earlier = file.token_before(before.start)
    if before.text == "(":
        is_call = earlier.text == ">" or (earlier.is_name and earlier.text not in _CONTROL_KEYWORDS)
        return is_call or operand_end[1] == ","
    if before.text == "=":
        statement = file.code[file.code.rfind(";", 0, index.start) + 1 : index.start]
        return "auto " in statement
    return before.text in (",", "?")
