"""In HIP 5.2, `threadIdx.x` is an empty object that converts to a number when an operator asks for one.

`printf`, `auto` and templates take the object itself, so there a unary plus asks.
"""

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token

_INDICES = ("threadIdx", "blockIdx", "blockDim", "gridDim")
_CONTROL_KEYWORDS = ("if", "while", "switch", "return")
_OPERAND_ENDS = (",", ")", ";", ":")


def make_indices_numbers(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for use in job.api_names.uses(file):
            if use.token.text in _INDICES and _is_taken_as_it_is(file, use.token):
                rewrite.edits.insert(use.token.start, "+")


def _is_taken_as_it_is(file: LexedFile, index: Token) -> bool:
    dot = file.token_after(index.end)
    if (
        dot.text != "."
        or (after := file.token_after(file.token_after(dot.end).end).text) not in _OPERAND_ENDS
    ):
        return False
    before = file.token_before(index.start)
    earlier = file.token_before(before.start)
    if before.text == "(":
        is_call = earlier.text == ">" or (earlier.is_name and earlier.text not in _CONTROL_KEYWORDS)
        return is_call or after == ","
    if before.text == "=":
        statement = file.code[file.code.rfind(";", 0, index.start) + 1 : index.start]
        return "auto " in statement
    return before.text in (",", "?")
