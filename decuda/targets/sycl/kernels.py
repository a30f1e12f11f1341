"""A kernel keeps its signature and becomes a host function, which submits the old body as a lambda."""

from collections.abc import Iterator
from typing import NamedTuple

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile
from decuda.scan.outline import parameters
from decuda.scan.predefined import ARCHITECTURE_MACRO
from decuda.source import Span
from decuda.targets.sycl.calls import ANOTHER_FILE, DYNAMIC_SHARED, CallGraph, Function

_WARP_PREFIXES = ("__shfl", "__ballot", "__match_", "__reduce_")
_WARP_NAMES = frozenset(
    [
        *("__syncwarp", "__activemask", "__all", "__any", "__all_sync", "__any_sync", "__uni_sync"),
        *("tiled_partition", "coalesced_threads", "this_thread"),
        ANOTHER_FILE,
    ]
)


class _Parameter(NamedTuple):
    name: str
    is_pack: bool
    is_reference: bool


def submit_kernels(job: Job, calls: CallGraph) -> None:
    # Alternative heads under #if may share a `{`, a `}` or both.
    openings: dict[tuple[LexedFile, int], str] = {}
    closings: dict[tuple[LexedFile, int], str] = {}
    for kernel in calls.functions:
        file, declaration, _, body = kernel
        if declaration.is_kernel and body:
            openings[file, body.start + 1] = _opening(job, calls, kernel)
            for brace in _closing_braces(file, body):
                bound = "" if (file, brace) in closings else _launch_bound(kernel)
                closings[file, brace] = f"}}); }}); }}{bound}); "
        elif declaration.is_kernel and _lacks_body(kernel):
            message = "decuda cannot find this kernel's body; write its braces next to its head"
            job.log.error(file.source, declaration.name.start, "decuda-split-declaration", message)
    for (file, offset), text in openings.items():
        job.rewrites[file].edits.insert(offset, text)
    for (file, offset), text in closings.items():
        job.rewrites[file].edits.wrap(Span(offset, offset + 1), text, "")


def unused_name(job: Job, wish: str) -> str:
    while job.unit.mentions(wish):
        wish += "_"
    return wish


def _opening(job: Job, calls: CallGraph, kernel: Function) -> str:
    queue, handler, range_, size = (
        unused_name(job, it) for it in ("queue", "handler", "range", "shared_bytes")
    )
    reach = calls.reach_of_kernel(kernel)
    uses_warps = any(name in _WARP_NAMES or name.startswith(_WARP_PREFIXES) for name in reach)
    uses_warps |= "volatile" in calls.reach(kernel)  # the mark of code that counts on a warp running in step
    is_sized = DYNAMIC_SHARED in reach or ANOTHER_FILE in reach
    captures, preamble = _captures(job, kernel)
    return (
        f" decuda::enqueue_kernel([&](sycl::queue& {queue}, sycl::nd_range<3> {range_}, "
        f"size_t{f' {size}' if is_sized else ''}) {{ {queue}.submit([&](sycl::handler& {handler}) {{ "
        f"decuda::parallel_for{'<decuda::warps>' if uses_warps else ''}"
        f"({handler}, {range_}, {f'{size}, ' if is_sized else ''}[{captures}]() mutable {{{preamble}"
    )


def _captures(job: Job, kernel: Function) -> tuple[str, str]:
    """The lambda's captures, and the statements that its body must start with."""
    file, declaration, _, body = kernel
    passes_differ = job.unit.mentions(ARCHITECTURE_MACRO)
    if declaration.parameters is None or body != declaration.body:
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
    directives = (it.span.start for it in file.directives if parentheses.holds(it.span.start))
    limit = min(directives, default=parentheses.end)
    for _, name, is_pack in parameters(file, parentheses):
        if name and name.start < limit:
            previous = file.token_before(name.start)
            if previous.text.startswith("__restrict"):
                previous = file.token_before(previous.start)
            yield _Parameter(name.of(file.code), is_pack, previous.text == "&")


def _launch_bound(kernel: Function) -> str:
    """The most threads that a block may have, as a further argument."""
    file, declaration, _, body = kernel
    if body is None or body != declaration.body or file.brackets.has_lopsided_branch:
        return ""
    head = Span(declaration.span.start, body.start)
    if any(head.holds(directive.span.start) for directive in file.directives):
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
