"""Joins the modules of relocatable sources into one, as nvlink does.

    a.cu:  __device__ int triple(int);               b.cu:  __device__ int triple(int x) { return 3 * x; }
           __global__ void k(int* v) { *v = triple(*v); }

gives a module in which `k` calls b.cu's function. Of several definitions the first counts; the host's linker
reports those that may not be repeated.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from decuda.diagnostics import Log
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.gather import gather
from decuda.ir.nodes import Expression
from decuda.ir.types import VOID, Array, Pointer, Record, Type, size_of

_ID = "decuda-device-definition"


def link(modules: list[ir.Module], log: Log) -> tuple[ir.Module, dict[ir.Variable, ir.Variable]]:
    """Changes the modules. Also says which variable stands for each that has gone."""
    linkages = [module.linkage for module in modules if module.linkage]
    failures = {function: cause for linkage in linkages for function, cause in linkage.failures.items()}
    exports = {symbol: each for linkage in linkages[::-1] for symbol, each in linkage.exports.items()}
    kernels = [kernel for module in modules for kernel in module.kernels]
    variables = _definitions(linkages)
    _chain_dispatchers(linkages, failures)

    def resolved(node: Expression) -> Expression:
        if isinstance(node, ir.Var) and node.variable in variables:
            return _seen_as(ir.Var(variables[node.variable]), node.type)
        if isinstance(node, ir.AddressOf) and node.type != Pointer(
            node.place.type, volatile=_is_volatile(node)
        ):
            return build.convert(build.address_of(node.place), node.type)
        if isinstance(node, ir.Call) and node.function.is_external and node.function.symbol in exports:
            declared, defined = node.function, exports[node.function.symbol]
            if _types_of(declared) == _types_of(defined):
                return ir.Call(defined, node.arguments)
            if _can_forward(declared, defined):
                declared.is_external, declared.body = False, _forwarding(declared, defined)
        return node

    pending, seen = list(kernels), set(kernels)
    while pending:
        visit.rewrite_body((function := pending.pop()).body, resolved)
        pending += (callees := [callee for callee in visit.callees(function) if callee not in seen])
        seen.update(callees)

    whole = ir.Module(sets_stack_size=any(module.sets_stack_size for module in modules))
    whole.failed = [kernel for module in modules for kernel in module.failed]
    whole.variables = [each for module in modules for each in module.variables if not each.is_external]
    whole.variables = [each for each in whole.variables if each not in variables]
    sound, causes = [], []
    for kernel in kernels:
        reached = visit.reachable([kernel])
        found = [failures[each] for each in reached if each in failures]
        causes += (found := found + [cause for each in reached for cause in _undefined(each, exports)])
        if found:
            failed = kernel.display_name, kernel.symbol, kernel.position, found[0], kernel.closures
            whole.failed.append(ir.FailedKernel(*failed))
        else:
            sound.append(kernel)
    whole.functions = visit.reachable(sound)
    gather(whole, variables)
    causes += (
        ir.Cause(_ID, f"no source in the device link defines '{each.name}'", each.position)
        for each in whole.variables
        if each.is_external and each.position
    )
    for id, message, position in causes:
        log.error(*position, id, message)
    return whole, variables


def _is_volatile(address: ir.AddressOf) -> bool:
    return isinstance(address.type, Pointer) and address.type.volatile


def _definitions(linkages: list[ir.Linkage]) -> dict[ir.Variable, ir.Variable]:
    """For each declaration, and each further copy of an inline variable or of a function's static."""
    named = [variable for linkage in linkages for variable in linkage.variables]
    first = {variable.symbol: variable for variable in named[::-1] if not variable.is_external}
    return {
        variable: definition
        for variable in named
        if (definition := first.get(variable.symbol, variable)) is not variable
        and (variable.is_external or size_of(variable.type) == size_of(definition.type))
    }


def _seen_as(place: Expression, type: Type) -> Expression:
    """A declaration may leave out an array's size, or know less of what a pointer leads to."""
    are_arrays = isinstance(place.type, Array) and isinstance(type, Array) and place.type.of == type.of
    return place if are_arrays or place.type == type else build.reinterpret(place, type)


def _chain_dispatchers(linkages: list[ir.Linkage], failures: dict[ir.Function, ir.Cause]) -> None:
    """A source knows only the functions and classes that it has numbered, so a call asks each in turn."""
    alike = defaultdict(list)
    for linkage in linkages:
        for key, dispatcher in linkage.dispatchers.items():
            alike[key].append(dispatcher)
    for dispatchers in (each for each in alike.values() if len(each) > 1):
        chain = [replace(dispatcher) for dispatcher in dispatchers]
        for part, following in pairwise(chain):
            if _can_forward(part, following):
                cases = [each for each in part.body if not isinstance(each, ir.Assert | ir.Return)]
                part.body = cases + _forwarding(part, following)
        for dispatcher, part in zip(dispatchers, chain, strict=True):
            if dispatcher in failures:
                failures[part] = failures[dispatcher]
            dispatcher.parameters = [replace(parameter) for parameter in dispatcher.parameters]
            is_alike = _can_forward(dispatcher, chain[0])
            dispatcher.body = _forwarding(dispatcher, chain[0] if is_alike else part)


def _types_of(function: ir.Function) -> list[Type]:
    return [function.result, *(parameter.type for parameter in function.parameters)]


def _can_forward(caller: ir.Function, callee: ir.Function) -> bool:
    """Sources may know more or less of what a pointer leads to, and so of a record that holds one."""

    def outline(type: Type) -> object:
        return type.size if isinstance(type, Record) else Pointer if isinstance(type, Pointer) else type

    return list(map(outline, _types_of(caller))) == list(map(outline, _types_of(callee)))


def _forwarding(caller: ir.Function, callee: ir.Function) -> list[ir.Statement]:
    def passed(variable: ir.Variable, type: Type) -> Expression:
        value = ir.Var(variable)
        return _seen_as(value, type) if isinstance(type, Record) else build.convert(value, type)

    pairs = zip(caller.parameters, callee.parameters, strict=True)
    call, position = ir.Call(callee, tuple(passed(own, other.type) for own, other in pairs)), caller.position
    if caller.result == VOID:
        return [ir.Evaluate(call, position=position)]
    result = ir.Variable("result", callee.result)
    return [
        ir.Declare(result, call, position=position),
        ir.Return(passed(result, caller.result), position=position),
    ]


def _undefined(function: ir.Function, exports: dict[str, ir.Function]) -> Iterator[ir.Cause]:
    for statement in visit.statements(function.body):
        for node in (
            node for whole in visit.own_expressions(statement) for node in visit.subexpressions(whole)
        ):
            if isinstance(node, ir.Call) and node.function.is_external:
                name = node.function.display_name
                if node.function.symbol in exports:
                    message = (
                        f"another source defines '{name}' with other types than it is declared with here"
                    )
                else:
                    message = f"no source in the device link defines '{name}'"
                yield ir.Cause(_ID, message, statement.position)
            elif isinstance(node, ir.Var) and node.variable.is_external:
                message = f"no source in the device link defines '{node.variable.name}'"
                yield ir.Cause(_ID, message, statement.position)
