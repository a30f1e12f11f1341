"""In device code, a shift whose count may reach the operand's width goes through shifts.hpp.

    mask = (1u << n) - 1;    becomes    mask = (1u DECUDA_SHL n) - 1;

The macros leave any overloaded operator its meaning, so a shift that is rewritten needlessly does no harm.
"""

import re
from functools import cached_property

from decuda.rewrite.job import Job
from decuda.scan.directives import Macro
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span

_HEADER = "decuda/hip/shifts.hpp"
_MACROS = {"<<": "DECUDA_SHL", ">>": "DECUDA_SHR", "<<=": "DECUDA_SHL_ASSIGN", ">>=": "DECUDA_SHR_ASSIGN"}
_SHIFT = re.compile(r"<<<+|>>>+|<<=?|>>=?")
_BELOW_32 = r"(?:[12]?\d|3[01]|0[xX]1?[\da-fA-F])[uU]?"
_NEEDS_NO_CLAMP = re.compile(
    rf"""\s*(?: (?: {_BELOW_32} | \(\s*\w+\s*&\s*{_BELOW_32}\s*\) ) \s* (?:[]),;:?<>=!&|^}}]|$)
              | ["'] | \.\.\. | (?:std::)?(?:endl|ends|flush)\b )""",
    re.VERBOSE,
)
_BIT_FIELD = re.compile(r"\b(\w+)\s*:\s*\w+\s*[,;]")


def clamp_shifts(job: Job) -> None:
    shifts = _Shifts(job.unit)
    for file, rewrite in job.rewrites.items():
        operators = [Span(*match.span()) for match in _SHIFT.finditer(file.code) if match[0] in _MACROS]
        operators = [operator for operator in operators if shifts.may_go_too_far(file, operator)]
        for operator in operators:
            # A bit-field is promoted by the size of its value, which a template would not see.
            promotion = "* 1 " if shifts.follows_bit_field(file, operator) else ""
            before, after = (" " * (not file.code[at].isspace()) for at in (operator.start - 1, operator.end))
            rewrite.edits.replace(operator, before + promotion + _MACROS[operator.of(file.code)] + after)
        if operators:
            job.main.require(_HEADER)
            if rewrite is not job.main:
                rewrite.prologue.append(f"#include <{_HEADER}>")  # plain C++ may include this file too


class _Shifts:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit

    def may_go_too_far(self, file: LexedFile, operator: Span) -> bool:
        if _NEEDS_NO_CLAMP.match(file.code, operator.end) or not file.is_code(operator.start):
            return False
        macro = file.macro_at(operator.start)
        if macro and file is not self._unit.main:
            runs_on_device = _shifts_by_parameter(file, macro, operator)
        else:
            runs_on_device = self._unit.is_device_code(file, operator.start)
        if not runs_on_device or (macro and macro.name in self._tested_macros):
            return False
        if file.token_before(operator.start).text in ("", "operator", ".", "##"):
            return False
        text = operator.of(file.code)
        if text.endswith("=") and self.follows_bit_field(file, operator):
            return False  # no reference binds to it
        closes_templates = text[0] == ">" and file.group(file.token_before(operator.start + 2))
        return not closes_templates and file.token_after(operator.end).text not in ("", "##", ")", ",")

    def follows_bit_field(self, file: LexedFile, operator: Span) -> bool:
        operand = file.token_before(operator.start)
        while operand.text == ")":
            operand = file.token_before(operand.start)
        return operand.is_name and operand.text in self._bit_fields

    @cached_property
    def _bit_fields(self) -> set[str]:
        return {
            match[1]
            for file in self._unit.files
            for match in _BIT_FIELD.finditer(file.code)
            if _is_in_class(file, match.start(1))
        }

    @cached_property
    def _tested_macros(self) -> set[str]:
        """Those that an #if evaluates."""
        names = (
            file.names_in(directive.argument)
            for file in self._unit.files
            for directive in file.directives
            if directive.name in ("if", "elif")
        )
        return self._unit.macros_reached_from(set().union(*names))


def _shifts_by_parameter(file: LexedFile, macro: Macro, operator: Span) -> bool:
    """A header's macro is judged by its own text, since `migrate` writes one copy for all includers."""
    body_after = Span(operator.end, macro.body.end)
    is_arithmetic = '"' not in macro.body.of(file.code) and "cout" not in file.names_in(macro.body)
    return is_arithmetic and not file.names_in(body_after).isdisjoint(macro.parameters or ())


def _is_in_class(file: LexedFile, offset: int) -> bool:
    """Tells `unsigned flag : 1;` from `return wide ? a + b : 1;` and `case first: break;`."""
    start = max(file.code.rfind(boundary, 0, offset) for boundary in ";{}") + 1
    return not re.search(r"[?(=]|\bcase\b", file.code[start:offset])
