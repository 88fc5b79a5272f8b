#pragma once

#include "marking/record.hpp"

namespace judge::storage {

/// As model/codec.hpp does for its values. The decisions are left out.
std::string encode(marking::Record record);
marking::Record decode_record(std::string_view bytes);

}  // namespace judge::storage
