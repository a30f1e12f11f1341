"""Identifiers and comments for the IR, as close to the author's as a C-like language allows."""

import re

from decuda.ir.nodes import Position
from decuda.lower.clang import internals
from decuda.lower.clang.binding import FUNCTIONS, RECORDS, CType, Kind, Node, TypeKind
from decuda.source import as_display_text

_LONGEST_SUFFIX = 40
_LONGEST_HEAD = 12  # lines between a comment and the name that it describes
_OPERATOR_WORDS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem", "&": "and", "|": "or", "^": "xor"},
    **{"<<": "shl", ">>": "shr", "==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"},
    **{"()": "call", "[]": "at", "=": "assign", "!": "not", "~": "complement", "->": "arrow"},
    **{"++": "increment", "--": "decrement", "&&": "both", "||": "either"},
}
_SHORT_SCALARS = {"unsigned ": "u", "long long": "longlong", "signed ": "s", "const ": "", "*": "_ptr"}


def identifier(text: str, fallback: str = "unnamed") -> str:
    name = re.sub(r"[^A-Za-z0-9_]+", "_", text)
    return name if name.strip("_") else fallback


def record_name(declaration: Node) -> str:
    if internals.is_closure(declaration):
        owner = declaration.parent
        return f"{_own_name(owner)}_lambda" if owner and owner.kind in FUNCTIONS else "lambda"
    if declaration.is_anonymous:
        owner = declaration.parent
        return f"{record_name(owner)}_part" if owner and owner.kind in RECORDS else "unnamed"
    spelling = declaration.declared_type.spelling
    arguments = spelling[spelling.index("<") :] if spelling.endswith(">") else ""
    return identifier(declaration.name).lstrip("_") + _suffix(arguments)


def function_name(declaration: Node, is_kernel: bool) -> str:
    owner = declaration.parent
    scopes = [record_name(owner)] if owner and owner.kind in RECORDS else []
    if is_kernel:
        scopes = _scopes(declaration)
    name = "_".join([*scopes, _own_name(declaration)]) + _suffix(_template_arguments(declaration))
    return identifier(name)


def qualified_name(declaration: Node) -> str:
    """With template arguments, and without anonymous namespaces."""
    return "::".join([*_scopes(declaration), declaration.name]) + _template_arguments(declaration)


def comment_above(position: Position) -> str:
    """The comment that ends right above a declaration."""
    source = position.source

    def text_of(line: int) -> str:
        return source.line_span(line).of(source.text).strip() if line > 0 else ""

    line = position.line - 1
    while line > position.line - _LONGEST_HEAD and re.fullmatch(r"[\w\[][^;{}/]*", text_of(line)):
        line -= 1
    first = last = line
    if text_of(last).endswith("*/"):
        while first > 0 and "/*" not in text_of(first):
            first -= 1
        if not text_of(first).startswith("/*"):
            return ""  # it trails other code
    else:
        first += 1
        while text_of(first - 1).startswith("//"):
            first -= 1
    bare = (re.sub(r"^[/*!]+ ?|\s*\*+/$", "", text_of(each)) for each in range(first, last + 1))
    return as_display_text("\n".join(bare).strip())


def _own_name(function: Node) -> str:
    if function.kind in (Kind.CONSTRUCTOR, Kind.DESTRUCTOR):
        return "new" if function.kind == Kind.CONSTRUCTOR else "drop"
    if function.kind == Kind.CONVERSION:
        return "to" + _suffix(_spelled(internals.type_of(function).result))
    name = function.name
    if not re.match(r"operator\W", name):
        return identifier(name)
    symbol = name.removeprefix("operator").strip()
    if symbol in _OPERATOR_WORDS or symbol[:-1] not in _OPERATOR_WORDS:
        word = _OPERATOR_WORDS.get(symbol, "operator")
    else:
        word = _OPERATOR_WORDS[symbol[:-1]] + "_assign"
    if symbol == "-" and len(function.arguments) == (function.kind == Kind.FUNCTION):
        word = "neg"
    if function.kind != Kind.FUNCTION:
        return word
    operands = (
        each.pointee if each.is_reference else each for each in internals.type_of(function).parameters
    )
    return word + _suffix(" ".join(dict.fromkeys(_spelled(each.unqualified) for each in operands)))


def _scopes(declaration: Node) -> list[str]:
    scopes, scope = [], declaration.parent
    while scope:
        if scope.kind in (Kind.NAMESPACE, *RECORDS) and not scope.is_anonymous:
            scopes.append(scope.name)
        scope = scope.parent
    return scopes[::-1]


def _template_arguments(instance: Node) -> str:
    arguments = internals.template_arguments(instance)
    return f"<{', '.join(map(_spelled, arguments))}>" if arguments else ""


def _spelled(argument: CType | int | Node) -> str:
    if not isinstance(argument, CType):
        return str(argument) if isinstance(argument, int) else argument.name
    is_closure = argument.kind == TypeKind.RECORD and internals.is_closure(argument.declaration)
    return "lambda" if is_closure else argument.spelling


def _suffix(arguments: str) -> str:
    # Scopes say little, and an unnamed type is spelled with its path.
    arguments = re.sub(
        r"\((\w+)[^()]*\)(::)?|\w+::", lambda match: "" if match[2] else match[1] or "", arguments
    )
    for long, short in _SHORT_SCALARS.items():
        arguments = arguments.replace(long, short)
    words = re.findall(r"[A-Za-z0-9]+", arguments.replace("-", "minus"))
    return "".join(f"_{word}" for word in words)[:_LONGEST_SUFFIX].rstrip("_")
