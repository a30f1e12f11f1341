#pragma once

#define LOW_BITS(count) ((1u << (count)) - 1)
#define APPEND(stream, value) stream << value << std::endl
