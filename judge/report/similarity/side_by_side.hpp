#pragma once

#include <string_view>

#include "base/html.hpp"
#include "similarity/evidence.hpp"

namespace judge::report {

/// A match's reasons, and below them both programs with their passages marked and linked. Its ids
/// start with `id`.
Html side_by_side_html(const similarity::Comparison& comparison, const similarity::Match& match,
                       const similarity::Reasons& reasons, std::string_view id);

}  // namespace judge::report
