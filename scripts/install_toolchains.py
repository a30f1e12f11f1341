"""Installs what the tests need and the machine lacks.

Debian's packages go to the system, which takes root or sudo; without either, their tests are skipped.
Everything else goes to the given folder.
"""

import argparse
import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import rattler

DEBIAN_PACKAGES = (
    *("g++", "git", "make", "pkg-config", "ccache"),
    *("hipcc", "libamdhip64-dev", "rocm-device-libs", "librocprim-dev"),
    *("pocl-opencl-icd", "ocl-icd-opencl-dev", "opencl-c-headers", "oclgrind"),
    *("libopenblas-dev", "libclblast-dev", "libkissfft-dev", "libclfft-dev"),
    *("chromium", "chromium-driver"),
)
CONDA_FOLDERS: dict[str, Sequence[str]] = {
    "sycl": ("dpcpp_linux-64=2025.3", "intel-opencl-rt=2025.3"),
    "cuda": ("cuda-nvcc-impl", "cuda-cudart-dev", "cuda-driver-dev", "cuda-version=13.0"),
}
PYPI_FOLDERS: dict[str, Sequence[str]] = {
    "cmake-oldest": ("cmake==3.21.*", "ninja==1.10.*"),
    "cmake-middle": ("cmake==3.28.*",),
    "cmake-newest": ("cmake", "ninja"),
}
# Thrust's fast path for SYCL is only on PyPI. Its headers go where icpx looks.
ONEDPL = "onedpl-devel==2022.10.0"
# conda-forge has no oneMKL for SYCL.
ONEMKL = [
    f"{name}==2025.3.1"
    for name in ("mkl", "mkl-include", "onemkl-sycl-include", "onemkl-sycl-blas", "onemkl-sycl-dft")
]
OPENMP = "intel-openmp==2025.3.1"
# nvcc compiles the tests of the libraries against these.
CUDA_LIBRARIES = (
    *(f"libcu{name}-dev" for name in ("blas", "fft", "rand", "solver", "sparse")),
    "cuda-version=13.0",
)
# The PTX tests use unstable features, which change from one release of Rust to the next.
RUST_VERSION = "1.95.0"

PIP_INSTALL = (sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")

Installer = Callable[[Path, Sequence[str]], None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    root = parser.parse_args().folder.resolve()

    install_debian_packages()
    for name, packages in PYPI_FOLDERS.items():
        ensure(root / name, packages, install_from_pypi)
    conda_folders = CONDA_FOLDERS | {"rust-src": (f"rust-src={RUST_VERSION}",)}
    if installed_rust_version() != RUST_VERSION:
        conda_folders["rust"] = (f"rust={RUST_VERSION}",)
    for name, packages in conda_folders.items():
        ensure(root / name, packages, install_from_conda_forge)
    ensure(root / "sycl", [ONEDPL, OPENMP, *ONEMKL], install_headers_from_pypi)
    ensure(root / "cuda-headers", CUDA_LIBRARIES, install_alone_from_conda_forge)


def install_debian_packages() -> None:
    if not shutil.which("apt-get"):
        print("This is not Debian. Install the equivalents of:", *DEBIAN_PACKAGES)
        return
    listing = subprocess.check_output(["dpkg-query", "--show", "-f", "${Package} ${Status}\n"], text=True)
    present = re.findall(r"^(\S+) .* installed$", listing, re.MULTILINE)
    if not (absent := [name for name in DEBIAN_PACKAGES if name not in present]):
        return
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        apt.insert(0, "sudo")
    install = ["install", "--no-install-recommends", *absent]
    print("Installing", *absent, flush=True)
    if not (shutil.which(apt[0]) and succeeds([*apt, "update"]) and succeeds([*apt, *install])):
        print("Tests that need those will not run. As root, run: apt-get", *install)


def succeeds(command: Sequence[str]) -> bool:
    return subprocess.run(command, stdout=subprocess.DEVNULL).returncode == 0


def installed_rust_version() -> str | None:
    if not shutil.which("rustc"):
        return None
    answer = subprocess.run(["rustc", "--version"], capture_output=True, text=True).stdout
    return answer.split()[1] if answer else None


def ensure(folder: Path, packages: Sequence[str], install: Installer) -> None:
    """The receipt is written last, so an interrupted or outdated folder is installed again."""
    receipt, wanted = folder / f"{install.__name__}.txt", "\n".join(packages)
    if not receipt.exists() or receipt.read_text() != wanted:
        print("Installing", *packages, "in", folder, flush=True)
        install(folder, packages)
        receipt.write_text(wanted)


def install_from_pypi(folder: Path, packages: Sequence[str]) -> None:
    subprocess.run([*PIP_INSTALL, "--upgrade", "--target", str(folder), *packages], check=True)


def install_headers_from_pypi(prefix: Path, packages: Sequence[str]) -> None:
    subprocess.run(
        [*PIP_INSTALL, "--no-deps", "--ignore-installed", "--prefix", str(prefix), *packages], check=True
    )


def install_alone_from_conda_forge(folder: Path, packages: Sequence[str]) -> None:
    install_from_conda_forge(folder, packages, with_dependencies=False)


def install_from_conda_forge(folder: Path, packages: Sequence[str], with_dependencies: bool = True) -> None:
    """rattler is conda's installer as a library, so the machine needs no conda of its own."""

    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], packages, virtual_packages=machine)
        records = [record for record in records if with_dependencies or record.name.normalized in packages]
        await rattler.install(records, folder, show_progress=sys.stderr.isatty())

    asyncio.run(install())


if __name__ == "__main__":
    main()
