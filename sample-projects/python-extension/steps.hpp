#pragma once

// Stores in steps[i] how many Collatz steps lead from i + 1 to 1. Returns null, or what went wrong.
const char* count_steps(int* steps, int count);
