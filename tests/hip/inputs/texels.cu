// CUDA's vectors as texels. gfx90a has no texture unit, so this is only checked, never built.
__global__ void texels(cudaTextureObject_t image, cudaSurfaceObject_t surface, float4* out, uchar4* bytes) {
    out[0] = tex2D<float4>(image, 0.5f, 1);
    tex1Dfetch(bytes, image, 3);
    out[1] = tex2DGrad<float4>(image, 0, 0, make_float2(1, 0), make_float2(0, 1));
    out[2].x = tex2DGrad<float>(image, 0, 0, make_float2(1, 0), make_float2(0, 1)) + tex2D<float>(image, 0, 0);
    surf2Dread(bytes, surface, 0, 0);
    surf2Dwrite(surf2Dread<uchar4>(surface, 0, 0, cudaBoundaryModeZero), surface, 4, 0);
    surf2Dwrite(out[0], surface, 16, 0, cudaBoundaryModeTrap);
}

cudaChannelFormatDesc four_floats() { return cudaCreateChannelDesc<float4>(); }

#if __CUDACC_VER_MAJOR__ < 13
texture<uchar4, 2, cudaReadModeNormalizedFloat> colours;
texture<float, 1> greys;
__global__ void by_reference(float4* out) {
    *out = tex2D(colours, 0, 0);
    out->x = tex1Dfetch(greys, 0);
}
#endif
