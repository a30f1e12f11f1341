"""In device code, nvcc checks a template less strictly than C++ asks, and only in its device pass."""

import re
from collections.abc import Iterator

from decuda.api.table import load_table
from decuda.dialect.repairs import Repairs
from decuda.scan.declarations import Declaration
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.passes import is_in_one_pass, passes_of
from decuda.scan.predefined import DEVICE_PASS_MACRO
from decuda.scan.scopes import Scope, ScopeKind, outer_tokens, reach_of, scopes_around
from decuda.source import Span

_MEMBER = re.compile(r"::\s*([A-Za-z_]\w*)\s*[,>(){*]")
_MEMBER_TEMPLATE = re.compile(r"::\s*([A-Za-z_]\w*)\s*<(?![<=])")
_TYPE_DECLARATION = re.compile(
    r"\busing\s+(\w+)\s*=|\btypedef\b[^;{(]*?(\w+)\s*;|\b(?:struct|class|union|enum)\s+(\w+)\s*[{:;]"
)
_STANDARD_TYPES = frozenset({"type", "value_type", "size_type", "difference_type", "element_type"})
_NOT_TYPES = frozenset({"return", "else", "case", "goto", "new", "delete", "throw", "sizeof", "do", "using"})
_C_FUNCTION = re.compile(
    r"(?:f?(?:abs|min|max|mod|ma)|a?(?:sin|cos|tan)h?|atan2|sqrt|cbrt|pow|(?:exp|log)(?:2|10|1p|m1)?|erfc?|norm"
    r"|floor|ceil|round|trunc|rint|hypot|copysign|is(?:nan|inf|finite))f?|printf|malloc|free|mem\w+|clock"
)
_DECLARED = re.compile(r"([A-Za-z_]\w*)\s*[(=;[{]")


def add_typename(repairs: Repairs) -> None:
    """As in `sum<Policy::Total>(x)`, `sizeof(T::Element)` and `T::Element(0)`."""
    types: set[str] | None = None
    for file, function, body in repairs.device_functions:
        members = list(_MEMBER.finditer(file.code, *body))
        own = _template_parameters(file, function) if members else set()
        for member in members if own else ():
            first = _start_of_qualifier(file, member.start())
            previous = file.token_before(first.start).text
            owners = file.names_in(Span(first.start, member.start()))
            if previous in ("typename", "::", ".", "->", "&", "##", "struct", "class") or not first.is_name:
                continue
            if owners.isdisjoint(own) and first.text not in _aliases_in(file):
                continue
            types = _type_names(repairs) if types is None else types
            if member[1] in types and member[1] not in owners:
                repairs.edits[file].insert(first.start, "typename ")


def add_template(repairs: Repairs) -> None:
    """As in `Caster<T>::cast<4>(x)` and `T::cast<4>(x)`."""
    for file, function, body in repairs.device_functions:
        for member in _MEMBER_TEMPLATE.finditer(file.code, *body):
            arguments = file.group(file.token_after(member.end(1)))
            if not arguments or file.token_after(arguments.end).text != "(":
                continue
            first = _start_of_qualifier(file, member.start())
            owners = file.names_in(Span(first.start, member.start()))
            own = _template_parameters(file, function)
            is_dependent = own and (not owners.isdisjoint(own) or first.text in _aliases_in(file))
            if is_dependent and _is_function_template(repairs, member[1]):
                repairs.edits[file].insert(member.start(1), "template ")


def _is_function_template(repairs: Repairs, name: str) -> bool:
    return any(each.template and each.name.of(file.code) == name for file, each in repairs.declarations)


def _template_parameters(file: LexedFile, function: Declaration) -> set[str]:
    """The function's own, and those of the classes around it."""
    heads = [function.template] if function.template else []
    heads += (
        scope.head for scope in scopes_around(file, function.span.start) if scope.kind is ScopeKind.CLASS
    )
    return {name for head in heads for name in _parameters_in(file, head)}


def _parameters_in(file: LexedFile, head: Span) -> Iterator[str]:
    for keyword in file.find(["template"], head)[:1]:
        start, end = file.group(file.token_after(keyword.end)) or (0, 0)
        for piece in file.split(Span(start + 1, end - 1)) if end else ():
            if names := re.findall(r"\w+", piece.of(file.code).partition("=")[0])[1:]:
                yield names[-1]


def _start_of_qualifier(file: LexedFile, colons: int) -> Token:
    while True:
        owner = file.token_before(colons)
        if owner.text == ">" and (arguments := file.group(owner)):
            owner = file.token_before(arguments.start)
        previous = file.token_before(owner.start)
        if previous.text != "::" or not owner.is_name:
            return owner
        colons = previous.start


def _aliases_in(file: LexedFile) -> set[str]:
    return {match[1] or match[2] for match in _TYPE_DECLARATION.finditer(file.code) if not match[3]}


def _type_names(repairs: Repairs) -> set[str]:
    """Those that the unit never gives to a member that is a constant or a function."""
    types, values = set(_STANDARD_TYPES), set()
    for file in repairs.unit.files:
        types.update(match[match.lastindex or 0] for match in _TYPE_DECLARATION.finditer(file.code))
        values.update(re.findall(r"\bstatic\b[^;{}=(]*?(\w+)\s*[=({;[]", file.code))
        for enumerators in re.findall(r"\benum\b[^;{]*\{([^}]*)", file.code):
            values.update(re.findall(r"(?:^|,)\s*(\w+)", enumerators))
    return types - values


