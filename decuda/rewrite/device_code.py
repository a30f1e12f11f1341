"""What the host file must know of the device code that was printed as OpenCL C or Rust.

The targets fill these in from the IR, which `rewrite` never sees.
"""

from collections.abc import Mapping
from typing import NamedTuple

from decuda.source import SourceFile

Place = tuple[SourceFile, int]


class Parameter(NamedTuple):
    size: int
    alignment: int
    # OpenCL only. A pointer is passed as a base and a byte offset. A record is passed as its bytes,
    # then a base and an offset for each pointer that `pointer_offsets` lists.
    is_pointer: bool = False
    pointer_offsets: tuple[int, ...] = ()
    is_in_buffer: bool = False  # its bytes are too many for an argument
    name: str = ""  # the author's; needed where macros hide it


class Link(NamedTuple):
    """A pointer in a variable's initial value."""

    offset: int
    target: "Variable | None"  # None for the heap
    distance: int


class Variable(NamedTuple):
    """A `__device__`, `__constant__` or `__managed__` variable at namespace scope."""

    qualified_name: str  # as C++ spells it; anonymous namespaces may be left in or out
    size: int
    managed: bool = False
    entry: str = ""  # Rust only: the symbol of its static
    initial: bytes | None = None  # where the host's copy will not do, as it has addresses for functions
    links: tuple[Link, ...] = ()


class Kernel(NamedTuple):
    """One instance of a kernel. With no `entry`, its launches fail, unless it has kept its text."""

    mangled_name: str
    place: Place
    entry: str = ""  # the OpenCL kernel, or Rust's C entry point
    parameters: tuple[Parameter, ...] = ()
    # The lambdas among its template arguments, each followed by those of the template that holds it.
    closures: tuple[Place, ...] = ()
    max_threads: int = 0  # from __launch_bounds__
    shared_bytes: int = 0  # static shared memory
    parked_bytes: tuple[int, int] | None = (
        None  # for a thread and for a block, if blocks may wait for each other
    )
    formats: tuple[str, ...] = ()  # if the host does its printing
    launches: bool = False  # other kernels
    # Its premise: the axes along which a block may be wide, and pointers as in `ir.Operand`.
    axes: str | None = None
    operands: tuple[tuple[int, int, bool, int], ...] = ()
    careful_form: "Kernel | None" = None
    # OpenCL only. All but the last two add arguments after the parameters, in this order.
    variables: tuple[Variable, ...] = ()
    dynamic_shared: bool = False
    warp_scratch: bool = False
    status: bool = False
    follows_stored_pointers: bool = False
    has_warps: bool = False


class LinkedSource(NamedTuple):
    """One of the relocatable sources of a device link."""

    name: str
    files: set[SourceFile]  # that hold its kernels; no other source has these very objects
    closures: Mapping[Place, str]  # how it describes each lambda


class DeviceCode(NamedTuple):
    kernels: tuple[Kernel, ...]
    variables: tuple[Variable, ...]
    opencl_source: str = ""  # one character per byte, like `SourceFile.text`
    # The lambdas whose captures another compiler may order differently, with the device's order.
    capture_orders: Mapping[Place, tuple[str, ...]] = {}
