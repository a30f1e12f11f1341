"""Each file's flags, from the nvcc and host command lines of a compile_commands.json."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple

from decuda.compiler_flags import words_in_file
from decuda.source import InputError

# nvcc reads a comma in the value of one of these as a separator.
_LIST_FLAGS = {
    "-I": "-I",
    "--include-path": "-I",
    "-isystem": "-isystem",
    "--system-include": "-isystem",
    "-D": "-D",
    "--define-macro": "-D",
    "-U": "-U",
    "--undefine-macro": "-U",
    "-include": "-include",
    "--pre-include": "-include",
}
_OPTION_FILE_FLAGS = ("-optf", "--options-file")
_HOST_FLAGS = ("-Xcompiler", "--compiler-options")


class CompileCommand(NamedTuple):
    flags: tuple[str, ...] = ()  # as GCC would spell them
    directory: str = ""


def read_compile_commands(path: str) -> dict[str, CompileCommand]:
    """By the source's real path. Of several commands for one file, the first counts."""
    by_file: dict[str, CompileCommand] = {}
    for number, entry in enumerate(_entries(path), 1):
        try:
            directory = os.path.join(os.path.dirname(path), entry.get("directory", ""))
            file = os.path.realpath(os.path.join(directory, entry["file"]))
            words = list(map(str, entry.get("arguments") or shlex.split(entry["command"] or "")))
            if not words:
                raise ValueError("it is empty")
            is_nvcc = any(os.path.basename(word).startswith("nvcc") for word in words[:2])
            flags = tuple(_from_nvcc(iter(words), directory) if is_nvcc else words)
        except KeyError as missing:
            raise InputError(path, f"entry {number} has no {missing}") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(path, f"entry {number} is not a compile command: {error}") from None
        by_file.setdefault(file, CompileCommand(flags, directory))
    if by_file and not any(map(os.path.exists, by_file)):
        raise InputError(
            path, f"none of its sources exists, such as {min(by_file)}; was it written elsewhere?"
        )
    return by_file


def _entries(path: str) -> list[dict[str, str]]:
    try:
        with open(path, "rb") as stream:
            entries = json.load(stream)
    except OSError as error:
        raise InputError(path, f"cannot read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise InputError(path, f"not JSON: {error.msg}", error.lineno) from None
    except UnicodeError as error:
        raise InputError(path, f"not JSON: {error}") from None
    if not isinstance(entries, list):
        raise InputError(path, "expected a list of compile commands")
    return entries


def _from_nvcc(words: Iterator[str], directory: str, depth: int = 0) -> Iterator[str]:
    for word in words:
        flag, equals, value = word.partition("=")
        if flag in (*_LIST_FLAGS, *_OPTION_FILE_FLAGS, *_HOST_FLAGS):
            for item in _split_list(value if equals else next(words, "")):
                if flag in _OPTION_FILE_FLAGS:
                    inner = words_in_file(os.path.join(directory, item), depth)
                    yield from _from_nvcc(iter(inner), directory, depth + 1)
                else:
                    yield from shlex.split(item) if flag in _HOST_FLAGS else (_LIST_FLAGS[flag], item)
        elif word[:2] in _LIST_FLAGS:
            yield from (word[:2] + item for item in _split_list(word[2:]))
        else:
            yield word


def _split_list(value: str) -> list[str]:
    return [item.replace("\\,", ",") for item in re.findall(r'(?:\\,|"[^"]*"|[^,])+', value)]
