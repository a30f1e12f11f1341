"""The `launch` module: a typed function over the `cust` crate for each kernel and variable."""

from decuda.emit.rust.names import Names
from decuda.emit.rust.syntax import braced, indented, listed
from decuda.ir import nodes as ir
from decuda.ir import types


def launch_module(
    module: ir.Module, names: Names, symbols: dict[ir.Function | ir.Variable, str]
) -> list[str]:
    if not symbols:
        return []
    paragraphs = [
        [f"unsafe impl DeviceCopy for {names.type(record)} {{}}" for record in module.records],
        *(
            _launcher(item, names, symbol)
            if isinstance(item, ir.Function)
            else _accessor(item, names, symbol)
            for item, symbol in symbols.items()
            if not (isinstance(item, ir.Function) and item.careful_form_of)
        ),
    ]
    lines = ["use super::*;", *(line for paragraph in paragraphs if paragraph for line in ("", *paragraph))]
    return [
        "/// For a Rust host that has loaded this crate's PTX as a `cust` module.",
        '#[cfg(feature = "cust")]',
        *braced("pub mod launch", lines),
    ]


def _launcher(kernel: ir.Function, names: Names, symbol: str) -> list[str]:
    scope = names.locals()
    arguments = {scope.fresh(parameter.name): parameter.type for parameter in kernel.parameters}
    module, stream, launch = map(scope.fresh, ("module", "stream", "launch"))
    parameters = [f"{module}: &Module", f"{stream}: &Stream", f"{launch}: Launch"]
    parameters += (f"{name}: {_host_type(type, names)}" for name, type in arguments.items())
    addresses = [f"kernel_argument(&{name})" for name in arguments]
    return [
        *listed(f"pub unsafe fn {names.values[kernel]}(", parameters, ") -> CudaResult<()> {", depth=1),
        *indented(listed(f'{launch}.enqueue({module}, {stream}, "{symbol}", &[', addresses, "])", depth=2)),
        "}",
    ]


def _accessor(variable: ir.Variable, names: Names, symbol: str) -> list[str]:
    result = f"CudaResult<Symbol<'_, {_host_type(variable.type, names)}>>"
    module = names.locals().fresh("module")
    head = f"pub fn {names.values[variable]}({module}: &Module) -> {result}"
    return braced(head, [f'{module}.get_global(c"{symbol}")'])


def _host_type(type: types.Type, names: Names) -> str:
    match type:
        case types.Pointer(to):
            return f"DevicePointer<{_host_type(to, names)}>"
        case types.Array(of, count):
            return f"[{_host_type(of, names)}; {count}]"
    return "u8" if type == types.VOID else names.type(type)
