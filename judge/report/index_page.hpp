#pragma once

#include <functional>
#include <string_view>

#include "model/gradebook.hpp"

namespace judge {

/// Gives the teacher's page to `write` piece by piece, holding one student's at a time.
void index_page(const Gradebook& book, const std::function<void(std::string_view)>& write);

}  // namespace judge
