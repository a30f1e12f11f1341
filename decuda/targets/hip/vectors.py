"""CUDA's vector types are plain structures; HIP's are classes, with constructors and operators."""

import re
from collections.abc import Iterator

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span

HALF_TYPES = ("half", "half2", "__half", "__half2", "__nv_bfloat16", "__nv_bfloat162")
_MEMBERS = "xyzw"
_ELEMENTS = ("char", "short", "int", "long", "longlong")
_LENGTHS = {
    f"{element}{length}": length
    for element in (*_ELEMENTS, *(f"u{element}" for element in _ELEMENTS), "float", "double")
    for length in (1, 2, 3, 4)
} | dict.fromkeys(("cuComplex", "cuFloatComplex", "cuDoubleComplex", "cufftComplex", "cufftDoubleComplex"), 2)
_DESIGNATOR = re.compile(r"\.\s*([xyzw])\s*=\s*")


def vector_types(job: Job) -> dict[str, int]:
    """The length of each of CUDA's vector types in use, under its own name and the program's aliases."""
    if not (job.unit.is_cuda or _includes_cuda(job)):
        return {}
    uses = (
        use for file in job.unit.files for use in job.api_names.uses(file, lambda row: row.name in _LENGTHS)
    )
    lengths = {use.row.name: _LENGTHS[use.row.name] for use in uses}
    for file in job.unit.files:
        for token in file.find(lengths):
            if alias := _alias_declared_at(file, token):
                lengths[alias] = lengths[token.text]
    return lengths


def complete_initialisers(job: Job) -> None:
    """HIP needs a value for each member, in order. Given `float4 v{1}`, it would fill all four with 1."""
    lengths = vector_types(job)
    for file, rewrite in job.rewrites.items():
        for token in file.find(lengths):
            for braces in _initialisers_after(file, token):
                _complete(rewrite, braces, lengths[token.text])


def _includes_cuda(job: Job) -> bool:
    includes = (include for file in job.unit.files for include in job.unit.includes(file))
    return any(it.header and not it.file and job.table.header(it.header.name) for it in includes)


def _alias_declared_at(file: LexedFile, type_name: Token) -> str | None:
    before, after = file.token_before(type_name.start), file.token_after(type_name.end)
    if (macro := file.macro_at(type_name.start)) and macro.body == type_name.span:
        return macro.name
    if before.text == "typedef" and file.token_after(after.end).text == ";":
        return after.text
    alias = file.token_before(before.start)
    is_using = before.text == "=" and after.text == ";" and file.token_before(alias.start).text == "using"
    return alias.text if is_using else None


def _initialisers_after(file: LexedFile, type_name: Token) -> Iterator[Span]:
    """The braces of `T{...}` and of `T a = {...}, b[2] = {{...}, {...}}`."""
    token = file.token_after(type_name.end)
    if token.text == "{":
        is_value = file.token_before(type_name.start).text not in ("->", "struct", "public", ":")
        if is_value and (braces := file.group(token)):
            yield braces
        return
    while token.is_name and token.text not in ("operator", "const"):
        token, dimensions = file.token_after(token.end), 0
        while token.text == "[" and (size := file.group(token)):
            token, dimensions = file.token_after(size.end), dimensions + 1
        if token.text == "=":
            token = file.token_after(token.end)
        if token.text == "{" and (braces := file.group(token)):
            yield from _elements(file, braces, dimensions)
            token = file.token_after(braces.end)
        if token.text != ",":
            return
        token = file.token_after(token.end)
        if file.token_after(token.end).text not in ("=", "{", "[", ","):
            return  # the next parameter, not the next variable


def _elements(file: LexedFile, braces: Span, dimensions: int) -> Iterator[Span]:
    if dimensions == 0:
        yield braces
        return
    for piece in _values(file, braces):
        if piece.of(file.code).startswith("{"):
            yield from _elements(file, piece, dimensions - 1)


def _complete(rewrite: Rewrite, braces: Span, length: int) -> None:
    file = rewrite.file
    values = _values(file, braces)
    designators = [_DESIGNATOR.match(file.code, *value) for value in values]
    if not values or (not any(designators) and not _are_members(file, values)):
        return
    filled = 0
    for designator in designators:
        skipped = _MEMBERS.index(designator[1]) - filled if designator else 0
        if designator:
            rewrite.edits.replace(Span(*designator.span()), "0, " * skipped)
        filled += skipped + 1
    if filled < length:
        rewrite.edits.insert(values[-1].end, ", 0" * (length - filled))


def _are_members(file: LexedFile, values: list[Span]) -> bool:
    """A lone value may be another vector, and a macro may stand for several."""
    if len(values) == 1:
        return bool(re.fullmatch(r"[-+(\s]*\.?\d[\w.+\-)]*", values[0].of(file.code)))
    return not any(re.match(r"[A-Z_]+\(|.*\.\.\.", value.of(file.code)) for value in values)


def _values(file: LexedFile, braces: Span) -> list[Span]:
    return file.split(Span(braces.start + 1, braces.end - 1))
