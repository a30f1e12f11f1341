"""What clang has worked out but its C interface hides, read from the syntax tree's memory.

The interface shows what was written. It leaves out the instances of a template, their bases and members,
implicit initialisers, the constructors that a braced list calls, and the values of constant data. The
alternative to reading them is a second C++ front end. The offsets are those of clang 18 on 64-bit
little-endian machines, which is why the dependency is pinned; each names the member of clang's class.
"""

import math
from collections.abc import Iterator
from ctypes import c_int32, c_int64, c_uint8, c_uint32, c_uint64
from enum import IntEnum
from functools import cache
from typing import NamedTuple, TypeAlias

from decuda.lower.clang.binding import FUNCTIONS, RECORDS, CType, Kind, Node, TypeKind

CLANG_VERSION = "clang version 18."
_VARIABLE_INSTANCE, _BINDING = 38, 49  # Decl::Kind
_CONSTANT_SIZE = 72  # sizeof(APValue)


class Form(IntEnum):
    """Stmt::StmtClass. The interface calls many of these just "unexposed"."""

    WHILE = 1
    LABEL = 2
    UNARY = 4
    SIZE_OF = 5
    TYPE_TRAIT = 7
    TEMPLATE_ARGUMENT = 9
    STRING = 10
    STATEMENT_EXPRESSION = 11
    SOURCE_LOCATION = 12
    SIZE_OF_PACK = 13
    REQUIRES = 16
    RECOVERY = 17
    FUNCTION_NAME = 19
    PARENTHESES = 21
    OFFSET_OF = 26
    MEMBER = 46
    TEMPORARY = 48
    LAMBDA = 51
    INTEGER = 52
    BRACED_LIST = 53
    IMPLICIT_ZERO = 54
    GNU_NULL = 57
    CLEANUPS = 59
    FOLDED = 60
    FLOAT = 61
    NAME = 69
    CONCEPT = 73
    COMPOUND_LITERAL = 74
    CHARACTER = 76
    IMPLICIT_CAST = 77
    STATIC_CAST = 79
    REINTERPRET_CAST = 80
    CONST_CAST = 82
    FUNCTIONAL_CAST = 84
    C_CAST = 85
    BIT_CAST = 86
    CALL = 87
    USER_LITERAL = 88
    OPERATOR_CALL = 89
    METHOD_CALL = 90
    THROW = 95
    THIS = 96
    INITIALIZER_LIST = 97
    SCALAR_ZERO = 98
    REWRITTEN_COMPARISON = 99
    PARENTHESISED_LIST = 101
    NULLPTR = 102
    NOEXCEPT = 103
    NEW = 104
    INHERITED_CONSTRUCTOR = 105
    DELETE = 108
    DEFAULT_MEMBER = 109
    DEFAULT_ARGUMENT = 110
    CONSTRUCT = 111
    CONSTRUCT_TEMPORARY = 112
    BOOLEAN = 113
    DESTROYED_TEMPORARY = 114
    BINARY = 116
    COMPOUND_ASSIGNMENT = 117
    SUBSCRIPT = 121
    ARRAY_COPY = 122
    CONDITIONAL = 125
    VALUE_OR = 126
    ATTRIBUTED = 127
    SWITCH = 128
    DEFAULT = 129
    CASE = 130
    RETURN = 135
    EMPTY = 216
    IF = 219
    GOTO = 220
    FOR = 221
    DO = 222
    DECLARATIONS = 223
    CONTINUE = 226
    COMPOUND = 227
    TRY = 229
    RANGE_FOR = 230
    BREAK = 232
    ASM = 234


def _word(address: int) -> int:
    return c_uint64.from_address(address).value


def _pointer(address: int) -> int:
    """Clang keeps flags in the low bits of many pointers."""
    return _word(address) & ~7


def _flag(address: int, bit: int) -> bool:
    return bool(_word(address) >> bit & 1)


def _statement(address: int, beside: Node) -> Node:
    is_statement = not Form.UNARY <= c_uint8.from_address(address).value < Form.ATTRIBUTED
    kind = Kind.FIRST_STATEMENT if is_statement else Kind.FIRST_EXPRESSION
    return Node(kind, 0, beside.declaration_address, address, beside.unit)


