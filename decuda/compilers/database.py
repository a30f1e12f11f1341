"""Reads a compile_commands.json."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from decuda.source import InputError

# Inside quotes a shell reads \$ as $, which shlex does not. Most CMakes also double the $, for Make.
_ESCAPE = re.compile(r"\\(?:(\$)\$?|(`)|.)", re.DOTALL)


class Entry(NamedTuple):
    file: str
    words: list[str]
    directory: str


def read_entries(path: str) -> Iterator[Entry]:
    for number, entry in enumerate(_records(path), 1):
        try:
            directory = os.path.join(os.path.dirname(path), entry.get("directory", ""))
            file = os.path.join(directory, entry["file"])
            words = list(map(str, entry.get("arguments") or _split(entry["command"] or "")))
            if not words:
                raise ValueError("it is empty")
        except KeyError as missing:
            raise InputError(path, f"entry {number} has no {missing}") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(path, f"entry {number} is not a compile command: {error}") from None
        yield Entry(file, words, directory)


def _split(command: str) -> list[str]:
    return shlex.split(_ESCAPE.sub(lambda escape: escape[1] or escape[2] or escape[0], command))


def _records(path: str) -> list[dict[str, str]]:
    try:
        with open(path, "rb") as stream:
            records = json.loads(os.fsdecode(stream.read()).removeprefix("\ufeff"), strict=False)
    except OSError as error:
        raise InputError(path, f"cannot read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise InputError(path, f"not JSON: {error.msg}", error.lineno) from None
    if not isinstance(records, list):
        raise InputError(path, "expected a list of compile commands")
    return records
