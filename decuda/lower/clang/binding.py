"""libclang's C interface, bound directly: the wheel's own bindings lack much of it and are slower."""

import ctypes
import os
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_int, c_longlong, c_uint, c_ulong, c_void_p, py_object
from enum import IntEnum
from glob import escape, glob
from typing import Any, NamedTuple, TypeVar

import clang

_Result = TypeVar("_Result")
_KEEP_GOING = 0x200  # without it, one missing header stops all instantiation
_ERROR_SEVERITY = 3
_EXTERNAL_LINKAGE = 4
_EVALUATED_INTEGER, _EVALUATED_FLOAT = 1, 2


class Kind(IntEnum):
    """CXCursorKind, as far as we tell declarations apart."""

    UNEXPOSED_DECLARATION = 1
    STRUCT = 2
    UNION = 3
    CLASS = 4
    ENUM = 5
    FIELD = 6
    ENUMERATOR = 7
    FUNCTION = 8
    VARIABLE = 9
    PARAMETER = 10
    TYPEDEF = 20
    METHOD = 21
    NAMESPACE = 22
    LINKAGE = 23
    CONSTRUCTOR = 24
    DESTRUCTOR = 25
    CONVERSION = 26
    FUNCTION_TEMPLATE = 30
    CLASS_TEMPLATE = 31
    TYPE_ALIAS = 36
    BASE = 44
    FIRST_EXPRESSION = 100
    STRING_LITERAL = 109
    FIRST_STATEMENT = 200
    BIT_CAST = 280
    LAST_STATEMENT = 349
    FIRST_ATTRIBUTE = 400
    ANNOTATION = 406
    ALIGNED = 441
    ALIAS_TEMPLATE = 601
    FRIEND = 603


class TypeKind(IntEnum):
    """CXTypeKind."""

    UNEXPOSED = 1
    VOID = 2
    BOOL = 3
    FIRST_UNSIGNED = 4
    LAST_UNSIGNED = 11
    UINT128 = 12
    FIRST_SIGNED = 13
    LAST_SIGNED = 19
    INT128 = 20
    FLOAT = 21
    DOUBLE = 22
    LONG_DOUBLE = 23
    NULLPTR = 24
    COMPLEX = 100
    POINTER = 101
    LVALUE_REFERENCE = 103
    RVALUE_REFERENCE = 104
    RECORD = 105
    ENUM = 106
    FUNCTION = 111
    ARRAY = 112
    INCOMPLETE_ARRAY = 114
    MEMBER_POINTER = 117


RECORDS = (Kind.STRUCT, Kind.UNION, Kind.CLASS)
METHODS = (Kind.METHOD, Kind.CONVERSION, Kind.DESTRUCTOR)
FUNCTIONS = (Kind.FUNCTION, Kind.CONSTRUCTOR, *METHODS)


class Location(NamedTuple):
    """Where a token stands, or the macro that it came from. The path is empty for what clang made up."""

    path: str
    offset: int


class _String(ctypes.Structure):
    _fields_ = (("data", c_void_p), ("flags", c_uint))

    def take(self) -> str:
        text = os.fsdecode(_c_string(self) or b"")
        _dispose_string(self)
        return text


class _Location(ctypes.Structure):
    _fields_ = (("pointers", c_void_p * 2), ("raw", c_uint))

    def resolve(self, in_arguments: bool = False) -> Location:
        file, offset = c_void_p(), c_uint()
        (_file_location if in_arguments else _expansion)(self, file, None, None, offset)
        return Location(_file_name(file).take(), offset.value)


class _Range(ctypes.Structure):
    _fields_ = (("pointers", c_void_p * 2), ("begin", c_uint), ("end", c_uint))


class _UnsavedFile(ctypes.Structure):
    _fields_ = (("path", c_char_p), ("contents", c_char_p), ("length", c_ulong))


