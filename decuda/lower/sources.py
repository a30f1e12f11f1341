"""Clang's locations as positions in our source files."""

import os
import re

from decuda.ir.nodes import Position
from decuda.lower.clang.binding import Location, Node
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import SourceFile

_HEXADECIMAL = re.compile(r"0[xX]")
_EMPTY_ASSEMBLY = re.compile(r'\w+[\w\s]*\(\s*""\s*(:\s*){0,3}("memory"\s*)?\)')


class Sources:
    def __init__(self, unit: Unit, tag: int, is_relocatable: bool = False) -> None:
        self.is_relocatable = is_relocatable
        self.unit, self.tag = unit, tag  # 31 bits that tell this source from the others of its program
        self._own = {file.source.real_path: file for file in unit.files}
        self._by_path: dict[str, SourceFile] = {}

    def lexed(self, source: SourceFile) -> LexedFile | None:
        """None for a file that is not the project's."""
        return self._own.get(source.real_path)

    def at(self, location: Location) -> Position:
        path = location.path
        if path not in self._by_path:
            own = self._own.get(os.path.realpath(path))
            if own is None and not os.path.isfile(path):
                return Position(self.unit.main.source, 0)
            self._by_path[path] = own.source if own else SourceFile.read(path)
        return Position(self._by_path[path], location.offset)

    def position(self, node: Node) -> Position:
        return self.at(node.location)

    def exact_position(self, node: Node) -> Position:
        return self.at(node.exact_location)

    def start_of(self, node: Node) -> Position:
        return self.at(node.start)

    def is_hexadecimal(self, literal: Node, value: int) -> bool:
        """Where a macro hides the literal, a run of set bits is taken for a mask."""
        source, offset = self.exact_position(literal)
        if source.text[offset : offset + 1].isdigit():
            return _HEXADECIMAL.match(source.text, offset) is not None
        return value > 0xFF and value & (value + 1) == 0

    def is_empty_assembly(self, statement: Node) -> bool:
        source, offset = self.start_of(statement)
        return _EMPTY_ASSEMBLY.match(source.text, offset) is not None
