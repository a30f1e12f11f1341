#pragma once
#ifdef __cplusplus
extern "C" {
#endif

int checksum(const int* values, int count);
int* upload(const int* values, int count);
void scale(int* values, int count);

#ifdef __cplusplus
}
#endif
