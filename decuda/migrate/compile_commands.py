"""Each file's flags, from the nvcc and host command lines of a compile_commands.json."""

import json
import os
import re
import shlex
from collections.abc import Iterable, Iterator

from decuda.compiler_flags import with_compiler_flags
from decuda.options import Options
from decuda.source import InputError, SourceFile

_DEEPEST_OPTION_FILE = 10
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


def read_compile_commands(path: str, options: Options) -> dict[str, Options]:
    """Options by real path. Of several commands for one file, the first counts."""
    by_file: dict[str, Options] = {}
    for number, entry in enumerate(_entries(path), 1):
        try:
            directory = os.path.join(os.path.dirname(path), entry.get("directory", ""))
            file = os.path.realpath(os.path.join(directory, entry["file"]))
            words = list(map(str, entry.get("arguments") or shlex.split(entry["command"])))
            is_nvcc = any(os.path.basename(word).startswith("nvcc") for word in words[:2])
            flags = list(_plain_flags(iter(words), directory, is_nvcc, 0))
        except KeyError as missing:
            raise InputError(path, f"entry {number} has no {missing}") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(path, f"entry {number} is not a compile command: {error}") from None
        by_file.setdefault(file, with_compiler_flags(options, flags, directory))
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


def _plain_flags(words: Iterator[str], directory: str, is_nvcc: bool, depth: int) -> Iterator[str]:
    """The words of a command as GCC would spell them, with option files read."""
    for word in words:
        flag, equals, value = word.partition("=")
        if word.startswith("@"):
            yield from _from_files([word[1:]], directory, is_nvcc, depth)
        elif not is_nvcc:
            yield word
        elif flag in (*_LIST_FLAGS, *_OPTION_FILE_FLAGS, *_HOST_FLAGS):
            items = _split_list(value if equals else next(words, ""))
            if flag in _OPTION_FILE_FLAGS:
                yield from _from_files(items, directory, is_nvcc, depth)
            elif flag in _HOST_FLAGS:
                yield from (part for item in items for part in shlex.split(item))
            else:
                yield from (part for item in items for part in (_LIST_FLAGS[flag], item))
        elif word[:2] in _LIST_FLAGS:
            yield from (word[:2] + item for item in _split_list(word[2:]))
        else:
            yield word


def _from_files(names: Iterable[str], directory: str, is_nvcc: bool, depth: int) -> Iterator[str]:
    for path in (os.path.join(directory, name) for name in names):
        if depth > _DEEPEST_OPTION_FILE:
            raise InputError(path, "option files include each other without end")
        words = shlex.split(os.fsdecode(SourceFile.read(path).data))
        yield from _plain_flags(iter(words), directory, is_nvcc, depth + 1)


def _split_list(value: str) -> list[str]:
    return [item.replace("\\,", ",") for item in re.findall(r'(?:\\,|"[^"]*"|[^,])+', value)]
