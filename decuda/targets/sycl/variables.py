"""Variables of namespace scope: each stays as a host variable, and device code is led to its twin."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from decuda.rewrite.functions import DeviceFunctions, expanded, expanded_specifiers, is_dynamic_shared
from decuda.rewrite.job import Job
from decuda.scan.closure import Liveness
from decuda.scan.declarations import Declaration, Declarator, Form, declarators
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.outline import Outline
from decuda.source import Span, SpanSet
from decuda.targets.sycl.qualifiers import uses_in_code
from decuda.targets.sycl.shared import capture_by_reference, is_local

_KEYWORDS_BEFORE_NAMES = frozenset({"return", "else", "case", "do", "sizeof"})


class _Variable(NamedTuple):
    file: LexedFile
    declaration: Declaration
    declarator: Declarator
    specifiers: set[str]

    @property
    def name(self) -> str:
        return self.declarator.name.of(self.file.code).rpartition("::")[2].strip()

    @property
    def is_definition(self) -> bool:
        return "extern" not in self.specifiers or self.declarator.initialiser is not None

    @property
    def is_constant(self) -> bool:
        """Kernels read such a variable directly."""
        before_name = self.file.code[self.declarator.span.start : self.declarator.name.start]
        is_const = "const" in (before_name.rpartition("*")[2] if "*" in before_name else self.specifiers)
        has_value = self.declarator.initialiser is not None and "volatile" not in self.specifiers
        return has_value and (is_const or "constexpr" in self.specifiers)


def mirror_variables(job: Job, functions: DeviceFunctions, linked: set[str]) -> None:
    """The runtime gives those named in `linked` the device's addresses in place of the host's."""
    variables = list(_find_variables(job, functions))
    declared_extern = {variable.name for variable in variables if "extern" in variable.specifiers}
    by_name = {variable.name: variable for variable in variables}
    accesses = {}
    for variable in variables:
        if problem := _problem_with(job, variable, by_name, linked):
            job.log.error(
                variable.file.source, variable.declarator.name.start, "decuda-device-variable", problem
            )
        elif "__shared__" not in variable.declaration.qualifiers:
            _register(job, variable, variable.name in declared_extern)
        if not variable.is_constant and job.unit.liveness(variable.file, variable.declaration.span.start):
            accesses[variable.name] = _access(job, variable)
    _redirect_uses(job, functions, accesses, variables)


def _find_variables(job: Job, functions: DeviceFunctions) -> Iterator[_Variable]:
    for file in job.unit.files:
        for declaration in job.unit.declarations(file):
            if declaration.form is Form.VARIABLE and not is_local(job, functions, file, declaration):
                specifiers = expanded_specifiers(job.unit, file, declaration)
                yield from (
                    _Variable(file, declaration, declarator, specifiers)
                    for declarator in declarators(file, declaration)
                )


def _problem_with(
    job: Job, variable: _Variable, variables: dict[str, _Variable], linked: set[str]
) -> str | None:
    file, declaration, declarator, _ = variable
    macro = file.macro_at(declaration.span.start)
    if variable.is_constant and (declaration.template or macro):
        return None
    if declaration.template and "__managed__" in declaration.qualifiers:
        return "a __managed__ variable template has no SYCL equivalent; declare one variable per type"
    if macro and not file.names_in(declarator.name).isdisjoint(macro.parameters or ()):
        return "decuda cannot follow a device variable that a macro's argument names; declare it directly"
    holds_text = "*" in declarator.span.of(file.code) and '"' in (declarator.initialiser or Span(0, 0)).of(
        file.code
    )
    if holds_text and not variable.is_constant:
        return f"'{variable.name}' would hold the host's address of a string; make the pointer const too"
    if variable.name in linked and not variable.is_constant:
        return None
    used = expanded(job.unit, file.names_in(declarator.initialiser)) if declarator.initialiser else set()
    for other in (variables[name] for name in sorted(used) if name in variables):
        is_address = "[" in other.declarator.span.of(other.file.code) or _has_address_of(variable, other.name)
        if is_address and "sizeof" not in used:
            return f"'{variable.name}' would hold the host's address of '{other.name}'; set it in a kernel"
    return None


def _has_address_of(variable: _Variable, name: str) -> bool:
    file = variable.file
    return any(
        file.token_before(token.start).text == "&" for token in file.find([name], variable.declarator.span)
    )


def _register(job: Job, variable: _Variable, is_also_extern: bool) -> None:
    file, declaration, declarator, specifiers = variable
    edits, name = job.rewrites[file].edits, declarator.name.of(file.code)
    if declaration.template or (
        variable.is_constant and ("::" in name or file.macro_at(declaration.span.start))
    ):
        return
    is_internal = "static" in specifiers or (variable.is_constant and not is_also_extern)
    linkage = "static " if is_internal else "inline " if "inline" in specifiers else ""
    if "__managed__" in declaration.qualifiers:
        edits.insert(declarator.name.end, "_initial")
        parts = [f"{linkage}DECUDA_MANAGED_VARIABLE({name})"]
        parts = parts if variable.is_definition else [f"DECUDA_EXTERN_MANAGED_VARIABLE({name})"]
        parts += [] if is_also_extern and "extern" not in specifiers else [f"DECUDA_MANAGED_NAME({name})"]
        registration = "; ".join(parts)
    elif not variable.is_definition:
        registration = f"DECUDA_EXTERN_VARIABLE({name})"
    else:
        registration = f"{linkage}DECUDA_DEVICE_VARIABLE({name})"
    has_semicolon = file.code[declaration.span.end - 1] == ";"
    edits.insert(declaration.span.end, f" {registration};" if has_semicolon else f"; {registration}")


def _access(job: Job, variable: _Variable) -> str:
    """What device code says in place of the name, which goes in the braces."""
    if is_dynamic_shared(job.unit, variable.file, variable.declaration):
        return "decuda::dynamic_shared<decltype({})>()"
    if "__shared__" in variable.declaration.qualifiers:
        return "decuda::shared<{}>()"
    if variable.declaration.template:
        is_static = "static" in variable.specifiers
        return "decuda::on_device<{}, decuda::this_compilation>()" if is_static else "decuda::on_device<{}>()"
    return (
        "DECUDA_MANAGED({})" if "__managed__" in variable.declaration.qualifiers else "DECUDA_ON_DEVICE({})"
    )


def _redirect_uses(
    job: Job, functions: DeviceFunctions, accesses: dict[str, str], variables: list[_Variable]
) -> None:
    declared_at = {(variable.file, variable.declarator.name.end) for variable in variables}
    templates = {variable.name for variable in variables if variable.declaration.template}
    uses = {
        file: [
            token for token in _plain_uses(file, frozenset(accesses)) if (file, token.end) not in declared_at
        ]
        for file in job.unit.files
    }
    hidden = _hidden_spans(job, functions, uses)
    places = {key: SpanSet(spans) for key, spans in hidden.items()}
    # In a macro, such a name means the variable in some expansions only.
    in_macros = {
        token.text for file, tokens in uses.items() for token in tokens if file.macro_at(token.start)
    }
    ambiguous = {name for name, file in hidden if name in in_macros}
    for name in sorted(ambiguous):
        _bind_in_functions(job, functions, name, accesses[name], hidden)
    for file, tokens in uses.items():
        for token in tokens:
            span = _with_qualifiers(file, token)
            is_hidden = token.text in ambiguous or token.start in places.get((token.text, file), ())
            if token.text in templates and (arguments := file.group(file.token_after(token.end))):
                span = Span(span.start, arguments.end) if arguments.of(file.code)[0] == "<" else span
            if (span != token.span or not is_hidden) and job.unit.is_device_code(file, token.start):
                job.rewrites[file].edits.wrap(span, *accesses[token.text].split("{}"))


def _plain_uses(file: LexedFile, names: frozenset[str]) -> Iterator[Token]:
    for token in uses_in_code(file, names):
        macro = file.macro_at(token.start)
        is_piece = file.token_before(token.start).text in (".", "->", "##", "#")
        is_piece |= file.token_after(token.end).text in ("##", "::")
        if not is_piece and not (macro and token.text in (macro.parameters or ())):
            yield token


def _with_qualifiers(file: LexedFile, name: Token) -> Span:
    start = name.start
    while (joiner := file.token_before(start)).text == "::":
        owner = file.token_before(joiner.start)
        start = owner.start if owner.is_name and owner.text not in _KEYWORDS_BEFORE_NAMES else joiner.start
        if start == joiner.start:
            break
    return Span(start, name.end)


def _hidden_spans(
    job: Job, functions: DeviceFunctions, uses: dict[LexedFile, list[Token]]
) -> dict[tuple[str, LexedFile], list[Span]]:
    """Where device code gives a variable's name to a parameter, a local or a member."""
    hidden = defaultdict(list)
    for file, tokens in uses.items():
        suspects = [token for token in tokens if _may_be_declared(file, token)]
        outline = Outline(job.unit, file) if suspects else None
        for token in suspects:
            scope = outline.scope_declared_at(token.span) if outline else None
            function = functions.enclosing(file, token.start)
            if scope is None and function and function.body and _follows_type(file, token):
                hidden[token.text, file].append(Span(token.start, function.body.end))
            elif scope and scope.span and (scope.owner or job.unit.is_device_code(file, token.start)):
                hidden[token.text, file].append(scope.span)
                for method in functions.functions if scope.owner else ():
                    head = method.declaration.name
                    if method.has_own_head and scope.owner in method.file.names_in(head):
                        hidden[token.text, method.file].append(method.declaration.span)
    return dict(hidden)


