"""Expressions that nvcc, or the g++ behind it, accepts with a warning at most."""

import re
from collections.abc import Iterator
from itertools import islice

from decuda.dialect.repairs import Repairs
from decuda.scan.declarations import Form, body_after
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.scan.scopes import ScopeKind, end_of_statement, reach_of, scopes_around, start_of_statement
from decuda.source import Span

_COMPARED_WITH_ZERO = re.compile(r"(?:[<>]=?)\s*(0|NULL|nullptr)\s*(?:[);?,]|&&|\|\|)")
_STARRED = re.compile(r"\*\s*(?:(?:const|__restrict__|__restrict)\s+)*(\w+)")
_BEFORE_OPERANDS = ("(", "&&", "||", "=", "return", ",")
_NARROW_CAST = re.compile(r"\(\s*(?:unsigned(?:\s+int)?|int|uint|u?int32_t)\s*\)")
_VOID_POINTER = re.compile(r"void\s*(const\s*)?\*\s*(?:(?:const|__restrict__|__restrict)\s+)*(\w+)\s*[=,;)]")
_CONST_FLOAT = re.compile(r"const\s+(?:float|double)\s+(\w+)\s*=([^;,]*);")
_CONSTANT_EXPRESSION = re.compile(r"constexpr\b[^;{(=]*=|static_assert\b")
_NEGATIVE_SHIFT = re.compile(r"[=(]\s*(~0|-\d+|\((?:~0|-\d+)\))\s*<<(?![<=])")
_NEGATIVE_CAST = re.compile(r"constexpr\b[^;{(=]*=\s*(?:static_cast\s*<\s*(\w+)\s*>|\(?(\w+)\)?)[\s(]*-\s*\d")
_PLAIN_ENUMERATION = re.compile(r"enum\s+(\w+)\s*{([^}]*)}")
_MAY_EXCEED_INT = re.compile(r"\d\w{9}|<<|~")
_LONG_DOUBLE = re.compile(r"(long\s+)double\b|\.(?:(?<=\d\.)\d*|\d+)(?:[eE][-+]?\d+)?([lL])\b")
_LAMBDA_TRAITS = [
    f"__nv_is_extended_{kind}"
    for kind in (
        "device_lambda_closure_type",
        "host_device_lambda_closure_type",
        "device_lambda_with_preserved_return_type",
    )
]
_AFTER_SUMS = frozenset(
    {"", ";", ",", ")", "]", "}", "?", ":", "==", "!=", "<", ">", "<=", ">=", "<<", "&", "|", "^", "&&", "||"}
)
_BINDING = re.compile(r"auto\s*&{0,2}\s*\[([\w\s,]+)]\s*[=:{(]")


def name_launch_dimensions(repairs: Repairs) -> None:
    """`k<<<{4, 2}, 32>>>` becomes `k<<<dim3{4, 2}, 32>>>`."""
    for file in repairs.unit.files:
        for launch in repairs.unit.launches(file):
            if "{" in launch.configuration.of(file.code):
                for piece in file.split(launch.configuration)[:2]:
                    if file.code[piece.start] == "{":
                        repairs.edits[file].replace(Span(piece.start, piece.start + 1), "dim3(")
                        repairs.edits[file].replace(Span(piece.end - 1, piece.end), ")")


def convert_pointers(repairs: Repairs) -> None:
    """As in `p > 0` and `(unsigned)p`."""
    starred = {file: set(_STARRED.findall(file.code)) for file in repairs.unit.files}
    for file, match in repairs.matches(_COMPARED_WITH_ZERO):
        name = file.token_before(match.start())
        if name.text not in starred[file] or not repairs.unit.is_device_code(file, name.start):
            continue
        if _is_pointer(file, name) and file.token_before(name.start).text in _BEFORE_OPERANDS:
            repairs.edits[file].replace(Span(*match.span(1)), f"decltype(+{name.text})()")
    for file, match in repairs.matches_on_device(_NARROW_CAST):
        is_cast = not (previous := file.token_before(match.start())).is_name or previous.text == "return"
        if is_cast and _is_address(file, file.token_after(match.end())):
            repairs.edits[file].insert(match.end(), "(size_t)")


def _is_address(file: LexedFile, operand: Token) -> bool:
    """As `&x`, `p` and `(p + 1)` are, and `p[0]` and `(p)->x` are not."""
    if operand.text == "&":
        return True
    if file.token_after(extent_of(file, operand).end).text in ("[", "->", ".", "("):
        return False
    if operand.text != "(":
        return _is_pointer(file, operand)
    first = file.token_after(operand.end)
    is_plain = "?" not in extent_of(file, operand).of(file.code)
    return is_plain and file.token_after(first.end).text in ("+", ")") and _is_pointer(file, first)


