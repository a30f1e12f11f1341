"""The list of the input's files that a migrated tree lacks, or holds and does not compile."""

import os
from collections.abc import Mapping

from decuda.diagnostics import printable

USES_CUDA = "These use CUDA, and --no-host-sources was given"
UNUSED_HEADER = "These headers use CUDA, and no source includes them"
UNCOMPILED = "These are in the tree, but not in CMakeLists.txt, since no compile command names them"
UNREAD = "These could not be read or written"
FILTERED = "These do not match --filter"
NO_SOURCE = "These are not C, C++ or CUDA. Copy any that the programs read"


def listing(reasons: Mapping[str, str]) -> bytes:
    lines = ["What decuda left out of this tree, by paths in the CUDA project."]
    for reason in (USES_CUDA, UNUSED_HEADER, UNCOMPILED, UNREAD, FILTERED, NO_SOURCE):
        if names := sorted(name for name in reasons if reasons[name] == reason):
            lines += "", f"{reason}:", *(f"  {printable(name)}" for name in names)
    return os.fsencode("\n".join(lines) + "\n")
