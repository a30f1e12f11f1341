"""A kernel keeps its signature and becomes a host function, which submits the old body as a lambda."""

from collections.abc import Iterator
from typing import NamedTuple

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile
from decuda.scan.outline import parameters
from decuda.scan.predefined import ARCHITECTURE_MACRO
from decuda.source import Span
from decuda.targets.sycl.calls import ANOTHER_FILE, DYNAMIC_SHARED, CallGraph, Function, expanded
from decuda.targets.sycl.lockstep import volatile_names

_WARP_PREFIXES = ("__shfl", "__ballot", "__match_", "__reduce_", "mma_sync", "load_matrix_", "store_matrix_")
_WARP_NAMES = frozenset(
    [
        *("__syncwarp", "__activemask", "__all", "__any", "__all_sync", "__any_sync", "__uni_sync"),
        *("tiled_partition", "coalesced_threads", "this_thread"),
        *("WarpReduce", "WarpScan", "BlockReduce", "BlockScan", "WarpExchange", "WarpMergeSort"),
        ANOTHER_FILE,
    ]
)


class _Parameter(NamedTuple):
    name: str
    is_pack: bool
    is_reference: bool


class _Surroundings(NamedTuple):
    """What a file's kernels can see. It leaves out the includer, so that a header has one translation."""

    names: set[str]
    passes_differ: bool

    def unused(self, wish: str) -> str:
        return self.unused(wish + "_") if wish in self.names else wish


def submit_kernels(job: Job, calls: CallGraph, in_lockstep: set[Function]) -> None:
    spelled = (name for file in job.unit.files for name in file.names if name.startswith(_WARP_PREFIXES))
    with_warps = calls.kernels_reaching(_WARP_NAMES.union(spelled))
    # `volatile` is the mark of code that counts on a warp running in step.
    marked = calls.leading_to(["volatile"])
    with_warps |= in_lockstep | {it for it in calls.functions if it.find(marked) or _indexes_volatile(it)}
    sized = calls.kernels_reaching({DYNAMIC_SHARED, ANOTHER_FILE})
    for file, rewrite in job.rewrites.items():
        kernels = [it for it in calls.in_file[file] if it.declaration.is_kernel]
        if not kernels:
            continue
        surroundings = _surroundings(job, file)
        # Alternative heads under #if may share a `{`, a `}` or both.
        openings: dict[int, str] = {}
        closings: dict[int, str] = {}
        for kernel in kernels:
            if kernel.body:
                openings[kernel.body.start] = _opening(
                    kernel, surroundings, kernel in with_warps, kernel in sized
                )
                closings |= dict.fromkeys(_closing_braces(file, kernel.body), _closing(kernel))
            elif _lacks_body(kernel):
                message = "decuda cannot find this kernel's body; write its braces next to its head"
                job.log.error(file.source, kernel.declaration.name.start, "decuda-split-declaration", message)
        for brace, text in openings.items():
            rewrite.edits.insert(brace + 1, text)
        for brace, text in closings.items():
            rewrite.edits.wrap(Span(brace, brace + 1), text, "")


def _indexes_volatile(function: Function) -> bool:
    """A volatile parameter that is only dereferenced is a flag."""
    uses = function.find(volatile_names(function))
    return any(function.file.token_after(it.end).text in ("[", "+", "-") for it in uses)


def _surroundings(job: Job, file: LexedFile) -> _Surroundings:
    unit = job.unit
    homes = {home for name in unit.macros_reached_from(file.names) for home, _ in unit.macros[name]}
    passes_differ = any(ARCHITECTURE_MACRO in it.names for it in (file, *homes))
    return _Surroundings(expanded(unit, set(file.names)) | unit.macros.keys(), passes_differ)


def _opening(kernel: Function, surroundings: _Surroundings, with_warps: bool, is_sized: bool) -> str:
    queue, handler, range_, size = map(surroundings.unused, ("queue", "handler", "range", "shared_bytes"))
    captures, preamble = _captures(kernel, surroundings.passes_differ)
    return (
        f" decuda::enqueue_kernel([&](sycl::queue& {queue}, sycl::nd_range<3> {range_}, "
        f"size_t{f' {size}' if is_sized else ''}) {{ {queue}.submit([&](sycl::handler& {handler}) {{ "
        f"decuda::parallel_for{'<decuda::warps>' if with_warps else ''}"
        f"({handler}, {range_}, {f'{size}, ' if is_sized else ''}[{captures}]() mutable {{{preamble}"
    )


def _closing(kernel: Function) -> str:
    return f"}}); }}); }}{_launch_bound(kernel)}); "


def _captures(kernel: Function, passes_differ: bool) -> tuple[str, str]:
    """The lambda's captures, and the statements that its body must start with."""
    file, declaration = kernel.file, kernel.declaration
    if declaration.parameters is None or not kernel.has_own_head:
        return "=", ""
    if not passes_differ and "&" not in declaration.parameters.of(file.code):
        return "=", ""
    captures, statements, values = ["="], [], []
    for name, is_pack, is_reference in _parameters(file, declaration.parameters):
        if is_reference:
            captures.append(f"{name}_address = &{name}")
            statements.append(f" auto& {name} = *{name}_address;")
        else:
            values.append(name + "..." * is_pack)
    if passes_differ and values:
        statements.append(f" decuda::capture({', '.join(values)});")
    return ", ".join(captures), "".join(statements)


def _parameters(file: LexedFile, parentheses: Span) -> Iterator[_Parameter]:
    """Those that have a name, up to any #if among them."""
    directive = file.code.find("#", *parentheses)
    limit = parentheses.end if directive < 0 or file.macro_at(parentheses.start) else directive
    for _, name, is_pack in parameters(file, parentheses):
        if name and name.start < limit:
            previous = file.token_before(name.start)
            if previous.text.startswith("__restrict"):
                previous = file.token_before(previous.start)
            yield _Parameter(name.of(file.code), is_pack, previous.text == "&")


def _launch_bound(kernel: Function) -> str:
    """The most threads that a block may have, as a further argument."""
    file, declaration, _, body = kernel
    if body is None or not kernel.has_own_head or file.brackets.has_lopsided_branch:
        return ""
    head = Span(declaration.span.start, body.start)
    if "#" in head.of(file.code):
        return ""
    for mark in file.find(["__launch_bounds__"], head):
        start, end = file.group(file.token_after(mark.end)) or (0, 0)
        for bound in file.split(Span(start + 1, end - 1))[:1] if end else ():
            # A macro may stand for both bounds.
            return f", decuda::first_of({file.text_on_one_line(bound)})"
    return ""


def _closing_braces(file: LexedFile, body: Span) -> list[int]:
    if not file.brackets.has_lopsided_branch:
        return [body.end - 1]
    return [body.end - 1, *(it for it, partner in file.brackets.partner.items() if partner == body.start)]


def _lacks_body(kernel: Function) -> bool:
    """A macro that ends with the head is fine: its uses supply the body."""
    file, declaration = kernel.file, kernel.declaration
    if declaration.parameters is None:
        return True
    following = file.token_after(declaration.parameters.end)
    return following.text not in (";", "", "noexcept", "__attribute__", "__launch_bounds__", "=", "->")
