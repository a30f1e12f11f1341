"""Identifiers for generated code: the author's own wherever the target allows."""

import re
from collections.abc import Callable, Hashable

_NOT_IDENTIFIER = re.compile(r"[^A-Za-z0-9_]+")


class Namer:
    """Gives each entity a name that is neither reserved nor visible already.

    A nested scope never shadows its parents, so name the outer entities first.
    """

    def __init__(self, is_reserved: Callable[[str], bool], parent: "Namer | None" = None) -> None:
        self._is_reserved = is_reserved
        self._parent = parent
        self._names: dict[Hashable, str] = {}
        self._taken: set[str] = set()
        self._next_number: dict[str, int] = {}

    def scope(self) -> "Namer":
        """A namer for a function or block; its names are free again in its siblings."""
        return Namer(self._is_reserved, self)

    def declare(self, entity: Hashable, wish: str) -> str:
        self._names[entity] = self.fresh(wish)
        return self._names[entity]

    def fresh(self, wish: str) -> str:
        """`wish` as an identifier, with `_` added if it is reserved and `_2`, `_3`... if it is taken."""
        stem = name = as_identifier(wish)
        if self._is_reserved(name):
            # Whole families can be reserved by their prefix, such as the names that start with `__`.
            stem = name = next(
                spelling
                for spelling in (f"{name}_", as_identifier(name.lstrip("_")), f"user_{name}")
                if not self._is_reserved(spelling)
            )
        while self._is_visible(name) or self._is_reserved(name):
            number = self._next_number[stem] = self._next_number.get(stem, 1) + 1
            name = f"{stem.removesuffix('_')}_{number}"
            if self._is_reserved(name):
                name = f"user_{name}"
        self._taken.add(name)
        return name

    def get(self, entity: Hashable) -> str | None:
        scope = self
        while entity not in scope._names and scope._parent:
            scope = scope._parent
        return scope._names.get(entity)

    def __getitem__(self, entity: Hashable) -> str:
        if name := self.get(entity):
            return name
        raise KeyError(entity)

    def _is_visible(self, name: str) -> bool:
        scope: Namer | None = self
        while scope and name not in scope._taken:
            scope = scope._parent
        return scope is not None


def as_identifier(text: str) -> str:
    """`ns::sum<float, 4>` becomes `ns_sum_float_4`."""
    name = "_".join(filter(None, _NOT_IDENTIFIER.split(text)))
    return f"n{name}" if name[:1].isdigit() else name if name.strip("_") else "unnamed"
