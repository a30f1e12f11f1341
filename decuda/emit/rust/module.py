"""A whole `.rs` file: types, variables, functions, entry points and launch functions."""

import os
import textwrap
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from decuda.emit.folding import folded
from decuda.emit.namer import Namer
from decuda.emit.rust.expressions import Expressions, is_immutable_static
from decuda.emit.rust.lanes import active_lane_askers
from decuda.emit.rust.launchers import launch_module
from decuda.emit.rust.names import Names, aligned_wrapper, is_const_pointer
from decuda.emit.rust.statements import Statements
from decuda.emit.rust.syntax import braced, call, comment, indented, listed
from decuda.emit.rust.usage import Usage, raised_alignments
from decuda.emit.writer import INDENT, LINE_WIDTH
from decuda.ir import nodes as ir
from decuda.ir import types, visit

_LINTS = """\
// The names and the logic are the author's, and C++ compilers ask less of both.
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, unsafe_op_in_unsafe_fn, clippy::all)]
#![allow(dead_code, unreachable_code, unused_assignments, unused_comparisons, unused_mut, unused_variables)]
#![allow(arithmetic_overflow, deref_nullptr, invalid_nan_comparisons, unconditional_panic)]"""

_CPU_ONLY = '#[cfg(not(target_arch = "nvptx64"))]'


class RustModule(NamedTuple):
    text: str
    symbols: dict[ir.Function | ir.Variable, str]  # what is exported, to a C host and in PTX alike


def print_module(
    module: ir.Module, blocks: dict[ir.Function, ir.BlockFunction], source_name: str, tag: str
) -> RustModule:
    """`tag` ends each exported symbol, and must differ between the modules of one program."""
    return _ModulePrinter(module, blocks, tag).print(source_name)


