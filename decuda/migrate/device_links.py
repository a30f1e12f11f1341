"""The programs of a tree whose sources share device code. Each gets one more source, as with `-dlink`."""

import os
import tempfile
from collections.abc import Iterator

from decuda.layout import TreeLayout
from decuda.migrate.programs import Source, programs_of
from decuda.options import Target
from decuda.output.files import write_if_changed
from decuda.translate import Translation, translate


def sources_to_link(sources: list[Source]) -> set[str]:
    """Their paths. A source has one translation, so all the programs that hold such a source are linked."""
    groups = [{source.path for source in group} for _, group in _groups(sources) if len(group) > 1]
    needy = {source.path for source in sources if source.needs_device_link}
    linked: set[str] = set()
    while further := set().union(*(group for group in groups if group & (needy | linked))) - linked:
        linked |= further
    return linked


def device_links(sources: list[Source], target: Target) -> Iterator[tuple[Source, Translation]]:
    """Each with the source that it is compiled beside."""
    for first, group in _groups(sources):
        if not (units := tuple(source.device_unit for source in group if source.device_unit)):
            continue
        options = first.options._replace(device_units=units, forced_includes=())
        with tempfile.TemporaryDirectory() as root:
            empty = os.path.join(root, first.folder, f"{first.stem}.device-link.cu")
            write_if_changed(empty, b"")
            yield first, translate(empty, target, options, TreeLayout(root))


def _groups(sources: list[Source]) -> Iterator[tuple[Source, list[Source]]]:
    """The first source of each program, and its CUDA sources. A tree with no program is one library."""
    programs, libraries = programs_of(sources)
    groups = [
        [
            *program.sources,
            *(each for library in program.whole + program.searched for each in library.sources),
        ]
        for program in programs
    ]
    for group in groups or [library.sources for library in libraries]:
        yield group[0], [source for source in group if source.is_cuda]
