"""What one thread of a kernel does to shared and global memory, as a tree with its calls inlined.

A guard is a condition, 0 or 1, that holds where a thread gets to a node. The *control* of a construct is
the conditions that decide how a thread passes through it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from decuda.analysis.polynomials import Polynomial, Symbol, spread_of
from decuda.analysis.roots import Root
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive

Guards: TypeAlias = tuple[Polynomial, ...]
JumpKind: TypeAlias = type[ir.Break | ir.Continue | ir.Return]


@dataclass(eq=False, slots=True)
class Access:
    address: Polynomial
    size: int
    roots: frozenset[Root]
    guards: Guards
    statement: ir.Statement
    writes: bool = False
    is_volatile: bool = False
    atomic: Primitive | None = None
    operand: Polynomial | None = None  # of an atomic; what a compare-and-swap expects
    value: Symbol | None = None  # what it read, if that is used
    is_guess: bool = False  # a load whose value a compare-and-swap checks


@dataclass(eq=False, slots=True)
class Collective:
    """A barrier or a warp operation."""

    statement: ir.Statement
    primitive: Primitive
    mask: Polynomial | None
    guards: Guards


@dataclass(eq=False, slots=True)
class Step:
    """All lanes load, and then all write. A `Loop` as the statement stands for its test."""

    statement: ir.Statement
    loads: list[Access]
    write: Access | None = None
    collective: Collective | None = None
    is_fence: bool = False


@dataclass(eq=False, slots=True)
class Jump:
    statement: ir.Statement
    kind: JumpKind


@dataclass(eq=False, slots=True)
class Branch:
    statement: ir.Statement
    arms: "list[list[Node]]"
    control: list[Polynomial]


@dataclass(eq=False, slots=True)
class Scope:
    """A call, a switch or one iteration of a loop."""

    statement: ir.Statement
    body: "list[Node]"
    ends_on: JumpKind
    control: list[Polynomial]


@dataclass(eq=False, slots=True)
class Repeat:
    statement: ir.Loop
    body: "list[Node]"
    control: list[Polynomial]
    counter: Symbol  # the number of the iteration; what changes with it has its depth or more
    guards: Guards  # on entry
    exits: list[Polynomial]  # for each way out, the condition that decides it
    counters: list[Symbol] = field(default_factory=list)  # the variables that advance in equal steps


Node: TypeAlias = Step | Jump | Branch | Scope | Repeat


def nodes_in(body: list[Node]) -> Iterator[Node]:
    """All of them at any depth, in order."""
    pending = body[::-1]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Branch):
            pending += (inner for arm in reversed(node.arms) for inner in reversed(arm))
        elif isinstance(node, Scope | Repeat):
            pending += reversed(node.body)


def divided_statements(body: list[Node]) -> set[ir.Statement]:
    """Those that only part of a block may reach."""
    found: set[ir.Statement] = set()
    for index, node in enumerate(body):
        if isinstance(node, Step | Jump):
            continue
        parts = node.arms if isinstance(node, Branch) else [node.body]
        if not spread_of(node.control):
            found.update(*map(divided_statements, parts))
            continue
        inside = list(nodes_in([each for part in parts for each in part]))
        found.update(each.statement for each in inside)
        if any(isinstance(each, Jump) and each.kind is ir.Return for each in inside):
            return found.union(each.statement for each in nodes_in(body[index + 1 :]))
    return found


def steps_in(body: list[Node]) -> Iterator[Step]:
    return (node for node in nodes_in(body) if isinstance(node, Step))


def accesses_in(body: list[Node]) -> list[Access]:
    return [access for step in steps_in(body) for access in (*step.loads, step.write) if access]


def collectives_in(body: list[Node]) -> list[Collective]:
    return [step.collective for step in steps_in(body) if step.collective]


def loops_in(body: list[Node]) -> Iterator[Repeat]:
    return (node for node in nodes_in(body) if isinstance(node, Repeat))
