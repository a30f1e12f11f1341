// Mipmaps, cubemaps and gathers; and the texture references that CUDA 12 removed.
#include "../check.cuh"

#if defined(DECUDA_TARGET_SYCL) || defined(DECUDA_TARGET_OPENCL) || defined(DECUDA_TARGET_RUST)
#define HAS_REFERENCES
texture<int> numbers;
texture<uchar2, cudaTextureType2D, cudaReadModeNormalizedFloat> shades;
surface<void, cudaSurfaceType2D> canvas;

__device__ int number(int index) { return tex1Dfetch(numbers, index); }
__global__ void paint() { surf2Dwrite(make_uchar2(255 * threadIdx.x, 51), canvas, 2 * threadIdx.x, 0); }
__global__ void look(int* failed_line, int first, float middle) {
    CHECK(number(0) == first && number(1) == first + 1 && number(2) == 0);
    const float2 shade = tex2D(shades, 1.0f, 0.5f);
    CHECK(shade.x == middle && fabsf(shade.y - 0.2f) < 1e-6f);
}

void check_references(int* failed_line) {
    const int values[] = {5, 6, 7, 8};
    int* memory;
    cudaArray_t array;
    cudaMalloc(&memory, 1024);
    cudaMemcpy(memory, values, 8, cudaMemcpyHostToDevice);
    cudaMemcpy(memory + 128, values + 2, 8, cudaMemcpyHostToDevice);
    cudaMallocArray(&array, &shades.channelDesc, 2, 1, cudaArraySurfaceLoadStore);
    cudaBindSurfaceToArray(canvas, array);
    paint<<<1, 2>>>();
    cudaBindTextureToArray(shades, array);
    cudaBindTexture(0, numbers, memory, 8);
    look<<<1, 1>>>(failed_line, 5, 1);
    shades.filterMode = cudaFilterModeLinear;
    cudaBindTexture(NULL, &numbers, memory + 128, &numbers.channelDesc, 8);
    look<<<1, 1>>>(failed_line, 7, 0.5f);
    REQUIRE(cudaUnbindTexture(numbers) == cudaSuccess);
}
#endif

__global__ void fetch(int* failed_line, cudaTextureObject_t levels, cudaTextureObject_t cube, cudaTextureObject_t square) {
    CHECK(tex2DLod<float>(levels, 0.75f, 0.25f, 0) == 1 && tex2DLod<float>(levels, 0.75f, 0.25f, 7) == 9);
    CHECK(tex2DLod<float>(levels, 0.75f, 0.25f, 0.25f) == 3);
    CHECK(tex2DGrad<float>(levels, 0.75f, 0.25f, make_float2(1, 0), make_float2(0, 1)) == 9);
    CHECK(texCubemap<float>(cube, 1, 0.5f, -0.5f) == 1 && texCubemap<float>(cube, -1, -0.5f, -0.5f) == 6);
    CHECK(texCubemap<float>(cube, 0.5f, 1, 0.5f) == 11 && texCubemap<float>(cube, 0.5f, 0.5f, -1) == 20);
    const float4 four = tex2Dgather<float4>(square, 1, 1);
    CHECK(four.x == 2 && four.y == 3 && four.z == 1 && four.w == 0);
}

int main() {
    int* failed_line = start();
    float texels[24];
    for (int i = 0; i < 24; ++i) texels[i] = i;
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaResourceDesc resource = {};
    cudaTextureDesc how = {};
    cudaTextureObject_t levels, cube, square;
    cudaArray_t array;

    resource.resType = cudaResourceTypeArray;
    cudaMallocArray(&resource.res.array.array, &format, 2, 2, cudaArrayTextureGather);
    cudaMemcpy2DToArray(resource.res.array.array, 0, 0, texels, 8, 8, 2, cudaMemcpyHostToDevice);
    cudaCreateTextureObject(&square, &resource, &how, nullptr);

    how.normalizedCoords = 1;
    how.addressMode[0] = how.addressMode[1] = cudaAddressModeClamp;
    cudaMalloc3DArray(&array, &format, make_cudaExtent(2, 2, 6), cudaArrayCubemap);
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(texels, 8, 2, 2);
    copy.dstArray = resource.res.array.array = array;
    copy.extent = make_cudaExtent(2, 2, 6);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
    cudaCreateTextureObject(&cube, &resource, &how, nullptr);
    REQUIRE(cudaGetTextureObjectResourceDesc(&resource, cube) == cudaSuccess && resource.res.array.array == array);

    resource.resType = cudaResourceTypeMipmappedArray;
    cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &format, make_cudaExtent(2, 2, 0), 2);
    for (int level = 0; level < 2; ++level) {
        cudaGetMipmappedArrayLevel(&array, resource.res.mipmap.mipmap, level);
        cudaMemcpy2DToArray(array, 0, 0, texels + 9 * level, 8, 8 >> level, 2 >> level, cudaMemcpyHostToDevice);
    }
    how.mipmapFilterMode = cudaFilterModeLinear;
    how.maxMipmapLevelClamp = 1;
    cudaCreateTextureObject(&levels, &resource, &how, nullptr);
    fetch<<<1, 1>>>(failed_line, levels, cube, square);
#ifdef HAS_REFERENCES
    check_references(failed_line);
#endif
    return finish(failed_line);
}
