#pragma once

__device__ inline int clamp_index(int index, int size) { return max(0, min(index, size - 1)); }