def qualify_inherited_calls(repairs: Repairs) -> None:
    """nvcc finds a member function of a dependent base without `this->`."""
    for file, function, body in repairs.device_functions:
        owner = _class_of(repairs, file, function)
        inherited = _inherited_functions(repairs, *owner) if owner else set()
        is_static = "static" in file.names_in(Span(function.span.start, function.name.start))
        for name in file.find(inherited, body) if inherited else ():
            previous = file.token_before(name.start)
            is_member = previous.text in (".", "->", "::", "template")
            is_declared = previous.is_name and previous.text not in _NOT_TYPES
            if owner and not (is_member or is_declared) and file.token_after(name.end).text == "(":
                repairs.edits[file].insert(name.start, f"{owner[1].name}::" if is_static else "this->")


def _class_of(repairs: Repairs, file: LexedFile, function: Declaration) -> tuple[LexedFile, Scope] | None:
    if "template" not in file.names or not repairs.classes:
        return None
    scope = next(scopes_around(file, function.span.start), None)
    if "friend" in file.names_in(Span(function.span.start, function.name.start)):
        return None
    if scope and scope.kind is ScopeKind.CLASS:
        return file, scope
    owner = re.match(r"(\w+)\s*<.*>\s*::", function.name.of(file.code), re.DOTALL)
    return next(iter(repairs.classes.get(owner[1], ())), None) if owner else None


def _inherited_functions(repairs: Repairs, file: LexedFile, derived: Scope) -> set[str]:
    """Those that nothing outside the dependent bases declares, since C++ would choose that instead."""
    colon = next((token for token in outer_tokens(file, derived.head) if token.text == ":"), None)
    bases = file.names_in(Span(colon.end, derived.head.end)) if colon else set()
    if bases.isdisjoint(_parameters_in(file, derived.head)):
        return set()
    inherited, elsewhere = set(), set()
    ancestors = _ancestors(repairs, file, derived)
    for home, function in repairs.declarations:
        name = function.name.of(home.code)
        scope = next(scopes_around(home, function.span.start), None)
        if scope and scope.kind is ScopeKind.CLASS and scope.name in ancestors:
            inherited.add(name)
        elif scope is None or scope.kind is not ScopeKind.CLASS or scope == derived:
            elsewhere.add(name)
    of_cuda = load_table(repairs.unit.options.api_maps).known_among(inherited)
    return {name for name in inherited - elsewhere - ancestors - of_cuda if not _C_FUNCTION.fullmatch(name)}


def _ancestors(repairs: Repairs, file: LexedFile, derived: Scope) -> set[str]:
    found: set[str] = set()
    waiting = [(file, derived)]
    while waiting:
        home, scope = waiting.pop()
        words = [token.text for token in outer_tokens(home, scope.head)]
        bases = (repairs.classes.keys() & words[words.index(":") :] if ":" in words else set()) - found
        found |= bases
        waiting += (each for base in bases for each in repairs.classes[base])
    return found - {derived.name}


def rename_shadowing_variables(repairs: Repairs) -> None:
    """nvcc lets a variable in an inner block hide a template parameter."""
    for file, function, body in repairs.device_functions:
        names = set(_parameters_in(file, function.template)) if function.template else set()
        renamed: set[Token] = set()
        for name in file.find(names, body):
            previous = file.token_before(name.start)
            is_declared = previous.is_name and previous.text not in _NOT_TYPES and name not in renamed
            if (
                is_declared
                and file.token_after(name.end).text == "="
                and (reach := reach_of(file, name.span))
            ):
                renamed.update(file.find([name.text], Span(name.start, reach.end)))
        for name in renamed:
            if file.token_before(name.start).text not in (".", "->", "::"):
                repairs.edits[file].insert(name.end, "_local")


def skip_host_pass(repairs: Repairs) -> None:
    """A template that names something of the device pass alone is not instantiated in the host pass."""
    unit = repairs.unit
    names = {name for file in unit.files for name in _declared_for_device_pass(repairs, file)}
    for file, function, body in repairs.device_functions if names else ():
        head = file.names_in(Span(function.span.start, function.name.start))
        if function.runs_on_host or not head.isdisjoint({"auto", "constexpr"}):
            continue
        if is_in_one_pass(unit, file, body.start) or file.brackets.has_lopsided_branch:
            continue
        uses = file.find(names | unit.macros_leading_to(names), body)
        if _template_parameters(file, function) and not all(
            is_in_one_pass(unit, file, use.start) for use in uses
        ):
            otherwise = "" if function.is_kernel else "else __builtin_unreachable(); "
            inside = Span(body.start + 1, body.end - 1)
            repairs.edits[file].wrap(inside, f" if constexpr ({DEVICE_PASS_MACRO}) {{", f"}} {otherwise}")


def _declared_for_device_pass(repairs: Repairs, file: LexedFile) -> Iterator[str]:
    for branch in passes_of(repairs.unit, file).device_only:
        depth = _block_depth(file, branch.start)
        for match in _DECLARED.finditer(file.plain_code, *branch) if depth == 0 else ():
            is_keyword = match[1] in ("operator", "const", "noexcept", "__attribute__", "__launch_bounds__")
            if not is_keyword and _block_depth(file, match.start()) == 0:
                yield match[1]


def _block_depth(file: LexedFile, offset: int) -> int:
    return sum(scope.kind is ScopeKind.BLOCK for scope in scopes_around(file, offset))
