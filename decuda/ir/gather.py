"""Completes a module, given its functions."""

from collections.abc import Mapping

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.types import Array, Pointer, Record, Type


def gather(module: ir.Module, definitions: Mapping[ir.Variable, ir.Variable] = {}) -> None:
    """Lists the variables and records that the module's functions use.

    A pointer in an initial value is led to the variable that `definitions` has in place of its target.
    """
    variables = dict.fromkeys(module.variables)
    types: dict[Type, None] = {}
    for function in module.functions:
        types[function.result] = None
        types.update((parameter.type, None) for parameter in function.parameters)
        types.update(
            (statement.variable.type, None)
            for statement in visit.statements(function.body)
            if isinstance(statement, ir.Declare)
        )
        for node in visit.expressions(function.body):
            types[node.type] = None
            if isinstance(node, ir.Var) and node.variable.storage is not ir.Storage.LOCAL:
                variables[node.variable] = None
    module.variables = list(variables)
    for variable in module.variables:  # which grows meanwhile
        variable.links = [
            link._replace(target=link.target and definitions.get(link.target, link.target))
            for link in variable.links
        ]
        targets = dict.fromkeys(link.target for link in variable.links)
        module.variables += [target for target in targets if target and target not in module.variables]
    records: dict[Record, None] = {}
    pending = [*(variable.type for variable in module.variables), *types][::-1]

    def add(type: Type) -> None:
        if isinstance(type, Pointer):
            pending.append(type.to)  # later, since it may hold by value what is being added
        elif isinstance(type, Array):
            add(type.of)
        elif isinstance(type, Record) and type not in records:
            for field in type.fields:
                add(field.type)
            records[type] = None

    while pending:
        add(pending.pop())
    module.records = list(records)
