// Texture and surface objects. The expected values follow from the programming guide's formulas.
#pragma once

#include "../check.cuh"

struct Textures {
    cudaTextureObject_t line, points, smooth, wrapped, mirrored, bordered, volume;
    cudaSurfaceObject_t surface;
};

__global__ void paint(cudaSurfaceObject_t surface) {
    const int x = threadIdx.x, y = threadIdx.y;
    surf2Dwrite(float(10 * y + x), surface, x * sizeof(float), y);
}

__global__ void look_up(int* failed_line, Textures it) {
    const short2 pair = tex1Dfetch<short2>(it.line, 1);
    CHECK(pair.x == -3 && pair.y == 4 && tex1Dfetch<short2>(it.line, 2).y == 0);
    CHECK(tex2D<float>(it.points, 2.9f, 1) == 12 && tex2D<float>(it.points, -5, 99) == 10);
    CHECK(tex2D<float>(it.smooth, 1.75f, 1) == 6.25f && tex2D<float>(it.smooth, 0.501f, 0) == 0);
    CHECK(tex2D<float>(it.wrapped, -1, 0.25f) == 1.5f && tex2D<float>(it.mirrored, 1.3f, -0.1f) == 2);
    CHECK(tex2D<float>(it.bordered, 4, 0.5f) == 51.5f);
    CHECK(tex3D<float>(it.volume, 1, 0, 1) == 1 && tex3D<float>(it.volume, 0, 0, 1) == 0.2f);
    CHECK(surf2Dread<float>(it.surface, 40, 1, cudaBoundaryModeClamp) == 13);
    CHECK(surf2Dread<float>(it.surface, 40, 1, cudaBoundaryModeZero) == 0);
}

cudaTextureObject_t texture_of(cudaResourceDesc resource, cudaTextureAddressMode mode, cudaTextureFilterMode filter,
                               cudaTextureReadMode read = cudaReadModeElementType) {
    cudaTextureDesc sampling = {{mode, mode, mode}, filter, read};
    sampling.normalizedCoords = mode == cudaAddressModeWrap || mode == cudaAddressModeMirror;
    sampling.borderColor[0] = 100;
    cudaTextureObject_t texture = 0;
    REQUIRE(cudaCreateTextureObject(&texture, &resource, &sampling, NULL) == cudaSuccess);
    return texture;
}

void check_textures(int* failed_line) {
    Textures textures;
    cudaResourceDesc line = {cudaResourceTypeLinear}, plane = {cudaResourceTypeArray}, volume = plane;

    const short pairs[] = {1, 2, -3, 4};
    line.res.linear = {nullptr, cudaCreateChannelDesc<short2>(), sizeof pairs};
    cudaMalloc(&line.res.linear.devPtr, sizeof pairs);
    cudaMemcpy(line.res.linear.devPtr, pairs, sizeof pairs, cudaMemcpyHostToDevice);
    textures.line = texture_of(line, cudaAddressModeClamp, cudaFilterModePoint);

    const cudaChannelFormatDesc floats = cudaCreateChannelDesc<float>(), shorts = cudaCreateChannelDesc<unsigned short>();
    cudaMallocArray(&plane.res.array.array, &floats, 4, 2, cudaArraySurfaceLoadStore);
    cudaCreateSurfaceObject(&textures.surface, &plane);
    paint<<<1, dim3(4, 2)>>>(textures.surface);
    textures.points = texture_of(plane, cudaAddressModeClamp, cudaFilterModePoint);
    textures.smooth = texture_of(plane, cudaAddressModeClamp, cudaFilterModeLinear);
    textures.wrapped = texture_of(plane, cudaAddressModeWrap, cudaFilterModeLinear);
    textures.mirrored = texture_of(plane, cudaAddressModeMirror, cudaFilterModePoint);
    textures.bordered = texture_of(plane, cudaAddressModeBorder, cudaFilterModeLinear);

    unsigned short levels[] = {0, 0, 13107, 65535};
    cudaMemcpy3DParms copy = {};
    cudaMalloc3DArray(&volume.res.array.array, &shorts, copy.extent = make_cudaExtent(2, 1, 2));
    copy.srcPtr = make_cudaPitchedPtr(levels, 4, 2, 1);
    copy.dstArray = volume.res.array.array;
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
    textures.volume = texture_of(volume, cudaAddressModeClamp, cudaFilterModePoint, cudaReadModeNormalizedFloat);

    look_up<<<1, 1>>>(failed_line, textures);
    float corner[2];
    cudaMemcpy2DFromArray(corner, sizeof(float), plane.res.array.array, 3 * sizeof(float), 0, sizeof(float), 2,
                          cudaMemcpyDeviceToHost);
    REQUIRE(corner[0] == 3 && corner[1] == 13);
    REQUIRE(cudaDestroyTextureObject(textures.volume) == cudaSuccess && cudaFreeArray(volume.res.array.array) == cudaSuccess);
}
