"""Lets blocks wait for each other, on a device that runs only some of them at a time.

It extends a kernel that `schedule` has made. A work-group takes the numbers of the blocks that it runs from a
counter, so blocks start in order, as look-back expects. When its block only spins, the work-group parks that
block's variables in a slot of global memory, and goes on with another:

    request = meet(...);
    next_turn(..., turn);
    if (turn[slot]) { exchange(place_in_the_slot, &variable, sizeof variable); ... }
    if (turn[action] == starting) { next = 0; request = running; }

A block always resumes in the work-group that parked it, so pointers to shared and local memory stay valid.
No work-group waits for one that has not started, and so a device may run them in any order.
"""

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.build import binary, constant, convert
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, U8, U32, U64, VOID, Array, Pointer, size_of
from decuda.passes.building import address_of, changed_variables, copied_with_callees, performed, pointer_to
from decuda.passes.schedule import RUNNING, THREAD_FINISHED

# As `decuda_next_turn` lays them out and numbers them.
_BLOCK, _SLOT, _ACTION = range(3)
_STARTING = ir.Constant(U32, 1, "starting")
_HEAD_BYTES = 8  # of the workspace, and again for each slot
_OWN_WORDS = 4


def switch_blocks(scheduled: ir.Function, kept: list[ir.Variable]) -> ir.Function:
    """A new kernel, with three more parameters. `kept` holds what a thread remembers while it waits."""
    (kernel,) = copied_with_callees([scheduled])
    switching = _Switching(kernel, kept)
    for function in visit.reachable([kernel]):
        visit.rewrite_body(function.body, switching.with_block_number)
    switching.insert()
    return kernel


def _size(primitive: Primitive, axis: int) -> Expression:
    return ir.Intrinsic(U32, primitive, (constant(I32, axis),))


def _volume(primitive: Primitive) -> Expression:
    return binary("*", binary("*", _size(primitive, 0), _size(primitive, 1)), _size(primitive, 2))


def _rank() -> Expression:
    rank = _size(Primitive.THREAD_IDX, 2)
    for axis in (1, 0):
        rank = binary(
            "+", binary("*", rank, _size(Primitive.BLOCK_DIM, axis)), _size(Primitive.THREAD_IDX, axis)
        )
    return rank


