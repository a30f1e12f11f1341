"""The functions, lambdas and variables that carry CUDA qualifiers.

They are read from tokens, outwards from the qualifier, so that macro bodies and files that no grammar
accepts work like any other.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span

STORAGE_QUALIFIERS = frozenset({"__shared__", "__constant__", "__managed__"})
SPACE_QUALIFIERS = STORAGE_QUALIFIERS | {"__global__", "__device__", "__host__"}
ATTRIBUTES = frozenset(
    [
        "__launch_bounds__",
        "__cluster_dims__",
        "__maxnreg__",
        "__align__",
        "__builtin_align__",
        "alignas",
        "__attribute__",
        "__declspec",
        "_Pragma",
    ]
)
_TAKE_PARENTHESES = ATTRIBUTES | {"decltype", "typeof", "__typeof__", "explicit"}
_FOLLOW_PARAMETERS = frozenset(
    [
        "const",
        "volatile",
        "noexcept",
        "throw",
        "override",
        "final",
        "mutable",
        "constexpr",
        "requires",
        "try",
        "__attribute__",
        "__restrict__",
        "__launch_bounds__",
    ]
)
_CLASS_KEYS = frozenset({"struct", "class", "union", "enum"})

# Each CUDA qualifier, and each macro that stands for some, with what it stands for.
Qualifiers = Mapping[str, frozenset[str]]


class Form(Enum):
    FUNCTION = auto()
    LAMBDA = auto()
    VARIABLE = auto()


class Declaration(NamedTuple):
    form: Form
    qualifiers: frozenset[str]  # of SPACE_QUALIFIERS, with macros resolved
    marks: tuple[Token, ...]  # the qualifiers as written
    span: Span  # from after any template head, through the body or the `;`
    template: Span | None  # `template <...>`
    name: Span  # qualified, with any template arguments; a lambda's captures; a variable's first declarator
    parameters: Span | None = None  # with their parentheses
    body: Span | None = None  # with its braces

    @property
    def is_kernel(self) -> bool:
        return "__global__" in self.qualifiers

    @property
    def runs_on_device(self) -> bool:
        return self.form is not Form.VARIABLE and self.qualifiers != {"__host__"}

    @property
    def runs_on_host(self) -> bool:
        return "__host__" in self.qualifiers


class Declarator(NamedTuple):
    """One variable of `__shared__ float a[8], *b = 0;`."""

    span: Span  # `a[8]`, `*b`
    name: Span
    initialiser: Span | None  # `= 0`, `{0}` or `(0)`


def find_declarations(
    file: LexedFile, qualifiers: Qualifiers, within: Span | None = None
) -> list[Declaration]:
    declarations = []
    claimed = 0
    for mark in file.find(qualifiers, within):
        if mark.start < claimed or not file.is_code(mark.start):
            continue
        declaration = _declaration_at(file, mark, qualifiers)
        if declaration and declaration.marks:  # with none, the qualifier was taken for the name
            declarations.append(declaration)
            claimed = declaration.marks[-1].end
    return declarations


def declarators(file: LexedFile, variable: Declaration) -> list[Declarator]:
    """What a variable declaration declares. The specifiers are the text before the first one."""
    end = variable.span.end - (file.code[variable.span.end - 1] == ";")
    start = variable.name.start
    while _belongs_to_declarator(file, previous := file.token_before(start)):
        start = previous.start
    return [_declarator_in(file, piece) for piece in file.split(Span(start, end))]


def _belongs_to_declarator(file: LexedFile, token: Token) -> bool:
    """The `const` of `int* const p` does, and that of `const int p` does not."""
    if token.text in ("&", "("):
        return True
    while token.text in ("const", "volatile", "__restrict__", "__restrict"):
        token = file.token_before(token.start)
    return token.text == "*"


def _declarator_in(file: LexedFile, piece: Span) -> Declarator:
    name = _variable_name(file, file.token_after(piece.start), piece.end) or piece
    token = file.token_after(name.end)
    is_nested = file.code.count("(", piece.start, name.start) > 0
    end = name.end
    while token.text and token.start < piece.end:
        if token.text in ("=", "{") or (token.text == "(" and end == name.end and not is_nested):
            return Declarator(Span(piece.start, end), name, Span(token.start, piece.end))
        end = extent_of(file, token).end
        token = file.token_after(end)
    return Declarator(piece, name, None)


def _declaration_at(file: LexedFile, mark: Token, qualifiers: Qualifiers) -> Declaration | None:
    previous = file.token_before(mark.start)
    if previous.text == "]" and file.token_before(previous.start).text != "]":
        return _lambda_after(file, previous, mark, qualifiers)
    start, template = start_of_declaration(file, mark)
    function = _function_head(file, mark, qualifiers)
    if function:
        name, parameters = function
        body, end = body_after(file, parameters.end)
        marks = tuple(_marks_in(file, Span(mark.start, name.start), qualifiers))
        meant = _meaning(marks, qualifiers)
        return Declaration(Form.FUNCTION, meant, marks, Span(start, end), template, name, parameters, body)
    end = _end_of_statement(file, mark)
    variable_name = _variable_name(file, mark, end)
    if variable_name is None or not file.names_in(variable_name).isdisjoint(qualifiers):
        return None
    marks = tuple(_marks_in(file, Span(mark.start, variable_name.start), qualifiers))
    meant = _meaning(marks, qualifiers) - {"__host__"}
    if (
        not meant
        or "__global__" in meant
        or not _is_whole_variable(file, Span(start, end), variable_name, marks)
    ):
        return None
    return Declaration(Form.VARIABLE, meant, marks, Span(start, end), template, variable_name)


def _is_whole_variable(file: LexedFile, span: Span, name: Span, marks: tuple[Token, ...]) -> bool:
    """False for a macro body that only begins a declaration, such as `__device__ inline void`."""
    if file.code[span.end - 1] in ";]":
        return True
    macro = file.macro_at(span.start)
    ends_in_parameter = macro is not None and not file.names_in(name).isdisjoint(macro.parameters or ())
    has_type = len(file.names_in(Span(marks[-1].end, name.start)) - {"inline", "static", "const"}) > 0
    return has_type and (ends_in_parameter or "=" in span.of(file.code))


def _marks_in(file: LexedFile, span: Span, qualifiers: Qualifiers) -> list[Token]:
    return [token for token in file.tokens(span) if token.text in qualifiers]


def _meaning(marks: tuple[Token, ...], qualifiers: Qualifiers) -> frozenset[str]:
    return frozenset().union(*(qualifiers[mark.text] for mark in marks))


def _lambda_after(file: LexedFile, bracket: Token, mark: Token, qualifiers: Qualifiers) -> Declaration | None:
    captures = file.group(bracket)
    marks, token = [], mark
    while token.text in qualifiers:
        marks.append(token)
        token = file.token_after(token.end)
    parameters = file.group(token) if token.text == "(" else None
    body, end = body_after(file, parameters.end if parameters else marks[-1].end)
    if captures is None or body is None:
        return None
    meant = _meaning(tuple(marks), qualifiers)
    return Declaration(
        Form.LAMBDA, meant, tuple(marks), Span(captures.start, end), None, captures, parameters, body
    )


def start_of_declaration(file: LexedFile, mark: Token) -> tuple[int, Span | None]:
    """Walks back over the specifiers that precede the first qualifier."""
    start = mark.start
    while True:
        token = file.token_before(start)
        group = file.group(token) if token.text in (">", ")", "]") else None
        if group and token.text == "]":
            start = group.start
        elif group:
            owner = file.token_before(group.start)
            if owner.text == "template":
                return start, Span(owner.start, group.end)
            if token.text == ")" and owner.text not in _TAKE_PARENTHESES:
                return start, None
            start = owner.start
        elif (
            (token.is_name and token.text != "else")
            or token.text in ("::", "*", "&")
            or token.text[:1] == '"'
        ):
            start = token.start
        else:
            return start, None


def _function_head(file: LexedFile, mark: Token, qualifiers: Qualifiers) -> tuple[Span, Span] | None:
    """The name and the parameters, if the qualifier belongs to a function."""
    name_start, previous, token = mark.start, Token("", mark.start, mark.start), mark
    while token.text not in ("", ";", "=", ",", "{", "}", ")"):
        end = token.end
        if qualifiers.get(token.text, frozenset()) & STORAGE_QUALIFIERS:
            return None
        if token.text == "operator":
            end = _end_of_operator_name(file, token)
        if token.text == "(":
            parentheses = file.group(token)
            if parentheses is None:
                return None
            if previous.text not in _TAKE_PARENTHESES and previous.text not in qualifiers:
                inside = file.token_after(token.end).text
                following = file.token_after(parentheses.end)
                if inside in ("*", "&"):
                    return None
                if _ends_parameters(file, following):
                    is_value = inside[:1].isdigit() or inside in ("-", ".")
                    return None if is_value else (Span(name_start, previous.end), parentheses)
            end = parentheses.end
        elif token.text == "[":
            if file.token_after(token.end).text != "[":
                return None
            end = extent_of(file, token).end
        elif token.text == "<":
            end = (file.group(token) or token).end
        elif (token.is_name or token.text == "~") and previous.text not in ("::", "##", "~"):
            name_start = token.start
        previous = Token(token.text, token.start, end)
        token = file.token_after(end)
    return None


def _ends_parameters(file: LexedFile, token: Token) -> bool:
    """Tells the macros of `f(int) NOEXCEPT;` and `Pair() DEFAULTED;` from the type in `ALIGN(8) int f();`."""
    is_first = True
    while token.is_name and token.text not in _FOLLOW_PARAMETERS:
        if not (token.text.isupper() or (is_first and file.token_after(token.end).text in ("{", ";"))):
            return False
        token, is_first = file.token_after(token.end), False
    if is_first:
        return token.text != "("
    return token.text in ("{", ";", ":", "->", "noexcept", "override", "final")


def _end_of_operator_name(file: LexedFile, keyword: Token) -> int:
    token = file.token_after(keyword.end)
    end = extent_of(file, token).end
    while (token := file.token_after(end)).text not in ("", "(", ";"):
        end = token.end
    return end


def body_after(file: LexedFile, offset: int) -> tuple[Span | None, int]:
    """A function's body, if it has one, and where the declaration ends."""
    previous, token = Token(")", offset, offset), file.token_after(offset)
    in_initialisers = False
    while token.text not in ("", "}", ")"):
        if token.text == ";":
            return None, token.end
        in_initialisers |= token.text == ":"
        if token.text == "{" and not (in_initialisers and (previous.is_name or previous.text == ">")):
            body = file.group(token)
            return body, body.end if body else previous.end
        previous = Token(token.text, token.start, extent_of(file, token).end)
        token = file.token_after(previous.end)
    return None, previous.end


