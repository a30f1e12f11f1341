import re

import pytest

from tests.support.hip import INCLUDE


@pytest.fixture(scope="session")
def check_syntax(hipcc):
    """Compiles a file as far as its meaning, for the device or for the host."""
    return lambda path, *flags: hipcc("-std=c++17", "-fsyntax-only", f"-I{INCLUDE}", *flags, path)


@pytest.fixture(scope="session")
def has_rocm_6(hipcc):
    """scripts/test installs HIP 5.2 alone. scripts/test-hip-6.4 brings a newer one, with its libraries."""
    macros = hipcc("-E", "-dM", "--cuda-host-only", "-x", "hip", "-include", "hip/hip_version.h", "/dev/null")
    return int(re.search(r"HIP_VERSION_MAJOR (\d+)", macros.stdout)[1]) >= 6
