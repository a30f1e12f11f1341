"""The lists of names that scripts/api_tables derives beside the API table."""

import os
from functools import cache


def newer_names() -> frozenset[str]:
    return _read("newer_names.txt")


def missing_members() -> frozenset[str]:
    return _read("missing_members.txt")


@cache
def _read(name: str) -> frozenset[str]:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="ascii") as stream:
        return frozenset(stream.read().splitlines()[1:])
