// Loads and stores with cache hints, which change no result.
#pragma once

#include "traits.hpp"

template <class T> __device__ inline T __ldg(const T* address) { return *address; }
template <class T> __device__ inline T __ldca(const T* address) { return *address; }
template <class T> __device__ inline T __ldcs(const T* address) { return *address; }
template <class T> __device__ inline T __ldlu(const T* address) { return *address; }
template <class T> __device__ inline T __ldcg(const T* address) { return *address; }

// The exception: this one promises to read again what another thread may have changed.
template <class T>
__device__ inline T __ldcv(const T* address) {
    __threadfence();
    return *address;
}

template <class T> __device__ inline void __stwb(T* address, decuda::NonDeduced<T> value) { *address = value; }
template <class T> __device__ inline void __stwt(T* address, decuda::NonDeduced<T> value) { *address = value; }
template <class T> __device__ inline void __stcs(T* address, decuda::NonDeduced<T> value) { *address = value; }
template <class T> __device__ inline void __stcg(T* address, decuda::NonDeduced<T> value) { *address = value; }

// It may sleep for any time from zero up.
__device__ inline void __nanosleep(unsigned) {}