class CType(ctypes.Structure):
    """A C++ type. Those that we hand out are canonical: no typedef stands in the way."""

    _fields_ = (("kind", c_int), ("identity", c_void_p), ("unit", c_void_p))
    kind: int
    identity: int

    @property
    def canonical(self) -> "CType":
        return _canonical(self)

    @property
    def unqualified(self) -> "CType":
        return _unqualified(self)

    @property
    def spelling(self) -> str:
        return _type_spelling(self).take()

    @property
    def is_reference(self) -> bool:
        return self.kind in (TypeKind.LVALUE_REFERENCE, TypeKind.RVALUE_REFERENCE)

    @property
    def is_array(self) -> bool:
        return self.kind in (TypeKind.ARRAY, TypeKind.INCOMPLETE_ARRAY)

    # A canonical array carries the qualifiers of its elements.
    @property
    def is_const(self) -> bool:
        return bool(_is_const(self))

    @property
    def is_volatile(self) -> bool:
        return bool(_is_volatile(self))

    @property
    def is_restrict(self) -> bool:
        return bool(_is_restrict(self))

    @property
    def owner(self) -> "CType":
        """The class of a pointer to a member."""
        return _canonical(_class_type(self))

    @property
    def pointee(self) -> "CType":
        return _pointee(self)

    @property
    def element(self) -> "CType":
        return _element(self)

    @property
    def count(self) -> int:
        return max(_array_size(self), 0)

    @property
    def size(self) -> int:
        """Negative for an incomplete or invalid type."""
        return _size_of(self)

    @property
    def alignment(self) -> int:
        return _align_of(self)

    @property
    def declaration(self) -> "Node":
        return _type_declaration(self)

    @property
    def result(self) -> "CType":
        return _canonical(_result_type(self))

    @property
    def parameters(self) -> "list[CType]":
        return [_canonical(_parameter_type(self, index)) for index in range(_parameter_count(self))]

    @property
    def shape(self) -> tuple[int, ...]:
        """Tells function types apart by their results and parameters, whatever else qualifies them."""
        return tuple(each.identity for each in (self.result, *self.parameters))

    @property
    def fields(self) -> "list[Node]":
        found: list[Node] = []
        _visit_fields(self, _COLLECT_FIELD, found)
        return found

    @property
    def template_arguments(self) -> "list[CType]":
        """Those that are types, with packs expanded."""
        arguments = (_type_argument(self, index) for index in range(_type_argument_count(self)))
        return [_canonical(argument) for argument in arguments if argument.kind]


