// The compute capability that devices report: the one that device code sees as __CUDA_ARCH__.
#pragma once

namespace decuda {

// Shared libraries built with -fvisibility=hidden must still agree on it.
__attribute__((visibility("default"))) inline int& chosen_architecture() {
    static int highest = 0;
    return highest;
}

// As __CUDA_ARCH__ spells it. 700 is the default of --cuda-arch.
inline int architecture() { return chosen_architecture() ? chosen_architecture() : 700; }
inline int major_capability() { return architecture() / 100; }
inline int minor_capability() { return architecture() / 10 % 10; }

// A source that was translated for another value defines this. It runs before the program's constructors.
#ifdef DECUDA_ARCHITECTURE
__attribute__((constructor(101))) static void choose_architecture() {
    if (chosen_architecture() < DECUDA_ARCHITECTURE) chosen_architecture() = DECUDA_ARCHITECTURE;
}
#endif

}  // namespace decuda