class _ModulePrinter:
    def __init__(self, module: ir.Module, blocks: dict[ir.Function, ir.BlockFunction], tag: str) -> None:
        self._module, self._blocks = module, blocks
        functions = visit.reachable([*module.kernels, *(block.function for block in blocks.values())])
        self._usages = {function: Usage(function) for function in functions if not function.is_external}
        self._records = [*module.records, *(record for block in blocks.values() for record in block.records)]
        self._names = names = Names(replace(module, records=self._records), list(self._usages))
        self._alignments = raised_alignments(module, self._usages)
        self._lane_askers = active_lane_askers(self._usages)
        self._statics = [variable for variable in module.variables if variable.storage not in ir.SHARED]
        exported: list[ir.Function | ir.Variable] = [
            *module.kernels,
            *(variable for variable in self._statics if _is_exported(variable)),
        ]
        self._symbols = {item: names.protect(f"{names.values[item]}_{tag}") for item in exported}
        users = Counter(variable for usage in self._usages.values() for variable in usage.shared)
        self._shared_accessors = {
            variable: names.protect(f"shared_{variable.name}")
            for variable, count in users.items()
            if count > 1 and variable.storage is ir.Storage.SHARED
        }

    def print(self, source_name: str) -> RustModule:
        statics = [line for variable in self._statics for line in self._static(variable)]
        functions = [self._function(function) for function in self._usages]
        heading = comment(f"The device code of {source_name}, translated by decuda.", "//!")
        imports = ["use decuda::runtime::*;"]
        paragraphs = [
            heading,
            _LINTS.splitlines(),
            imports if self._module.kernels else ["#[allow(unused_imports)]", *imports],
            [self._constant(name, constant) for name, constant in self._names.used_constants.items()],
            *map(self._record, self._records),
            *map(_aligned_wrapper, sorted(set(self._alignments.values()))),
            statics,
            *map(self._shared_accessor, self._shared_accessors),
            *functions,
            [line for kernel in self._module.kernels for line in self._entry_point(kernel)],
            launch_module(self._module, self._names, self._symbols),
        ]
        texts = ("\n".join(part for line in lines for part in folded(line)) for lines in paragraphs if lines)
        return RustModule("\n\n".join(texts) + "\n", self._symbols)

    def _expressions(self, scope: Namer | None = None) -> Expressions:
        return Expressions(self._names, scope or self._names.locals(), self._alignments, self._lane_askers)

    def _constant(self, name: str, constant: ir.Constant) -> str:
        value = self._expressions().literal(constant)
        return f"pub const {name}: {self._names.type(constant.type)} = {value.text};"

    def _record(self, record: types.Record) -> list[str]:
        names = self._names
        natural = max(types.alignment_of(field.type) for field in record.fields)
        layout = f"C, align({record.alignment})" if record.alignment > natural else "C"
        fields = [f"pub {names.field(field)}: {names.declared_type(field.type)}," for field in record.fields]
        return [
            *comment(record.comment, "///"),
            "#[derive(Clone, Copy)]",
            f"#[repr({layout})]",
            *braced(f"pub {'union' if record.is_union else 'struct'} {names.type(record)}", fields),
        ]

    def _static(self, variable: ir.Variable) -> list[str]:
        type = self._names.declared_type(variable.type)
        code = self._expressions().stored(
            variable.initial or ir.Zero(variable.type), is_const_pointer(variable.type)
        )
        if alignment := self._alignments.get(variable):
            code, type = call(aligned_wrapper(alignment), code), f"{aligned_wrapper(alignment)}<{type}>"
        value = (
            f"unsafe {{ {code.text} }}"
            if "zeroed(" in code.text or "zero_padded(" in code.text
            else code.text
        )
        keywords = "static" if is_immutable_static(variable) else "static mut"
        export = (
            [f'#[unsafe(export_name = "{self._symbols[variable]}")]'] if variable in self._symbols else []
        )
        head = f"pub {keywords} {self._names.values[variable]}: {type} ="
        if len(line := f"{head} {value};") <= LINE_WIDTH:
            return [*export, line]
        table = textwrap.wrap(
            f"{value};", LINE_WIDTH - len(INDENT), break_long_words=False, break_on_hyphens=False
        )
        return [*export, head, *indented(table)]

    def _shared(self, variable: ir.Variable) -> str:
        """An expression that declares the variable and points to it, or to its first element."""
        if alignment := self._alignments.get(variable):
            target = variable.type.of if isinstance(variable.type, types.Array) else variable.type
            whole = f"{aligned_wrapper(alignment)}<{self._names.type(variable.type)}>"
            return f"shared!({whole}).cast::<{self._names.type(target)}>()"
        match variable.type:
            case types.Array(of) if variable.storage is ir.Storage.DYNAMIC_SHARED:
                return f"dynamic_shared::<{self._names.type(of)}>()"
            case types.Array(of, count):
                return f"shared_array![{self._names.type(of)}; {count}]"
        return f"shared!({self._names.type(variable.type)})"

    def _shared_accessor(self, variable: ir.Variable) -> list[str]:
        target = variable.type.of if isinstance(variable.type, types.Array) else variable.type
        head = f"unsafe fn {self._shared_accessors[variable]}() -> *mut {self._names.type(target)}"
        return braced(head, [self._shared(variable)])

    def _parameters(self, function: ir.Function, scope: Namer) -> list[str]:
        return [
            f"{scope.declare(p, p.name)}: {self._names.declared_type(p.type)}" for p in function.parameters
        ]

    def _function(self, function: ir.Function) -> list[str]:
        scope, usage = (
            self._names.locals(self._usages.keys() & visit.callees(function)),
            self._usages[function],
        )
        declared = zip(function.parameters, self._parameters(function, scope), strict=True)
        parameters = [f"mut {text}" if usage.is_mutable(parameter) else text for parameter, text in declared]
        body = []
        for variable in usage.shared:
            accessor = self._shared_accessors.get(variable)
            pointer = f"{accessor}()" if accessor else self._shared(variable)
            body.append(f"let {scope.declare(variable, variable.name)} = {pointer};")
        body += Statements(function, self._expressions(scope), usage).function_body()
        result = "" if function.result == types.VOID else f" -> {self._names.declared_type(function.result)}"
        opening = f"{'pub ' if function.is_kernel else ''}unsafe fn {self._names.values[function]}("
        *head, last = listed(opening, parameters, f"){result}")
        # It is compiled once for each set of instructions.
        attributes = [_CPU_ONLY, "#[inline(always)]"] * any(
            block.function is function for block in self._blocks.values()
        )
        return [*comment(_documentation(function), "///"), *attributes, *head, *braced(last, body)]

    def _entry_point(self, kernel: ir.Function) -> list[str]:
        opening = f"entry_point!({self._symbols[kernel]} => {self._names.values[kernel]}("
        block = self._blocks.get(kernel)
        gangs = (
            f", {self._names.values[block.function]}: [{self._names.type(block.state)}; {block.width}]"
            if block
            else ""
        )
        entry = listed(opening, self._parameters(kernel, self._names.locals()), f"){gangs});")
        return [_CPU_ONLY, *entry] if kernel.careful_form_of else entry


def _is_exported(variable: ir.Variable) -> bool:
    return bool(variable.qualified_name) and variable.storage is not ir.Storage.TABLE


def _aligned_wrapper(alignment: int) -> list[str]:
    return [f"#[repr(C, align({alignment}))]", f"pub struct {aligned_wrapper(alignment)}<T>(pub T);"]


def _documentation(function: ir.Function) -> str:
    if function.is_library:
        return ""
    source, line = function.position.source, function.position.line
    origin = f"`{function.display_name or function.name}`, from {os.path.basename(source.path)}:{line}."
    return f"{function.comment}\n\n{origin}" if function.comment else origin
