"""Failures as CUDA reports them: the last error lasts, and a failed assert ends only its kernel."""

from decuda.api.table import Kind, Row
from decuda.rewrite.job import Job
from decuda.targets.hip.vectors import RUNTIME_HEADER

_HOST_FAMILIES = frozenset({"runtime", "driver", "graphs", "graphics", "textures"})
_RETURN_NO_STATUS = ("make_", "cudaCreateChannelDesc", "cudaGetErrorName", "cudaGetErrorString")
_ALSO_IN_THRUST = ("hipMallocManaged", "hipHostMalloc")
_READ_THE_LAST_ERROR = ("cudaGetLastError", "cudaPeekAtLastError")


def keep_last_error(job: Job) -> None:
    """A macro of each function's own name records its result, so the calls stay as they were written."""
    if job.is_c or RUNTIME_HEADER not in job.main.support_headers:
        return
    wrappers: dict[str, str] = {}
    for file in job.unit.files:
        for use in job.api_names.uses(file, returns_status):
            twin = use.row.spelling(job.target) or ""
            if twin.removeprefix("decuda::").startswith("hip") and not use.is_redefined:
                if use.row.name.startswith("cuda"):
                    wrappers[twin] = "DECUDA_RUNTIME_CALL"
                wrappers.setdefault(twin, "DECUDA_DRIVER_CALL")
    if any(twin.endswith(_ALSO_IN_THRUST) for twin in wrappers) and _includes_thrust(job):
        job.main.require("decuda/hip/thrust.hpp")
    for twin, wrapper in sorted(wrappers.items()):
        name = twin.removeprefix("decuda::")
        if name not in job.unit.macros:  # HIP, too, makes macros of some
            definition = f"#define {name}(...) {wrapper}({twin}(__VA_ARGS__))"
            job.main.prologue += f"#ifndef {name}", definition, "#endif"


def _includes_thrust(job: Job) -> bool:
    return any("thrust/" in file.source.text for file in job.unit.files)


def returns_status(row: Row) -> bool:
    is_host_call = row.kind is Kind.FUNCTION and row.family in _HOST_FAMILIES
    return is_host_call and not row.name.startswith(_RETURN_NO_STATUS + _READ_THE_LAST_ERROR)


def survive_failed_asserts(job: Job) -> None:
    unit = job.unit
    if any(unit.is_device_code(file, use.start) for file in unit.files for use in file.find(["assert"])):
        job.main.require("decuda/hip/traps.hpp")