class Node(ctypes.Structure):
    """A declaration, statement or expression."""

    _fields_ = (
        ("kind", c_int),
        ("extra", c_int),
        ("declaration_address", c_void_p),
        ("statement_address", c_void_p),
        ("unit", c_void_p),
    )
    kind: int
    declaration_address: int
    statement_address: int
    unit: int

    @property
    def is_expression(self) -> bool:
        return Kind.FIRST_EXPRESSION <= self.kind < Kind.FIRST_STATEMENT

    @property
    def children(self) -> "list[Node]":
        found: list[Node] = []
        _visit_children(self, _COLLECT_CHILD, found)
        return found

    @property
    def parts(self) -> "list[Node]":
        """The children that are expressions or statements."""
        return [node for node in self.children if Kind.FIRST_EXPRESSION <= node.kind <= Kind.LAST_STATEMENT]

    @property
    def attributes(self) -> "list[Node]":
        children = self.children if self.kind == Kind.FUNCTION_TEMPLATE or _has_attributes(self) else []
        return [node for node in children if Kind.FIRST_ATTRIBUTE <= node.kind <= Kind.ALIGNED]

    @property
    def annotations(self) -> set[str]:
        return {node.name for node in self.attributes if node.kind == Kind.ANNOTATION}

    @property
    def name(self) -> str:
        return _spelling(self).take()

    @property
    def symbol(self) -> str:
        return _mangling(self).take()

    @property
    def declared_type(self) -> CType:
        """For a record or a base. Others need `internals.type_of`."""
        return _canonical(_cursor_type(self))

    @property
    def underlying_type(self) -> CType:
        return _canonical(_enum_integer_type(self))

    @property
    def location(self) -> Location:
        return _cursor_location(self).resolve()

    @property
    def exact_location(self) -> Location:
        """Even within the argument of a macro."""
        return _cursor_location(self).resolve(in_arguments=True)

    @property
    def start(self) -> Location:
        return _range_start(_extent(self)).resolve()

    @property
    def extent(self) -> tuple[Location, Location]:
        extent = _extent(self)
        return _range_start(extent).resolve(), _range_end(extent).resolve()

    @property
    def is_in_system_header(self) -> bool:
        return bool(_is_in_system_header(_cursor_location(self)))

    @property
    def is_invalid(self) -> bool:
        return bool(_is_invalid(self))

    @property
    def referenced(self) -> "Node | None":
        return _present(_referenced(self))

    @property
    def definition(self) -> "Node | None":
        return _present(_definition(self))

    @property
    def canonical(self) -> "Node":
        return _canonical_cursor(self)

    @property
    def identity(self) -> int:
        """The same for every declaration of one entity."""
        return self.canonical.declaration_address

    @property
    def parent(self) -> "Node | None":
        return _present(_semantic_parent(self))

    @property
    def arguments(self) -> "list[Node]":
        """Of a call; or the parameters of a function."""
        return [_classified(_argument(self, index)) for index in range(_argument_count(self))]

    @property
    def initialiser(self) -> "Node | None":
        return _present(_initialiser(self))

    @property
    def has_static_storage(self) -> bool:
        return _has_global_storage(self) == 1

    @property
    def has_external_linkage(self) -> bool:
        return _linkage(self) == _EXTERNAL_LINKAGE

    @property
    def is_inline(self) -> bool:
        return bool(_is_inline(self))

    @property
    def is_static_method(self) -> bool:
        return bool(_is_static(self))

    @property
    def is_const_method(self) -> bool:
        return bool(_is_const_method(self))

    @property
    def is_virtual(self) -> bool:
        return bool(_is_virtual_base(self) if self.kind == Kind.BASE else _is_virtual(self))

    @property
    def is_pure_virtual(self) -> bool:
        return bool(_is_pure_virtual(self))

    @property
    def is_dynamic_call(self) -> bool:
        """Of a member access: it names a virtual function, and no class."""
        return bool(_is_dynamic_call(self))

    @property
    def overridden(self) -> "list[Node]":
        """The nearest in each base."""
        first, count = POINTER(Node)(), c_uint()
        _overridden(self, first, count)
        return [first[index] for index in range(count.value)]

    @property
    def is_anonymous(self) -> bool:
        return bool(_is_anonymous(self))

    @property
    def is_mutable(self) -> bool:
        return bool(_is_mutable(self))

    @property
    def bit_offset(self) -> int:
        return _field_offset(self)

    @property
    def bit_width(self) -> int:
        """Negative for a field that is not a bit-field."""
        return _bit_width(self)

    @property
    def binary_operator(self) -> str:
        return _binary_spelling(_binary_kind(self)).take()

    @property
    def unary_operator(self) -> str:
        """Postfix operators come as `x++` and `x--`."""
        kind = _unary_kind(self)
        return ("x" if kind in (1, 2) else "") + _unary_spelling(kind).take()

    def evaluate(self) -> int | float | None:
        """The value, if clang can fold it. It does so in spite of side effects."""
        result = _evaluate(self)
        if not result:
            return None
        kind = _evaluated_kind(result)
        value: int | float | None = None
        if kind == _EVALUATED_INTEGER:
            value = _evaluated_integer(result)
        elif kind == _EVALUATED_FLOAT:
            value = _evaluated_float(result)
        _dispose_evaluated(result)
        return value


class Parse(NamedTuple):
    root: Node
    errors: list[tuple[Location, str]]
    files: list[str]  # all that were read


