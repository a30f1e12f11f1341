"""Writes a toolkit's folder."""

import os
import platform
import shlex
import sys
import tempfile
import zlib
from pathlib import Path

from decuda.compilers.toolchains import Toolchain
from decuda.options import DEFAULT_OPTIONS, Target
from decuda.output.files import OutputError, write_if_changed
from decuda.output.locks import locked
from decuda.output.ownership import Record, check_replaceable
from decuda.resources import INCLUDE_DIRECTORY, support_files
from decuda.scan.predefined import COMPILER_BUILD
from decuda.toolkit.fronts import FOUND_HEADER, found_fronts, found_header
from decuda.toolkit.headers import cuda_headers
from decuda.toolkit.libraries import libraries, library_folders
from decuda.toolkit.manifest import CUDA_RELEASE, MANIFEST, Toolkit

_ACTIVATE = """\
# Source this file to build CUDA projects for {label}, through decuda. `deactivate` undoes it.

if [ -n "${{_decuda_undo-}}" ]; then deactivate; fi

# Python's environments have a `deactivate` too, which comes back afterwards.
_decuda_undo="unset -f deactivate; $(typeset -f deactivate 2>/dev/null || true)"
for _decuda_name in PATH LD_LIBRARY_PATH CUDA_PATH CUDA_HOME CUDACXX; do
    if eval "[ -n \\"\\${{$_decuda_name+set}}\\" ]"; then
        eval "_decuda_old_$_decuda_name=\\$$_decuda_name"
        _decuda_undo="unset _decuda_old_$_decuda_name; $_decuda_undo"
        _decuda_undo="$_decuda_name=\\$_decuda_old_$_decuda_name; $_decuda_undo"
    else
        _decuda_undo="unset $_decuda_name; $_decuda_undo"
    fi
done
unset _decuda_name

deactivate() {{
    eval "unset _decuda_undo; $_decuda_undo"
    hash -r 2>/dev/null || true
}}

export CUDA_PATH={root}
export CUDA_HOME="$CUDA_PATH" CUDACXX="$CUDA_PATH/bin/nvcc" PATH="$CUDA_PATH/bin:$PATH"
export LD_LIBRARY_PATH="$CUDA_PATH/lib64${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"{more_libraries}
hash -r 2>/dev/null || true
"""
_DEVICE_QUERY = f"""\
#!/bin/sh
# Build scripts ask this program which architecture -arch=native means.
printf {DEFAULT_OPTIONS.cuda_arch // 10}
"""


def create_toolkit(
    folder: str, toolchain: Toolchain, force: bool = False, with_fronts: bool = True
) -> Toolkit:
    """Writes nothing if the runtime does not compile, or if a file of the user's is in the way."""
    toolkit = Toolkit(os.path.abspath(folder), toolchain)
    if any(character in toolkit.root for character in '":\n'):
        raise OutputError(folder, 'neither PATH nor a linker script can name a folder with : or " in it')
    files = {f"include/{name}": text.encode() for name, text in cuda_headers(toolkit.target).items()}
    for name in support_files(toolkit.target, "toolkit"):
        files[f"include/{name}"] = Path(INCLUDE_DIRECTORY, name).read_bytes()
    fronts = found_fronts(toolchain) if with_fronts and toolkit.target is not Target.HIP else []
    files[f"include/{FOUND_HEADER}"] = found_header(fronts)
    with tempfile.TemporaryDirectory(prefix="decuda-") as scratch:
        files |= libraries(toolkit, fronts, scratch)
    files |= {
        "version.txt": f"CUDA Version {CUDA_RELEASE}.{COMPILER_BUILD}\n".encode(),
        "nvvm/libdevice/README": b"CMake takes a folder for a CUDA toolkit only if this one exists.\n",
        "activate": os.fsencode(_activate_script(toolkit)),
        "bin/nvcc": os.fsencode(_nvcc_script(toolkit)),
        "bin/__nvcc_device_query": _DEVICE_QUERY.encode(),
        MANIFEST: toolkit.manifest(),
    }
    try:
        _write(toolkit, {toolkit.path(name): data for name, data in files.items()}, force)
    except OSError as error:
        raise OutputError(error.filename or folder, f"cannot write: {error.strerror}") from None
    return toolkit


def _write(toolkit: Toolkit, files: dict[str, bytes], force: bool) -> None:
    with locked(toolkit.root, toolkit.path(".decuda-lock")):
        record = Record(toolkit.path(".decuda-written"))
        check_replaceable(files, (), record.objection, force)
        with record.replacing(files):
            for path, data in files.items():
                write_if_changed(path, data)
        record.remove_all_but(files)  # an older toolkit's header would hide the target's own
        for program in (path for path in files if os.path.dirname(path) == toolkit.path("bin")):
            mode = os.stat(program).st_mode
            os.chmod(program, mode | (mode & 0o444) >> 2)
        # Meson looks here, and nowhere else.
        machine = platform.machine().replace("aarch64", "sbsa")
        os.makedirs(targets := toolkit.path(f"targets/{machine}-linux"), exist_ok=True)
        for name, folder in ("include", "include"), ("lib", "lib64"):
            if not os.path.lexists(f"{targets}/{name}"):
                os.symlink(f"../../{folder}", f"{targets}/{name}")


def _activate_script(toolkit: Toolkit) -> str:
    more = "".join(shlex.quote(f":{folder}") for folder in library_folders(toolkit))
    return _ACTIVATE.format(label=toolkit.target.label, root=shlex.quote(toolkit.root), more_libraries=more)


def _nvcc_script(toolkit: Toolkit) -> str:
    """It runs this very decuda, whichever Python environment the project's build is in."""
    package = str(Path(__file__).parents[2])
    search_path = [os.path.abspath(path) for path in sys.path[not sys.flags.safe_path :] if path]
    search_path = search_path if package in search_path else [package, *search_path]
    program = f"import sys; sys.path[:] = {search_path!a}; from decuda.cli import main; sys.exit(main())"
    command = [sys.executable, "-IS" if sys.flags.no_site else "-I", "-c", program, "nvcc", toolkit.root]
    digest = zlib.crc32(toolkit.manifest())
    return (
        f"#!/bin/sh\n# decuda, in place of nvcc. For ccache, which goes by this file: {digest:08x}\n"
        f'exec {shlex.join(command)} "$@"\n'
    )
