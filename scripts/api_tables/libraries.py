"""The parts of CUDA, one to a table: where each is declared and how AMD spells its names."""

import re
from pathlib import Path
from typing import NamedTuple


class Library(NamedTuple):
    table: str
    cuda_headers: tuple[str, ...]
    hip_headers: tuple[str, ...]
    names: str  # matches the names that belong to it
    respellings: tuple[tuple[str, str], ...] = ()  # patterns and replacements, the likeliest first
    families: tuple[tuple[str, str], ...] = ()  # patterns and families; the table's name is the default
    on_device: bool = False
    files: str = ""  # matches the file that first declares a name, where the name alone cannot tell

    @property
    def is_part_of_hip(self) -> bool:
        return self.table in ("runtime", "device", "half", "maths", "driver", "nvrtc")

    def holds(self, name: str, file: Path) -> bool:
        return bool(re.fullmatch(self.names, name) and re.search(self.files, file.name))

    def family_of(self, name: str) -> str:
        return next((family for pattern, family in self.families if re.search(pattern, name)), self.table)


_HOST_FAMILIES = (
    (r"^cudaError", "runtime"),
    (r"(?i)graphics|^cu(da)?_?(E?GL(?!obal)|VDPAU)", "graphics"),
    (r"(?i)graph|user_?object|capture|kernel_?node", "graphs"),
    (r"(?<!CON)(Tex|TEX|CUtex)", "textures"),
    (r"(?i)surf|array|channel|resource_?(desc|type|view)|res_?view", "textures"),
    (r"(?i)(address|filter|read|boundary)_?mode", "textures"),
)
_VECTOR = r"(make_)?(u?(char|short|int|long|longlong)|float|double)[1-4](_(16|32)a)?|dim3"
_ATOMIC = r"atomic[A-Z]\w+"
_WARP = r"warpSize|__(shfl|ballot|any|all|uni|match|reduce)(_\w+)?|__(activemask|syncwarp)"
_TEXTURE = r"(tex|surf)(\dD|Cubemap)\w*"
_PRIVATE = r"_|[A-Z]|nv(?!_bswap)|cuda|internal|u128|dv$|float_simpl|h..._internal|assert|builtin"
_INTRINSIC = rf"__(?!{_PRIVATE})\w*[^_]"
# CUDA's additions to <math.h>, without the names that programs are likely to use for themselves.
_MATHS = (
    r"(r(sqrt|cbrt|hypot)|(sin|cos|sincos)pi|erfc?inv|erfcx|normcdf(inv)?|r?norm[34]d|cyl_bessel_i[01])f?"
    r"|fdividef|(u|ll|ull)(min|max)"
)
_HALF_MATHS = r"h2?(ceil|cos|exp|exp10|exp2|floor|log|log10|log2|rcp|rint|rsqrt|sin|sqrt|tanh|trunc)"
_CU_TO_HIP = ((r"^cu(da)?", "hip"), (r"^CU", "HIP"))

