"""Decides from nvcc's flags what to make, and refuses what would give another result than nvcc's."""

import os
import shlex
import sys
import tempfile

from decuda import __version__
from decuda.compiler_flags import split_command
from decuda.compilers.nvcc_flags import INPUT, UNKNOWN, NvccFlags
from decuda.nvcc.compiling import LANGUAGES, compilation_of, write
from decuda.nvcc.device_link import device_link
from decuda.nvcc.linking import archive, library_flag, link
from decuda.nvcc.session import Reporter, Session, Stop
from decuda.options import Target
from decuda.output.files import OutputError
from decuda.scan.predefined import COMPILER_BUILD
from decuda.source import InputError
from decuda.toolkit.manifest import CUDA_RELEASE, Toolkit

# Build systems match the first line, and read the version from the fourth.
_BANNER = """\
nvcc: NVIDIA (R) Cuda compiler driver
This is decuda {version}, standing in for that program. It is not made by NVIDIA.
It translates CUDA to {label}.
Cuda compilation tools, release {release}, V{release}.{build}
Build cuda_{release}.r{release}/decuda-{version}"""
_HELP = """\
Usage: nvcc [options] <inputfile>...

This is decuda, standing in for nvcc. It takes nvcc's options, and translates CUDA to {label}.
The page "Toolkits" of decuda's manual says what becomes of each option."""
_ARCHITECTURES = (50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90)
_MAKES_NVIDIA_CODE = ("ptx", "cubin", "fatbin", "optix-ir", "ltoir", "cuda")
_UNSUPPORTED = (
    "lto",
    "r",
    "fdevice-syntax-only",
    "clean",
    "no-align-double",
    "astoolspatch",
    "sanitize",
    "hls",
    "aug-hls",
    "e",
)
_LINKABLE = (".o", ".obj", ".a", ".so", ".lib", ".lo", ".res")


def drive(toolkit: Toolkit, words: list[str], report: Reporter) -> int:
    before, after = (split_command(os.environ.get(f"NVCC_{end}_FLAGS", "")) for end in ("PREPEND", "APPEND"))
    flags = NvccFlags([*before, *words, *after])
    if answer := _answer(toolkit.target, flags):
        print(answer)
        return 0
    os.environ.update(toolkit.toolchain.environment)
    with tempfile.TemporaryDirectory(prefix="decuda-") as scratch:
        session = Session(toolkit, flags, scratch, report)
        session.show(f"TOP={toolkit.root}")
        session.show(f"INCLUDES={shlex.quote('-I' + toolkit.path('include'))}")
        session.show(f"LIBRARIES= {shlex.quote(library_flag(session))}")
        _refuse_flags(toolkit.target, flags)
        try:
            _make(session)
        except Stop as stop:
            return stop.status
        except OSError as error:
            raise OutputError(error.filename or "nvcc", f"cannot write: {error.strerror}") from None
    return 0


def _answer(target: Target, flags: NvccFlags) -> str:
    if flags.has("V", "h"):
        text = _BANNER if flags.has("V") else _HELP
        return text.format(
            version=__version__, label=target.label, release=CUDA_RELEASE, build=COMPILER_BUILD
        )
    prefix = "compute" if flags.has("arch-ls") else "sm" if flags.has("code-ls") else ""
    return "\n".join(f"{prefix}_{number}" for number in _ARCHITECTURES) if prefix else ""


def _refuse_flags(target: Target, flags: NvccFlags) -> None:
    forwards = flags.has(
        "forward-unknown-to-host-compiler", "forward-unknown-to-host-linker", "forward-unknown-opts"
    )
    for name, value in flags.arguments:
        if name == UNKNOWN and not forwards:
            raise InputError("nvcc", f"unknown option '{value}'; give the host compiler's with -Xcompiler")
        if name in _MAKES_NVIDIA_CODE:
            raise InputError("nvcc", f"-{name} asks for NVIDIA's own code, which decuda does not make")
        if name in _UNSUPPORTED:
            raise InputError("nvcc", f"decuda cannot do what -{name} asks")
    # --use_fast_math allows an approximation, and the exact result is one.
    if flags.last("ftz") == "true" and target is not Target.HIP and not flags.has("use_fast_math"):
        raise InputError(
            "nvcc", f"-ftz=true cannot be honoured: {target.label} kernels keep denormal numbers"
        )
    if not flags.has(INPUT):
        raise InputError("nvcc", "no input files")


def _make(session: Session) -> None:
    flags = session.flags
    inputs = flags.all(INPUT)
    sources = {path: language for path in inputs if (language := _language_of(flags, path))}
    output = flags.last("o")
    if (
        output
        and os.path.exists(output)
        and any(os.path.exists(path) and os.path.samefile(path, output) for path in inputs)
    ):
        raise OutputError(output, "this is one of the inputs, which decuda never writes")

    if flags.has("E", "M", "MM"):
        texts = []
        for path, language in sources.items():
            compilation = compilation_of(session, path, language)
            texts.append(
                compilation.preprocessed() if flags.has("E") else compilation.rule(_object_for(flags, path))
            )
        _print(session, b"".join(texts), output if flags.has("E") else flags.last("MF", output))
    elif flags.has("c", "dc", "dw"):
        if output and len(sources) > 1:
            raise InputError("nvcc", "-o names one file, but there are several sources to compile")
        for path, language in sources.items():
            product = output or _object_for(flags, path)
            compilation_of(session, path, language).compile(product, product)
    else:
        _link(session, sources, output)


def _link(session: Session, sources: dict[str, str], output: str) -> None:
    flags = session.flags
    default = "a_dlink.o" if flags.has("dlink") else "a.a" if flags.has("lib") else "a.out"
    output = output or os.path.join(flags.last("odir"), default)
    objects = {path: session.temporary(os.path.basename(_object_for(flags, path))) for path in sources}
    for path, language in sources.items():
        compilation_of(session, path, language).compile(objects[path], output)
    inputs = [objects.get(path, path) for path in flags.all(INPUT)]
    if flags.has("dlink"):
        device_link(session, inputs, output)
    elif flags.has("lib"):
        archive(session, inputs, output)
    else:
        device_code = [] if flags.has("nodlink") else device_link(session, inputs)
        link(session, objects, device_code, output)
        if flags.has("run"):
            session.run([os.path.abspath(output), *flags.all("run-args")])


def _language_of(flags: NvccFlags, path: str) -> str | None:
    """None for what the linker reads."""
    extension = os.path.splitext(path)[1]
    if extension in _LINKABLE or ".so." in os.path.basename(path):
        return None
    if language := flags.last("x") or LANGUAGES.get(extension):
        return language
    raise InputError(path, "nvcc cannot tell what this file is; name its language with -x")


def _object_for(flags: NvccFlags, source: str) -> str:
    return os.path.join(flags.last("odir"), os.path.splitext(os.path.basename(source))[0] + ".o")


def _print(session: Session, text: bytes, path: str) -> None:
    if session.is_dry:
        return
    if path and path != "-":
        write(path, text)
    else:
        sys.stdout.buffer.write(text)
