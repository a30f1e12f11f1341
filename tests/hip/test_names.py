"""Every HIP name and header in the API table exists in HIP's real headers."""

from collections import defaultdict

import pytest

from decuda.api.table import DROP, Kind, load_table
from decuda.options import Target
from decuda.targets.hip.lists import newer_names

LIBRARIES = ("cublas", "cufft", "curand", "cusolver", "cusparse", "nccl", "nvtx", "cub", "thrust")


def rows_by_group():
    """One group for each library, and one for each header of ours, which must suffice for its rows."""
    groups = defaultdict(list)
    for row in load_table():
        if row.spelling(Target.HIP) not in (None, DROP) and row.family != "language":
            groups[row.family if row.family in LIBRARIES else row.support_header(Target.HIP) or "hip"].append(
                row
            )
    return groups


def proof_of(row):
    twin = row.spelling(Target.HIP)
    if row.kind in (Kind.MACRO, Kind.QUALIFIER):
        return f"#ifndef {twin}\n#error no {twin}\n#endif"
    if row.kind is Kind.NAMESPACE:
        return f"namespace proof {{ using namespace ::{twin}; }}"
    if not twin.replace("::", "").isidentifier():
        return f"constexpr auto proof_{row.name} = {twin};"
    declaration = f"namespace proof_{row.name} {{ using ::{twin}; }}"
    may_be_a_macro = row.kind is Kind.CONSTANT and twin.isidentifier()
    return f"#ifndef {twin}\n{declaration}\n#endif" if may_be_a_macro else declaration


@pytest.mark.parametrize("group", rows_by_group())
def test_twins_exist(group, check_syntax, has_rocm_6, tmp_path):
    rows = rows_by_group()[group]
    if not has_rocm_6:
        if group in LIBRARIES:
            pytest.skip("scripts/test-hip-6.4 has this library")
        rows = [row for row in rows if row.name not in newer_names()]
    headers = [row.support_header(Target.HIP) for row in rows]
    headers += (row.spelling(Target.HIP) for row in rows if row.kind is Kind.HEADER and "*" not in row.name)
    lines = [
        "#include <decuda/hip/runtime.hpp>",
        *(f"#include <{header}>" for header in dict.fromkeys(headers) if header),
        *(proof_of(row) for row in rows if row.kind is not Kind.HEADER),
    ]
    (tmp_path / "proof.cpp").write_text("\n".join(lines))
    check_syntax(tmp_path / "proof.cpp", "--cuda-host-only", "-w")