def _is_pointer(file: LexedFile, use: Token) -> bool:
    """Whether the nearest declaration of a local name has a star."""
    earlier = file.find([use.text], Span(max(0, use.start - 8000), use.start - 1)) if use.is_name else []
    for name in reversed(earlier):
        previous = file.token_before(name.start)
        while previous.text in ("const", "__restrict__", "__restrict"):
            previous = file.token_before(previous.start)
        if file.token_after(name.end).text not in ("=", ",", ")", ";", ":", "(", "{"):
            continue
        if previous.is_name and previous.text not in ("return", "else"):
            return False
        if previous.text == "*" and _follows_type(file, previous):
            reach = reach_of(file, name.span)
            return reach is not None and reach.holds(use.start)
    return False


def _follows_type(file: LexedFile, star: Token) -> bool:
    """Tells `T* p` in a parameter list or at the start of a statement from the product `a * p`."""
    start = start_of_statement(file, star.start)
    type = file.code[start : star.start].rpartition(",")[2]
    if not re.fullmatch(r"\s*(?!return\b|else\b)\w[\w\s:<>*]*", type):
        return False
    opening = file.token_before(start)
    if opening.text != "(":
        return "," not in file.code[start : star.start]
    owner = file.token_before(opening.start).text
    following = file.token_after(extent_of(file, opening).end).text
    return owner not in ("if", "while", "switch") and following in ("{", "const", "noexcept", "->")


def step_void_pointers(repairs: Repairs) -> None:
    """GNU C++ counts them in bytes."""
    for file, match in repairs.matches(_VOID_POINTER):
        steps = [use for use in _uses_of(file, match) if file.token_after(use.end).text in ("+", "-")]
        is_const = match[1] or file.token_before(match.start()).text == "const"
        cast = "(const char*)" if is_const else "(char*)"
        for use in steps:
            operator = file.token_after(use.end)
            if file.code[operator.end] == "=":
                step = Span(operator.end + 1, end_of_statement(file, use.end).start)
                repairs.edits[file].replace(
                    Span(operator.start, step.start), f"= {cast}{use.text} {operator.text}"
                )
                repairs.edits[file].wrap(step, " (", ")")
            elif file.token_before(use.start).text in ("(", "=", ",", "return", "?", ":", "{"):
                _step_in_bytes(repairs, file, use, cast)


def _uses_of(file: LexedFile, declaration: re.Match[str]) -> Iterator[Token]:
    name = declaration[2]
    if re.search(rf"\b{name}\s*[-+][^>+-]", file.code) and (
        reach := reach_of(file, Span(*declaration.span(2)))
    ):
        uses = file.find([name], reach)
        yield from (use for use in uses if file.token_before(use.start).text not in (".", "->", "::", "*"))


def _step_in_bytes(repairs: Repairs, file: LexedFile, pointer: Token, cast: str) -> None:
    operator = file.token_after(pointer.end)
    end = _end_of_sum(file, operator.end)
    other = file.token_after(operator.end)
    if operator.text == "-" and _is_pointer(file, other):
        repairs.edits[file].insert(pointer.start, cast)
        repairs.edits[file].insert(other.start, "(const char*)")
    else:
        repairs.edits[file].wrap(Span(pointer.start, end), f"{cast.replace('char', 'void')}({cast}", ")")


def _end_of_sum(file: LexedFile, end: int) -> int:
    while (token := file.token_after(end)).text not in _AFTER_SUMS:
        end = extent_of(file, token).end
    return end


def make_floats_constexpr(repairs: Repairs) -> None:
    """nvcc takes a `const float` with a constant value as a constant expression."""
    constants: list[tuple[LexedFile, re.Match[str]]] = []
    known = {"M_PI"}
    for file, match in repairs.matches(_CONST_FLOAT):
        if not known >= set(re.findall(r"(?<![\w.])[A-Za-z_]\w*", match[2])):
            continue
        specifiers = file.names_in(Span(start_of_statement(file, match.start()), match.start()))
        is_member = file.enclosing(match.start()) and any(
            scope.kind is ScopeKind.CLASS for scope in islice(scopes_around(file, match.start()), 1)
        )
        if not is_member and specifiers.isdisjoint({"constexpr", "extern"}):
            constants.append((file, match))
            known.add(match[1])
    wanted = _names_in_constant_expressions(repairs) if constants else set()
    for file, match in reversed(constants):
        if match[1] in wanted:
            wanted |= file.names_in(Span(*match.span(2)))
            repairs.edits[file].insert(match.start() + len("const"), "expr")


