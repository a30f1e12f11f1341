// The library's users see plain C++, whatever the back end.
#pragma once

#include <vector>

namespace blur {

bool has_device();

// Replaces each sample by the mean of those within BLUR_RADIUS of it. The ends repeat.
std::vector<float> box(const std::vector<float>& samples);

}  // namespace blur
