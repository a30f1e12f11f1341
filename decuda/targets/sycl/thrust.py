"""Report the parts of Thrust that ours lacks. The API table knows only the namespace."""

import os
import re
from functools import cache

from decuda.resources import INCLUDE_DIRECTORY
from decuda.rewrite.job import Job

_HEADERS = os.path.join(INCLUDE_DIRECTORY, "decuda", "sycl", "thrust")
_COMMENT = re.compile(r"//.*")


def report_missing_thrust(job: Job) -> None:
    for file in job.unit.files:
        for token in file.find(["thrust"]):
            while (colons := file.token_after(token.end)).text == "::":
                token = file.token_after(colons.end)
                if token.is_name and token.text not in _provided_names():
                    advice = f"use oneDPL under #if {job.target.macro}"
                    message = f"Thrust's '{token.text}' has no SYCL equivalent; {advice}"
                    job.log.error(file.source, token.start, "decuda-library", message)
                    break


@cache
def _provided_names() -> set[str]:
    names: set[str] = set()
    for header in os.listdir(_HEADERS):
        with open(os.path.join(_HEADERS, header), encoding="ascii") as stream:
            names.update(re.findall(r"\w+", _COMMENT.sub("", stream.read())))
    return names