def _names_in_constant_expressions(repairs: Repairs) -> set[str]:
    names: set[str] = set()
    for file in repairs.unit.files:
        names.update(*(file.names_in(span) for span in _constant_expressions(file)))
    for file, variable in repairs.declarations:
        if variable.form is Form.VARIABLE:
            names |= file.names_in(Span(variable.name.end, variable.span.end))
    return repairs.unit.with_macro_bodies(names)


def _constant_expressions(file: LexedFile) -> Iterator[Span]:
    for match in _CONSTANT_EXPRESSION.finditer(file.code):
        yield Span(match.end(), end_of_statement(file, match.end()).start)


def shift_negative_constants(repairs: Repairs) -> None:
    """Before C++20, `~0 << 4` is no constant expression."""
    for file, match in repairs.matches_on_device(_NEGATIVE_SHIFT):
        if any(span.holds(match.start(1)) for span in _constant_expressions(file)):
            repairs.edits[file].wrap(Span(match.start(1), _end_of_sum(file, match.end())), "int(0u + ", ")")


def widen_enumerations(repairs: Repairs) -> None:
    """To Clang, `static_cast<E>(-1)` is no constant unless `E` has a negative member or a type."""
    names = {match[1] or match[2] for _, match in repairs.matches(_NEGATIVE_CAST)}
    for file, match in repairs.matches(_PLAIN_ENUMERATION) if names else ():
        if match[1] in names and not _MAY_EXCEED_INT.search(match[2]):
            repairs.edits[file].insert(match.end(1), " : int")


def narrow_long_doubles(repairs: Repairs) -> None:
    """On the device, `long double` is `double`."""
    for file, function, body in repairs.device_functions:
        for match in _LONG_DOUBLE.finditer(file.code, *body) if not function.runs_on_host else ():
            repairs.edits[file].replace(Span(*match.span(match.lastindex or 0)), "")


def answer_lambda_traits(repairs: Repairs) -> None:
    """Every lambda keeps its ordinary closure type."""
    for file in repairs.unit.files:
        for trait in file.find(_LAMBDA_TRAITS):
            if file.is_code(trait.start) and (argument := file.group(file.token_after(trait.end))):
                repairs.edits[file].erase(Span(trait.start, argument.end), "false")


def capture_bindings(repairs: Repairs) -> None:
    """Before version 16, Clang lets no lambda capture a structured binding."""
    added: dict[tuple[LexedFile, Span], set[str]] = {}
    for file, match in repairs.matches(_BINDING):
        reach = reach_of(file, Span(match.start(), match.end(1) + 1))
        for captures, lambda_ in _lambdas_in(file, reach) if reach else ():
            names = added.setdefault((file, captures), set())
            for name in sorted(file.names_in(Span(*match.span(1))) & file.names_in(lambda_) - names):
                names.add(name)
                _capture(repairs, file, captures, lambda_, name)


def _lambdas_in(file: LexedFile, span: Span) -> Iterator[tuple[Span, Span]]:
    """The captures and the whole of each outermost one that captures anything."""
    end = span.start
    for match in re.compile(r"(?:[^\w\s\])>]|\breturn)\s*(\[)\s*[&=\w]").finditer(file.code, *span):
        captures = file.group(Token("[", *match.span(1)))
        body, _ = body_after(file, captures.end) if captures else (None, 0)
        if captures and body and captures.start >= end:
            end = body.end
            yield captures, Span(captures.start, body.end)


def _capture(repairs: Repairs, file: LexedFile, captures: Span, lambda_: Span, name: str) -> None:
    pieces = file.split(Span(captures.start + 1, captures.end - 1))
    for piece in pieces:
        if piece.of(file.code).lstrip("& ") == name:
            repairs.edits[file].insert(piece.end, f" = {name}")
            return
    default = pieces[0].of(file.code)
    head = Span(captures.start, file.code.index("{", *lambda_))
    is_hidden = name in file.names_in(head) or re.search(
        rf"\b(?!return)\w+[\s&*]+{name}\s*=", lambda_.of(file.code)
    )
    if default in ("&", "=") and not is_hidden:
        repairs.edits[file].insert(captures.end - 1, f", {default.strip('=')}{name} = {name}")
