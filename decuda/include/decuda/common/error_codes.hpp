// CUDA's error codes, with their real numbers.
#pragma once

// The codes that this library returns.
#define DECUDA_RETURNED_ERRORS(X) \
    X(cudaSuccess, 0, "no error") \
    X(cudaErrorInvalidValue, 1, "invalid argument") \
    X(cudaErrorMemoryAllocation, 2, "out of memory") \
    X(cudaErrorInitializationError, 3, "the runtime could not start") \
    X(cudaErrorCudartUnloading, 4, "the program is exiting and the runtime has shut down") \
    X(cudaErrorInvalidConfiguration, 9, "invalid configuration argument") \
    X(cudaErrorInvalidPitchValue, 12, "a row is wider than its pitch") \
    X(cudaErrorInvalidSymbol, 13, "not a device variable") \
    X(cudaErrorInvalidMemcpyDirection, 21, "invalid direction for a copy") \
    X(cudaErrorMissingConfiguration, 52, "a kernel was called with no launch configuration") \
    X(cudaErrorInvalidDeviceFunction, 98, "the kernel has no device code") \
    X(cudaErrorNoDevice, 100, "no device was found; check the driver and DECUDA_DEVICE") \
    X(cudaErrorInvalidDevice, 101, "no device has that number") \
    X(cudaErrorInvalidKernelImage, 200, "the device code failed to build") \
    X(cudaErrorNoKernelImageForDevice, 209, "the device lacks a feature that the kernel needs") \
    X(cudaErrorUnsupportedLimit, 215, "unknown limit") \
    X(cudaErrorPeerAccessUnsupported, 217, "devices cannot use one another's memory") \
    X(cudaErrorInvalidResourceHandle, 400, "not a usable stream or event") \
    X(cudaErrorNotReady, 600, "the work is still running") \
    X(cudaErrorLaunchOutOfResources, 701, "the launch needs more than the device has") \
    X(cudaErrorPeerAccessNotEnabled, 705, "peer access is not enabled") \
    X(cudaErrorAssert, 710, "an assertion failed in a kernel") \
    X(cudaErrorHostMemoryAlreadyRegistered, 712, "the memory is already registered") \
    X(cudaErrorHostMemoryNotRegistered, 713, "the memory is not registered") \
    X(cudaErrorLaunchFailure, 719, "a kernel failed while running") \
    X(cudaErrorNotSupported, 801, "not supported on this device") \
    X(cudaErrorStreamCaptureUnsupported, 900, "the call cannot be captured in a graph") \
    X(cudaErrorStreamCaptureInvalidated, 901, "an earlier error ended the capture") \
    X(cudaErrorStreamCaptureMerge, 902, "two captures cannot be joined") \
    X(cudaErrorStreamCaptureUnmatched, 903, "another stream began the capture") \
    X(cudaErrorStreamCaptureUnjoined, 904, "a stream has left the capture and not come back") \
    X(cudaErrorStreamCaptureIsolation, 905, "a capture cannot wait for work outside it") \
    X(cudaErrorStreamCaptureImplicit, 906, "the default stream cannot be used while a blocking one is captured") \
    X(cudaErrorCapturedEvent, 907, "the event was last recorded in a capture") \
    X(cudaErrorGraphExecUpdateFailure, 910, "the graphs differ in more than their parameters") \
    X(cudaErrorUnknown, 999, "unknown error")