def _follows_type(file: LexedFile, token: Token) -> bool:
    previous = file.token_before(token.start)
    return previous.is_name and previous.text not in _KEYWORDS_BEFORE_NAMES


def _may_be_declared(file: LexedFile, token: Token) -> bool:
    return _follows_type(file, token) or file.token_before(token.start).text in ("*", "&", ">", ",", "{")


def _bind_in_functions(
    job: Job,
    functions: DeviceFunctions,
    name: str,
    access: str,
    hidden: dict[tuple[str, LexedFile], list[Span]],
) -> None:
    """Gives the name its device meaning in each function that uses it, and leaves the rest to C++."""
    for function in functions.definitions:
        file, _, _, body = function
        if body is None or functions.enclosing(file, body.start) != function:
            continue
        is_hidden = any(
            each.start < body.end and body.start < each.end for each in hidden.get((name, file), ())
        )
        is_alive = job.unit.liveness(file, body.start) > Liveness.DEAD
        if is_alive and not is_hidden and name in expanded(job.unit, file.names_in(body)):
            binding = f" auto& {name}_on_device = {access.format(name)}; auto& {name} = {name}_on_device;"
            job.rewrites[file].edits.insert(body.start + 1, binding)
            capture_by_reference(job.rewrites[file], name, body)
