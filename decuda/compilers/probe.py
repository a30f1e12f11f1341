"""Ask the compiler of the host code where it looks for headers, and which macros it predefines.

Device code is parsed apart from host code, and must see what that compiler sees with the same flags.
"""

import os
import re
from collections.abc import Sequence
from functools import cache

from decuda.compiler_flags import (
    SEARCH_PATH_VARIABLES,
    flags_from_environment,
    flags_of_the_preprocessor,
    split_command,
    with_compiler_flags,
    with_least_standard,
)
from decuda.options import DEFAULT_OPTIONS, Compiler, Options, Target
from decuda.source import InputError

_USUAL_COMPILERS = ("c++", "g++", "clang++")
_SEARCH_LIST = r"(?m)^#include <\.\.\.> search starts here:\n((?: .*\n)*)"
_DEFINITION = r"(?m)^#define (\w+)(?: (.*))?$"


def as_compiled(options: Options, target: Target, words: Sequence[str] = (), directory: str = "") -> Options:
    """`options` plus all that the compiler, run in `directory` with `words`, would add to them."""
    words = [*words, *flags_from_environment()]
    resolved = with_compiler_flags(options, words, directory)
    has_standard = options.standard != DEFAULT_OPTIONS.standard or any(
        word.startswith(("-std=", "--std")) for word in words
    )
    flags = with_least_standard([f"-std={resolved.standard if has_standard else 'gnu++17'}"])
    flags += (f"-I{os.path.abspath(path)}" for path in options.include_directories)
    resolved = resolved._replace(preprocessor_flags=(*flags, *flags_of_the_preprocessor(words, directory)))
    # HIP's compiler reads both halves. It is asked only if a kernel is lowered after all; see `probed`.
    return resolved if target is Target.HIP else probed(resolved, target)


def probed(options: Options, target: Target) -> Options:
    """Asks the compiler, unless that has been done."""
    if options.probed:
        return options
    return options._replace(probed=_probe(options.compiler, target, *options.preprocessor_flags))


@cache
def _probe(command: str, target: Target, standard: str = "-std=gnu++17", *flags: str) -> Compiler | None:
    if command:
        return _ask([*split_command(command), standard, *flags])
    import shutil

    preferred = (os.environ.get("CXX", ""), "icpx" if target is Target.SYCL else "")
    candidates = filter(None, map(split_command, (*preferred, *_USUAL_COMPILERS)))
    guess = next((words for words in candidates if shutil.which(words[0])), None)
    if guess is None:
        return None
    try:
        return _ask([*guess, standard, *flags])
    except InputError:
        # The flags are another compiler's. The host file refuses to compile if that changes the kernels.
        return _ask([*guess, standard])


def _ask(command: list[str]) -> Compiler:
    import shutil
    import subprocess

    environment = {name: value for name, value in os.environ.items() if name not in SEARCH_PATH_VARIABLES}
    try:
        done = subprocess.run(
            [*command, "-E", "-v", "-dM", "-x", "c++", os.devnull],
            capture_output=True,
            env=environment | {"LC_ALL": "C"},
        )
    except OSError as error:
        raise InputError(command[0], f"cannot run this compiler: {error.strerror}") from None
    log = os.fsdecode(done.stderr)
    search_list = re.search(_SEARCH_LIST, log)
    if done.returncode != 0 or not search_list:
        complaint = next((line for line in log.splitlines() if "error" in line), "it is not GCC or Clang")
        raise InputError(command[0], f"cannot learn this compiler's search path and macros: {complaint}")
    return Compiler(
        shutil.which(command[0]) or command[0],
        tuple(os.path.realpath(line[1:]) for line in search_list[1].splitlines()),
        tuple(sorted(re.findall(_DEFINITION, os.fsdecode(done.stdout)))),
    )
