// The questions to NVML that the runtime API can answer too. It serves C and C++, on every target.
// Stands in for <nvml.h>
#pragma once

#include <stdio.h>
#include <string.h>

#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define DECUDA_OF_RUNTIME(name) (hip##name)  // HIP's own, past the macros of a translated source
#define DECUDA_PROPERTIES hipDeviceProp_t
#else
#ifdef __cplusplus
#include "api.hpp"
#endif
#define DECUDA_OF_RUNTIME(name) cuda##name
#define DECUDA_PROPERTIES struct cudaDeviceProp
#endif

#define NVML_DEVICE_NAME_BUFFER_SIZE 64
#define NVML_DEVICE_NAME_V2_BUFFER_SIZE 96
#define NVML_DEVICE_SERIAL_BUFFER_SIZE 30

typedef enum nvmlReturn_enum {
    NVML_SUCCESS = 0,
    NVML_ERROR_UNINITIALIZED = 1,
    NVML_ERROR_INVALID_ARGUMENT = 2,
    NVML_ERROR_NOT_SUPPORTED = 3,
    NVML_ERROR_NO_PERMISSION = 4,
    NVML_ERROR_NOT_FOUND = 6,
    NVML_ERROR_INSUFFICIENT_SIZE = 7,
    NVML_ERROR_DRIVER_NOT_LOADED = 9,
    NVML_ERROR_UNKNOWN = 999
} nvmlReturn_t;

typedef enum nvmlClockType_enum { NVML_CLOCK_GRAPHICS, NVML_CLOCK_SM, NVML_CLOCK_MEM,
    NVML_CLOCK_VIDEO } nvmlClockType_t;
typedef enum nvmlTemperatureSensors_enum { NVML_TEMPERATURE_GPU } nvmlTemperatureSensors_t;

typedef struct nvmlDevice_st* nvmlDevice_t;  // the device's number, plus one

static __inline__ const char* nvmlErrorString(nvmlReturn_t result) {
    switch (result) {
        case NVML_SUCCESS: return "Success";
        case NVML_ERROR_UNINITIALIZED: return "Uninitialized";
        case NVML_ERROR_INVALID_ARGUMENT: return "Invalid Argument";
        case NVML_ERROR_NOT_SUPPORTED: return "Not Supported";
        case NVML_ERROR_NO_PERMISSION: return "Insufficient Permissions";
        case NVML_ERROR_NOT_FOUND: return "Not Found";
        case NVML_ERROR_INSUFFICIENT_SIZE: return "Insufficient Size";
        case NVML_ERROR_DRIVER_NOT_LOADED: return "Driver Not Loaded";
        default: return "Unknown Error";
    }
}

static __inline__ nvmlReturn_t nvmlDeviceGetCount(unsigned* count) {
    int found = 0;
    if (!count) return NVML_ERROR_INVALID_ARGUMENT;
    if (DECUDA_OF_RUNTIME(GetDeviceCount)(&found)) return NVML_ERROR_DRIVER_NOT_LOADED;
    *count = (unsigned)found;
    return NVML_SUCCESS;
}

static __inline__ nvmlReturn_t nvmlInit(void) {
    unsigned count;
    return nvmlDeviceGetCount(&count);
}

static __inline__ nvmlReturn_t nvmlInit_v2(void) { return nvmlInit(); }
static __inline__ nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static __inline__ nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t* device) {
    unsigned count = 0;
    if (!device || nvmlDeviceGetCount(&count) || index >= count) return NVML_ERROR_INVALID_ARGUMENT;
    *device = (nvmlDevice_t)((size_t)index + 1);
    return NVML_SUCCESS;
}

static __inline__ int decuda_describe(nvmlDevice_t device, DECUDA_PROPERTIES* properties) {
    return device && !DECUDA_OF_RUNTIME(GetDeviceProperties)(properties, (int)((size_t)device - 1));
}

static __inline__ nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char* text, nvmlDevice_t* device) {
    unsigned domain, bus, slot, index = 0;
    DECUDA_PROPERTIES properties;
    if (!text || !device || sscanf(text, "%x:%x:%x", &domain, &bus, &slot) != 3) return NVML_ERROR_INVALID_ARGUMENT;
    while (!nvmlDeviceGetHandleByIndex(index++, device) && decuda_describe(*device, &properties)) {
        if (properties.pciDomainID == (int)domain && properties.pciBusID == (int)bus
            && properties.pciDeviceID == (int)slot)
            return NVML_SUCCESS;
    }
    return NVML_ERROR_NOT_FOUND;
}

static __inline__ nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char* name, unsigned capacity) {
    DECUDA_PROPERTIES properties;
    if (!name || !decuda_describe(device, &properties)) return NVML_ERROR_INVALID_ARGUMENT;
    // Callers make room for the longest name of NVIDIA's.
    if (strlen(properties.name) >= capacity && capacity < NVML_DEVICE_NAME_BUFFER_SIZE)
        return NVML_ERROR_INSUFFICIENT_SIZE;
    snprintf(name, capacity, "%.*s", (int)capacity - 1, properties.name);
    return NVML_SUCCESS;
}

static __inline__ nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t clock,
    unsigned* megahertz) {
    DECUDA_PROPERTIES properties;
    if (!megahertz || !decuda_describe(device, &properties)) return NVML_ERROR_INVALID_ARGUMENT;
    if (clock == NVML_CLOCK_VIDEO) return NVML_ERROR_NOT_SUPPORTED;
    *megahertz = (unsigned)(clock == NVML_CLOCK_MEM ? properties.memoryClockRate : properties.clockRate) / 1000;
    return NVML_SUCCESS;
}

// Only the highest frequency is known.
static __inline__ nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t clock, unsigned* megahertz) {
    return nvmlDeviceGetMaxClockInfo(device, clock, megahertz);
}

// NVML gives this answer for a device that lacks the sensor or the number.

static __inline__ nvmlReturn_t nvmlDeviceGetSerial(nvmlDevice_t device, char* serial, unsigned capacity) {
    return device && serial && capacity ? NVML_ERROR_NOT_SUPPORTED : NVML_ERROR_INVALID_ARGUMENT;
}

static __inline__ nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensor,
    unsigned* degrees) {
    return device && sensor == NVML_TEMPERATURE_GPU && degrees ? NVML_ERROR_NOT_SUPPORTED : NVML_ERROR_INVALID_ARGUMENT;
}

static __inline__ nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned* milliwatts) {
    return device && milliwatts ? NVML_ERROR_NOT_SUPPORTED : NVML_ERROR_INVALID_ARGUMENT;
}

#undef DECUDA_PROPERTIES
#undef DECUDA_OF_RUNTIME
