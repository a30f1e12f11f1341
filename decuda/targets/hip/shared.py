"""nvcc runs no constructor for a `__shared__` variable, and hipcc refuses one that has any to run.

    __shared__ Extent found[32];

becomes a union that constructs nothing, and a constant reference to its member, which no lambda need capture.
"""

import re
from functools import cached_property

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import ATTRIBUTES, Declaration, Form, declarators
from decuda.scan.lexer import LexedFile
from decuda.scan.scopes import Scope, classes_in, outer_tokens
from decuda.scan.unit import Unit
from decuda.source import Span

_NUMBERS = frozenset({"bool", "char", "short", "int", "long", "unsigned", "float", "double", "size_t"})
_OF_LIBRARIES = frozenset({"dim3", "complex", "pair", "tuple", "optional"})
_ALIAS = re.compile(r"\busing\s+(\w+)\s*=([^;]*);|\btypedef\b([^;{]*?)(\w+)\s*;")
_STARTS_WITH_NUMBER = re.compile(rf"(?:extern\s+)?__shared__\s+(?:{'|'.join(_NUMBERS)})\b")
_NOT_OF_THE_TYPE = frozenset({"__shared__", "__device__", "static"})


def skip_shared_constructors(job: Job) -> None:
    types = _Types(job.unit)
    for file, rewrite in job.rewrites.items():
        for variable in job.unit.declarations(file):
            if "__shared__" in variable.qualifiers and variable.form is Form.VARIABLE:
                if _STARTS_WITH_NUMBER.match(file.code, variable.span.start):
                    continue
                specifiers = Span(variable.span.start, declarators(file, variable)[0].span.start)
                words = [token.text for token in outer_tokens(file, specifiers)]
                is_plain = {"extern", "{", *_NUMBERS}.isdisjoint(words) and "__shared__" in words
                if is_plain and not variable.template and types.may_construct(file, specifiers):
                    _hide_in_union(rewrite, variable, specifiers)


def _hide_in_union(rewrite: Rewrite, variable: Declaration, specifiers: Span) -> None:
    """The declaration becomes that of its types, so that the names in it are still translated."""
    file, edits = rewrite.file, rewrite.edits
    tokens, alignment = list(outer_tokens(file, specifiers)), ""
    for token, following in zip(tokens, [*tokens[1:], tokens[-1]], strict=True):
        if token.text in ATTRIBUTES and following.text == "(":
            alignment += file.text_on_one_line(Span(token.start, following.end)) + " "
            edits.erase(Span(token.start, following.end))
        elif token.text in _NOT_OF_THE_TYPE:
            edits.erase(token.span, "typedef" * (token.text == "__shared__"))
    paste = "##" if file.macro_at(variable.span.start) else ""
    added = ""
    for declarator in declarators(file, variable):
        name = file.text_on_one_line(declarator.name)
        edits.insert(declarator.name.end, f"{paste}_type")
        added += f"; {alignment}__shared__ decuda::Unconstructed<{name}{paste}_type> {name}{paste}_storage"
        added += f"; static constexpr auto& {name} = {name}{paste}_storage.value"
    edits.insert(variable.span.end - (file.code[variable.span.end - 1] == ";"), added)


class _Types:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit

    def may_construct(self, file: LexedFile, specifiers: Span) -> bool:
        names = self._unit.with_macro_bodies(file.names_in(specifiers))
        return not names.isdisjoint(self._constructed)

    @cached_property
    def _constructed(self) -> set[str]:
        """Classes that initialise something, what holds or names one, and the parameters that may be one."""
        parts: list[tuple[str, set[str]]] = []
        found = set(_OF_LIBRARIES)
        for file in self._unit.files:
            for scope in classes_in(file):
                name = scope.name or file.token_after(scope.body.end).text
                parts.append((name, file.names_in(scope.head) | _member_types(file, scope)))
                found |= {name} if _initialises(file, scope) else set()
            for alias in _ALIAS.finditer(file.code):
                parts.append((alias[1] or alias[4], set(re.findall(r"\w+", alias[2] or alias[3] or ""))))
        found = _with_holders(found, parts)
        if any(self._may_be_argument(name) for name in found):
            for file in self._unit.files:
                found.update(re.findall(r"[<,]\s*(?:class|typename)\s+(\w+)\s*[,>=]", file.code))
        return _with_holders(found, parts)

    def _may_be_argument(self, name: str) -> bool:
        """It may also be deduced, so it is enough that the class can live on the device."""
        if name in _OF_LIBRARIES:
            return name == "complex" and self._unit.mentions(name)
        return any(
            file.token_before(use.start).text in ("<", ",") or file.token_after(use.end).text == "*"
            for file in self._unit.files
            for use in file.find([name])
        )


def _with_holders(names: set[str], parts: list[tuple[str, set[str]]]) -> set[str]:
    while further := {name for name, held in parts if not held.isdisjoint(names)} - names:
        names = names | further
    return names


def _members(file: LexedFile, scope: Scope) -> list[list[str]]:
    members: list[list[str]] = [[]]
    for token in outer_tokens(file, Span(scope.body.start + 1, scope.body.end - 1)):
        members[-1].append(token.text)
        members += [[]] if token.text in (";", "{") else []
    return [words for words in members if {"static", "using", "typedef", "friend"}.isdisjoint(words)]


def _member_types(file: LexedFile, scope: Scope) -> set[str]:
    return {word for words in _members(file, scope) if "(" not in words for word in words}


def _initialises(file: LexedFile, scope: Scope) -> bool:
    for words in _members(file, scope):
        head = words[: words.index("=")] if "=" in words and "operator" not in words else words
        is_type = not {"struct", "class", "union", "enum", "template"}.isdisjoint(words)
        if "(" not in head and not is_type and not {"=", "{"}.isdisjoint(words):
            return True
        is_special = scope.name in head and head[head.index(scope.name) + 1 :][:1] == ["("]
        if "virtual" in words or (is_special and "default" not in words and "delete" not in words):
            return True
    return False
