"""HIP: the same language under other names, and a few places where the same words mean something else."""

from decuda.rewrite.job import Job
from decuda.rewrite.names import ALL_KINDS, rename
from decuda.targets.hip.assignments import adapt_assignments
from decuda.targets.hip.child_launches import Family, call_runtime_in_kernels
from decuda.targets.hip.differences import report_differences
from decuda.targets.hip.errors import keep_last_error, survive_failed_asserts
from decuda.targets.hip.indices import make_indices_numbers
from decuda.targets.hip.launches import rewrite_launches
from decuda.targets.hip.leniency import accept_what_nvcc_accepts
from decuda.targets.hip.members import rename_members
from decuda.targets.hip.namespaces import report_missing_members
from decuda.targets.hip.overloads import reconcile_overloads
from decuda.targets.hip.passes import reconcile_passes
from decuda.targets.hip.printf import count_printf_arguments
from decuda.targets.hip.scheduling import schedule_threads
from decuda.targets.hip.shared import skip_shared_constructors
from decuda.targets.hip.shifts import clamp_shifts
from decuda.targets.hip.vectors import use_cuda_vector_types


def translate(job: Job) -> None:
    if job.is_standard_cpp:
        return
    use_cuda_vector_types(job)
    family = Family(job)
    rename(job, ALL_KINDS, kept=call_runtime_in_kernels(job, family))
    rewrite_launches(job, family)
    reconcile_overloads(job)
    make_indices_numbers(job)
    clamp_shifts(job)
    count_printf_arguments(job)
    keep_last_error(job)
    survive_failed_asserts(job)
    adapt_assignments(job)
    rename_members(job)
    accept_what_nvcc_accepts(job)
    skip_shared_constructors(job)
    reconcile_passes(job)
    schedule_threads(job)
    report_differences(job, family)
    report_missing_members(job)