LIBRARIES = (
    Library(
        "runtime",
        ("cuda_runtime.h", "cuda_profiler_api.h"),
        ("decuda/hip/runtime.hpp",),
        rf"(make_)?cuda(?!Xt|LibXt)[A-Z]\w+|CUDA_(R|C|IPC)_\w+|libraryPropertyType(_t)?|{_VECTOR}",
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
        (),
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
        files=r"^(crt|device|math|sm_|surface|texture|common|cudacc)",
    ),
    Library(
        "half",
        ("cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h"),
        ("hip/hip_fp16.h",),
        rf"{_INTRINSIC}|{_HALF_MATHS}|(__)?nv_(bfloat16|half|fp8|cvt|saturation)\w*|__NV_(E\dM\d|\w*SAT\w*)"
        r"|make_(half2|bfloat162)|CUDART_\w+_(FP|BF)16",
        (
            (r"^(__)?nv_half", "__half"),
            (r"^__nv_(?!bfloat)", "__hip_"),
            (r"^__NV_", "__HIP_"),
            (r"^CUDART", "HIPRT"),
        ),
        ((r"(?i)fp8|_E\dM\d|SAT\w*$", "fp8"), (r"(?i)bfloat|bf16", "bfloat16")),
        on_device=True,
        files=r"fp16|bf16|fp8",
    ),
    Library(
        "maths",
        ("cuComplex.h", "math_constants.h"),
        ("hip/hip_complex.h", "decuda/device/math_constants.hpp"),
        r"(make_)?cu(Float|Double)?Complex\w*|cuC(real|imag|onj|add|sub|mul|div|abs|fma)f?|CUDART_(?!VERSION|CB|DEV|API)\w+",
        ((r"cu", "hip"),),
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
            (r"^CU(?!DA)", "HIP"),
            (r"^CU(DA)?", "hip"),
            (r"^CU_?(ctx|context)", "hipCtx"),
            (r"^cuMemHost", "hipHost"),
            (r"^CU_DEVICE_ATTRIBUTE_MAXIMUM", "hipDeviceAttributeMax"),
            (r"^CU_MEM_ALLOC_", "hipMemAllocation"),
            (r"^CU_SHARED_MEM_CONFIG_(.*)_BANK_SIZE", r"hipSharedMemBankSize\1"),
            (r"^CU_JIT_", "hipJitOption"),
            (r"^CU_CTX_SCHED", "hipDeviceSchedule"),
            (r"^CU_CTX", "hipDevice"),
            (r"^CU_FUNC_CACHE", "hipFuncCache"),
            (r"^CU_MEMHOSTALLOC", "hipHostMalloc"),
            (r"^CU_MEMHOSTREGISTER", "hipHostRegister"),
            (r"^CU_DEVICE_P2P_ATTRIBUTE", "hipDevP2PAttr"),
        ),
    ),
    Library("nvrtc", ("nvrtc.h",), ("hip/hiprtc.h",), r"(?i)nvrtc\w+", ((r"^nv", "hip"), (r"^NV", "HIP"))),
    Library(
        "cublas",
        ("cublas_v2.h", "cublasLt.h", "cublasXt.h"),
        ("decuda/hip/blas.hpp", "decuda/hip/blas_lt.hpp"),
        r"(?i)cublas\w+",
        # ROCm 7 has dropped the names with _v2, and under HIPBLAS_V2 the plain ones mean the same.
        ((r"^cu(.*)_v2(_64)?$", r"hip\1\2"), *_CU_TO_HIP),
    ),
    Library(
        "cufft",
        ("cufft.h", "cufftXt.h"),
        ("hipfft/hipfft.h", "hipfft/hipfftXt.h"),
        r"(?i)cufft\w+|cuda(Lib)?Xt\w+",
        _CU_TO_HIP,
    ),
    Library(
        "curand",
        ("curand.h", "curand_kernel.h"),
        ("hiprand/hiprand.h", "hiprand/hiprand_kernel.h"),
        r"(?i)curand\w*",
        _CU_TO_HIP,
    ),
    Library("cusparse", ("cusparse.h",), ("hipsparse/hipsparse.h",), r"(?i)cusparse\w+", _CU_TO_HIP),
    Library(
        "cusolver",
        ("cusolverDn.h", "cusolverSp.h", "cusolverRf.h", "cusolverSp_LOWLEVEL_PREVIEW.h"),
        ("decuda/hip/blas.hpp", "hipsparse/hipsparse.h", "hipsolver/hipsolver.h"),
        r"(?i)cusolver\w+|(syevj|gesvdj)Info_t",
        (*_CU_TO_HIP, (r"^(?=syevj|gesvdj)", "hipsolver")),
    ),
    Library("nccl", ("nccl.h",), ("rccl/rccl.h",), r"(?i)nccl\w+"),
    Library(
        "nvtx",
        ("nvtx3/nvToolsExt.h",),
        ("roctracer/roctx.h",),
        r"nvtx(?!Impl|Init|Ext|Etbl|Glob)[A-Z]\w+",
        ((r"^nv", "roc"),),
    ),
)

# Only their headers have rows: every name is in the library's namespace.
TEMPLATE_LIBRARIES = {
    "thrust": ("thrust/*.h", "thrust/[!d]*/*.h", "thrust/system/cuda/*.h"),
    "cub": ("cub/*.cuh", "cub/[!ad]*/*.cuh", "cub/device/*.cuh"),
    "libcu++": ("cuda/[a-z]*", "cuda/std/[a-z]*"),
}
