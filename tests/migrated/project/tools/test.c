#include <stats/stats.h>
#include <stdio.h>

int main(void) { printf("%d\n", checksum((int[]){5, 6}, 2)); }
