def test_uniform_control_flow_is_left_alone(to_opencl):
    kernels, findings = to_opencl("""
        __device__ int rounds(int n) { return n / blockDim.x; }
        __device__ void settle(int times) { while (times--) __syncthreads(); }
        __global__ void k(int* out, const int* sizes, int n) {
            if (blockIdx.x >= n) return;
            int i = threadIdx.x;
            for (; i < n; i += 32) out[i] = 0;
            __syncthreads();
            for (i = 0; i < rounds(sizes[blockIdx.x]); i++) {
                if (threadIdx.x == 0) out[i]++;
                if (i == n) break;
                settle(i);
            }
            __syncthreads();
            if (threadIdx.x > 3) return;
            out[threadIdx.x] = 1;
        }""")
    assert findings == []
    usual = kernels[kernels.index("static int rounds(") :].partition("DECUDA_CAREFUL")[0]
    assert "barrier(" in usual and "bool" not in usual


def test_a_flag_in_writable_memory_is_not_trusted_to_be_uniform(to_opencl):
    kernels, _ = to_opencl(
        "__global__ void k(int* found) { if (*found) return; __syncthreads(); *found = 1; }"
    )
    assert kernels.index("barrier(") < kernels.index("return;")


def test_a_hand_over_within_a_warp_gets_its_missing_barrier(to_opencl):
    source = """__global__ void k(int* v) {
        __shared__ int s[32];
        if (threadIdx.x < 16) s[threadIdx.x] = v[threadIdx.x];
        if (threadIdx.x == 0) %s;
    }"""
    assert "barrier(" in to_opencl(source % "*v = s[15]")[0]
    assert "barrier(" not in to_opencl(source % "s[16] = 0")[0]
