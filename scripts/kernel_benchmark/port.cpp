// The kernels of kernels.cu, as a person would port them to SYCL.
#include <sycl/sycl.hpp>
#include <vector>

sycl::queue queue{sycl::property::queue::in_order()};

template <class T>
struct Buffer {
    T* data;
    size_t count;

    explicit Buffer(const std::vector<T>& values)
        : data(sycl::malloc_device<T>(values.size(), queue)), count(values.size()) {
        queue.copy(values.data(), data, count).wait();
    }
    Buffer(const Buffer&) = delete;
    ~Buffer() { sycl::free(data, queue); }
    operator T*() const { return data; }

    std::vector<T> read() const {
        std::vector<T> values(count);
        queue.copy(data, values.data(), count).wait();
        return values;
    }
};

void finish() { queue.wait(); }

using Item = sycl::nd_item<1>;
using Point = sycl::nd_item<2>;

struct alignas(16) float4 {
    float x, y, z, w;
};

sycl::nd_range<1> line(size_t threads, size_t block) { return {threads, block}; }
sycl::nd_range<2> plane(size_t height, size_t width, size_t rows, size_t columns) {
    return {{height, width}, {rows, columns}};
}

// The body also takes the work-group's memory.
template <class T, int Dimensions, class Body>
void with_local(sycl::nd_range<Dimensions> range, size_t count, Body body) {
    queue.submit([&](sycl::handler& handler) {
        const sycl::local_accessor<T> local(count, handler);
        handler.parallel_for(range, [=](sycl::nd_item<Dimensions> item) { body(item, local); });
    });
}

template <int Dimensions>
void sync(sycl::nd_item<Dimensions> item) { item.barrier(sycl::access::fence_space::local_space); }

void saxpy(float* x, float* y, float* out, float a, int n) {
    queue.parallel_for(line(n, 256), [=](Item item) {
        int i = item.get_global_id(0);
        if (i < n) out[i] = a * x[i] + y[i];
    });
}

void scale_vectors(float* from, float* to, float a, int n) {
    float4 *in = (float4*)from, *out = (float4*)to;
    queue.parallel_for(line(n / 4, 256), [=](Item item) {
        for (int i = item.get_global_id(0); i < n; i += item.get_global_range(0)) {
            float4 v = in[i];
            out[i] = {a * v.x, a * v.y + 1, a * v.z + 2, a * v.w + 3};
        }
    });
}

void maths(float* x, float* y, float* out, int n) {
    queue.parallel_for(line(n, 256), [=](Item item) {
        int i = item.get_global_id(0);
        if (i >= n) return;
        out[i] = sycl::exp(-x[i]) * sycl::log(y[i]) + sycl::sin(x[i]) / sycl::sqrt(y[i]);
    });
}

void stencil(float* in, float* out, int n) {
    queue.parallel_for(plane(n, n, 8, 32), [=](Point item) {
        int x = item.get_global_id(1), y = item.get_global_id(0);
        if (x > 0 && y > 0 && x < n - 1 && y < n - 1) {
            int i = y * n + x;
            out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - n] + in[i + n]);
        }
    });
}

void transpose(float* in, float* out, int n) {
    with_local<float>(plane(n / 4, n, 8, 32), 32 * 33, [=](Point item, auto tile) {
        int x = item.get_local_id(1), y = item.get_local_id(0);
        int left = item.get_group(1) * 32, top = item.get_group(0) * 32;
        for (int j = 0; j < 32; j += 8) tile[(y + j) * 33 + x] = in[(top + y + j) * n + left + x];
        sync(item);
        for (int j = 0; j < 32; j += 8) out[(left + y + j) * n + top + x] = tile[x * 33 + y + j];
    });
}

void plain_product(float* a, float* b, float* c, int n) {
    queue.parallel_for(plane(n, n, 16, 16), [=](Point item) {
        int x = item.get_global_id(1), y = item.get_global_id(0);
        float sum = 0;
        for (int k = 0; k < n; k++) sum += a[y * n + k] * b[k * n + x];
        c[y * n + x] = sum;
    });
}

void tiled_product(float* a, float* b, float* c, int n) {
    with_local<float>(plane(n, n, 16, 16), 512, [=](Point item, auto tiles) {
        int tx = item.get_local_id(1), ty = item.get_local_id(0), x = item.get_global_id(1), y = item.get_global_id(0);
        float sum = 0;
        for (int start = 0; start < n; start += 16) {
            tiles[ty * 16 + tx] = a[y * n + start + tx];
            tiles[256 + ty * 16 + tx] = b[(start + ty) * n + x];
            sync(item);
            for (int k = 0; k < 16; k++) sum += tiles[ty * 16 + k] * tiles[256 + k * 16 + tx];
            sync(item);
        }
        c[y * n + x] = sum;
    });
}

