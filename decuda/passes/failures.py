"""`assert` and `__trap`, for targets that cannot stop a kernel.

    if (bad) __trap();          if (bad) { *status = cudaErrorLaunchFailure; return; }

The host finds the error code at its next synchronisation. Other threads look at it when they start, after
each barrier and after each call that may fail, and leave too. Until then they run on, as they may on a GPU.
"""

import os

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.build import binary, zero
from decuda.ir.intrinsics import BARRIERS, Primitive
from decuda.ir.nodes import Statement
from decuda.ir.types import I32, U32, VOID
from decuda.passes.building import negated, transformed, with_plain_head
from decuda.source import as_source_text

STATUS = ir.Variable("status", I32, ir.Storage.DEVICE, volatile=True)

_ASSERT = ir.Constant(I32, 710, "cudaErrorAssert")
_TRAP = ir.Constant(I32, 719, "cudaErrorLaunchFailure")


def fails_by_itself(function: ir.Function) -> bool:
    return any(_code_of(statement) for statement in visit.statements(function.body))


def _code_of(statement: Statement) -> ir.Constant | None:
    match statement:
        case ir.Assert():
            return _ASSERT
        case ir.Evaluate(ir.Intrinsic(_, Primitive.TRAP)):
            return _TRAP
    return None


def record_failures(kernels: list[ir.Function]) -> set[ir.Function]:
    """Returns the functions that may fail."""
    failing: set[ir.Function] = set()
    for function in visit.reachable(kernels):
        if fails_by_itself(function) or not failing.isdisjoint(visit.callees(function)):
            failing.add(function)
            _record_in(function, failing)
    return failing


def _record_in(function: ir.Function, failing: set[ir.Function]) -> None:
    def leave(position: ir.Position) -> Statement:
        return ir.Return(None if function.result == VOID else zero(function.result), position=position)

    def check(position: ir.Position) -> Statement:
        return ir.If(binary("!=", ir.Var(STATUS), zero(I32)), [leave(position)], position=position)

    def may_learn_of_failure(node: ir.Expression) -> bool:
        if isinstance(node, ir.Call):
            return node.function in failing
        return isinstance(node, ir.Intrinsic) and node.primitive in BARRIERS

    def change(statement: Statement, _: Statement) -> list[Statement]:
        position = statement.position
        if code := _code_of(statement):
            address = build.address_of(ir.Var(STATUS))
            record = ir.Intrinsic(I32, Primitive.ATOMIC_EXCHANGE, (address, code))
            failure = [ir.Evaluate(record, position=position), leave(position)]
            if isinstance(statement, ir.Assert):
                return [
                    ir.If(negated(statement.condition), [_message(statement), *failure], position=position)
                ]
            return failure
        if isinstance(statement, ir.Loop):
            return with_plain_head(statement)
        if any(map(may_learn_of_failure, visit.own_expressions(statement))):
            return [statement, check(position)]
        return [statement]

    function.body = [check(function.position)] * function.is_kernel + transformed(function.body, change)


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
