#include <stats/stats.h>

#include "weights.c"

int checksum(const int* values, int count) {
    int class = 0; /* not C++ */
    for (int i = 0; i < count; ++i) class += values[i] * weight(i);
    return class;
}
