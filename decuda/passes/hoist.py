"""Passes shared, constant and device variables down from the kernel to the functions that use them.

OpenCL C 1.2 and SYCL have no writable variables at file scope, and declare shared memory in the kernel.
"""

from dataclasses import replace

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import BARRIERS, WARP_OPERATIONS, Primitive
from decuda.ir.nodes import Expression
from decuda.ir.types import U64, Array, Pointer
from decuda.passes.building import address_of, pointer_to

# Where the lanes of a warp exchange values.
WARP_SCRATCH = ir.Variable("warp_scratch", Array(U64, 0), ir.Storage.DYNAMIC_SHARED)
_MEETING_SCRATCH = ir.Variable("meeting", Array(U64, 2 * 1024), ir.Storage.SHARED)

_EXCHANGES = (WARP_OPERATIONS | BARRIERS | {Primitive.NEXT_TURN}) - {
    Primitive.SYNC_THREADS,
    Primitive.SYNC_WARP,
    Primitive.RECONVERGE,
}

Pointers = dict[ir.Variable, ir.Variable]


def hoist(kernels: list[ir.Function], is_opencl: bool) -> dict[ir.Function, Pointers]:
    """Returns, for each function, the variables that it needs and the pointers by which it now names them.

    A kernel declares its shared variables; the caller must give its other pointers their values. In OpenCL
    those include dynamic shared memory, and warp operations need scratch memory too.
    """
    needs: dict[ir.Function, Pointers] = {}
    for function in visit.reachable(kernels):
        needs[function] = _Hoisting(function, needs, is_opencl).run()
    return needs


class _Hoisting:
    def __init__(self, function: ir.Function, needs: dict[ir.Function, Pointers], is_opencl: bool) -> None:
        self.function, self.needs, self.is_opencl = function, needs, is_opencl
        self.pointers: Pointers = {}
        self.declared: dict[ir.Variable, None] = {}

    def run(self) -> Pointers:
        function = self.function
        visit.rewrite_body(function.body, self.change)
        function.body[:0] = [ir.Declare(v, position=v.position or function.position) for v in self.declared]
        if not function.is_kernel:
            function.parameters += self.pointers.values()
        return self.pointers

    def change(self, node: Expression) -> Expression:
        match node:
            case ir.Var(variable) if variable.storage not in (ir.Storage.LOCAL, ir.Storage.TABLE):
                if not (pointer := self.pointer(variable)):
                    return node
                return pointer if isinstance(variable.type, Array) else ir.Deref(variable.type, pointer)
            case ir.AddressOf(type, ir.Var(variable) as array) if variable in self.pointers.values():
                return ir.Convert(type, array)
            case ir.AddressOf(Pointer(const=False) as type, place) if self.is_constant(place):
                return ir.Convert(type, ir.AddressOf(replace(type, const=True), place))
            case ir.Call(callee, arguments):
                return ir.Call(callee, (*arguments, *map(self.address, self.needs[callee])))
            case ir.Intrinsic(_, Primitive.MEET | Primitive.NEXT_TURN, arguments) if not self.is_opencl:
                return replace(node, arguments=(*arguments, self.address(_MEETING_SCRATCH)))
            case ir.Intrinsic(_, primitive, arguments) if self.is_opencl and primitive in _EXCHANGES:
                return replace(node, arguments=(*arguments, self.address(WARP_SCRATCH)))
        return node

    def is_constant(self, place: Expression) -> bool:
        """CUDA lets a plain pointer lead to a `__constant__` variable, which here lies behind `const`."""
        match visit.root_pointer(place):
            case ir.Var(ir.Variable(type=Pointer(const=True)) as pointer):
                return pointer in self.pointers.values()
        return False

    def address(self, variable: ir.Variable) -> Expression:
        return self.pointer(variable) or address_of(variable)

    def pointer(self, variable: ir.Variable) -> Expression | None:
        """None where this function holds the variable itself."""
        is_declarable = (
            variable.storage is ir.Storage.SHARED if self.is_opencl else variable.storage in ir.SHARED
        )
        if self.function.is_kernel and is_declarable:
            self.declared[variable] = None
            return None
        if variable not in self.pointers:
            self.pointers[variable] = ir.Variable(variable.name, pointer_to(variable))
        return ir.Var(self.pointers[variable])
