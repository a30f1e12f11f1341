"""NVML, of which the API table knows only the header, and our own header has only a part."""

import os
import re

from decuda.resources import INCLUDE_DIRECTORY
from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile
from decuda.source import SourceFile

_FUNCTION = re.compile(r"nvml(?:Init|Device|System|Unit|Event|Vgpu|Gpu|Gpm|ComputeInstance)[A-Z]\w+")


def report_missing_nvml_calls(job: Job, file: LexedFile) -> None:
    if "nvml" not in file.code:
        return
    ours = SourceFile.read(os.path.join(INCLUDE_DIRECTORY, "decuda/common/nvml.hpp")).text
    missing = set(filter(_FUNCTION.fullmatch, file.names)).difference(_FUNCTION.findall(ours))
    for token in file.find(name for name in missing if name not in job.table and name not in job.unit.macros):
        if file.token_after(token.end).text == "(" and not file.token_before(token.start).is_name:
            message = f"'{token.text}' has no {job.target.label} equivalent"
            job.log.error(file.source, token.start, "decuda-unsupported-api", message)
