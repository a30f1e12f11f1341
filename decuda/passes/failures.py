"""`assert` and `__trap`. OpenCL cannot stop a kernel, so they leave CUDA's error code for the host."""

import os

from decuda.ir import nodes as ir
from decuda.ir.build import zero
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Statement
from decuda.ir.types import I32, U32, VOID
from decuda.passes.building import address_of, negated, transformed
from decuda.passes.collectives import Reach
from decuda.source import as_source_text

STATUS = ir.Variable("status", I32, ir.Storage.DEVICE)

_ASSERT = ir.Constant(I32, 710, "cudaErrorAssert")
_TRAP = ir.Constant(I32, 719, "cudaErrorLaunchFailure")


def record_failures(function: ir.Function, collectives: Reach) -> None:
    def fail(code: ir.Constant, position: ir.Position) -> list[Statement]:
        record = ir.Intrinsic(I32, Primitive.ATOMIC_EXCHANGE, (address_of(STATUS), code))
        statements: list[Statement] = [ir.Evaluate(record, position=position)]
        # Leaving before a barrier would put the whole function under predication, for a case that is lost.
        if function not in collectives:
            result = None if function.result == VOID else zero(function.result)
            statements.append(ir.Return(result, position=position))
        return statements

    def change(statement: Statement) -> list[Statement]:
        position = statement.position
        match statement:
            case ir.Assert(condition):
                failure = [_message(statement), *fail(_ASSERT, position)]
                return [ir.If(negated(condition), failure, position=position)]
            case ir.Evaluate(ir.Intrinsic(_, Primitive.TRAP)):
                return fail(_TRAP, position)
        return [statement]

    function.body = transformed(function.body, change)


def _message(assertion: ir.Assert) -> Statement:
    position = assertion.position
    pieces: list[str | ir.Placeholder] = [
        f"{as_source_text(os.path.basename(position.source.path))}:{position.line}: "
    ]
    for label, primitive in (("block", Primitive.BLOCK_IDX), (", thread", Primitive.THREAD_IDX)):
        for axis, before in enumerate((f"{label}: [", ",", ",")):
            pieces += [
                before,
                ir.Placeholder("", "u", ir.Intrinsic(U32, primitive, (ir.Constant(I32, axis),))),
            ]
        pieces.append("]")
    return ir.Print([*pieces, f" Assertion `{assertion.text}` failed.\n"], position=position)
