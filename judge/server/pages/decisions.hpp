#pragma once

#include "base/html.hpp"
#include "server/call.hpp"

namespace judge::server {

/// What is open about that student, with a button for each way to settle it. `back` is "/teacher"
/// if a button is to lead to the overview, and else empty.
Html open_questions(const Call& call, std::size_t seat, const std::string& back);

/// What was decided about them, by whom and when, and the form to decide more.
Html decisions_part(const Call& call, std::size_t seat);

}  // namespace judge::server