def _statements(address: int, count: int, beside: Node) -> list[Node | None]:
    addresses = (c_uint64 * count).from_address(address) if count else ()
    return [_statement(each, beside) if each else None for each in addresses]


def _declaration(address: int, beside: Node) -> Node:
    return Node(Kind.UNEXPOSED_DECLARATION, 0, address, None, beside.unit).canonical


def type_of(node: Node) -> CType:
    """Of an expression, variable, field or function. The interface undoes the decay of array parameters."""
    address = node.statement_address + 8 if node.is_expression else node.declaration_address + 48
    return _canonical_type(_word(address), node.unit)


@cache
def _canonical_type(written: int, unit: int) -> CType:
    return CType(TypeKind.UNEXPOSED, written, unit).canonical


# Statements and expressions


def form(node: Node) -> int:
    return c_uint8.from_address(node.statement_address).value


def is_glvalue(expression: Node) -> bool:
    return bool(_word(expression.statement_address) >> 8 & 3)  # ExprBits.ValueKind


def operand(expression: Node) -> Node:
    """Of a cast (Op), a member access (Base, even if implicit) or a template argument (Replacement)."""
    return _statement(_word(expression.statement_address + 16), expression)


def defaulted(expression: Node) -> Node:
    """The parameter or field whose default this is (Param, Field)."""
    address = _word(expression.statement_address + 16)
    kind = Kind.FIELD if form(expression) == Form.DEFAULT_MEMBER else Kind.PARAMETER
    return Node(kind, 0, address, None, expression.unit)


def inherited_constructor(expression: Node) -> Node:
    return _declaration(_word(expression.statement_address + 16), expression)


def allocator(expression: Node) -> Node:
    """The operator that `new` or `delete` calls (OperatorNew, OperatorDelete)."""
    return _declaration(_word(expression.statement_address + 16), expression)


def new_slots(new: Node) -> tuple[Node | None, Node | None, list[Node]]:
    """The number of elements, the initialiser and the placement arguments."""
    address = new.statement_address
    is_array, is_initialised = _flag(address, 19), _flag(address, 22)  # CXXNewExprBits
    slots = _statements(address + 56, is_array + is_initialised + (_word(address) >> 32), new)
    count = slots.pop(0) if is_array else None
    initialiser = slots.pop(0) if is_initialised else None
    return count, initialiser, [slot for slot in slots if slot]


def deletes_array(delete: Node) -> bool:
    return _flag(delete.statement_address, 19)  # CXXDeleteExprBits.ArrayForm


def outlives_expression(temporary: Node) -> bool:
    return _flag(temporary.statement_address + 16, 2)  # State is a LifetimeExtendedTemporaryDecl


def returned_in_place(statement: Node) -> Node | None:
    """The variable that a `return` hands over with no copy (NRVOCandidate)."""
    address = _flag(statement.statement_address, 8) and _word(statement.statement_address + 16)
    return _declaration(address, statement) if address else None


def zeroes_first(construction: Node) -> bool:
    return _flag(construction.statement_address, 22)  # CXXConstructExprBits.ZeroInitialization


class BracedList(NamedTuple):
    items: list[Node]  # converted, with elided braces put back
    filler: Node | None  # for the rest of an array
    union_field: Node | None


