"""Comparisons and selections."""

from decuda.dialect.ptx.operation import INTEGERS, REALS, SINK, Operation, Rule, bits_of
from decuda.dialect.ptx.reals import read_reals

RELATIONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}

_UNSIGNED = {"lo": "<", "ls": "<=", "hi": ">", "hs": ">="}
_OF_REALS = {
    **{name: f"{{0}} {operator} {{1}}" for name, operator in RELATIONS.items()},
    "ne": "({0} < {1}) | ({0} > {1})",
    "equ": "!({0} < {1}) & !({0} > {1})",
    "neu": "{0} != {1}",
    "ltu": "!({0} >= {1})",
    "leu": "!({0} > {1})",
    "gtu": "!({0} <= {1})",
    "geu": "!({0} < {1})",
    "num": "({0} <= {1}) | ({0} > {1})",
    "nan": "!({0} <= {1}) & !({0} > {1})",
}
_COMBINATIONS = {"and": "&&", "or": "||", "xor": "!="}
_TRUE = {"f32": 0x3F800000, "f16": 0x3C00, "bf16": 0x3F80}


def _tests(operation: Operation) -> list[str]:
    """The comparison and its opposite; for a pair of halves, that of each."""
    type = operation.choice(*INTEGERS, *REALS)
    if type in REALS:
        form, flushes = _OF_REALS[operation.choice(*_OF_REALS)], bool(operation.option("ftz"))
        pairs = zip(read_reals(operation, type, flushes), read_reals(operation, type, flushes), strict=True)
        tests = [f"bool({form.format(*pair)})" for pair in pairs]
    else:
        relation = operation.choice(*RELATIONS, *_UNSIGNED)
        type = f"u{bits_of(type)}" if relation in _UNSIGNED else type
        tests = [f"({operation.read(type)} {(RELATIONS | _UNSIGNED)[relation]} {operation.read(type)})"]
    tests += [f"!{tests[0]}"] * (len(tests) == 1)
    if combination := operation.option(*_COMBINATIONS):
        other = operation.read("pred")
        return [f"({test} {_COMBINATIONS[combination]} {other})" for test in tests]
    return tests


def _predicates(operation: Operation) -> str:
    (first, second), tests = operation.pair(), _tests(operation)
    if second == SINK:
        return operation.write(first, "pred", tests[0])
    both = f"const bool ptx_first = {tests[0]}, ptx_second = {tests[1]};"
    writes = operation.write(first, "pred", "ptx_first"), operation.write(second, "pred", "ptx_second")
    return f"{{ {both} {' '.join(writes)} }}"


def _truth_value(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS, *REALS), operation.operand()
    is_pair = any(modifier.endswith("x2") for modifier in operation.instruction.modifiers)
    tests, bits = _tests(operation), bits_of(type)
    true = _TRUE.get(type.removesuffix("x2"), 0xFFFF if is_pair else (1 << bits) - 1)
    parts = (f"({test} ? {true << 16 * index:#x}u : 0u)" for index, test in enumerate(tests[: 1 + is_pair]))
    return operation.write(destination, f"u{bits}", " | ".join(parts))


def _selection(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS, "f32", "f64"), operation.operand()
    first, second = operation.read(type), operation.read(type)
    if operation.opcode == "selp":
        test = operation.read("pred")
    elif operation.option("s32"):
        test = f"{operation.read('s32')} >= 0"
    else:
        test = f"{read_reals(operation, operation.choice('f32'), bool(operation.option('ftz')))[0]} >= 0"
    return operation.write(destination, type, f"{test} ? {first} : {second}")


RULES: dict[str, Rule] = {"setp": _predicates, "set": _truth_value, "selp": _selection, "slct": _selection}
