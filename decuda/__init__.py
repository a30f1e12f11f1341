"""Translate CUDA to HIP, SYCL, OpenCL and Rust. The names in `__all__` are the public Python API."""

import importlib
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from decuda.diagnostics import Diagnostic, Severity
    from decuda.inspection import inspect_file, list_apis
    from decuda.migrate import migrate_tree
    from decuda.options import Options, Target
    from decuda.output.files import OutputError
    from decuda.report import Report
    from decuda.source import InputError

__all__ = [
    "Diagnostic",
    "InputError",
    "Options",
    "OutputError",
    "Report",
    "Severity",
    "Target",
    "inspect_file",
    "list_apis",
    "migrate_tree",
]
_HOMES = ("options", "source", "diagnostics", "report", "output.files", "inspection", "migrate")


def __getattr__(name: str) -> object:
    """Loads the API on first use, since every build step imports this package."""
    for home in _HOMES if name in __all__ else ():
        if found := getattr(importlib.import_module(f"decuda.{home}"), name, None):
            return found
    raise AttributeError(f"module 'decuda' has no attribute '{name}'")
