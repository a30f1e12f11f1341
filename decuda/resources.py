"""The files that are installed with decuda."""

import os

from decuda.options import Target

PACKAGE_DIRECTORY = os.path.dirname(os.path.abspath(__file__))
INCLUDE_DIRECTORY = os.path.join(PACKAGE_DIRECTORY, "include")
EXPLANATIONS_DIRECTORY = os.path.join(PACKAGE_DIRECTORY, "explanations")


def build_system_directory(name: str) -> str:
    """`cmake` or `meson`: inside the package in a wheel, beside it in a checkout."""
    inside = os.path.join(PACKAGE_DIRECTORY, name)
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(PACKAGE_DIRECTORY), name)


def support_files(target: Target, *more_folders: str) -> list[str]:
    """What a target's output needs, relative to `INCLUDE_DIRECTORY`."""
    folders = (target, "device", "libraries", *(() if target is Target.HIP else ("common",)))
    files = [
        os.path.relpath(os.path.join(directory, name), INCLUDE_DIRECTORY)
        for folder in (*folders, *more_folders)
        for directory, _, names in os.walk(os.path.join(INCLUDE_DIRECTORY, "decuda", folder))
        for name in names
    ]
    for_every_target = (
        "architecture",
        "implied",
        "launch_record",
        "leniency",
        "linkage",
        "nvml",
        "vector_types",
    )
    return sorted({*files, *(f"decuda/common/{name}.hpp" for name in for_every_target)})


def diagnostic_ids() -> list[str]:
    return sorted(name.removesuffix(".md") for name in os.listdir(EXPLANATIONS_DIRECTORY))


def explanation(id: str) -> str:
    with open(os.path.join(EXPLANATIONS_DIRECTORY, f"{id}.md"), encoding="utf-8") as stream:
        return stream.read()


def explanation_as_text(id: str) -> str:
    """Without Markdown's headings and fences."""
    lines = []
    in_code = False
    for line in explanation(id).splitlines():
        if line.startswith("```"):
            in_code = not in_code
        elif in_code:
            lines.append(f"    {line}".rstrip())
        else:
            lines.append(f"{line[3:]}:" if line.startswith("## ") else line.removeprefix("# "))
    return "\n".join(lines)


def title_of(id: str) -> str:
    return explanation(id).splitlines()[0].removeprefix("# ")
