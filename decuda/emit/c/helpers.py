"""The functions of helpers.c, which a program gets only if it uses them.

Blank lines separate the helpers, and `$name` marks what varies between the instances of one.
"""

import re
from functools import cache
from importlib.resources import files
from string import Template

_NAME = re.compile(r"\bdecuda_([\w${}]+)\(")


@cache
def _templates() -> dict[str, str]:
    """By name, less its prefix and its varying parts."""
    texts = files(__package__).joinpath("helpers.c").read_text("ascii").strip().split("\n\n")
    return {_named_in(text)[0]: text for text in texts}


def _named_in(template: str) -> list[str]:
    """The helper, and then those that it calls."""
    return [name.partition("_$")[0] for name in _NAME.findall(template)]


class Helpers:
    def __init__(self, prefix: str, terms: tuple[tuple[str, str], ...]) -> None:
        """The helpers are written in OpenCL C. Another dialect replaces `terms`."""
        self._prefix, self._terms = prefix, dict(terms)
        self._definitions: dict[str, str] = {}

    def use(self, helper: str, **parts: str) -> str:
        """Returns the name to call."""
        template = _templates()[helper]
        text = Template(template).substitute(parts)
        name = _NAME.findall(text)[0]
        if name not in self._definitions:
            for callee in _named_in(template)[1:]:
                self.use(callee, **parts)
            if self._terms:
                text = re.sub("|".join(map(re.escape, self._terms)), lambda term: self._terms[term[0]], text)
            self._definitions[name] = re.sub(
                r"^(?!//)", f"{self._prefix} ", text, count=1, flags=re.MULTILINE
            )
        return f"decuda_{name}"

    @property
    def definitions(self) -> list[str]:
        """Each after those that it calls."""
        return list(self._definitions.values())
