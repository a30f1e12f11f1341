"""The macros that exist before the first line of a source."""

import sys

from decuda.compiler_flags import macros_given
from decuda.options import Options, Target
from decuda.scan.conditions import ASSUMED_UNDEFINED, UNDEFINED, Definition, Value

ARCHITECTURE_MACRO = "__CUDA_ARCH__"
COMPILER_MACROS = ("__CUDACC__", "__NVCC__")
# The toolkit that a translated source believes in: the last that has the whole API of the tables.
RUNTIME_VERSION_MACROS = {"CUDART_VERSION": "12000", "CUDA_VERSION": "12000"}
COMPILER_VERSION_MACROS = {"__CUDACC_VER_MAJOR__": "12", "__CUDACC_VER_MINOR__": "0"}

_NEVER_DEFINED = (
    "__CUDACC_RTC__",
    "__INTELLISENSE__",
    "_NVHPC_CUDA",
    "__HIP_PLATFORM_NVIDIA__",
    "SYCL_LANGUAGE_VERSION",
)
_PLATFORM_OF = {
    "_WIN32": "win32",
    "_WIN64": "win32",
    "_MSC_VER": "win32",
    "__APPLE__": "darwin",
    "__linux__": "linux",
}
_HIP_MACROS = ("__HIPCC__", "__HIP__", "__HIP_PLATFORM_AMD__")
_CPLUSPLUS = {"11": "201103", "14": "201402", "17": "201703", "20": "202002", "23": "202302"}


def predefined_macros(
    target: Target, options: Options, is_cuda: bool, on_device: bool
) -> dict[str, Definition]:
    values = dict(RUNTIME_VERSION_MACROS)
    values[target.macro] = "1"
    if is_cuda:
        values |= dict.fromkeys(COMPILER_MACROS, "1") | COMPILER_VERSION_MACROS
    if on_device:
        values[ARCHITECTURE_MACRO] = str(options.cuda_arch)

    absent = (*_NEVER_DEFINED, *COMPILER_MACROS, *COMPILER_VERSION_MACROS, ARCHITECTURE_MACRO)
    macros = dict.fromkeys((*absent, *(other.macro for other in Target)), UNDEFINED)
    for name, platform in _PLATFORM_OF.items():
        macros[name] = (
            Definition(Value(1, is_certain=False)) if sys.platform == platform else ASSUMED_UNDEFINED
        )
    macros |= dict.fromkeys(_HIP_MACROS, Definition(Value(1)) if target is Target.HIP else UNDEFINED)
    macros["__cplusplus"] = Definition(Value(1), _CPLUSPLUS.get(options.standard[-2:]))
    macros |= {name: Definition(Value(1), value) for name, value in values.items()}
    for name, given in macros_given(options.definitions).items():
        macros[name] = Definition(Value(1), None if given.is_function_like else given.value)
    return macros
