"""Running programs from tests."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


def run(*command, environment=None, check=True, timeout=900, **options):
    """Run a command, with `environment` added to ours. A failure shows all that it printed."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words,
        env=os.environ | {name: str(value) for name, value in (environment or {}).items()},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=timeout,
        **options,
    )
    if check and done.returncode != 0:
        raise AssertionError(f"exit {done.returncode}: {shlex.join(words)}\n{done.stdout}{done.stderr}")
    return done


def pip(*arguments, **options):
    # An empty PYTHONPATH keeps pip from taking this checkout for an installed decuda.
    environment = {"PYTHONPATH": ""} | options.pop("environment", {})
    return run(sys.executable, "-m", "pip", *arguments, environment=environment, **options)
