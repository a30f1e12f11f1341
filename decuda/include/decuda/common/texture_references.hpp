// For a source that declares a texture or surface reference. Others may use these names for their own ends.
#pragma once

#include "texture_api.hpp"

using decuda::surface, decuda::texture;
