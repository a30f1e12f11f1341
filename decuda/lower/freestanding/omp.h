// What host code commonly calls.
#pragma once

extern "C" {
void omp_set_num_threads(int count);
void omp_set_dynamic(int is_dynamic);
int omp_get_num_threads();
int omp_get_max_threads();
int omp_get_thread_num();
int omp_get_num_procs();
double omp_get_wtime();
}
