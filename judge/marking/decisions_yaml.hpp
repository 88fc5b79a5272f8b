#pragma once

#include <string>
#include <string_view>

#include "marking/decision.hpp"

// The text of decisions.yaml, which both the program and a person write.

namespace judge::marking {

/// Throws InputError with every mistake. `name` is what messages call the file.
Decisions parse_decisions(std::string_view text, const std::string& name);

/// `text`, with each of `fresh` in place of the entry for the same student and problem. An empty
/// one only removes that. The rest stays as it was written, with its comments, provided that each
/// entry starts a line. Throws InputError as `parse_decisions` does.
std::string with_decisions(std::string_view text, const std::string& name, const Decisions& fresh);

}  // namespace judge::marking
