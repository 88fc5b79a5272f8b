#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace judge {

/// `input` after a few small changes that keep its layout: a number moved by one, or a word or a
/// character replaced by another of the input's, in one place or in all. Such changes make things
/// equal, and ties come from that. It depends only on the arguments, and may well be invalid.
std::string neighbour_of(std::string_view input, std::uint32_t seed);

}  // namespace judge
