"""Launches become `hipLaunchKernelGGL`. Where that statement macro cannot stand, hipcc's own chevrons do."""

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.launches import Launch, is_statement
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span
from decuda.targets.hip.child_launches import HEADER, Family

_CONFIGURATION_LENGTH = 4  # grid, block, shared bytes, stream


def rewrite_launches(job: Job, family: Family) -> None:
    children = set(family.children)
    for file, rewrite in job.rewrites.items():
        for number, launch in enumerate(job.unit.launches(file), 1):
            if (file, launch) in children:
                _launch_later(job, family, rewrite, launch, number)
                continue
            if launch.callee and launch.arguments and _macro_can_stand(job.unit, file, launch):
                _use_macro(rewrite, launch, launch.callee, launch.arguments, "hipLaunchKernelGGL(")
            elif launch.has_chevrons:
                _close_up_chevrons(rewrite, launch)
                rewrite.edits.insert(launch.opening.end, "decuda::Launch() = ")  # see errors.hpp
            if launch.has_chevrons and family.may_have_children(file, launch):
                rewrite.require("decuda/hip/parents.hpp")
                rewrite.edits.insert(file.token_after(launch.opening.end).start, "decuda::Parent() = ")


def _launch_later(job: Job, family: Family, rewrite: Rewrite, launch: Launch, number: int) -> None:
    file, (callee, opening, _, arguments) = rewrite.file, launch
    is_plain = family.is_for_device_alone(file, opening.start) and family.names_a_kernel(file, launch)
    if callee and arguments and is_plain and _macro_can_stand(job.unit, file, launch):
        rewrite.require(HEADER)
        _use_macro(rewrite, launch, callee, arguments, f"DECUDA_LAUNCH_LATER({number}, ")
    else:
        message = "a launch from device code must name its kernel, in a function that the host does not share"
        job.log.error(file.source, launch.span.start, "decuda-dynamic-parallelism", message)


def _use_macro(rewrite: Rewrite, launch: Launch, callee: Span, arguments: Span, start: str) -> None:
    file, edits = rewrite.file, rewrite.edits
    edits.insert(callee.start, start)
    if _has_bare_comma(file, callee):
        edits.wrap(callee, "(", ")")
    _replace_by_comma(rewrite, launch.opening)
    pieces = file.split(launch.configuration)
    for piece in pieces:
        if _has_bare_comma(file, piece):
            edits.wrap(piece, "(", ")")
    edits.replace(launch.closing, ", 0" * (_CONFIGURATION_LENGTH - len(pieces)))
    opening = Span(arguments.start, arguments.start + 1)
    if file.token_after(opening.end).text == ")":
        edits.replace(opening, "")
    else:
        _replace_by_comma(rewrite, opening)


def _replace_by_comma(rewrite: Rewrite, bracket: Span) -> None:
    """The comma goes right after what it follows, so that no line starts with one or ends in a blank."""
    file = rewrite.file
    previous_end = file.token_before(bracket.start).end
    is_spaced = previous_end < bracket.start or file.source.text[bracket.end].isspace()
    if previous_end < bracket.start:
        rewrite.edits.insert(previous_end, ",")
    rewrite.edits.replace(bracket, "," * (previous_end == bracket.start) + " " * (not is_spaced))


def _close_up_chevrons(rewrite: Rewrite, launch: Launch) -> None:
    for span, chevrons in ((launch.opening, "<<<"), (launch.closing, ">>>")):
        if span.of(rewrite.file.code) != chevrons:
            rewrite.edits.replace(span, chevrons)


def _macro_can_stand(unit: Unit, file: LexedFile, launch: Launch) -> bool:
    if not launch.has_chevrons or not is_statement(file, launch.span):
        return False
    if launch.span.of(file.plain_code) != launch.span.of(file.code) and not file.macro_at(launch.span.start):
        return False  # a directive among a macro's arguments is undefined
    pieces = file.split(launch.configuration)
    if not 2 <= len(pieces) <= _CONFIGURATION_LENGTH or any(
        _may_be_a_list(unit, file, piece) for piece in pieces
    ):
        return False
    if any(piece.of(file.code).startswith("{") for piece in pieces):
        return False  # the macro would put parentheses around the braces
    macro = file.macro_at(launch.span.start)
    is_macro_tail = macro is not None and macro.body.end == launch.span.end
    return not (macro and is_macro_tail) or all(_uses_are_statements(unit, macro.name))


def _may_be_a_list(unit: Unit, file: LexedFile, piece: Span) -> bool:
    """As in `k<<<GRID_AND_BLOCK, 0>>>`."""
    first = file.token_after(piece.start).text
    return first == "__VA_ARGS__" or any(
        len(home.split(each.body)) > 1 for home, each in unit.macros.get(first, ())
    )


def _uses_are_statements(unit: Unit, macro_name: str) -> list[bool]:
    verdicts = []
    for file in unit.files:
        for use in file.find([macro_name]):
            if file.is_code(use.start):
                following = file.token_after(use.end)
                call = file.group(following) if following.text == "(" else None
                verdicts.append(is_statement(file, Span(use.start, (call or use).end)))
    return verdicts


def _has_bare_comma(file: LexedFile, span: Span) -> bool:
    """One that would split a macro's argument."""
    depth = 0
    for token in file.tokens(span):
        depth += (token.text == "(") - (token.text == ")")
        if token.text in (",", "__VA_ARGS__") and depth == 0:
            return True
    return False