def _end_of_statement(file: LexedFile, token: Token) -> int:
    end = token.end
    while token.text not in ("", "}", ")"):
        end = extent_of(file, token).end
        if token.text == ";":
            break
        token = file.token_after(end)
    return end


def _variable_name(file: LexedFile, token: Token, limit: int) -> Span | None:
    """The last name before the array bounds or the initialiser."""
    name = None
    previous = Token("", token.start, token.start)
    in_class_head = False
    while token.text not in ("", ";", "=", ",", ")") and token.start < limit:
        end = token.end
        following = file.token_after(end)
        if token.text == "<":
            end = (file.group(token) or token).end
        elif token.text == "{" and in_class_head:
            end, in_class_head = extent_of(file, token).end, False
        elif token.text == "(" and following.text in ("*", "&"):
            pass
        elif token.text in ("(", "[", "{"):
            end = extent_of(file, token).end
            is_attribute = previous.text in _TAKE_PARENTHESES or following.text == "["
            # What follows tells a macro among the specifiers, `ALIGN(16) float x`, from an initialiser.
            if not is_attribute and not (token.text == "(" and file.token_after(end).is_name):
                break
        elif token.is_name and token.text not in _TAKE_PARENTHESES:
            in_class_head = token.text in _CLASS_KEYS or (in_class_head and previous.text in _CLASS_KEYS)
            name = Span(name.start, end) if name and previous.text in ("::", "##") else token.span
        previous = Token(token.text, token.start, end)
        token = file.token_after(end)
    return name
