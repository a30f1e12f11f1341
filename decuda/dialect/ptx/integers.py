"""Integer arithmetic, and operations on bits."""

from functools import partial

from decuda.dialect.ptx.operation import CARRY, INTEGERS, READS, WRITES, Operation, Rule, bits_of, call
from decuda.scan.ptx import Operand

_WORDS = tuple(type for type in INTEGERS if bits_of(type) >= 32)
_OPERATORS = {"and": "&", "or": "|", "xor": "^"}
_PERMUTATIONS = ("f4e", "b4e", "rc8", "ecl", "ecr", "rc16")


def _wrapping(type: str) -> str:
    """The type in which C++ computes the low bits without overflow."""
    return f"u{max(bits_of(type), 32)}"


def _function(name: str, result: str, sources: str, operation: Operation) -> str:
    """`T` stands for the instruction's type."""
    type, destination = operation.choice(*INTEGERS), operation.operand()
    arguments = (operation.read(source) for source in sources.replace("T", type).split())
    return operation.write(destination, result.replace("T", type), call(name, *arguments))


def _sum(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS), operation.operand()
    is_difference = operation.opcode.startswith("sub")
    if type == "s32" and operation.option("sat"):
        first, second = (f"int64_t({operation.read(type)})" for _ in "ab")
        exact = f"{first} {'-' if is_difference else '+'} {second}"
        return operation.write(destination, type, call("clamped<int32_t>", exact))
    first, second = (operation.read(_wrapping(type)) for _ in "ab")
    return _add(operation, destination, type, first, second, is_difference)


def _add(
    operation: Operation,
    destination: Operand,
    type: str,
    first: str,
    second: str,
    is_difference: bool = False,
) -> str:
    """As in the hardware, a subtraction adds the complement, so its carry is set where it does not borrow."""
    takes_carry, gives_carry = operation.opcode.endswith("c"), bool(operation.option("cc"))
    if not (takes_carry or gives_carry):
        return operation.write(destination, type, f"{first} {'-' if is_difference else '+'} {second}")
    if type not in _WORDS:
        raise operation.refusal()
    # A guarded instruction may leave the flag as it was.
    keeps_carry = bool(operation.instruction.guard) and not operation.state.carries
    operation.state.carries += READS * (takes_carry or keeps_carry) + WRITES * gives_carry
    terms = first, "~" * is_difference + second, CARRY if takes_carry else str(is_difference).lower()
    value = call("add_with_carry", *terms, CARRY) if gives_carry else " + ".join(terms)
    return operation.write(destination, type, value)


def _product(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS), operation.operand()
    is_24 = operation.opcode.endswith("24")
    part = operation.option("lo", "hi") or ("" if is_24 else operation.option("wide")) or "lo"
    first, second = (operation.read(_wrapping(type) if part == "lo" and not is_24 else type) for _ in "ab")
    if part == "wide" and bits_of(type) < 64:
        type = f"{type[0]}{2 * bits_of(type)}"
    elif part == "wide":
        raise operation.refusal()
    unsigned = f"uint{max(bits_of(type), 32)}_t"
    if is_24:
        product = f"uint32_t({call('product24', first, second)}{' >> 16' * (part == 'hi')})"
    elif part == "hi":
        product = f"{unsigned}({call('high_product', first, second)})"
    else:
        product = f"{unsigned}({first}) * {unsigned}({second})" if part == "wide" else f"{first} * {second}"
    if operation.opcode.startswith("mul"):
        return operation.write(destination, type, product)
    if type == "s32" and part == "hi" and operation.option("sat"):
        exact = f"int64_t(int32_t({product})) + {operation.read(type)}"
        return operation.write(destination, type, call("clamped<int32_t>", exact))
    return _add(operation, destination, type, product, operation.read(_wrapping(type)))


