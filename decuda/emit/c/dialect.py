"""What differs between the languages that the C printer writes."""

from collections.abc import Callable
from typing import NamedTuple

from decuda.emit.c.helpers import Helpers
from decuda.ir import nodes as ir


class Dialect(NamedTuple):
    is_cpp: bool
    is_keyword: Callable[[str], bool]  # not even a field may have such a name
    is_reserved: Callable[[str], bool]
    intrinsic_call: Callable[[ir.Intrinsic, list[str], Helpers], str]
    kernel_prefix: str
    function_prefix: str
    table_prefix: str
    # Formats that define a shared variable from its `declaration`, `name`, `type` and `alignment`.
    shared: str
    dynamic_shared: str = ""  # empty where the kernel gets that as an argument
    printf: str = "printf"
    helper_terms: tuple[tuple[str, str], ...] = ()  # what the helpers say, and what to say instead
