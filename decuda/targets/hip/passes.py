"""hipcc checks every call in both of its passes. nvcc checks those of the side that it is compiling."""

import re

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import SPACE_QUALIFIERS, Declaration, Form, start_of_declaration
from decuda.scan.lexer import LexedFile
from decuda.scan.passes import Passes, is_in_one_pass, passes_of
from decuda.scan.scopes import ScopeKind, scopes_around
from decuda.source import Span

_ALSO_DEVICE = "DECUDA_HOST_DEVICE"
_DEFINE_ALSO_DEVICE = (  # plain C++ may include the file too
    "#ifdef __HIPCC__",
    f"#define {_ALSO_DEVICE} __attribute__((host)) __attribute__((device))",
    "#else",
    f"#define {_ALSO_DEVICE}",
    "#endif",
)
_NEVER_EMITTED_UNCALLED = frozenset({"inline", "__forceinline__", "__inline__", "static", "constexpr"})
_CALL = re.compile(r"([A-Za-z_]\w*)\s*\(")
_KEYWORDS = frozenset({"if", "for", "while", "switch", "return", "sizeof", "int", "float", "double"})


def reconcile_passes(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        passes = passes_of(job.unit, file)
        if passes.device_only and (places := _host_twins(job, file, passes)):
            rewrite.definitions += _DEFINE_ALSO_DEVICE
            for offset in places:
                rewrite.edits.insert(offset, f" {_ALSO_DEVICE} ")
        _omit_uncalled_functions(job, rewrite)


def _host_twins(job: Job, file: LexedFile, passes: Passes) -> set[int]:
    """Where the host pass defines, without `__device__`, a macro or a function that has it in the other."""

    def is_among(spans: list[Span], offset: int) -> bool:
        return any(span.holds(offset) for span in spans)

    qualified = {
        macro.name
        for macro in file.macros
        if is_among(passes.device_only, macro.offset) and _only_qualifies(job, file, macro.name, macro.body)
    }
    places = {
        macro.body.end
        for macro in file.macros
        if macro.name in qualified and is_among(passes.host_only, macro.offset)
        if "__device__" not in job.unit.with_macro_bodies(file.names_in(macro.body))
    }
    for directive in file.directives:  # as in `#ifdef __CUDA_ARCH__`, `__host__ __device__`, `#endif`
        places |= _after_bare_qualifiers(file, passes, directive.span) if directive.name == "endif" else set()
    functions = [found for found in job.unit.declarations(file) if found.form is Form.FUNCTION]
    on_device = [found for found in functions if found.runs_on_device and not found.is_kernel]
    names = {
        found.name.of(file.code) for found in on_device if is_among(passes.device_only, found.name.start)
    }
    for branch in passes.host_only:
        for name in file.find(names, branch):
            scope = next(scopes_around(file, name.start), None)
            is_declared = file.token_after(name.end).text == "(" and not file.directive_at(name.start)
            is_plain = not any(found.span.holds(name.start) for found in on_device)
            if is_declared and is_plain and (scope is None or scope.kind is not ScopeKind.BLOCK):
                places.add(start_of_declaration(file, name)[0])
    return places


def _only_qualifies(job: Job, file: LexedFile, name: str, body: Span) -> bool:
    meant = job.unit.with_macro_bodies(file.names_in(body)) & SPACE_QUALIFIERS
    return name in job.unit.qualifiers and meant - {"__host__"} == {"__device__"}


def _after_bare_qualifiers(file: LexedFile, passes: Passes, endif: Span) -> set[int]:
    is_bare = any(
        branch.end == endif.start and set(branch.of(file.code).split()) - {"__host__"} == {"__device__"}
        for branch in passes.device_only
    )
    return {file.token_after(endif.end + 1).start} if is_bare else set()


def _omit_uncalled_functions(job: Job, rewrite: Rewrite) -> None:
    """nvcc only warns when a `__host__ __device__` function that no kernel calls itself calls the host."""
    file = rewrite.file
    for function in job.unit.declarations(file):
        is_for_both = function.runs_on_host and function.runs_on_device and function.form is Form.FUNCTION
        if is_for_both and _is_always_emitted(job, file, function) and _may_call_host(job, file, function):
            rewrite.edits.insert(function.marks[0].start, "DECUDA_IF_CALLED ")


def _is_always_emitted(job: Job, file: LexedFile, function: Declaration) -> bool:
    specifiers = job.unit.with_macro_bodies(file.names_in(Span(function.span.start, function.name.start)))
    if function.template or not specifiers.isdisjoint(_NEVER_EMITTED_UNCALLED):
        return False
    scopes = scopes_around(file, function.span.start)
    is_first = function.marks[0].start == function.span.start and not file.macro_at(function.span.start)
    return is_first and all(scope.kind is ScopeKind.NAMESPACE for scope in scopes)


def _may_call_host(job: Job, file: LexedFile, function: Declaration) -> bool:
    if function.body is None:
        return False
    unit = job.unit
    on_device = {
        home.token_before(found.name.end).text
        for home in unit.files
        for found in unit.declarations(home)
        if found.runs_on_device
    }
    calls = _CALL.finditer(file.code, *function.body)
    called = {call[1] for call in calls if not is_in_one_pass(unit, file, call.start())} - _KEYWORDS
    unknown = called - on_device - job.table.known_among(called)
    return bool(unknown or file.names_in(function.body) & {"throw", "cout", "cerr"})
