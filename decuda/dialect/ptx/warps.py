"""What the threads of a warp or a block do together, and how a thread ends."""

import re

from decuda.dialect.ptx.memory import address_in, space_of
from decuda.dialect.ptx.operation import LIBRARY, SINK, Operation, Rule, call
from decuda.scan.ptx import Number, PtxError

_FACTORS = {
    "f16": ("Factors<{}Half>", 16),
    "bf16": ("Factors<{}Bfloat16>", 16),
    "e4m3": ("Factors<{}E4m3>", 8),
    "e5m2": ("Factors<{}E5m2>", 8),
    "tf32": ("TensorFloats", 32),
    "f64": ("Doubles", 64),
    "b1": ("Bits", 1),
    **{
        f"{sign}{bits}": (f"Integers<{bits}, {'true' if sign == 's' else 'false'}>", bits)
        for sign in "us"
        for bits in (4, 8)
    },
}


def _mask(operation: Operation, is_given: bool) -> str:
    return operation.read("u32") if is_given else call("active_lanes")


def _shuffle(operation: Operation) -> str:
    mode, has_mask = operation.choice("up", "down", "bfly", "idx"), bool(operation.option("sync"))
    type, (destination, is_valid) = operation.choice("b32"), operation.pair()
    value, source = operation.read(type), call(f"source_{mode}", operation.read(type), operation.read(type))
    code = operation.write(
        destination, type, call("shuffled", _mask(operation, has_mask), value, "ptx_source")
    )
    validity = "" if is_valid == SINK else operation.write(is_valid, "pred", "ptx_source >= 0") + " "
    return f"{{ const int ptx_source = {source}; {code} {validity}}}"


def _vote(operation: Operation) -> str:
    mode, has_mask = operation.choice("all", "any", "uni", "ballot"), bool(operation.option("sync"))
    type, destination, vote = operation.choice("pred", "b32"), operation.operand(), operation.read("pred")
    return operation.write(destination, type, call(f"vote_{mode}", _mask(operation, has_mask), vote))


def _match(operation: Operation) -> str:
    mode, type, _ = operation.choice("any", "all"), operation.choice("b32", "b64"), operation.choice("sync")
    (destination, all_match), value = operation.pair(), operation.read(type)
    lanes = call(f"match_{mode}", operation.read("u32"), value)
    writes = (
        operation.write(destination, "u32", "ptx_lanes"),
        operation.write(all_match, "pred", "ptx_lanes != 0"),
    )
    return f"{{ const uint32_t ptx_lanes = {lanes}; {' '.join(writes)} }}"


def _reduction(operation: Operation) -> str:
    name, _ = operation.choice("add", "min", "max", "and", "or", "xor"), operation.choice("sync")
    type, destination = operation.choice("u32", "s32", "b32"), operation.operand()
    value = operation.read(type)
    return operation.write(destination, type, call(f"reduce_{name}", operation.read("u32"), value))


def _active_lanes(operation: Operation) -> str:
    return operation.write(operation.operand(), operation.choice("b32"), call("active_lanes"))


def _election(operation: Operation) -> str:
    (destination, is_leader), _ = operation.pair(), operation.choice("sync")
    leader = call("first_lane", operation.read("u32"))
    own = operation.write(is_leader, "pred", f"ptx_leader == {call('laneid')}")
    number = operation.write(destination, "u32", "ptx_leader")
    return f"{{ const uint32_t ptx_leader = {leader}; {number} {own} }}"


def _barrier(operation: Operation) -> str:
    operation.option("cta"), operation.option("aligned")
    kind = operation.choice("sync", "arrive", "red")
    if operation.option("warp"):
        return call("wait_for_lanes", operation.read("u32")) + ";"
    if kind == "red":
        name, type = operation.choice("popc", "and", "or"), operation.choice("u32", "pred")
        destination, _, vote = operation.operand(), operation.operand(), operation.operand()
        if operation.has_operand:
            raise PtxError(
                f"'{operation.instruction.spelling}' is translated only without a count of threads"
            )
        function = f"__syncthreads_{'count' if name == 'popc' else name}"
        return operation.write(destination, type, f"{function}({operation.value(vote, 'pred')})")
    number = operation.operand()
    if not operation.has_operand and (number == Number("0") or not operation.state.has_arrivals):
        return "__syncthreads();"
    operation.state.counts_arrivals = True
    threads = operation.read("u32") if operation.has_operand else call("threads_in_block")
    return (
        call(f"named_barrier<{str(kind == 'sync').lower()}>", operation.value(number, "u32"), threads) + ";"
    )


