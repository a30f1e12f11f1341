from tests.support import control_flow


def test_random_control_flow_keeps_its_results_and_no_barrier_diverges(to_opencl, link, oclgrind):
    assert to_opencl(control_flow.program(range(30), depth=3))[1] == []
    done = oclgrind("--build-options", "-cl-opt-disable", link())
    assert (done.stdout, done.stderr) == ("PASS\n", "")


def test_pocl_compiles_predicated_code_correctly(to_opencl, link, pocl):
    to_opencl(control_flow.program(range(100, 106), depth=2))
    assert pocl(link()).stdout == "PASS\n"


def test_uniform_control_flow_is_left_alone(to_opencl):
    kernels, findings = to_opencl("""
        __device__ int rounds(int n) { return n / blockDim.x; }
        __device__ void settle(int times) { while (times--) __syncthreads(); }
        __global__ void k(int* out, const int* sizes, int n) {
            if (blockIdx.x >= n) return;
            int i = threadIdx.x;
            for (; i < n; i += 32) out[i] = 0;
            for (i = 0; i < rounds(sizes[blockIdx.x]); i++) {
                if (threadIdx.x == 0) out[i]++;
                if (i == n) break;
                settle(i);
            }
            if (threadIdx.x > 3) return;
            out[threadIdx.x] = 1;
        }""")
    assert findings == []
    assert "barrier(" in kernels and "bool" not in kernels


def test_a_flag_in_writable_memory_is_not_trusted_to_be_uniform(to_opencl):
    kernels, _ = to_opencl(
        "__global__ void k(int* found) { if (*found) return; __syncthreads(); *found = 1; }"
    )
    assert kernels.index("barrier(") < kernels.index("return;")


def test_barriers_that_might_meet_across_arms_are_reported(to_opencl):
    _, findings = to_opencl("""
        __global__ void k(int* v, int n) {
            if (threadIdx.x < n) { v[0] = 1; __syncthreads(); } else { __syncthreads(); }
            if (n > 1) { v[1] = 1; __syncthreads(); } else { __syncthreads(); v[2] = 1; }
            if (threadIdx.x < n) { __syncthreads(); v[3] = v[4]; } else { v[4] = 1; __syncthreads(); }
        }""")
    assert findings == [(5, "warning", "decuda-paired-barriers")]


def test_waiting_is_reported_but_retrying_is_not(to_opencl):
    _, findings = to_opencl("""
        __global__ void k(int* lock, volatile int* flag) {
            while (atomicCAS(lock, 0, 1) != 0) {}
            int seen;
            do { seen = *flag; __threadfence(); } while (!seen);
            for (int old = 0, found; (found = atomicCAS(lock, old, old * 2)) != old;) old = found;
            for (int i = 0; i < 3; i++) seen = *flag;
            for (int i; (i = atomicAdd(lock, 1)) < seen;) flag[i] = 1;
        }""")
    assert findings == [(3, "warning", "decuda-spin-wait"), (5, "warning", "decuda-spin-wait")]


def test_a_block_fence_orders_a_warp_unless_it_may_be_inside_a_lock(to_opencl):
    source = "__global__ void k(int* v) { v[threadIdx.x] = 1; __threadfence_block(); %s }"
    assert "barrier(" in to_opencl(source % "")[0]
    assert "barrier(" not in to_opencl(source % "atomicExch(v, 0);")[0]


def test_a_hand_over_within_a_warp_gets_its_missing_barrier(to_opencl):
    source = """__global__ void k(int* v) {
        __shared__ int s[32];
        if (threadIdx.x < 16) s[threadIdx.x] = v[threadIdx.x];
        if (threadIdx.x == 0) %s;
    }"""
    assert "barrier(" in to_opencl(source % "*v = s[15]")[0]
    assert "barrier(" not in to_opencl(source % "s[16] = 0")[0]