def parse(path: str, arguments: list[str], contents: dict[str, bytes]) -> Parse | None:
    """Parses with `contents` in place of those files. The result lives as long as the process."""
    words = (c_char_p * len(arguments))(*map(os.fsencode, arguments))
    files = [_UnsavedFile(os.fsencode(name), data, len(data)) for name, data in contents.items()]
    unsaved = (_UnsavedFile * len(files))(*files)
    unit = _parse(_create_index(0, 0), os.fsencode(path), words, len(words), unsaved, len(files), _KEEP_GOING)
    if not unit:
        return None
    diagnostics = (_diagnostic(unit, index) for index in range(_diagnostic_count(unit)))
    errors = [
        (_diagnostic_location(diagnostic).resolve(), _diagnostic_text(diagnostic).take())
        for diagnostic in diagnostics
        if _severity(diagnostic) >= _ERROR_SEVERITY
    ]
    read: list[str] = []
    _inclusions(unit, _InclusionVisitor(lambda file, *_: read.append(_file_name(file).take())), None)
    return Parse(_root(unit), errors, read)


def version() -> str:
    return _version().take()


def _classified(node: Node) -> Node:
    if node.kind == Kind.BIT_CAST:  # an expression, but numbered among the statements
        node.kind = Kind.FIRST_EXPRESSION
    return node


def _present(node: Node) -> Node | None:
    return None if _is_invalid_kind(node.kind) else _classified(node)


def _collect(node: Node, *context: Any) -> int:
    context[-1].append(_classified(node))
    return 1  # go on with the next sibling


_ChildVisitor = ctypes.CFUNCTYPE(c_int, Node, Node, py_object)
_InclusionVisitor = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_uint, c_void_p)
_FieldVisitor = ctypes.CFUNCTYPE(c_int, Node, py_object)
_COLLECT_CHILD, _COLLECT_FIELD = _ChildVisitor(_collect), _FieldVisitor(_collect)
_LIBRARY = ctypes.CDLL(glob(os.path.join(escape(clang.__path__[0]), "native", "libclang.*"))[0])


def _bind(name: str, result: type[_Result], *parameters: Any, returns: Any = None) -> Callable[..., _Result]:
    function = _LIBRARY[f"clang_{name}"]
    function.restype = returns or (c_int if result is int else result)
    function.argtypes = parameters
    return function


_version = _bind("getClangVersion", _String)
_c_string = _bind("getCString", bytes, _String, returns=c_char_p)
_dispose_string = _bind("disposeString", int, _String)
_create_index = _bind("createIndex", int, c_int, c_int, returns=c_void_p)
_parse = _bind(
    "parseTranslationUnit",
    int,
    c_void_p,
    c_char_p,
    c_void_p,
    c_int,
    c_void_p,
    c_uint,
    c_uint,
    returns=c_void_p,
)
_root = _bind("getTranslationUnitCursor", Node, c_void_p)
_inclusions = _bind("getInclusions", int, c_void_p, _InclusionVisitor, c_void_p)
_diagnostic_count = _bind("getNumDiagnostics", int, c_void_p)
_diagnostic = _bind("getDiagnostic", int, c_void_p, c_uint, returns=c_void_p)
_severity = _bind("getDiagnosticSeverity", int, c_void_p)
_diagnostic_location = _bind("getDiagnosticLocation", _Location, c_void_p)
_diagnostic_text = _bind("getDiagnosticSpelling", _String, c_void_p)

_expansion = _bind("getExpansionLocation", int, _Location, POINTER(c_void_p), *[POINTER(c_uint)] * 3)
_file_location = _bind("getFileLocation", int, _Location, POINTER(c_void_p), *[POINTER(c_uint)] * 3)
_file_name = _bind("getFileName", _String, c_void_p)
_cursor_location = _bind("getCursorLocation", _Location, Node)
_is_in_system_header = _bind("Location_isInSystemHeader", int, _Location)
_extent = _bind("getCursorExtent", _Range, Node)
_range_start = _bind("getRangeStart", _Location, _Range)
_range_end = _bind("getRangeEnd", _Location, _Range)

