"""The PTX of one statement as C++: its registers, guards and branches.

Labels cut the code into stretches, and a variable says which comes next. A macro that is used twice could not
hold a C++ label.
"""

import re
from collections import ChainMap
from typing import NamedTuple

from decuda.dialect.ptx import comparisons, conversions, integers, memory, reals, video, warps
from decuda.dialect.ptx.operation import Operation, Register, Scope, State
from decuda.options import Target
from decuda.scan.ptx import Brace, Instruction, Item, Label, Name, PtxError, Registers, parse_ptx

_RULES = integers.RULES | comparisons.RULES | conversions.RULES | memory.RULES | warps.RULES | video.RULES
_NEXT = "ptx_next"


class Surroundings(NamedTuple):
    target: Target
    registers: dict[str, Register]  # that earlier statements have declared
    tag: str  # for the names of registers that outlast the statement; empty where none can
    may_return: bool
    has_arrivals: bool  # whether some thread of the program may arrive at a barrier without waiting


class Block(NamedTuple):
    code: str
    lasting: dict[str, Register]
    carries: str
    counts_arrivals: bool


def translate_block(text: str, outputs: int, operands: int, surroundings: Surroundings) -> Block:
    """Raises PtxError."""
    items = parse_ptx(text)
    # One instruction may store where a later one loads, and results must only land after both.
    is_buffered = sum(isinstance(item, Instruction) for item in items) > 1
    given = {f"%{index}": Register(f"ptx_{index}") for index in range(operands)}
    buffers = {f"%{index}": Register(f"ptx_new_{index}") for index in range(outputs * is_buffered)}
    state = State(surroundings.target, surroundings.may_return, surroundings.has_arrivals)
    scopes, own, lasting = _scopes_of(
        items, ChainMap(buffers, given, surroundings.registers), surroundings.tag
    )

    stretches: list[list[str]] = [[]]
    is_loop = False
    for item, scope in zip(items, scopes, strict=True):
        if isinstance(item, Label):
            stretches.append([])
        elif isinstance(item, Instruction) and item.opcode == "bra":
            goal, following = _goal(item, scope), len(stretches)
            is_loop |= goal < following
            test = Operation(item, scope, state).guard()
            stretches[-1].append(f"{_NEXT} = {f'{test} ? {goal} : {following}' if test else goal};")
            stretches.append([])
        elif isinstance(item, Instruction):
            stretches[-1].append(_instruction(Operation(item, scope, state)))
    work = _joined(stretches, is_loop)

    mentioned = set(re.findall(r"\w+", work))
    lines = [f"auto {each.spelling} = ptx_{index};" for index, each in enumerate(buffers.values())]
    lines += (each.declaration for each in own if each.spelling in mentioned)
    lines += work, *(f"ptx_{index} = {each.spelling};" for index, each in enumerate(buffers.values()))
    lines += (
        f"(void)ptx_{index};" for index in range(len(buffers), operands) if f"ptx_{index}" not in mentioned
    )
    return Block(" ".join(filter(None, lines)), lasting, state.carries, state.counts_arrivals)


def _scopes_of(
    items: list[Item], outer: ChainMap[str, Register], tag: str
) -> tuple[list[Scope], list[Register], dict[str, Register]]:
    """Each item's scope; the statement's own registers; and those whose braces it leaves open."""
    scope = Scope(outer, ChainMap())
    stack, scopes, own, lasting = [scope], [], list[Register](), dict[str, Register]()
    stretch = 0
    for index, item in enumerate(items):
        match item:
            case Brace(True):
                stack.append(Scope(stack[-1].registers, stack[-1].labels.new_child()))
            case Brace(False) if len(stack) > 1:
                stack.pop()
            case Label(name):
                stack[-1].labels[name] = stretch = stretch + 1
            case Instruction(opcode="bra"):
                stretch += 1
            case Registers(type, width, names):
                lasts = bool(tag) and not _is_closed(items[index:])
                suffix = f"{tag}_" if lasts else ""
                if width > 1:
                    names = tuple(f"{name}.{axis}" for name in names for axis in "xyzw"[:width])
                declared = {
                    name: Register.declared(f"ptx_{_letters(name)}_{suffix}{number}", type)
                    for number, name in enumerate(names, len(own) + len(lasting))
                }
                stack[-1] = stack[-1]._replace(registers=stack[-1].registers.new_child(declared))
                lasting |= declared if lasts else {}
                own += () if lasts else declared.values()
        scopes.append(stack[-1])
    return scopes, own, lasting


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def _is_closed(following: list[Item]) -> bool:
    depth = 0
    for brace in (item for item in following if isinstance(item, Brace)):
        depth += 1 if brace.opens else -1
        if depth < 0:
            return True
    return False


def _goal(branch: Instruction, scope: Scope) -> int:
    match branch.operands:
        case (Name(label),) if label in scope.labels:
            return scope.labels[label]
    raise PtxError("this PTX branches to a label that is not in the same asm statement")


def _instruction(operation: Operation) -> str:
    opcode = operation.instruction.opcode
    rule = (reals.RULES.get(opcode) if operation.is_real else None) or _RULES.get(opcode)
    if rule is None:
        raise operation.refusal()
    code, test = rule(operation), operation.guard()
    operation.finish()
    return f"if ({test}) {{ {code} }}" if test and code else code


def _joined(stretches: list[list[str]], is_loop: bool) -> str:
    if len(stretches) == 1:
        return " ".join(filter(None, stretches[0]))
    parts = []
    for number, lines in enumerate(stretches):
        onward = [] if lines and lines[-1].startswith(_NEXT) else [f"{_NEXT} = {number + 1};"]
        parts.append(f"if ({_NEXT} == {number}) {{ {' '.join(lines + onward)} }}")
    body = " ".join(parts)
    return f"int {_NEXT} = 0; " + (
        f"do {{ {body} }} while ({_NEXT} != {len(stretches)});" if is_loop else body
    )
