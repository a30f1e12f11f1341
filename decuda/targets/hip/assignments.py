"""Assignments that CUDA's types allow and HIP's refuse."""

import re
from collections.abc import Iterable, Iterator

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.scopes import ScopeKind, outer_tokens, scopes_around, start_of_statement
from decuda.source import Span
from decuda.targets.hip.vectors import HALF_TYPES

_INTEGERS = ("int", "long", "unsigned", "size_t", "uintptr_t", "intptr_t", "uint64_t")
_NAMED_CAST = re.compile(r"((?:reinterpret|static)_cast\s*<)\s*CUdeviceptr\s*(>)")
_BRACED_VALUE = re.compile(r"=\s*\{")
_PLACE = re.compile(r"\**(?:a<?|\()(?:[(\[]|[-.:]a)*")  # over the first character of each token; a is a name
_STORE_THROUGH_CAST = re.compile(
    r"[;{}]\s*\*[\s(]*(?:reinterpret_cast\s*<\s*)?CUdeviceptr\s*\*\s*[>)][^;=]*(?<![<>!+\-|&])=(?!=)"
)


def adapt_assignments(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        if "CUdeviceptr" in file.names:
            _cast_to_addresses(rewrite)
        if not file.names.isdisjoint(HALF_TYPES) or _has_half_members(job, file):
            _name_braced_values(rewrite)


def _has_half_members(job: Job, file: LexedFile) -> bool:
    included = (include.file for include in job.unit.includes(file) if include.file)
    return any(not header.names.isdisjoint(HALF_TYPES) for header in included)


def _name_braced_values(rewrite: Rewrite) -> None:
    """Braces fit several of a half's assignment operators. Naming the type changes nothing for any other."""
    file = rewrite.file
    for match in _BRACED_VALUE.finditer(file.code):
        place = _place_before(file, match.start())
        if place and file.is_code(match.start()):
            rewrite.edits.insert(
                match.end() - 1, f"decuda::Assigned<decltype({file.text_on_one_line(place)})>"
            )


def _place_before(file: LexedFile, equals: int) -> Span | None:
    """What a statement assigns to. None if it is a declaration."""
    tokens = list(outer_tokens(file, Span(start_of_statement(file, equals), equals)))
    while tokens and tokens[0].text in ("if", "for", "while", "else"):
        tokens = tokens[1 if tokens[0].text == "else" else 2 :]
    words = "".join("a" if token.is_name else token.text[0] for token in tokens)
    if words.startswith(("a((", "a([")) and file.token_after(tokens[1].start + 1).text in ("*", "&"):
        return None  # as in `void (*table[])(int) = {f, g}`
    scope = next(scopes_around(file, equals), None)
    is_in_function = scope is not None and scope.kind is ScopeKind.BLOCK
    return Span(tokens[0].start, tokens[-1].end) if is_in_function and _PLACE.fullmatch(words) else None


def _cast_to_addresses(rewrite: Rewrite) -> None:
    """CUdeviceptr is an integer, and its twin a pointer."""
    file = rewrite.file
    for cast in _NAMED_CAST.finditer(file.code):  # which could neither drop a const nor take an integer
        rewrite.edits.replace(Span(*cast.span(1)), "(")
        rewrite.edits.replace(Span(*cast.span(2)), ")")
    addresses = _variables(file, ["CUdeviceptr"])
    others = _variables(file, _INTEGERS)
    values = [value for _, value in _assignments(file, addresses - others)]
    values += (file.token_after(store.end()) for store in _STORE_THROUGH_CAST.finditer(file.code))
    for value in values:
        # Only a lone name or number, whose end is sure.
        is_integer = value.text in others or (value.text[:1].isdigit() and value.text != "0")
        if is_integer and file.token_after(value.end).text in (";", ","):
            rewrite.edits.insert(value.start, "(decuda::hipDeviceptr_t)")


def _variables(file: LexedFile, types: Iterable[str]) -> set[str]:
    names = (file.token_after(token.end) for token in file.find(types))
    return {name.text for name in names if name.is_name}


def _assignments(file: LexedFile, names: set[str]) -> Iterator[tuple[Token, Token]]:
    """Each name that is assigned to, with the first token of the value."""
    for name in file.find(names):
        equals = file.token_after(name.end)
        if equals.text == "=" and file.token_before(name.start).text not in (".", "->"):
            yield name, file.token_after(equals.end)
