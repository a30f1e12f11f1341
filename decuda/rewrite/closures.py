"""Mark each device lambda with its place, so that a stub can tell which one it was instantiated with.

A lambda's type has no name that libclang and the host compiler agree on. Its body stays, since that
decides what it captures.
"""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from decuda.rewrite.device_code import Place
from decuda.rewrite.job import Job
from decuda.scan.declarations import Form
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span


class Closures(NamedTuple):
    files: dict[str, LexedFile]  # by real path
    numbers: dict[tuple[LexedFile, int], int]  # of the lambdas outside macros, by the offset of `[`
    macros: set[str]  # whose uses make a lambda

    def description(self, place: Place) -> str:
        """The call that describes a lambda to the support library; empty if it has no mark."""
        source, offset = place
        file = self.files.get(source.real_path)
        if file is None:
            return ""
        if (file, offset) in self.numbers:
            return f".closure({self.numbers[file, offset]})"
        use = file.token_after(offset)
        if use.text not in self.macros:
            return ""
        following = file.token_after(use.end)
        arguments = file.group(following) if following.text == "(" else None
        return (
            f".closure_from_macro({source.line_of(use.start)}, {source.line_of((arguments or use).end - 1)})"
        )


def mark_closures(job: Job, only: Set[Place] | None = None) -> Closures:
    """All of them, or those at these places."""
    numbers, macros = {}, set()
    places = {(source.real_path, offset) for source, offset in only or ()}
    uses = {
        file.token_after(offset).text
        for file in job.rewrites
        for path, offset in places
        if path == file.source.real_path
    }
    wanted_macros = job.unit.macros_reached_from(uses)
    for file, rewrite in job.rewrites.items():
        for number, offset in enumerate(_device_lambdas(job.unit, file), 1):
            macro = file.macro_at(offset)
            is_wanted = macro.name in wanted_macros if macro else (file.source.real_path, offset) in places
            # A migrated header has one translation for all its includers.
            if only is not None and not is_wanted and not (job.place and file is not job.unit.main):
                continue
            if macro:
                macros.add(macro.name)
                rewrite.edits.insert(offset, "decuda::closure_at<decuda::macro_used_at(__LINE__)>{} * ")
            else:
                numbers[file, offset] = number
                rewrite.edits.insert(offset, f"decuda::closure_at<{number}>{{}} * ")
    macros = job.unit.macros_leading_to(macros) if macros else macros
    for file, rewrite in job.rewrites.items():
        if not (job.options.line_directives or file.names.isdisjoint(macros)):
            rewrite.prologue.append("#line 1")
            rewrite.keeps_lines = True
    return Closures({file.source.real_path: file for file in job.rewrites}, numbers, macros)


def fix_capture_orders(job: Job, orders: Mapping[Place, tuple[str, ...]]) -> None:
    """Spells out what `[=]` captures, since a closure's members follow the order of such a list."""
    rewrites = {file.source.real_path: rewrite for file, rewrite in job.rewrites.items()}
    for (source, offset), names in orders.items():
        rewrite = rewrites.get(source.real_path)
        if rewrite is None or _is_in_device_function(job.unit, rewrite.file, offset):
            continue
        file = rewrite.file
        found = (
            declaration
            for declaration in job.unit.declarations(file)
            if declaration.form is Form.LAMBDA and declaration.span.start == offset
        )
        if (lambda_ := next(found, None)) is None or len(set(names)) < len(names):
            message = (
                "compilers lay out this lambda differently, since it captures a constant; list its captures"
            )
            job.lowering_log.error(source, offset, "decuda-lambda-layout", message)
            continue
        default, *explicit = file.split(Span(lambda_.name.start + 1, lambda_.name.end - 1))
        if default.of(file.code) == "=":
            listed = [*map(file.text_on_one_line, explicit), *names[len(explicit) :]]
            rewrite.edits.erase(lambda_.name, f"[{', '.join(listed)}]")
            rewrite.edits.wrap(lambda_.span, "(", ")")  # the commas may be in a macro's argument


def _is_in_device_function(unit: Unit, file: LexedFile, offset: int) -> bool:
    """Such a lambda is never made on the host."""
    bodies = (
        declaration.body
        for declaration in unit.declarations(file)
        if declaration.runs_on_device and not declaration.runs_on_host
    )
    return any(body and body.holds(offset) for body in bodies)


def _device_lambdas(unit: Unit, file: LexedFile) -> Iterator[int]:
    """Found by their qualifier, since a macro such as `#define LAMBDA [=] __device__` holds no more."""
    called_at_once = {
        found.span.start
        for found in unit.declarations(file)
        if found.form is Form.LAMBDA and file.token_after(found.span.end).text == "("
    }
    for mark in file.find(unit.qualifiers):
        bracket = file.token_before(mark.start)
        is_after_captures = bracket.text == "]" and file.token_before(bracket.start).text != "]"
        captures = file.group(bracket) if is_after_captures else None
        if captures and captures.start not in called_at_once:
            yield captures.start
