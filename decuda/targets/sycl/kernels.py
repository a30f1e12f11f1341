"""A kernel keeps its signature and becomes a host function, which submits the old body as a lambda.

The body of one that needs repair becomes a stub instead. A header has one translation for all its includers,
so a template or a macro there gets both, and the source says which applies. One that keeps its text first
lets the host library check the launch against its premise.
"""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from decuda.passes.careful import EDIT_BOTH
from decuda.rewrite.device_code import Kernel
from decuda.rewrite.functions import DeviceFunctions, Function, expanded
from decuda.rewrite.job import Job
from decuda.rewrite.stubs import STUB, kernel_stubs, replace_bodies
from decuda.scan.lexer import LexedFile
from decuda.scan.outline import parameters
from decuda.scan.predefined import ARCHITECTURE_MACRO, DEVICE_PASS_MACRO
from decuda.source import Span
from decuda.targets.sycl.verdicts import UNKNOWN, Needs

_DIVERSION = "decuda::diverted<struct this_kernel>"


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


def submit_kernels(
    job: Job, functions: DeviceFunctions, needs: dict[Function, Needs], listed: list[Kernel]
) -> set[Function]:
    """Returns the kernels whose text is gone."""
    erased = set()
    # Alternative heads under #if may share a `{`, a `}` or both.
    by_end = {(kernel.file, kernel.body.end): need for kernel, need in needs.items() if kernel.body}
    known = {body for kernel in listed for body in functions.kernels_at(*kernel.place)}
    doubled = {body for each in listed if each.careful_form for body in functions.kernels_at(*each.place)}
    for file, rewrite in job.rewrites.items():
        kernels = [function for function in functions.in_file[file] if function.declaration.is_kernel]
        if not kernels:
            continue
        surroundings = _surroundings(job, file)
        bodies = {kernel: kernel.body for kernel in kernels if kernel.body}
        wishes = {body: by_end.get((file, body.end), UNKNOWN) for body in bodies.values()}
        undecided = {body for kernel, body in bodies.items() if _depends_on_includer(job, kernel)}
        replaced = {body for body, wish in wishes.items() if Needs.repair in wish} - undecided
        checked = {body for kernel, body in bodies.items() if kernel in known or file is not job.unit.main}
        stubs = list(kernel_stubs(job.unit, rewrite, listed, undecided | replaced | checked))
        stubs.sort(key=lambda stub: job.unit.branch_liveness(file, stub.head_start))
        replace_bodies(job.unit, rewrite, [stub for stub in stubs if stub.body in replaced])
        launches = {stub.body: stub.text for stub in stubs}

        openings: dict[int, str] = {}
        closings: dict[int, str] = {}
        for kernel, body in bodies.items():
            if body in replaced:
                erased.add(kernel)
                continue
            wish, choice = wishes[body].spelling, ""
            if body in launches:
                choice = f" if (!{launches[body].replace(STUB, _DIVERSION).strip(' ;')})"
            if body in undecided:
                wish = _ask_includer(job, file, body, by_end.get((file, body.end)))
                repaired = f"if constexpr ({wish} & decuda::repair){launches[body]}"
                choice = f" struct this_kernel; {repaired}else{choice}"
            is_sized = body in undecided or Needs.extern_shared in wishes[body]
            openings[body.start] = choice + _opening(kernel, surroundings, wish, is_sized)
            if job.place and kernel in doubled and file is job.unit.main:
                openings[body.start] += f" /* {EDIT_BOTH} */"
            closings |= dict.fromkeys(_closing_braces(file, body), _closing(kernel))
        for kernel in filter(_lacks_body, kernels):
            message = "decuda cannot find this kernel's body; write its braces next to its head"
            job.log.error(file.source, kernel.declaration.name.start, "decuda-split-declaration", message)
        for brace, text in openings.items():
            rewrite.edits.insert(brace + 1, text)
        for brace, text in closings.items():
            rewrite.edits.wrap(Span(brace, brace + 1), text, "")
    return erased


def _depends_on_includer(job: Job, kernel: Function) -> bool:
    file, declaration = kernel.file, kernel.declaration
    has_instances = declaration.template is not None or file.macro_at(declaration.span.start) is not None
    return has_instances and kernel.has_own_head and file is not job.unit.main


def _ask_includer(job: Job, file: LexedFile, body: Span, needs: Needs | None) -> str:
    """The name of a constant, which the source defines if it has an instance."""
    name = f"decuda::needs<{zlib.crc32(file.code.encode('latin-1'), body.end):#x}>"
    definition = f"template <> constexpr unsigned {name} = {(needs and needs.spelling) or 0};"
    if needs is not None and definition not in job.main.prologue:
        job.main.prologue.append(definition)
    return name


def _surroundings(job: Job, file: LexedFile) -> _Surroundings:
    unit = job.unit
    homes = {home for name in unit.macros_reached_from(file.names) for home, _ in unit.macros[name]}
    passes_differ = any(each.names & {ARCHITECTURE_MACRO, DEVICE_PASS_MACRO} for each in (file, *homes))
    return _Surroundings(expanded(unit, set(file.names)) | unit.macros.keys(), passes_differ)


def _opening(kernel: Function, surroundings: _Surroundings, needs: str, is_sized: bool) -> str:
    queue, handler, range_, size = map(surroundings.unused, ("queue", "handler", "range", "shared_bytes"))
    captures, preamble = _captures(kernel, surroundings.passes_differ)
    return (
        f" decuda::enqueue_kernel([&](sycl::queue& {queue}, sycl::nd_range<3> {range_}, "
        f"size_t{f' {size}' if is_sized else ''}) {{ {queue}.submit([&](sycl::handler& {handler}) {{ "
        f"decuda::parallel_for{f'<{needs}>' if needs else ''}"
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
    return [body.end - 1, *(each for each, partner in file.brackets.partner.items() if partner == body.start)]


def _lacks_body(kernel: Function) -> bool:
    """A macro that ends with the head is fine: its uses supply the body."""
    file, declaration = kernel.file, kernel.declaration
    if kernel.body or declaration.parameters is None:
        return not kernel.body
    following = file.token_after(declaration.parameters.end)
    return following.text not in (";", "", "noexcept", "__attribute__", "__launch_bounds__", "=", "->")
