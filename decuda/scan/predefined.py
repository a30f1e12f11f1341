"""The macros that exist before the first line of a source."""

import re
import sys

from decuda.compiler_flags import macros_given
from decuda.options import Options, Target
from decuda.scan.conditions import ASSUMED_UNDEFINED, UNDEFINED, Definition, Value, is_reserved

ARCHITECTURE_MACRO = "__CUDA_ARCH__"
DEVICE_PASS_MACRO = "DECUDA_IN_DEVICE_PASS"  # 1 or 0, so that an expression can test it
COMPILER_MACROS = ("__CUDACC__", "__NVCC__")
# The toolkit that a translated source believes in: the last that has the whole API of the tables.
RUNTIME_VERSION_MACROS = {"CUDART_VERSION": "12000", "CUDA_VERSION": "12000"}
COMPILER_VERSION_MACROS = {"__CUDACC_VER_MAJOR__": "12", "__CUDACC_VER_MINOR__": "0"}
COMPILER_BUILD = "140"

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
# What compilers and their flags define, and headers do not. The one that was asked lists only its own.
_OF_SOME_COMPILER = (
    r"__(?:clang|llvm|GNU[CG]|INTEL_|NVCOMPILER|PGI|cpp_|GXX_|tune_|SANITIZE_|MINGW|CYGWIN|APPLE|HIP|ARM_"
    r"|AVX|SSS?E|FMA|BMI|MMX|F16C|POPCNT|k8|aarch64|arm|powerpc|x86_64|i386|FreeBSD|MACH)\w*"
    r"|__(?:NO_INLINE|OPTIMIZE|OPTIMIZE_SIZE|FAST_MATH|STRICT_ANSI|PI[CE]|pi[ce]|CUDA)__"
    r"|__EXCEPTIONS|_OPENMP|_WIN32|_WIN64|_MSC_VER|linux|unix"
)


def feature_macros(options: Options) -> dict[str, str]:
    """What else nvcc defines in both passes. These keep their names in the output."""
    features = ("__CUDACC_EXTENDED_LAMBDA__", "__CUDACC_RELAXED_CONSTEXPR__")
    values = {"__CUDA_ARCH_LIST__": str(options.cuda_arch), "__CUDACC_VER_BUILD__": COMPILER_BUILD}
    version = {"__CUDA_API_VER_MAJOR__": "12", "__CUDA_API_VER_MINOR__": "0"}
    return dict.fromkeys(features, "1") | values | version


def is_compilers_macro(name: str, options: Options) -> bool:
    if re.fullmatch(_OF_SOME_COMPILER, name):
        return True
    return options.probed is not None and any(name == known for known, _ in options.probed.macros)


def predefined_macros(
    target: Target, options: Options, is_cuda: bool, on_device: bool
) -> dict[str, Definition]:
    values = dict(RUNTIME_VERSION_MACROS)
    values[target.macro] = "1"
    if is_cuda:
        values |= dict.fromkeys(COMPILER_MACROS, "1") | COMPILER_VERSION_MACROS | feature_macros(options)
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
    for name, value in options.probed.macros if options.probed else ():
        if not is_reserved(name):  # as from a wrapper's -D
            macros[name] = Definition(Value(1), value)
    for name, given in macros_given(options.definitions).items():
        macros[name] = Definition(Value(1), None if given.is_function_like else given.value)
    return macros
