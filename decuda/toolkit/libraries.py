"""A toolkit's lib64/.

A project may link with any compiler, and names only `-lcudart`. So that name is a linker script, which adds
the real library and whatever the target's own compiler would have linked.
"""

import os
from pathlib import Path

from decuda.compilers.toolchains import output_of
from decuda.options import Target
from decuda.resources import INCLUDE_DIRECTORY
from decuda.toolkit.fronts import compile_fronts
from decuda.toolkit.manifest import RUST_RUNTIME, Toolkit, runtime_id

_EMPTY_ARCHIVE = b"!<arch>\n"
_ANCHOR = "lib64/uses-libstdc++.o"
_BACKEND_HEADERS = {Target.SYCL: "decuda/sycl/runtime.hpp"}
_SYSTEM_LIBRARIES = ("libstdc++.so", "libm.so", "libgcc_s.so.1")
# Projects link these whether or not they call them. A call with no twin is refused at its line.
_HIP_TWINS = {
    **dict.fromkeys(("nvidia-ml", "nvJitLink", "cudnn", "nppc", "cufftw"), ""),
    **{f"cu{name}": f"hip{name}" for name in ("blas", "fft", "rand", "solver", "sparse")},
    **{"cublasLt": "hipblaslt", "nvrtc": "hiprtc", "nccl": "rccl", "nvToolsExt": "roctx64"},
}


def libraries(toolkit: Toolkit, fronts: list[str], scratch: str) -> dict[str, bytes]:
    """By their paths in the toolkit. They are compiled in `scratch`."""
    toolchain, target = toolkit.toolchain, toolkit.target
    needed = toolchain.libraries()
    objects = [_compile_runtime(toolkit, scratch)]
    files = {}
    if target is Target.RUST:
        objects.append(_compile_rust_runtime(toolchain.rustc, scratch))
        files[RUST_RUNTIME] = Path(scratch, "libdecuda.rlib").read_bytes()

    # No NVIDIA library has this name, so the loader never takes one for the other.
    name = f"libcudart-decuda-{target}"
    shared, static = f"{scratch}/{name}.so", f"{scratch}/{name}.a"
    linker_flags = [
        f"-soname={name}.so",
        "--as-needed",
        *(f"-rpath={path}" for path in library_folders(toolkit)),
    ]
    flags = [word for flag in linker_flags for word in ("-Xlinker", flag)]
    output_of(
        [*toolchain.host_compiler, "-shared", *flags, *objects, *needed, "-pthread", "-ldl", "-o", shared]
    )
    output_of(["ar", "rcsD", static, *objects])
    files |= {f"lib64/{os.path.basename(path)}": Path(path).read_bytes() for path in (shared, static)}

    runtime = [shared, *needed, *flags[2:], "-Xlinker", "-rpath=$ORIGIN", "-pthread"]
    built = compile_fronts(toolchain, fronts, runtime, scratch) if fronts else []
    files |= {f"lib64/{path.name}": path.read_bytes() for path in built}
    own = {front: toolkit.path(f"lib64/{path.name}") for front, path in zip(fronts, built, strict=True)}

    needed += filter(None, map(toolchain.find_library, _SYSTEM_LIBRARIES))
    files["lib64/libcudart.so"] = _linker_script(toolkit.path(f"lib64/{name}.so"), *needed)
    files["lib64/libcuda.so"] = files["lib64/libcudart.so"]  # which has the driver API too
    files["lib64/libcudart_static.a"] = _linker_script(toolkit.path(f"lib64/{name}.a"), *needed)
    files |= dict.fromkeys(("lib64/libcudadevrt.a", "lib64/libculibos.a"), _EMPTY_ARCHIVE)
    anchor = []
    if own and target is Target.SYCL:
        files[_ANCHOR] = _compile_anchor(toolkit, scratch)
        anchor = [toolkit.path(_ANCHOR), *filter(None, [toolchain.find_library("libstdc++.so")])]
    for library, twin in _HIP_TWINS.items():
        path = toolchain.find_library(f"lib{twin}.so") if twin and target is Target.HIP else None
        path = path or own.get(library.removesuffix("Lt")) or toolkit.path("lib64/libculibos.a")
        paths = [path, *[toolkit.path(f"lib64/{name}.so")] * (target is Target.HIP and library == "curand")]
        paths += anchor if path in own.values() else []
        files[f"lib64/lib{library}.so"] = _linker_script(*paths)
        if twin.startswith("hip") and library != "nvrtc":
            files[f"lib64/lib{library}_static.a"] = _linker_script(*paths)
    return files


def library_folders(toolkit: Toolkit) -> list[str]:
    """Where the target's own shared library lies, unless the loader looks there anyway."""
    folders = (os.path.dirname(path) for path in toolkit.toolchain.libraries()[:1])
    return [folder for folder in folders if not folder.startswith(("/usr/lib", "/lib"))]


def _linker_script(*paths: str) -> bytes:
    names = " ".join(f'"{path}"' for path in paths)
    return os.fsencode(f"/* A linker script, written by decuda. */\nGROUP(AS_NEEDED({names}))\n")


def _compile_runtime(toolkit: Toolkit, scratch: str) -> str:
    toolchain, target = toolkit.toolchain, toolkit.target
    source = "hip_cudart.cpp" if target is Target.HIP else "cudart.cpp"
    header = _BACKEND_HEADERS.get(target, f"decuda/{target}/runtime.hpp")
    command = [
        *toolchain.compiler,
        "-std=gnu++17",
        "-O1",
        "-fPIC",
        f"-I{INCLUDE_DIRECTORY}",
        *toolchain.flags,
    ]
    command += f"-DDECUDA_BACKEND_HEADER=<{header}>", f"-DDECUDA_RUNTIME_ID={runtime_id(target)}"
    result = f"{scratch}/cudart.o"
    output_of(
        [*command, "-c", f"{INCLUDE_DIRECTORY}/decuda/toolkit/{source}", "-o", result], toolchain.environment
    )
    if target is Target.SYCL:
        output_of(["objcopy", "-R", "__CLANG_OFFLOAD_BUNDLE__*", result])  # it has no kernels to link
    return result


def _compile_anchor(toolkit: Toolkit, scratch: str) -> bytes:
    """oneMKL may need DPC++'s newer libstdc++, which the linker drops unless some object uses it."""
    source, result = Path(scratch, "anchor.cpp"), Path(scratch, "anchor.o")
    source.write_text("#include <exception>\n[[gnu::used]] static auto anchor = &std::terminate;\n")
    output_of([*toolkit.toolchain.host_compiler, "-fPIC", "-c", str(source), "-o", str(result)])
    return result.read_bytes()


def _compile_rust_runtime(rustc: str, scratch: str) -> str:
    flags = "--edition=2021", "--crate-name=decuda", "--crate-type=rlib,staticlib", "-O", "-Cpanic=abort"
    output_of([rustc, *flags, f"{INCLUDE_DIRECTORY}/decuda/rust/lib.rs", "--out-dir", scratch])
    result = f"{scratch}/rust.o"
    output_of(["ld", "-r", "--strip-debug", "--whole-archive", f"{scratch}/libdecuda.a", "-o", result])
    # ar and ld hand bitcode to whichever LLVM is installed, which may be older than Rust's.
    output_of(["objcopy", "-R", ".llvmbc", "-R", ".llvmcmd", result])
    return result