def braced_list(node: Node) -> BracedList:
    address = node.statement_address
    if not _word(address + 48) & 4:  # AltForm: this is the list as written
        address = _pointer(address + 48) or address
    first, end = _word(address + 16), _word(address + 24)  # InitExprs
    items = [item for item in _statements(first, (end - first) // 8, node) if item]
    extra = _pointer(address + 56)  # ArrayFillerOrUnionFieldInit
    if _word(address + 56) & 7:
        return BracedList(items, None, _declaration(extra, node))
    return BracedList(items, _statement(extra, node) if extra else None, None)


def parenthesised_items(node: Node) -> list[Node]:
    """With those that were left to their defaults."""
    count = c_uint32.from_address(node.statement_address + 16).value  # NumExprs
    return [item for item in _statements(node.statement_address + 48, count, node) if item]


def capture_values(closure: Node, count: int) -> list[Node | None]:
    return _statements(closure.statement_address + 32, count, closure)


def declared(statement: Node) -> list[Node]:
    """What a statement declares, also if clang wrote it."""
    group = _word(statement.statement_address + 8)  # DG
    if not group & 1:
        return [_declaration(group, statement)]
    count = c_uint32.from_address(group - 1).value
    return [_declaration(_word(group + 7 + 8 * index), statement) for index in range(count)]


def for_slots(loop: Node) -> list[Node | None]:
    """Start, condition variable, condition, step, body."""
    return _statements(loop.statement_address + 8, 5, loop)


def range_for_slots(loop: Node) -> list[Node | None]:
    """Start, the declarations of range, begin and end, condition, step, loop variable, body."""
    return _statements(loop.statement_address + 16, 8, loop)


def if_slots(node: Node) -> tuple[list[Node | None], list[Node | None]]:
    """What runs first; then the condition and one or two branches."""
    has_else, has_variable, has_start = (_flag(node.statement_address, bit) for bit in (11, 12, 13))
    first = has_start + has_variable
    slots = _statements(node.statement_address + 16, first + 2 + has_else, node)
    return slots[:first], slots[first:]


def switch_slots(node: Node) -> list[Node | None]:
    """What runs first, if anything; then the value and the body."""
    count = 2 + _flag(node.statement_address, 8) + _flag(node.statement_address, 9)
    return _statements(node.statement_address + 24, count, node)


# Declarations


def is_trivial(function: Node) -> bool:
    """Whether a constructor, assignment or destructor does nothing but copy bytes."""
    return _flag(function.declaration_address + 80, 23)  # FunctionDeclBits.IsTrivial


def is_constexpr(function: Node) -> bool:
    return bool(_word(function.declaration_address + 80) >> 31 & 3)  # FunctionDeclBits.ConstexprKind


def body(function: Node) -> Node | None:
    """Also of the functions that clang writes."""
    if _flag(function.declaration_address + 80, 27):  # HasDefaultedFunctionInfo shares the slot
        return None
    return _statements(function.declaration_address + 128, 1, function)[0]


def instances(template: Node) -> list[Node]:
    """Every specialisation of a function template that the source mentions, however it does so."""
    common = _word(template.canonical.declaration_address + 80)
    if not common:
        return []
    first, count = _word(common + 40), c_uint32.from_address(common + 48).value  # Specializations
    return [_declaration(_pointer(_word(first + 8 * index) + 8), template) for index in range(count)]


def _declaration_kind(declaration: Node) -> int:
    return _word(declaration.declaration_address + 24) >> 32 & 0x7F


def is_variable_instance(declaration: Node) -> bool:
    return _declaration_kind(declaration) == _VARIABLE_INSTANCE


def template_arguments(instance: Node) -> list[CType | int | Node]:
    """Of a function or variable: the types, integers and declarations, with packs expanded."""
    address = instance.declaration_address
    if instance.kind in FUNCTIONS and _word(address + 152) & 7 == 4:  # TemplateOrSpecialization
        arguments = _word(_pointer(address + 152) + 24)  # TemplateArguments
    elif is_variable_instance(instance):
        arguments = _word(address + 128)  # TemplateArgs
    else:
        return []
    return list(_arguments(_word(arguments), c_uint32.from_address(arguments + 8).value, instance))


def _arguments(first: int, count: int, beside: Node) -> Iterator[CType | int | Node]:
    for address in range(first, first + 24 * count, 24):
        size, content = c_uint32.from_address(address + 4).value, _word(address + 8)
        match c_uint8.from_address(address).value:  # TemplateArgument::ArgKind
            case 1:
                yield _canonical_type(content, beside.unit)
            case 2:
                yield _declaration(_word(address + 16), beside)
            case 4:
                is_negative = size <= 64 and content >> size - 1  # the top bit of `size` means unsigned
                yield content - (1 << size) if is_negative else content
            case 9:
                yield from _arguments(content, size, beside)


def annotation_argument(attribute: Node) -> Node:
    return _statement(_word(_word(attribute.statement_address + 56)), attribute)  # args_


def alignment_of(attribute: Node) -> int:
    """In bytes; 0 if the attribute has no argument."""
    bits, is_known = (c_uint32 * 2).from_address(attribute.statement_address + 48)  # alignmentCache
    return int(bits) // 8 if is_known & 1 else 0


def members(record: Node) -> list[Node]:
    found, address = [], _word(record.declaration_address + 80)  # FirstDecl
    while address:
        found.append(_declaration(address, record))
        address = _pointer(address + 8)  # NextInContextAndBits
    return found


def _definition_data(record: Node) -> int:
    return _word(record.declaration_address + 128)


def bases(record: Node) -> list[Node]:
    data = _definition_data(record)
    count, first = c_uint32.from_address(data + 16).value, _word(data + 24)
    return [Node(Kind.BASE, 0, first + 24 * index, None, record.unit) for index in range(count)]


def is_plain(record: Node) -> bool:
    """Whether it is plain old data as the ABI means it, so that nothing else lies in its tail padding."""
    return _flag(_definition_data(record), 8)  # PlainOldData


def is_closure(record: Node) -> bool:
    data = record.kind in RECORDS and _definition_data(record)
    return bool(data) and _flag(data + 8, 20)  # IsLambda


def captured_variables(closure: Node, count: int) -> list[Node | None]:
    """One for each field of a closure; None for `this`."""
    first = _pointer(_definition_data(closure) + 128)  # Captures
    addresses = (_pointer(first + 16 * index) for index in range(count))
    return [_declaration(address, closure) if address else None for address in addresses]


def member_initialisers(constructor: Node) -> list[tuple[Node | None, Node]]:
    """In the order they run: the field, or None for a base or a delegation, and its value."""
    count = _word(constructor.declaration_address + 80) >> 44 & 0x1FFFF  # NumCtorInitializers
    first = _word(constructor.declaration_address + 168)
    found = []
    for index in range(count):
        address = _word(first + 8 * index)
        is_field = _word(address) & 6  # Initializee
        field = _declaration(_pointer(address), constructor) if is_field else None
        found.append((field, _statement(_word(address + 8), constructor)))
    return found


def binding(name: Node) -> Node | None:
    """The expression that a structured binding stands for; None for any other declaration."""
    if _declaration_kind(name) != _BINDING:
        return None
    return _statement(_word(name.declaration_address + 64), name)


# Constant data


class Parts(NamedTuple):
    """An array's elements or a record's bases and fields."""

    values: "list[Data]"
    filler: "Data" = None
    union_field: Node | None = None


class Address(NamedTuple):
    target: Node | None  # a declaration or an expression; None for such as a typeid
    offset: int  # in bytes


Data: TypeAlias = int | float | Parts | Address | None


def initial_data(variable: Node) -> Data:
    """The value that clang computed for a variable with static storage; None if it needs code to run."""
    tagged = _word(variable.declaration_address + 88)  # Init
    return _data((tagged & ~7) + 16, variable) if tagged & 4 else None  # EvaluatedStmt::Evaluated


def _data(address: int, beside: Node) -> Data:
    def items(first: int, count: int) -> list[Data]:
        return [_data(first + _CONSTANT_SIZE * index, beside) for index in range(count)]

    first, (one, other) = _word(address + 8), (c_uint32 * 2).from_address(address + 16)
    match c_uint32.from_address(address).value:  # APValue::Kind
        case 2:
            return first if one <= 64 else _word(first) | _word(first + 8) << 64
        case 3:
            return _float(address + 16)
        case 7 if not first & ~7:
            return _word(address + 24)
        case 7:
            wrap = {0: _declaration, 1: _statement}.get(first & 7)  # LValueBase
            return Address(
                wrap(first & ~7, beside) if wrap else None, c_int64.from_address(address + 24).value
            )
        case 9:
            return Parts(items(first, one), items(first, one + 1)[-1] if other > one else None)
        case 10:
            return Parts(items(first, one + other))
        case 11 if first:
            return Parts(items(_word(address + 16), 1), None, _declaration(first, beside))
    return None


def _float(address: int) -> float:
    """An IEEEFloat."""
    precision = c_uint32.from_address(_word(address) + 8).value
    significand, exponent = _word(address + 8), c_int32.from_address(address + 16).value
    flags = c_uint8.from_address(address + 20).value
    special = {0: math.inf, 1: math.nan, 3: 0.0}.get(flags & 7)
    size = math.ldexp(significand, exponent - precision + 1) if special is None else special
    return -size if flags & 8 else size