class _Switching:
    def __init__(self, kernel: ir.Function, kept: list[ir.Variable]) -> None:
        self.kernel, self.position = kernel, kernel.position
        self.turn = ir.Variable("turn", Array(U32, 3), ir.Storage.SHARED)
        self.workspace = ir.Variable("workspace", Pointer(U32))
        self.slots, self.dynamic_bytes = ir.Variable("slots", U32), ir.Variable("dynamic_bytes", U32)
        changed = changed_variables(kernel.body)
        self.given = {
            parameter: ir.Variable(f"{parameter.name}_at_launch", parameter.type)
            for parameter in kernel.parameters
            if parameter in changed
        }
        self.private = [*kept, *self.given]
        nodes = (node for function in visit.reachable([kernel]) for node in visit.expressions(function.body))
        used = dict.fromkeys(node.variable for node in nodes if isinstance(node, ir.Var))
        self.shared = [variable for variable in used if variable.storage is ir.Storage.SHARED]
        self.dynamic = next((each for each in used if each.storage is ir.Storage.DYNAMIC_SHARED), None)
        kernel.parked_bytes = self.bytes_of(self.private), self.bytes_of(self.shared)

    def bytes_of(self, variables: list[ir.Variable]) -> int:
        return sum(size_of(variable.type) for variable in variables)

    def of_turn(self, index: int) -> Expression:
        return build.index(ir.Var(self.turn), index)

    def assign(self, target: Expression, value: Expression) -> Statement:
        return ir.Assign(target, value, position=self.position)

    def with_block_number(self, node: Expression) -> Expression:
        match node:
            case ir.Intrinsic(type, Primitive.BLOCK_IDX, (ir.Constant(_, axis),)):
                index = self.of_turn(_BLOCK)
                for inner in range(int(axis)):
                    index = binary("/", index, _size(Primitive.GRID_DIM, inner))
                return convert(binary("%", index, _size(Primitive.GRID_DIM, int(axis))), type)
        return node

    def insert(self) -> None:
        kernel, position = self.kernel, self.position
        body, meeting = next(
            (body, statement)
            for outer in visit.statements(kernel.body)
            for body in visit.bodies(outer)
            for statement in body
            for node in visit.own_expressions(statement)
            if isinstance(node, ir.Intrinsic) and node.primitive is Primitive.MEET
        )
        request, _, source, place = map(ir.Var, self.private[:4])  # as `schedule` declares them
        # The first meeting finds no block, and takes one.
        for statement in visit.statements(kernel.body):
            if isinstance(statement, ir.Declare) and statement.variable is request.variable:
                statement.value = THREAD_FINISHED

        own = ir.Variable("switching", Array(U32, _OWN_WORDS))
        arguments = _volume(Primitive.GRID_DIM), ir.Var(self.slots), ir.Var(self.workspace)
        decide = ir.Intrinsic(VOID, Primitive.NEXT_TURN, (*arguments, address_of(own), address_of(self.turn)))
        start = [
            self.assign(request, RUNNING),
            *(self.assign(each, build.zero(U32)) for each in (place, source)),
            *(self.assign(ir.Var(parameter), ir.Var(given)) for parameter, given in self.given.items()),
        ]
        # Predication may have given the meeting's result a variable of its own.
        outcome = ir.Var(meeting.variable) if isinstance(meeting, ir.Declare) else request
        outcome.variable.const = False
        after = body.index(meeting) + 1
        body[after:after] = [
            *([self.assign(request, outcome)] if outcome != request else []),
            ir.Evaluate(decide, position=position),
            ir.If(convert(self.of_turn(_SLOT), BOOL), self.exchanges(), position=position),
            performed(Primitive.SYNC_THREADS, position),
            ir.If(binary("==", self.of_turn(_ACTION), _STARTING), start, position=position),
            *([self.assign(outcome, request)] if outcome != request else []),
        ]
        kernel.body[:0] = [
            ir.Declare(own, ir.Zero(own.type), position=position),
            *(ir.Declare(each, ir.Var(given), position=position) for each, given in self.given.items()),
        ]
        kernel.parameters = [self.given.get(parameter, parameter) for parameter in kernel.parameters]
        kernel.parameters += self.workspace, self.slots, self.dynamic_bytes

    def exchanges(self) -> list[Statement]:
        """A slot holds the shared variables, the dynamic shared memory, and then each thread's variables."""
        thread_bytes, shared_bytes = (
            constant(U32, self.bytes_of(each)) for each in (self.private, self.shared)
        )
        threads = _volume(Primitive.BLOCK_DIM)
        block_bytes = binary("+", shared_bytes, ir.Var(self.dynamic_bytes))
        slot_bytes = convert(binary("+", block_bytes, binary("*", threads, thread_bytes)), U64)
        heads = binary("*", binary("+", ir.Var(self.slots), constant(U32, 1)), constant(U32, _HEAD_BYTES))
        before = binary("*", convert(binary("-", self.of_turn(_SLOT), constant(U32, 1)), U64), slot_bytes)
        start = binary("+", binary("+", convert(ir.Var(self.workspace), Pointer(U8)), heads), before)
        slot, own = ir.Var(ir.Variable("slot", Pointer(U8))), ir.Var(ir.Variable("own_part", Pointer(U8)))
        own_start = binary("+", slot, binary("+", block_bytes, binary("*", _rank(), thread_bytes)))
        statements: list[Statement] = [
            ir.Declare(slot.variable, start, position=self.position),
            ir.Declare(own.variable, own_start, position=self.position),
        ]
        dynamic = [self.dynamic] if self.dynamic else []
        for base, variables in ((slot, self.shared + dynamic), (own, self.private)):
            offset = 0
            for variable in variables:
                size = size_of(variable.type)
                statements.append(self.exchange(binary("+", base, constant(U32, offset)), variable, size))
                offset += size
        return statements

    def exchange(self, parked: Expression, variable: ir.Variable, size: int) -> Statement:
        """The threads share the work on a shared variable."""
        live = ir.Convert(Pointer(U8, space=pointer_to(variable).space), address_of(variable))
        count = ir.Var(self.dynamic_bytes) if variable is self.dynamic else constant(U32, size)
        is_shared = variable.storage in ir.SHARED
        steps = (_rank(), _volume(Primitive.BLOCK_DIM)) if is_shared else (constant(U32, 0), constant(U32, 1))
        call = ir.Intrinsic(VOID, Primitive.EXCHANGE_BYTES, (parked, live, count, *steps))
        return ir.Evaluate(call, position=self.position)