def _matrix_access(operation: Operation) -> str:
    for modifier in ("sync", "aligned", "m8n8", "b16"):
        operation.choice(modifier)
    is_transposed = str(bool(operation.option("trans"))).lower()
    if operation.opcode == "movmatrix":
        return operation.write(operation.operand(), "u32", call("transposed", operation.read("u32")))
    count, _ = int(operation.choice("x1", "x2", "x4")[1]), space_of(operation)
    # A generic address must lie in shared memory too, and its low half is the shared one.
    if operation.opcode == "stmatrix":
        row = address_in(operation, "shared")
        values = operation.vector(operation.items(operation.operand(), [count]), "u32")
        return call(f"store_matrices<{is_transposed}>", row, values) + ";"
    destinations = operation.items(operation.operand(), [count])
    values = call(f"load_matrices<{is_transposed}, {count}>", address_in(operation, "shared"))
    return operation.write_all(destinations, "u32", values)


def _matrix_product(operation: Operation) -> str:
    operation.choice("sync"), operation.choice("aligned")
    shape = re.fullmatch(r"m(8|16)n8k(\d{1,3})", "".join(operation.options_like(r"m\d+n\d+k\d+")))
    layouts = operation.choice("row", "col"), operation.choice("row", "col")
    result, left = operation.choice("f16", "f32", "f64", "s32"), operation.choice(*_FACTORS)
    right, addend = operation.choice(*_FACTORS), operation.choice("f16", "f32", "f64", "s32")
    if not shape or _FACTORS[left][1] != _FACTORS[right][1]:
        raise operation.refusal()
    halves, is_of_volta = int(shape[1]) // 8, shape[0] == "m8n8k4" and left == "f16"
    chunks = 2 if is_of_volta else int(shape[2]) * min(_FACTORS[left][1], 32) // 128
    if is_of_volta:
        name, sums = f"mma_of_quads<{', '.join(str(each == 'row').lower() for each in layouts)}, ", 8
    elif layouts == ("row", "col") and chunks:
        factors = [_FACTORS[type][0].format(LIBRARY) for type in (left, right)]
        if left == "b1":
            factors[0] = f"Bits{operation.choice('xor', 'and').title()}"
            operation.choice("popc")
        name, sums = f"mma<{LIBRARY}{factors[0]}, {LIBRARY}{factors[1]}, ", 2 * halves
        name += f"{str(bool(operation.option('satfinite'))).lower()}, "
    else:
        raise operation.refusal()

    def accumulators(type: str) -> tuple[str, int]:
        return ("u32", sums // 2) if type == "f16" else (type, sums)

    word = "f64" if left == "f64" else "u32"
    forms = accumulators(result), (word, chunks * halves), (word, chunks), accumulators(addend)
    destinations, *sources = (operation.items(operation.operand(), [count]) for _, count in forms)
    vectors = (operation.vector(items, type) for items, (type, _) in zip(sources, forms[1:], strict=True))
    held = {"f16": "uint32_t", "f32": "float", "f64": "double", "s32": "int32_t"}[result]
    return operation.write_all(destinations, forms[0][0], call(f"{name}{held}>", *vectors))


def _exit(operation: Operation) -> str:
    if not operation.state.may_return:
        raise PtxError("the PTX instruction 'exit' is translated only in a kernel's own body")
    return "return;"


RULES: dict[str, Rule] = {
    **dict.fromkeys(("bar", "barrier"), _barrier),
    **dict.fromkeys(("ldmatrix", "stmatrix", "movmatrix"), _matrix_access),
    **dict.fromkeys(("trap", "brkpt"), lambda _: "__trap();"),
    "shfl": _shuffle,
    "vote": _vote,
    "match": _match,
    "redux": _reduction,
    "activemask": _active_lanes,
    "elect": _election,
    "mma": _matrix_product,
    "exit": _exit,
}
