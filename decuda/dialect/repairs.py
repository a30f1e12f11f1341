"""What the repairs work on."""

import re
from collections.abc import Iterator
from functools import cached_property

from decuda.rewrite.edits import Edits
from decuda.scan.declarations import Declaration, Form
from decuda.scan.lexer import LexedFile
from decuda.scan.scopes import Scope, classes_in
from decuda.scan.unit import Unit
from decuda.source import Span


class Repairs:
    """A repair looks beyond its own file only where it must, since `migrate` writes one copy of a header."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.edits = {file: Edits(file) for file in unit.files}

    @cached_property
    def declarations(self) -> list[tuple[LexedFile, Declaration]]:
        return [(file, found) for file in self.unit.files for found in self.unit.declarations(file)]

    @cached_property
    def device_functions(self) -> list[tuple[LexedFile, Declaration, Span]]:
        """Each with its body. Lambdas are left out."""
        return [
            (file, function, function.body)
            for file, function in self.declarations
            if function.form is Form.FUNCTION and function.runs_on_device and function.body
        ]

    @cached_property
    def classes(self) -> dict[str, list[tuple[LexedFile, Scope]]]:
        classes: dict[str, list[tuple[LexedFile, Scope]]] = {}
        for file in self.unit.files:
            for scope in classes_in(file):
                classes.setdefault(scope.name, []).append((file, scope))
        return classes

    def matches(self, pattern: re.Pattern[str]) -> Iterator[tuple[LexedFile, re.Match[str]]]:
        for file in self.unit.files:
            yield from ((file, match) for match in pattern.finditer(file.code) if file.is_code(match.start()))

    def matches_on_device(self, pattern: re.Pattern[str]) -> Iterator[tuple[LexedFile, re.Match[str]]]:
        found = self.matches(pattern)
        return ((file, match) for file, match in found if self.unit.is_device_code(file, match.start()))

    def macro_bodies(self, name: str) -> list[str]:
        return [macro.body.of(file.code).strip() for file, macro in self.unit.macros.get(name, ())]
