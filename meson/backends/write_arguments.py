"""Writes, for each translated source, the flags that Meson will compile it with.

Meson runs this after each configure step. `decuda generate` reads the file and depends on it, so a
file is rewritten only when its flags have changed.
"""

import json
import os
import sys
from pathlib import Path

TRANSLATED = (".hip.cpp", ".sycl.cpp", ".cl.cpp", ".rs.cpp")


def main(arguments_dir: str) -> None:
    build = Path(os.environ["MESON_BUILD_ROOT"])
    for target in json.loads((build / "meson-info/intro-targets.json").read_bytes()):
        for group in target["target_sources"]:
            for source in (*group.get("generated_sources", ()), *group.get("unity_sources", ())):
                if source.endswith(TRANSLATED) and Path(source).is_relative_to(build):
                    output = Path(source).relative_to(build)
                    lines = [f"--output={output.parent}", "--", *group["parameters"], ""]
                    write_if_changed(build / arguments_dir / f"{output}.args", os.fsencode("\n".join(lines)))


def write_if_changed(path: Path, data: bytes) -> None:
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


if __name__ == "__main__":
    main(sys.argv[1])
