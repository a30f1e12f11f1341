"""Loads, stores, atomics and copies. Cache hints change no result, and copies are done at once."""

from decuda.dialect.ptx.operation import HALVES, INTEGERS, REALS, SINK, Operation, Rule, call, cpp_type
from decuda.dialect.ptx.reals import format_of
from decuda.scan.ptx import Address

_SPACES = ("global", "const", "shared", "shared::cta")
_ORDERS = ("weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc")
_FENCES = {"cta": "__threadfence_block();", "sys": "__threadfence_system();"}
_HINTS = r"L[12]::\w+|nc|ca|cs|lu|wb|wt"
_ATOMICS = ("add", "min", "max", "and", "or", "xor", "exch", "cas", "inc", "dec")


def space_of(operation: Operation) -> str:
    """Empty for a generic address."""
    return operation.option(*_SPACES).partition(":")[0]


def address_in(operation: Operation, space: str) -> str:
    """The next operand, as a `char*`."""
    address = operation.operand()
    if not isinstance(address, Address):
        raise operation.refusal()
    if space == "shared":
        offset = f" + {operation.value(address.offset, 'u32')}" if address.offset else ""
        return f"decuda::shared_pointer({operation.value(address.base, 'u32')}{offset})"
    pointer = call("in_global" if space else "anywhere", operation.register(address.base).spelling)
    return f"{pointer} + {operation.value(address.offset, 's64')}" if address.offset else pointer


def _fence_of(operation: Operation) -> str:
    return _FENCES.get(operation.option("cta", "cluster", "gpu", "gl", "sys"), "__threadfence();")


def _ordered(operation: Operation, order: str, code: str) -> str:
    fence = _fence_of(operation)
    before, after = (fence * (order in (own, "acq_rel")) for own in ("release", "acquire"))
    return f"{before} {code} {after}".strip()


def _drop_hints(operation: Operation) -> None:
    """Call it when only a cache policy can be left of the operands."""
    if "L2::cache_hint" in operation.options_like(_HINTS):
        operation.operand()


def _access(operation: Operation) -> str:
    type, space = operation.choice(*INTEGERS, *REALS), space_of(operation)
    count, order = int(operation.option("v2", "v4", "v8")[1:] or 1), operation.option(*_ORDERS)
    # Programs use the accesses that bypass the first cache to talk to other blocks.
    is_fresh = str(bool(operation.options_like("cg|cv|mmio")) or order not in ("", "weak")).lower()
    if operation.opcode == "st":
        address, values = address_in(operation, space), operation.items(operation.operand(), [count])
        code = call(f"store<{is_fresh}>", address, operation.vector(values, type)) + ";"
    else:
        destinations = operation.items(operation.operand(), [count])
        values_read = call(f"load<{is_fresh}, {cpp_type(type)}, {count}>", address_in(operation, space))
        code = operation.write_all(destinations, type, values_read)
    _drop_hints(operation)
    return _ordered(operation, order, code)


def _atomic(operation: Operation) -> str:
    name, space, order = operation.choice(*_ATOMICS), space_of(operation), operation.option(*_ORDERS)
    type = operation.choice("b16", "b32", "u32", "s32", "b64", "u64", "s64", *REALS)
    if (type == "b16" and name != "cas") or (type in REALS and name != "add"):
        raise operation.refusal()
    destination = operation.operand() if operation.opcode == "atom" else SINK
    address = address_in(operation, space)
    values = [operation.read(type) for _ in range(1 + (name == "cas"))]
    if type in HALVES:
        operation.option("noftz")
        name = f"add_halves<{format_of(type)}>"
    _drop_hints(operation)
    return _ordered(
        operation, order, operation.write(destination, type, call(f"atomic_{name}", address, *values))
    )


def _fence(operation: Operation) -> str:
    operation.option(*_ORDERS)
    operation.options_like(r"proxy|alias|async|global|shared::cta")
    return _fence_of(operation)


def _address_conversion(operation: Operation) -> str:
    is_from_generic, space = bool(operation.option("to")), space_of(operation)
    type, destination = operation.choice("u32", "u64"), operation.operand()
    if not space or (type == "u32" and not (is_from_generic and space == "shared")):
        raise operation.refusal()
    value = operation.read("u32" if space == "shared" else type)
    if space == "shared" and not is_from_generic:
        value = f"uint64_t(decuda::shared_pointer({value}))"
    return operation.write(destination, type, value)


def _copy(operation: Operation) -> str:
    operation.choice("async")
    if operation.option("commit_group", "wait_all", "wait_group"):
        return _hint(operation)
    if operation.option("mbarrier"):
        operation.choice("arrive"), operation.choice("b64")
        barrier = address_in(operation, space_of(operation))
        # Without `noinc` it expects one arrival more, and then makes it.
        return f"(void){call('arrive_at', barrier, 1, 'false')};" if operation.option("noinc") else ""
    operation.choice("ca", "cg"), operation.choice("shared", "shared::cta"), operation.choice("global")
    target, source, size = (
        address_in(operation, "shared"),
        address_in(operation, "global"),
        operation.read("u32"),
    )
    present = size
    if len(operation.instruction.operands) - ("L2::cache_hint" in operation.instruction.modifiers) > 3:
        limit = operation.operand()
        ignores = operation.is_predicate(limit)
        present = (
            f"{operation.value(limit, 'pred')} ? 0 : {size}" if ignores else operation.value(limit, "u32")
        )
    _drop_hints(operation)
    return call("copy_padded", target, source, size, present) + ";"


def _memory_barrier(operation: Operation) -> str:
    kind = operation.choice("init", "inval", "arrive", "arrive_drop", "test_wait", "try_wait")
    space, _ = space_of(operation), operation.choice("b64")
    operation.option("release", "acquire"), operation.option("cta")
    if kind == "inval":
        return _hint(operation)
    if kind == "init":
        return call("start_barrier", address_in(operation, space), operation.read("u32")) + ";"
    destination, barrier = operation.operand(), address_in(operation, space)
    if kind.startswith("arrive"):
        operation.option("noComplete")
        count, drops = operation.read("u32") if operation.has_operand else 1, kind == "arrive_drop"
        return operation.write(destination, "u64", call("arrive_at", barrier, count, str(drops).lower()))
    operation.option("parity")  # a state holds only the parity
    test = call("has_passed", barrier, operation.read("u32"))
    return operation.write(destination, "pred", test) + (_hint(operation) if kind == "try_wait" else "")


def _hint(operation: Operation) -> str:
    if operation.opcode not in ("cp", "mbarrier"):
        operation.options_like(".*")
    while operation.has_operand:
        operation.operand()
    return ""


def _cache_policy(operation: Operation) -> str:
    return operation.write(operation.operand(), "u64", "0") + _hint(operation)


RULES: dict[str, Rule] = {
    **dict.fromkeys(("ld", "ldu", "st"), _access),
    **dict.fromkeys(("atom", "red"), _atomic),
    **dict.fromkeys(("fence", "membar"), _fence),
    **dict.fromkeys(("prefetch", "prefetchu", "applypriority", "discard"), _hint),
    # A kernel never starts before the one that it depends on has ended.
    **dict.fromkeys(("griddepcontrol", "nanosleep", "setmaxnreg", "pmevent"), _hint),
    "createpolicy": _cache_policy,
    "cvta": _address_conversion,
    "cp": _copy,
    "mbarrier": _memory_barrier,
}
