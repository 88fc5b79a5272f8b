#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

// People's and teams' names, as a sheet and a download spell them.

namespace judge::roster {

/// `squashed`, with the letters of every script in lower case.
std::string name_key(std::string_view name);

/// An id without what programs do to a number: spreadsheets drop its leading zeros, data frames add
/// ".0", and Brightspace a "#".
std::string loose_id(std::string_view id);

/// The keys of "Last, First" and "First Last".
Strings name_forms(std::string_view name);

/// Whether a download's `name` has just the words of a row's, in any order and perhaps run
/// together, or has them after a group's or a user's name as some Moodles write it.
bool is_same_name(std::string_view name, std::string_view row_name);

/// Whether it has one of the longer words of the row's.
bool shares_a_word(std::string_view name, std::string_view row_name);

}  // namespace judge::roster
