"""The terminal summary: how much carries over, and what is in the way."""

from decuda.diagnostics import printable
from decuda.layout import LEFT_OUT
from decuda.options import Target
from decuda.report import Report

_MOST_LISTED = 5


def summary(report: Report) -> str:
    lines = [_heading(report), ""]
    if report.files:
        lines += [*_table(report), ""]
    for target in report.targets:
        lines += _blockers(report, target)
    if report.host_sources_left:
        lines += _listed(
            "These use CUDA and were not translated; add --host-sources:", report.host_sources_left
        )
    if others := [name for name in report.left_out if name not in report.host_sources_left]:
        lines += _listed(f"These were left out; {LEFT_OUT} in each tree says why:", others)
    if report.saved_as:
        lines.append(f"Report: {report.saved_as}")
    return "\n".join(map(printable, lines)).rstrip() + "\n"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _listed(heading: str, names: list[str]) -> list[str]:
    more = len(names) - _MOST_LISTED
    return [
        heading,
        *(f"  {name}" for name in names[:_MOST_LISTED]),
        *[f"  and {more} more"] * (more > 0),
        "",
    ]


def _heading(report: Report) -> str:
    if not report.files:
        return f"No .cu or .cuh files in {report.input}."
    destination = "dry run: nothing was written" if report.is_dry_run else f"written to {report.output}"
    return f"{counted(len(report.files), 'file')} from {report.input} ({destination})"


def _table(report: Report) -> list[str]:
    rows = [("target", "files translated", "kernels translated", "errors", "warnings")]
    for target in report.targets:
        tally = report.tally(target)
        files = _share(tally.files_translated, tally.files)
        kernels = _share(tally.kernels_translated, tally.kernels)
        rows.append((target.value, files, kernels, f"{tally.errors:,}", f"{tally.warnings:,}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  " + "   ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in rows
    ]


def _share(part: int, whole: int) -> str:
    return f"{part:,}/{whole:,} {f'({100 * part // whole}%)':>6}" if whole else "none"


def _blockers(report: Report, target: Target) -> list[str]:
    lines = []
    for blocker in report.blockers(target):
        example = blocker.example
        place = f"{example.path}:{example.line}" if example.line else example.path
        lines += [
            f"  {blocker.errors:>6,}  {blocker.id}, in {counted(blocker.files, 'file')}",
            f"          {place}: {example.message}",
        ]
    return [f"In the way of {target.label} (see `decuda explain ID`):", *lines, ""] if lines else []
