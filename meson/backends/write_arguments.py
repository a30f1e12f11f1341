"""Writes, for each translated source, the flags that Meson will compile it with.

Meson runs this after each configure step. `decuda generate` reads the file and depends on it, so a
file is rewritten only when its flags have changed.
"""

import json
import os
import shlex
import sys
from pathlib import Path
from typing import Any

TRANSLATED = (".hip.cpp", ".sycl.cpp", ".cl.cpp", ".rs.cpp")


def main(arguments_dir: str) -> None:
    build = Path(os.environ["MESON_BUILD_ROOT"])
    settings = json.loads((build / "meson-info/intro-buildoptions.json").read_bytes())
    for_nvcc = nvcc_flags({setting["name"]: setting["value"] for setting in settings})
    for target in json.loads((build / "meson-info/intro-targets.json").read_bytes()):
        for group in target["target_sources"]:
            for source in (*group.get("generated_sources", ()), *group.get("unity_sources", ())):
                if source.endswith(TRANSLATED) and Path(source).is_relative_to(build):
                    output = Path(source).relative_to(build)
                    lines = [f"--output={output.parent}", f"--compiler={shlex.join(group['compiler'])}"]
                    lines += *for_nvcc, "--", *group["parameters"], ""
                    write_if_changed(build / arguments_dir / f"{output}.args", os.fsencode("\n".join(lines)))


def nvcc_flags(settings: dict[str, Any]) -> list[str]:
    """Meson has these options only in a project whose languages include CUDA."""
    words = list(settings.get("cuda_args", ()))
    if settings.get("cuda_std", "none") != "none":
        words.append(f"-std={settings['cuda_std']}")
    return [f"--nvcc-flags={shlex.join(words)}"] if words else []


def write_if_changed(path: Path, data: bytes) -> None:
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


if __name__ == "__main__":
    main(sys.argv[1])
