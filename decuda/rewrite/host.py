"""The C++ host side of the targets whose kernels are printed in another language: OpenCL and Rust."""

from decuda.rewrite.closures import Closures, fix_capture_orders, mark_closures
from decuda.rewrite.device_code import DeviceCode
from decuda.rewrite.job import Job
from decuda.rewrite.kernel_pointers import keep_kernel_types
from decuda.rewrite.launches import launch_by_call
from decuda.rewrite.libraries import report_missing_library_names
from decuda.rewrite.names import HOST_KINDS, rename
from decuda.rewrite.registration import register_device_code
from decuda.rewrite.shadows import keep_variables_as_symbols
from decuda.rewrite.stubs import replace_device_bodies
from decuda.rewrite.texture_references import keep_texture_references


def write_host_side(job: Job, code: DeviceCode) -> None:
    register_device_code(job, code, rewrite_host_code(job, code))


def rewrite_host_code(job: Job, code: DeviceCode) -> Closures:
    rename(job, HOST_KINDS)
    report_missing_library_names(job)
    launch_by_call(job)
    keep_kernel_types(job)
    replace_device_bodies(job, code.kernels)
    keep_variables_as_symbols(job)
    keep_texture_references(job)
    closures = mark_closures(job)
    fix_capture_orders(job, code.capture_orders)
    return closures