_visit_children = _bind("visitChildren", int, Node, _ChildVisitor, py_object)
_is_invalid_kind = _bind("isInvalid", int, c_int)
_is_invalid = _bind("isInvalidDeclaration", int, Node)
_has_attributes = _bind("Cursor_hasAttrs", int, Node)
_spelling = _bind("getCursorSpelling", _String, Node)
_mangling = _bind("Cursor_getMangling", _String, Node)
_cursor_type = _bind("getCursorType", CType, Node)
_enum_integer_type = _bind("getEnumDeclIntegerType", CType, Node)
_referenced = _bind("getCursorReferenced", Node, Node)
_definition = _bind("getCursorDefinition", Node, Node)
_canonical_cursor = _bind("getCanonicalCursor", Node, Node)
_semantic_parent = _bind("getCursorSemanticParent", Node, Node)
_argument_count = _bind("Cursor_getNumArguments", int, Node)
_argument = _bind("Cursor_getArgument", Node, Node, c_uint)
_initialiser = _bind("Cursor_getVarDeclInitializer", Node, Node)
_has_global_storage = _bind("Cursor_hasVarDeclGlobalStorage", int, Node)
_linkage = _bind("getCursorLinkage", int, Node)
_is_inline = _bind("Cursor_isFunctionInlined", int, Node)
_is_static = _bind("CXXMethod_isStatic", int, Node)
_is_const_method = _bind("CXXMethod_isConst", int, Node)
_is_virtual = _bind("CXXMethod_isVirtual", int, Node)
_is_virtual_base = _bind("isVirtualBase", int, Node)
_is_pure_virtual = _bind("CXXMethod_isPureVirtual", int, Node)
_is_dynamic_call = _bind("Cursor_isDynamicCall", int, Node)
_overridden = _bind("getOverriddenCursors", int, Node, POINTER(POINTER(Node)), POINTER(c_uint))
_is_anonymous = _bind("Cursor_isAnonymous", int, Node)
_is_mutable = _bind("CXXField_isMutable", int, Node)
_field_offset = _bind("Cursor_getOffsetOfField", int, Node, returns=c_longlong)
_bit_width = _bind("getFieldDeclBitWidth", int, Node)
_binary_kind = _bind("getCursorBinaryOperatorKind", int, Node)
_binary_spelling = _bind("getBinaryOperatorKindSpelling", _String, c_int)
_unary_kind = _bind("getCursorUnaryOperatorKind", int, Node)
_unary_spelling = _bind("getUnaryOperatorKindSpelling", _String, c_int)

_evaluate = _bind("Cursor_Evaluate", int, Node, returns=c_void_p)
_evaluated_kind = _bind("EvalResult_getKind", int, c_void_p)
_evaluated_integer = _bind("EvalResult_getAsLongLong", int, c_void_p, returns=c_longlong)
_evaluated_float = _bind("EvalResult_getAsDouble", float, c_void_p, returns=ctypes.c_double)
_dispose_evaluated = _bind("EvalResult_dispose", int, c_void_p)

_canonical = _bind("getCanonicalType", CType, CType)
_unqualified = _bind("getUnqualifiedType", CType, CType)
_type_spelling = _bind("getTypeSpelling", _String, CType)
_is_const = _bind("isConstQualifiedType", int, CType)
_is_volatile = _bind("isVolatileQualifiedType", int, CType)
_is_restrict = _bind("isRestrictQualifiedType", int, CType)
_class_type = _bind("Type_getClassType", CType, CType)
_pointee = _bind("getPointeeType", CType, CType)
_element = _bind("getElementType", CType, CType)
_array_size = _bind("getArraySize", int, CType, returns=c_longlong)
_size_of = _bind("Type_getSizeOf", int, CType, returns=c_longlong)
_align_of = _bind("Type_getAlignOf", int, CType, returns=c_longlong)
_type_declaration = _bind("getTypeDeclaration", Node, CType)
_result_type = _bind("getResultType", CType, CType)
_parameter_count = _bind("getNumArgTypes", int, CType)
_parameter_type = _bind("getArgType", CType, CType, c_uint)
_visit_fields = _bind("Type_visitFields", int, CType, _FieldVisitor, py_object)
_type_argument_count = _bind("Type_getNumTemplateArguments", int, CType)
_type_argument = _bind("Type_getTemplateArgumentAsType", CType, CType, c_uint)
