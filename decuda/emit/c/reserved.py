"""The names that OpenCL C, or a compiler of it, keeps for itself."""

import re

_KEYWORDS = re.compile(
    r"""auto|break|case|const|continue|default|do|else|enum|extern|for|goto|if|inline|register|restrict
    |return|signed|sizeof|static|struct|switch|typedef|union|unsigned|void|volatile|while|asm|typeof
    |true|false|global|local|constant|private|generic|kernel|uniform|pipe|complex|imaginary|vec_step
    |(read|write)_only|read_write|defined|kernel_exec
    |(bool|u?char|u?short|u?int|u?long|half|float|double|quad)((2|3|4|8|16)(x\d+)?)?
    |(size|ptrdiff|u?intptr|event|sampler|queue|ndrange|clk_event|reserve_id|image[123]d\w*)_t
    |(__|_[A-Z]|_?cl_|cles_|CLK?_|FLT_|DBL_|HALF_|FP_|M_[A-Z0-9]{1,4}(_|$)|M_SQRT|POCL_|LLVM_|CLANG_|IMG_)\w*
    |(S?CHAR|UCHAR|U?SHRT|U?INT|U?LONG)_(MIN|MAX|BIT)|MAXFLOAT|HUGE_VALF?|INFINITY|NAN|NULL|MAX_WORK_DIM
    |(decuda|DECUDA)_\w*""",
    re.VERBOSE,
)

# With their `f` forms, which a compiler would take for the C library's.
_MATHS = """a?(cos|sin|tan)(h|pi)?|atan2(pi)?|cbrt|ceil|copysign|erfc?|exp(2|10|m1)?|fabs|fdim|floor|fma
    |fmax|fmin|fmod|fract|frexp|hypot|ilogb|ldexp|lgamma(_r)?|log(2|10|1p|b)?|mad|maxmag|minmag|modf|nan
    |nextafter|pow[nr]?|remainder|remquo|rint|rootn|round|r?sqrt|sincos|tgamma|trunc|nearbyint"""

_BUILT_INS = re.compile(
    rf"""(native_|half_)?({_MATHS})f?|(native|half)_(divide|recip)
    |abs(_diff)?|(add|sub|mad)_sat|r?hadd|clamp|c[lt]z|(mad|mul)(_hi|24)|max|min|rotate|upsample|popcount
    |degrees|radians|mix|(smooth)?step|sign|cross|dot|(fast_)?(distance|length|normalize)
    |is(equal|notequal|greater|greaterequal|less|lessequal|lessgreater|finite|inf|nan|normal|(un)?ordered)
    |signbit|any|all|(bit)?select|shuffle2?|printf|prefetch|barrier|(read_|write_)?mem_fence
    |wait_group_events|to_(global|local|private)|main|mem(cpy|move|set|cmp)|abort
    |get_(work_dim|num_\w*groups|fence|(global|local|group|sub_group|max_sub_group|enqueued|image)_\w+)
    |(as|convert)_(u?char|u?short|u?int|u?long|half|float|double|size_t|ptrdiff_t|u?intptr_t)\w*
    |v(load|store)(\d+|a?_half\w*)?|(read|write)_image(f|i|ui|h)|memory_(order|scope)\w*
    |(atomic|atom|async_work_group|work_group|sub_group|intel|amd|arm)_\w+""",
    re.VERBOSE,
)


def is_keyword(name: str) -> bool:
    """Keywords, types and macros: even a field cannot have such a name."""
    return _KEYWORDS.fullmatch(name) is not None


def is_reserved(name: str) -> bool:
    return is_keyword(name) or _BUILT_INS.fullmatch(name) is not None