// Those that programs may only name.
#define DECUDA_OTHER_ERRORS(X) \
    X(cudaErrorProfilerDisabled, 5) X(cudaErrorProfilerNotInitialized, 6) \
    X(cudaErrorProfilerAlreadyStarted, 7) X(cudaErrorProfilerAlreadyStopped, 8) \
    X(cudaErrorInvalidHostPointer, 16) X(cudaErrorInvalidDevicePointer, 17) X(cudaErrorInvalidTexture, 18) \
    X(cudaErrorInvalidTextureBinding, 19) X(cudaErrorInvalidChannelDescriptor, 20) \
    X(cudaErrorAddressOfConstant, 22) X(cudaErrorTextureFetchFailed, 23) X(cudaErrorTextureNotBound, 24) \
    X(cudaErrorSynchronizationError, 25) X(cudaErrorInvalidFilterSetting, 26) \
    X(cudaErrorInvalidNormSetting, 27) X(cudaErrorMixedDeviceExecution, 28) \
    X(cudaErrorNotYetImplemented, 31) X(cudaErrorMemoryValueTooLarge, 32) X(cudaErrorStubLibrary, 34) \
    X(cudaErrorInsufficientDriver, 35) X(cudaErrorCallRequiresNewerDriver, 36) \
    X(cudaErrorInvalidSurface, 37) X(cudaErrorDuplicateVariableName, 43) \
    X(cudaErrorDuplicateTextureName, 44) X(cudaErrorDuplicateSurfaceName, 45) \
    X(cudaErrorDevicesUnavailable, 46) X(cudaErrorIncompatibleDriverContext, 49) \
    X(cudaErrorPriorLaunchFailure, 53) X(cudaErrorLaunchMaxDepthExceeded, 65) \
    X(cudaErrorLaunchFileScopedTex, 66) X(cudaErrorLaunchFileScopedSurf, 67) \
    X(cudaErrorSyncDepthExceeded, 68) X(cudaErrorLaunchPendingCountExceeded, 69) \
    X(cudaErrorStartupFailure, 127) X(cudaErrorDeviceUninitialized, 201) \
    X(cudaErrorMapBufferObjectFailed, 205) X(cudaErrorUnmapBufferObjectFailed, 206) \
    X(cudaErrorArrayIsMapped, 207) X(cudaErrorAlreadyMapped, 208) X(cudaErrorAlreadyAcquired, 210) \
    X(cudaErrorNotMapped, 211) X(cudaErrorNotMappedAsArray, 212) X(cudaErrorNotMappedAsPointer, 213) \
    X(cudaErrorECCUncorrectable, 214) X(cudaErrorDeviceAlreadyInUse, 216) X(cudaErrorInvalidPtx, 218) \
    X(cudaErrorJitCompilerNotFound, 221) X(cudaErrorUnsupportedPtxVersion, 222) \
    X(cudaErrorJitCompilationDisabled, 223) X(cudaErrorInvalidSource, 300) X(cudaErrorFileNotFound, 301) \
    X(cudaErrorSharedObjectSymbolNotFound, 302) X(cudaErrorSharedObjectInitFailed, 303) \
    X(cudaErrorOperatingSystem, 304) X(cudaErrorIllegalState, 401) X(cudaErrorSymbolNotFound, 500) \
    X(cudaErrorIllegalAddress, 700) X(cudaErrorLaunchTimeout, 702) \
    X(cudaErrorLaunchIncompatibleTexturing, 703) X(cudaErrorPeerAccessAlreadyEnabled, 704) \
    X(cudaErrorSetOnActiveProcess, 708) X(cudaErrorContextIsDestroyed, 709) X(cudaErrorTooManyPeers, 711) \
    X(cudaErrorHardwareStackError, 714) X(cudaErrorIllegalInstruction, 715) \
    X(cudaErrorMisalignedAddress, 716) X(cudaErrorInvalidAddressSpace, 717) X(cudaErrorInvalidPc, 718) \
    X(cudaErrorCooperativeLaunchTooLarge, 720) X(cudaErrorNotPermitted, 800) \
    X(cudaErrorSystemNotReady, 802) X(cudaErrorSystemDriverMismatch, 803) \
    X(cudaErrorCompatNotSupportedOnDevice, 804) X(cudaErrorStreamCaptureWrongThread, 908) \
    X(cudaErrorTimeout, 909) X(cudaErrorApiFailureBase, 10000)

enum cudaError {
#define DECUDA_RETURNED(name, number, text) name = number,
#define DECUDA_OTHER(name, number) name = number,
    DECUDA_RETURNED_ERRORS(DECUDA_RETURNED) DECUDA_OTHER_ERRORS(DECUDA_OTHER)
#undef DECUDA_RETURNED
#undef DECUDA_OTHER
};
typedef enum cudaError cudaError_t;

#ifdef __cplusplus
inline const char* cudaGetErrorName(cudaError_t error) {
    switch (error) {
#define DECUDA_RETURNED(name, number, text) case name: return #name;
#define DECUDA_OTHER(name, number) case name: return #name;
        DECUDA_RETURNED_ERRORS(DECUDA_RETURNED) DECUDA_OTHER_ERRORS(DECUDA_OTHER)
#undef DECUDA_RETURNED
#undef DECUDA_OTHER
    }
    return "unrecognized error code";
}

inline const char* cudaGetErrorString(cudaError_t error) {
    switch (error) {
#define DECUDA_RETURNED(name, number, text) case name: return text;
        DECUDA_RETURNED_ERRORS(DECUDA_RETURNED)
#undef DECUDA_RETURNED
        default: return cudaGetErrorName(error);
    }
}
#endif

#undef DECUDA_RETURNED_ERRORS
#undef DECUDA_OTHER_ERRORS