void tree_sum(int* in, int* sums, int n) {
    with_local<int>(line(n, 256), 256, [=](Item item, auto partial) {
        unsigned t = item.get_local_id(0);
        partial[t] = in[item.get_global_id(0)];
        sync(item);
        for (unsigned half = item.get_local_range(0) / 2; half > 0; half >>= 1) {
            if (t < half) partial[t] += partial[t + half];
            sync(item);
        }
        if (t == 0) sums[item.get_group(0)] = partial[0];
    });
}

int warp_sum(Item item, int value) {
    for (int distance = 16; distance > 0; distance /= 2)
        value += sycl::shift_group_left(item.get_sub_group(), value, distance);
    return value;
}

void shuffle_sum(int* in, int* sums, int n) {
    queue.submit([&](sycl::handler& handler) {
        const sycl::local_accessor<int> partial(8, handler);
        handler.parallel_for(line(n, 256), [=](Item item) [[sycl::reqd_sub_group_size(32)]] {
            int t = item.get_local_id(0), sum = warp_sum(item, in[item.get_global_id(0)]);
            if (t % 32 == 0) partial[t / 32] = sum;
            sync(item);
            if (t < 32) {
                sum = warp_sum(item, t < 8 ? partial[t] : 0);
                if (t == 0) sums[item.get_group(0)] = sum;
            }
        });
    });
}

void scan(int* in, int* out, int n) {
    with_local<int>(line(n, 256), 256, [=](Item item, auto partial) {
        int t = item.get_local_id(0), i = item.get_global_id(0);
        partial[t] = in[i];
        sync(item);
        for (int distance = 1; distance < 256; distance *= 2) {
            int before = t >= distance ? partial[t - distance] : 0;
            sync(item);
            partial[t] += before;
            sync(item);
        }
        out[i] = partial[t];
    });
}

template <sycl::memory_scope Scope, sycl::access::address_space Space>
using Atomic = sycl::atomic_ref<int, sycl::memory_order::relaxed, Scope, Space>;

void histogram(int* in, int* bins, int n) {
    using sycl::memory_scope, sycl::access::address_space;
    with_local<int>(line(n / 16, 256), 256, [=](Item item, auto counts) {
        int t = item.get_local_id(0);
        counts[t] = 0;
        sync(item);
        for (int i = item.get_global_id(0); i < n; i += item.get_global_range(0))
            Atomic<memory_scope::work_group, address_space::local_space>(counts[in[i]]).fetch_add(1);
        sync(item);
        Atomic<memory_scope::device, address_space::global_space>(bins[t]).fetch_add(counts[t]);
    });
}

void bitonic_sort(int* in, int* out, int n) {
    with_local<int>(line(n, 256), 256, [=](Item item, auto keys) {
        int t = item.get_local_id(0), i = item.get_global_id(0);
        keys[t] = in[i];
        sync(item);
        for (int run = 2; run <= 256; run *= 2) {
            for (int distance = run / 2; distance > 0; distance /= 2) {
                int other = t ^ distance;
                if (other > t) {
                    int low = keys[t], high = keys[other];
                    if ((low > high) == ((t & run) == 0)) keys[t] = high, keys[other] = low;
                }
                sync(item);
            }
        }
        out[i] = keys[t];
    });
}

float pull(const float4& on, const float4& by) {
    float x = by.x - on.x, y = by.y - on.y, z = by.z - on.z, inverse = sycl::rsqrt(x * x + y * y + z * z + 0.01f);
    return (x + y + z) * by.w * inverse * inverse * inverse;
}

void n_body(float* numbers, float* pulls, int n) {
    const float4* bodies = (float4*)numbers;
    with_local<float4>(line(n, 128), 128, [=](Item item, auto tile) {
        int t = item.get_local_id(0), i = item.get_global_id(0);
        float4 own = bodies[i];
        float sum = 0;
        for (int start = 0; start < n; start += 128) {
            tile[t] = bodies[start + t];
            sync(item);
            for (int j = 0; j < 128; j++) sum += pull(own, tile[j]);
            sync(item);
        }
        pulls[i] = sum;
    });
}

void sparse_product(int* starts, int* columns, float* values, float* in, float* out, int n) {
    queue.parallel_for(line(n, 128), [=](Item item) {
        int row = item.get_global_id(0);
        float sum = 0;
        for (int k = starts[row]; k < starts[row + 1]; k++) sum += values[k] * in[columns[k]];
        out[row] = sum;
    });
}

void collatz(int* steps, int n) {
    queue.parallel_for(line(n, 256), [=](Item item) {
        unsigned i = item.get_global_id(0), value = i + 1;
        int count = 0;
        for (; value > 1 && count < 200; count++) value = value % 2 ? 3 * value + 1 : value / 2;
        steps[i] = count;
    });
}

void nothing(int* count, int launch) {
    queue.parallel_for(line(32, 32), [=](Item item) {
        if (launch == 9999 && item.get_local_id(0) == 0) ++*count;
    });
}

#include "workloads.hpp"
