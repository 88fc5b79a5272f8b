#pragma once

#include <string>
#include <vector>

#include "model/gradebook.hpp"
#include "report/pages.hpp"

namespace judge {

/// One student's page, with no script. It shows only what is `disclosed` of their work.
std::string feedback_page(const std::vector<const Problem*>& problems, const Student& student,
                          const PageOptions& options);

}  // namespace judge
