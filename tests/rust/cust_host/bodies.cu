struct Body { float3 position; double mass; };
struct Shift { char sign; float4 by; };

__constant__ double gravity = 1;
__device__ unsigned launches;

template <class T>
__global__ void weigh(const Body *bodies, bool doubled, T *total)
{
    extern __shared__ double masses[];
    masses[threadIdx.x] = bodies[blockIdx.x * blockDim.x + threadIdx.x].mass;
    __syncthreads();
    atomicAdd(total, T(masses[blockDim.x - 1 - threadIdx.x] * gravity * (doubled ? 2 : 1)));
}
template __global__ void weigh(const Body *, bool, int *);
template __global__ void weigh(const Body *, bool, float *);

__global__ void move(Body **groups, Shift module, void *stream)
{
    groups[0][threadIdx.y * blockDim.x + threadIdx.x].position.z += module.sign * module.by.w;
}

__global__ void count() { launches++; }