def _extreme(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS), operation.operand()
    value = call(
        "lesser" if operation.opcode == "min" else "greater", operation.read(type), operation.read(type)
    )
    if type == "s32" and operation.option("relu"):
        value = call("greater", value, 0)
    return operation.write(destination, type, value)


def _logic(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS, "pred"), operation.operand()
    first = operation.read(type)
    if operation.opcode in _OPERATORS:
        return operation.write(
            destination, type, f"{first} {_OPERATORS[operation.opcode]} {operation.read(type)}"
        )
    prefix = "!" if type == "pred" or operation.opcode == "cnot" else "~"
    return operation.write(destination, type, prefix + first)


def _negation(operation: Operation) -> str:
    type, destination = operation.choice(*INTEGERS), operation.operand()
    return operation.write(destination, type, f"0u - {operation.read(_wrapping(type))}")


def _highest_bit(operation: Operation) -> str:
    name = "shift_to_top" if operation.option("shiftamt") else "highest_bit"
    return _function(name, "u32", "T", operation)


def _with_mode(sources: str, operation: Operation) -> str:
    """Those whose counts either clamp or wrap."""
    name = "_".join(filter(None, (operation.opcode, operation.option("l", "r"))))
    clamps = operation.choice("clamp", "wrap") == "clamp"
    if name == "shf" or not {"b32", "u32", "s32"}.intersection(operation.instruction.modifiers):
        raise operation.refusal()
    return _function(f"{name}<{str(clamps).lower()}>", "T", sources, operation)


def _permutation(operation: Operation) -> str:
    mode, type, destination = operation.option(*_PERMUTATIONS), operation.choice("b32"), operation.operand()
    low, high, selector = (operation.read(type) for _ in "abc")
    if mode:
        selector = call(f"selector_{mode}", selector)
    return operation.write(destination, type, call("permuted", low, high, selector))


def _dot_product(operation: Operation) -> str:
    types = [operation.choice("u32", "s32") for _ in "ab"]
    destination, first, second = operation.operand(), operation.read(types[0]), operation.read(types[1])
    if operation.opcode == "dp2a" and operation.choice("lo", "hi") == "hi":
        second += " >> 16"
    product = call(f"dot_product<{operation.opcode[2]}>", first, second)
    return operation.write(destination, "u32", f"{product} + {operation.read('u32')}")


RULES: dict[str, Rule] = {
    **dict.fromkeys(("add", "addc", "sub", "subc"), _sum),
    **dict.fromkeys(("mul", "mad", "madc", "mul24", "mad24"), _product),
    **dict.fromkeys(("min", "max"), _extreme),
    **dict.fromkeys((*_OPERATORS, "not", "cnot"), _logic),
    **dict.fromkeys(("dp2a", "dp4a"), _dot_product),
    "neg": _negation,
    "bfind": _highest_bit,
    "prmt": _permutation,
    "shf": partial(_with_mode, "T T u32"),
    "szext": partial(_with_mode, "T u32"),
    "bmsk": partial(_with_mode, "u32 u32"),
    "abs": partial(_function, "magnitude", "T", "T"),
    "sad": partial(_function, "add_distance", "T", "T T T"),
    "div": partial(_function, "quotient", "T", "T T"),
    "rem": partial(_function, "rest", "T", "T T"),
    "shl": partial(_function, "shifted_left", "T", "T u32"),
    "shr": partial(_function, "shifted_right", "T", "T u32"),
    "popc": partial(_function, "count_ones", "u32", "T"),
    "clz": partial(_function, "leading_zeros", "u32", "T"),
    "brev": partial(_function, "reversed_bits", "T", "T"),
    "fns": partial(_function, "nth_set_bit", "u32", "u32 u32 s32"),
    "bfe": partial(_function, "bit_field", "T", "T u32 u32"),
    "bfi": partial(_function, "with_bit_field", "T", "T T u32 u32"),
    "lop3": partial(_function, "by_truth_table", "T", "T T T u32"),
}
