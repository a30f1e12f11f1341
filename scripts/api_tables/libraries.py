"""The parts of CUDA, one to a table: where each is declared and how AMD spells its names."""

from typing import NamedTuple


class Library(NamedTuple):
    table: str
    cuda_headers: tuple[str, ...]
    hip_headers: tuple[str, ...]
    names: str  # matches the names that belong to it
    respellings: tuple[tuple[str, str], ...] = ()  # patterns and replacements, the likeliest first
    families: tuple[tuple[str, str], ...] = ()  # patterns and families; the table's name is the default
    on_device: bool = False


_HOST_FAMILIES = (
    (r"(?i)graphics|^cu(da)?_?(E?GL(?!obal)|VDPAU)", "graphics"),
    (r"(?i)graph|user_?object|capture|kernel_?node", "graphs"),
    (r"(?<!CON)(Tex|TEX|CUtex)|(?i:surf|array|channel|resource_?(desc|type|view)|res_?view|(address|filter|read|boundary)_?mode)",
     "textures"),
)  # fmt: skip
_VECTOR = r"(make_)?(u?(char|short|int|long|longlong)|float|double)[1-4](_(16|32)a)?|dim3"
_ATOMIC = r"atomic[A-Z]\w+"
_WARP = r"warpSize|__(shfl|ballot|any|all|uni|match|reduce)(_\w+)?|__(activemask|syncwarp)"
_TEXTURE = r"(tex|surf)(\dD|Cubemap)\w*"
_INTRINSIC = (
    r"__(?!_|nv|cuda|internal|u128|dv$|float_simpl|h..._internal|assert|builtin|NV|CUDA|SM_|[A-Z])\w*[^_]"
)
# CUDA's additions to <math.h>, without the names that programs are likely to use for themselves.
_MATHS = (
    r"(r(sqrt|cbrt|hypot)|(sin|cos|sincos)pi|erfc?inv|erfcx|normcdf(inv)?|r?norm[34]d|cyl_bessel_i[01])f?"
    r"|fdividef|u?ll(min|max)"
)
_HALF_MATHS = r"h2?(ceil|cos|exp|exp10|exp2|floor|log|log10|log2|rcp|rint|rsqrt|sin|sqrt|tanh|trunc)"

LIBRARIES = (
    Library(
        "runtime",
        ("cuda_runtime.h", "cuda_profiler_api.h"),
        (),
        rf"(make_)?cuda[A-Z]\w+|CUDA_(R|C|IPC)_\w+|CU(stream|event)_st|libraryPropertyType(_t)?|{_VECTOR}",
        (
            (r"^cudaDevAttr", "hipDeviceAttribute"),
            (r"^cudaDevP2PAttr", "hipDevP2PAttr"),
            (r"^cudaHostAlloc", "hipHostMalloc"),
            (r"^libraryPropertyType", "hipLibraryPropertyType"),
            (r"cuda", "hip"),
            (r"^CUDA", "HIP"),
        ),
        ((rf"^({_VECTOR})$", "vectors"), *_HOST_FAMILIES),
    ),
    Library(
        "device",
        ("cuda_runtime.h",),
        (),
        "|".join((_ATOMIC, _WARP, _TEXTURE, _INTRINSIC, _MATHS)),
        families=(
            (_ATOMIC, "atomics"),
            (rf"^({_WARP})$", "warp"),
            (rf"^{_TEXTURE}", "textures"),
            (rf"^({_MATHS})$", "maths"),
            (r"", "intrinsics"),
        ),
        on_device=True,
    ),
    Library(
        "half",
        ("cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h"),
        ("hip/hip_fp16.h", "hip/hip_bf16.h", "hip/hip_fp8.h"),
        rf"{_INTRINSIC}|{_HALF_MATHS}|(__)?nv_(bfloat16|half|fp8|cvt|saturation)\w*|__NV_(E\dM\d|\w*SAT\w*)"
        r"|make_(half2|bfloat162)|CUDART_\w+_(FP|BF)16",
        (
            (r"^(__)?nv_half", "__half"),
            (r"^(__)?nv_", "__hip_"),
            (r"^__NV_", "__HIP_"),
            (r"^CUDART", "HIPRT"),
        ),
        ((r"(?i)fp8|_E\dM\d|SAT\w*$", "fp8"), (r"(?i)bfloat|bf16", "bfloat16")),
        on_device=True,
    ),
    Library(
        "maths",
        ("cuComplex.h", "math_constants.h"),
        ("hip/hip_complex.h", "hip/hip_math_constants.h"),
        r"(make_)?cu(Float|Double)?Complex\w*|cuC(real|imag|onj|add|sub|mul|div|abs|fma)f?|CUDART_(?!VERSION|CB|DEV)\w+",
        ((r"cu", "hip"), (r"^CUDART", "HIP")),
        ((r"cu", "complex"),),
    ),
    Library(
        "driver",
        ("cuda.h",),
        (),
        r"cu[A-Z]\w+|CU[a-z_]\w+|CUDA_(?!VERSION|CB)\w+",
        (
            (r"^cu", "hipDrv"),
            (r"^cu", "hipModule"),
            (r"^cu", "hip"),
            (r"^CU(DA)?_", "HIP_"),
            (r"^CU", "HIP"),
            (r"^CU(DA)?", "hip"),
            (r"^CU_?(ctx|context)", "hipCtx"),
            (r"^CU_CTX_SCHED", "hipDeviceSchedule"),
            (r"^CU_CTX", "hipDevice"),
            (r"^CU_FUNC_CACHE", "hipFuncCache"),
            (r"^CU_MEMHOSTALLOC", "hipHostMalloc"),
            (r"^CU_MEMHOSTREGISTER", "hipHostRegister"),
            (r"^CU_DEVICE_P2P_ATTRIBUTE", "hipDevP2PAttr"),
        ),
    ),
    Library("nvrtc", ("nvrtc.h",), ("hip/hiprtc.h",), r"(?i)nvrtc\w+", ((r"^nv", "hip"), (r"^NV", "HIP"))),
)
