"""Inline PTX becomes C++ over `decuda/device/ptx.hpp`, which every target can translate.

    asm("popc.b32 %0, %1;" : "=r"(n) : "r"(x));
    do { auto& ptx_0 = (n); const auto ptx_1 = (x);
         set<uint32_t>(ptx_0, count_ones(as<uint32_t>(ptx_1))); } while (0);

Only the text around the operands is replaced. Where macros or #if put the PTX together, each form that it may
have is translated, and the compiler picks the one that its own preprocessor has made.
"""

from contextlib import suppress

from decuda.dialect.ptx.blocks import Block, Surroundings, translate_block
from decuda.dialect.ptx.carry import declare_carry
from decuda.dialect.ptx.operation import CARRY, LIBRARY, Register
from decuda.dialect.repairs import Repairs
from decuda.rewrite.functions import DeviceFunctions
from decuda.scan.assembly import Assembly, read_assembly
from decuda.scan.closure import Liveness
from decuda.scan.hazards import inline_ptx_in
from decuda.scan.lexer import LexedFile
from decuda.scan.ptx import PtxError
from decuda.source import Span, c_string

_OTHER_FORM = "this form of the PTX is not translated [decuda-inline-ptx]"


def expand_inline_ptx(repairs: Repairs) -> None:
    """A statement that cannot be translated stays, and the unit is told why."""
    unit, functions = repairs.unit, DeviceFunctions(repairs.unit)
    has_arrivals = any(".arrive" in file.source.text for file in unit.files)
    translated: list[tuple[LexedFile, Assembly, dict[str, Block]]] = []
    for file in unit.files:
        lasting: list[tuple[Span, dict[str, Register]]] = []
        for span in inline_ptx_in(unit, file):
            reach = file.enclosing(span.start)
            stands_alone = file.token_before(span.start).text in (";", "{", "}")
            function = functions.enclosing(file, span.start)
            try:
                statement = read_assembly(unit, file, span)
                surroundings = Surroundings(
                    unit.target,
                    {name: each for at, own in lasting if at.holds(span.start) for name, each in own.items()},
                    str(span.start) if reach and stands_alone and statement.is_literal else "",
                    may_return=bool(function and function.declaration.is_kernel)
                    and not _in_lambda(file, span),
                    has_arrivals=has_arrivals,
                )
                blocks = _blocks_of(statement, surroundings)
            except PtxError as error:
                unit.ptx_refusals[file.source.path, file.source.as_written(span.start)[1]] = str(error)
            else:
                lasting += ((reach, block.lasting) for block in blocks.values() if reach and block.lasting)
                translated.append((file, statement, blocks))

    alive = [
        (file, statement.span.start, block)
        for file, statement, blocks in translated
        for block in blocks.values()
        if unit.liveness(file, statement.span.start) > Liveness.DEAD
    ]
    own_carry = declare_carry(repairs, functions, [(file, at, block.carries) for file, at, block in alive])
    for file, statement, blocks in translated:
        _write(repairs, file, statement, blocks, own_carry)
    if any(block.counts_arrivals for *_, block in alive):
        bodies = {(each.file, each.body) for each in functions.definitions if each.declaration.is_kernel}
        for file, body in bodies:
            assert body
            repairs.edits[file].insert(body.start + 1, f" {LIBRARY}reset_barriers();")


def _in_lambda(file: LexedFile, span: Span) -> bool:
    around = file.enclosing(span.start)
    while around:
        before = file.token_before(around.start)
        head = file.group(before) if before.text == ")" else None
        if (file.token_before(head.start) if head else before).text in ("]", "mutable"):
            return True
        around = file.enclosing(around.start - 1)
    return False


def _blocks_of(statement: Assembly, surroundings: Surroundings) -> dict[str, Block]:
    """For each text that can be translated. Raises PtxError if none can."""
    counts = statement.outputs, len(statement.operands)
    blocks = {}
    for text in statement.texts:
        with suppress(PtxError):
            blocks[text] = translate_block(text, *counts, surroundings)
    return blocks or {statement.texts[0]: translate_block(statement.texts[0], *counts, surroundings)}


def _write(
    repairs: Repairs, file: LexedFile, statement: Assembly, blocks: dict[str, Block], carry: str
) -> None:
    edits, position = repairs.edits[file], statement.span.start
    codes = [f"{carry}{block.code}" if CARRY in block.code else block.code for block in blocks.values()]
    if statement.is_literal:
        lasting = next(iter(blocks.values())).lasting.values()
        pending, work = "".join(f"{each.declaration} " for each in lasting) + "do { ", codes[0]
    else:
        opening = f"do {{ enum {{ ptx_form = {LIBRARY}index_of("
        edits.replace(Span(position, statement.template.start), opening)
        position = statement.template.end
        forms = "".join(f", {c_string(' '.join(text.split()))}" for text in blocks)
        pending = f"{forms}) }}; static_assert(ptx_form >= 0, {c_string(_OTHER_FORM)}); "
        work = " ".join(
            f"if constexpr (ptx_form == {index}) {{ {code} }}" for index, code in enumerate(codes)
        )
    for index, operand in enumerate(statement.operands):
        pending += f"{'auto&' if index < statement.outputs else 'const auto'} ptx_{index} = "
        edits.replace(Span(position, operand.start), pending)
        position, pending = operand.end, "; "
    edits.replace(Span(position, statement.span.end), f"{pending}{work} }} while (0)")
