"""The draft of a kernel that cannot be lowered: the CUDA text, in the spelling of the API table."""

from decuda.api.table import Kind
from decuda.options import Target
from decuda.rewrite.edits import Edits
from decuda.rewrite.job import Job
from decuda.scan.api_names import ApiUse
from decuda.scan.lexer import LexedFile
from decuda.source import SourceFile, Span, as_display_text


def draft_lines(job: Job, source: SourceFile, offset: int) -> list[str]:
    """The draft of the function around an offset, as `//` comments that no compiler will read."""
    file = next((file for file in job.unit.files if file.source.real_path == source.real_path), None)
    declarations = job.unit.declarations(file) if file else []
    function = next(
        (declaration for declaration in declarations if declaration.body and declaration.span.holds(offset)),
        None,
    )
    heading = "// TODO(decuda): this kernel could not be translated; decuda's diagnostics say why."
    if file is None or function is None:
        return [heading]
    job.drafted.append((file, function.span.start))
    span = Span((function.template or function.span).start, function.span.end)
    edits = Edits(file)
    for use in job.api_names.uses(file, lambda row: row.kind in (Kind.QUALIFIER, Kind.BUILTIN)):
        if span.holds(use.token.start):
            _respell(edits, file, use, job.target)
    text = as_display_text(edits.apply(span))
    # A backslash, or the trigraph for one, would carry the comment into the next line.
    lines = (line.replace("??/", "? ?/").rstrip("\\ \t") for line in text.splitlines())
    return [
        heading,
        *(f"// {line}".rstrip() for line in lines if line.isprintable() or "\t" in line or not line),
    ]


def _respell(edits: Edits, file: LexedFile, use: ApiUse, target: Target) -> None:
    token = use.token
    spelling = use.row.spelling(target) or token.text
    following = file.token_after(token.end)
    member = file.token_after(following.end)
    if target is Target.OPENCL and following.text == "." and member.text in ("x", "y", "z"):
        edits.replace(Span(token.start, member.end), f"{spelling}({'xyz'.index(member.text)})")
    elif spelling.endswith(")") and following.text == "(" and member.text == ")":
        edits.replace(Span(token.start, member.end), spelling)
    else:
        edits.replace(token.span, spelling)
