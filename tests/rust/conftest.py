import shutil
from pathlib import Path

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support import toolchains
from tests.support.commands import run

SUPPORT = Path(INCLUDE_DIRECTORY, "decuda/rust")


@pytest.fixture(scope="session")
def compile_rust(rustc, build_once):
    """Runs rustc, optimising and with warnings as errors, where the runtime is the crate `decuda`."""
    flags = ("--edition=2021", "-O", "-Cpanic=abort", "-Dwarnings")

    def build(folder):
        rustc(*flags, "--crate-name=decuda", "--crate-type=rlib", SUPPORT / "lib.rs", "--out-dir", folder)

    library = build_once("rust-runtime", build) / "libdecuda.rlib"
    return lambda *arguments, **options: rustc(*flags, f"--extern=decuda={library}", *arguments, **options)


def ptx_of(tree, target_folder, flags=""):
    environment = {
        "RUSTC": toolchains.rustc().path,
        "RUST_SRC_PATH": toolchains.rust_src(),
        "CARGO_TARGET_DIR": target_folder,
        "RUSTFLAGS": f"-Dwarnings {flags}",
    }
    run("sh", "decuda/rust/build-ptx", "lib.rs", "kernels.ptx", cwd=tree, environment=environment)
    return (tree / "kernels.ptx").read_text()


@pytest.fixture(scope="session")
def ptx_core(rustc, rust_src, build_once):
    """A target folder in which `core` has been compiled for a GPU."""

    def build(folder):
        shutil.copytree(SUPPORT, folder / "decuda/rust")
        (folder / "lib.rs").write_text(
            "#![no_std] #[panic_handler] fn f(_: &core::panic::PanicInfo) -> ! { loop {} }"
        )
        ptx_of(folder, folder)

    return build_once("rust-core-for-ptx", build)


@pytest.fixture(scope="session")
def build_ptx(ptx_core):
    """Runs the documented command in a migrated tree, and gives the PTX."""
    return lambda tree, flags="": ptx_of(tree, ptx_core, flags)


@pytest.fixture
def migrated(decuda_program, tmp_path):
    """Migrates CUDA files, given as texts by name, and gives the Rust tree."""

    def migrate(sources):
        for name, text in sources.items():
            (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "in" / name).write_text(text)
        decuda_program(
            "migrate", "--strict", "-j1", "-t", "rust", "-i", tmp_path / "in", "-o", tmp_path / "out"
        )
        return tmp_path / "out/rust"

    return migrate
