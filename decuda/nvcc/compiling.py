"""Compiles or preprocesses one source. A CUDA source is translated first."""

import hashlib
import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from decuda.compiler_flags import refuse_layout_flags, with_least_standard
from decuda.compilers.probe import as_compiled
from decuda.generate import BuildStep, generate, has_errors
from decuda.layout import kernels_path, source_name
from decuda.nvcc.dependencies import prerequisites_in, rule_for
from decuda.nvcc.session import Session, Stop
from decuda.options import DEFAULT_OPTIONS, Options, Target
from decuda.output.prerequisites import files_read
from decuda.output.rust_object import RustCompiler, object_path
from decuda.scan.predefined import COMPILER_BUILD, COMPILER_VERSION_MACROS
from decuda.source import InputError, c_string
from decuda.toolkit.manifest import MANIFEST, RUST_RUNTIME

LANGUAGES = {".cu": "cu", ".c": "c", **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C", ".ii"), "c++")}


class Compilation:
    """What the two kinds of source share."""

    def __init__(self, session: Session, path: str, command: list[str]) -> None:
        self._session, self._path = session, path
        self._command = command  # with the file to compile, and without an action or an output

    def compile(self, output: str, product: str) -> None:
        """`product` is what the user asked for, if `output` is only a step towards it."""
        session, flags = self._session, self._session.flags
        if not flags.has("MD", "MMD"):
            self._make_object(output, [])
            return
        rule = session.temporary("rule.d")
        self._make_object(output, ["-MD" if flags.has("MD") else "-MMD", "-MF", rule, "-MT", "x"])
        if not session.is_dry:
            prerequisites = self._originals(prerequisites_in(Path(rule).read_bytes()))
            write(
                flags.last("MF", os.path.splitext(product)[0] + ".d"), rule_for(flags, product, prerequisites)
            )

    def preprocessed(self) -> bytes:
        return self._session.run([*self._for_preprocessing(), "-E"], captures=True)

    def rule(self, product: str) -> bytes:
        flags = self._session.flags
        command = [*self._for_preprocessing(), "-M" if flags.has("M") else "-MM", "-MT", "x"]
        return rule_for(
            flags, product, self._originals(prerequisites_in(self._session.run(command, captures=True)))
        )

    def _for_preprocessing(self) -> list[str]:
        return self._command

    def _make_object(self, output: str, more_flags: list[str]) -> None:
        self._session.run([*self._command, *more_flags, "-c", "-o", output])

    def _originals(self, prerequisites: list[str]) -> list[str]:
        return [self._path, *prerequisites]


class _CudaCompilation(Compilation):
    def __init__(self, session: Session, path: str, device_units: Sequence[tuple[str, ...]] = ()) -> None:
        self._device_units = tuple(device_units)
        self._folder = session.folder_for(path)
        self._generated = os.path.join(self._folder, source_name(path, session.target))
        self._read: list[str] = []
        self._language: list[str] = []
        flags = _flags_for_cuda(session)
        self._translate(session, path, flags)
        command = command_for_translation(session, flags, self._folder)
        super().__init__(session, path, [*command, *self._language, self._generated])

    def _translate(self, session: Session, path: str, flags: list[str]) -> None:
        target, toolkit = session.target, session.toolkit
        architecture = session.flags.cuda_arch or DEFAULT_OPTIONS.cuda_arch
        session.show(f"decuda generate -t {target} -i {shlex.quote(path)} -arch compute_{architecture // 10}")
        if session.is_dry:
            return
        options = Options(
            cuda_arch=architecture,
            force_cuda=True,
            compiler=shlex.join(session.compiler),
            # A toolkit does have a version, and its user chooses the architecture.
            silenced=frozenset({"decuda-version-check", "decuda-architecture-check"}),
            fuses=session.flags.last("fmad") != "false",
            device_units=self._device_units,
        )
        refuse_layout_flags(path, flags, target)
        rust = RustCompiler(session.toolchain.rustc, toolkit.path(RUST_RUNTIME))
        makes_rust = target is Target.RUST and not session.flags.has("E", "M", "MM")
        step = BuildStep(self._folder, rust_compiler=rust if makes_rust else None)
        translation = generate(path, target, as_compiled(options, target, flags), step)
        is_failure = has_errors(translation.diagnostics)
        if is_failure or not session.flags.has("w"):
            session.report(translation.diagnostics)
        if is_failure:
            raise Stop(1)
        if translation.is_standard_cpp and target is Target.HIP:
            self._language = ["-x", "c++"]  # HIP implies more standard headers than nvcc
        self._read = files_read(translation.unit)
        self._own = [file.source for file in translation.unit.files]

    def _for_preprocessing(self) -> list[str]:
        host_pass = {Target.HIP: ["--cuda-host-only"]}.get(self._session.target, [])
        return [*self._command, *host_pass]

    def preprocessed(self) -> bytes:
        """The host code. ccache goes by this text, so it also covers the files that only kernels read."""
        text = super().preprocessed()
        if self._session.is_dry:
            return text
        temporary = (
            re.escape(os.fsencode(self._folder))
            + rb'[^"\n]*|[^"\n]*/icpx-\w+/[^"\n]*|[^"\n]*-[0-9a-f]{6}\.(?:h|ii)'
        )
        original = c_string(self._path).encode("latin-1")
        text = re.sub(rb'(?m)^(# \d+ )"(?:%s)"' % temporary, lambda marker: marker[1] + original, text)
        digest = hashlib.sha256(b"\0".join(source.data for source in self._own)).hexdigest()
        lines = [f"# 1 {c_string(path)}" for path in self._read]
        return text + "\n".join([*lines, f"#pragma decuda sources {digest}\n"]).encode("latin-1")

    def _make_object(self, output: str, more_flags: list[str]) -> None:
        """The object needs no more than a plain link, since a project may link with any compiler."""
        session = self._session
        is_whole = session.target in (Target.HIP, Target.OPENCL)
        host = output if is_whole else session.temporary("host.o")
        super()._make_object(host, more_flags)
        if "-fopenmp" in self._command and os.path.isfile(host) and b"__kmpc_" in Path(host).read_bytes():
            session.toolchain.openmp_runtime(is_required=True)
        if is_whole:
            return
        if session.target is Target.RUST:
            device = object_path(kernels_path(self._generated, Target.RUST))
        else:
            device = _link_sycl_kernels(session, [host])
            session.run(["objcopy", "-R", "__CLANG_OFFLOAD_BUNDLE__*", host])  # or they would be linked again
        session.merge([host, device], output)

    def _originals(self, prerequisites: list[str]) -> list[str]:
        is_system = self._session.flags.has("MM", "MMD")
        read = [source.path for source in self._own] if is_system and self._read else self._read
        # DPC++ lists temporary files of its own, which are gone by now.
        others = [
            path for path in prerequisites if not path.startswith(self._folder) and os.path.exists(path)
        ]
        return [self._path, *read, *others, self._session.toolkit.path(MANIFEST)]


def compilation_of(session: Session, path: str, language: str) -> Compilation:
    if not os.path.exists(path) and not session.is_dry:
        raise InputError(path, "no such file")
    if language == "cu":
        return _CudaCompilation(session, path)
    flags = [*session.flags.for_host_compiler(), "-D__NVCC__", f"-D__CUDACC_VER_BUILD__={COMPILER_BUILD}"]
    flags += (f"-D{name}={value}" for name, value in COMPILER_VERSION_MACROS.items())
    if language == "c":
        flags = [flag for flag in flags if not re.match(r"-std=\w+\+\+", flag)]
    include = "-isystem", session.toolkit.path("include")
    return Compilation(session, path, [*session.host_compiler, *flags, *include, "-x", language, path])


def link_units(session: Session, units: Sequence[tuple[str, ...]], output: str) -> None:
    """Prints and compiles the kernels that relocatable sources have left to the device link."""
    source = os.path.join(session.temporary("link"), "device_link.cu")
    os.mkdir(os.path.dirname(source))
    Path(source).touch()
    _CudaCompilation(session, source, units)._make_object(output, [])


def command_for_translation(session: Session, flags: list[str], folder: str) -> list[str]:
    """Compiles generated code that lies in `folder`."""
    command = [*session.compiler, *flags, "-isystem", session.toolkit.path("include")]
    # The project's warnings are meant for its own text, under another compiler.
    command = [word for word in command if not word.startswith(("-Werror", "-pedantic-errors"))]
    command += "-DDECUDA_LINKED_RUNTIME", "-DDECUDA_LIBCUDART", f"-fdebug-prefix-map={folder}=.", "-fno-lto"
    if "-fopenmp" in flags and session.target in (Target.HIP, Target.SYCL):
        command += "-include", session.toolkit.path("include/decuda/toolkit/openmp.hpp")
    if session.target is Target.SYCL:
        # DPC++ opens each source with a header that uses these names. The translation defines them again.
        command += "-UN", "-UT", "-UI"
    return command


def _link_sycl_kernels(session: Session, objects: list[str]) -> str:
    result = session.temporary("kernels.o")
    session.run([*session.compiler, *session.toolchain.flags, "-fsycl-link", *objects, "-o", result])
    return result


def _flags_for_cuda(session: Session) -> list[str]:
    given, target = session.flags, session.target
    flags = ["-std=gnu++17", *session.toolchain.flags, *with_least_standard(given.for_host_compiler())]
    if target in (Target.HIP, Target.SYCL) and not given.has("G"):
        # nvcc optimises kernels whatever -O says, and here one compiler makes both halves.
        flags = [flag for flag in flags if flag != "-O0"]
    if given.last("fmad") == "false":
        flags += "-ffp-contract=off", "-DDECUDA_NO_FMAD"
    if target is Target.HIP:
        flags += ["-fgpu-rdc"] if given.is_relocatable else []
        flags += ["-fgpu-flush-denormals-to-zero"] if given.last("ftz") == "true" else []
        flags += ["-fgpu-default-stream=per-thread"] if given.last("default-stream") == "per-thread" else []
    return flags


def write(path: str, data: bytes) -> None:
    """As a compiler writes what its user has named, which may be a device."""
    with open(path, "wb") as stream:
        stream.write(data)
