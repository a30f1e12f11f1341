"""Report what translates to HIP name for name, but may not build or behave the same."""

import re

from decuda.api.table import Kind, is_of_a_library
from decuda.rewrite.job import Job
from decuda.scan.api_names import ApiUse
from decuda.scan.lexer import LexedFile
from decuda.targets.hip.child_launches import Family
from decuda.targets.hip.lists import newer_names

_OF_HIPRAND = ("curandStateMtgp32", "curandStateScrambled")
_TAKES_DEVICE_CODE = (
    "nvrtcCreateProgram",
    "cuModuleLoad",
    "cuModuleLoadData",
    "cuModuleLoadDataEx",
    "cuLinkAddData",
)
_BFLOAT16 = ("nv_bfloat16", "__nv_bfloat16")
_BOTH_FLOAT16S = re.compile(r"<\s*(?:_*half\s*,\s*_*nv_bfloat16|_*nv_bfloat16\s*,\s*_*half)\s*>")


def report_differences(job: Job, family: Family) -> None:
    for file in job.unit.files:
        for use in job.api_names.uses(file, is_of_a_library):
            _report_use(job, family, file, use)
        for token in file.find(["BlockRadixRankMatch", "BlockRadixRankMatchEarlyCounts"]):
            message = f"hipCUB's {token.text} takes keys that are striped over a wavefront, not a warp"
            job.log.error(file.source, token.start, "decuda-wavefront", message)
        if not file.names.isdisjoint(_BFLOAT16):
            for pair in _BOTH_FLOAT16S.finditer(file.code):
                message = "ROCm 6 cannot cast a bfloat16 to a half; if this template does, go through float"
                job.log.warning(file.source, pair.start(), "decuda-unsupported-api", message)


def _report_use(job: Job, family: Family, file: LexedFile, use: ApiUse) -> None:
    name, place = use.token.text, (file.source, use.token.start)
    if name.startswith(_OF_HIPRAND):
        message = "hipRAND serves this generator, and may draw other numbers from a seed than cuRAND"
        job.log.warning(*place, "decuda-random-sequence", message)
    elif name in _TAKES_DEVICE_CODE:
        message = f"the device code that {name} receives at run time is not translated"
        job.log.error(*place, "decuda-run-time-code", message)
    elif name == "nvcuda":
        job.log.warning(
            *place, "decuda-wmma", "WMMA becomes ordinary arithmetic, without the speed of matrix cores"
        )
    elif name.startswith("cuda") and use.row.kind is Kind.FUNCTION and family.lacks(file, use.token):
        job.log.error(
            *place, "decuda-dynamic-parallelism", f"HIP has no {name} for device code; call it on the host"
        )
    elif name in newer_names() and not use.is_redefined:
        message = f"the twin of '{name}' is in HIP 6.4, but not in HIP 5.2"
        job.log.note(*place, "decuda-hip-version", message)
