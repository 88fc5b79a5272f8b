#pragma once

#include "model/gradebook.hpp"
#include "report/pages.hpp"

namespace judge {

/// The part of `hand_in` that its student may see. Fields are copied one by one, so a new field
/// stays hidden until it is added here.
///
/// A secret test keeps its verdict, time and memory, and is called by its number. The causes of
/// JE and ATTENTION are for the teacher, and are never disclosed.
HandIn disclosed(const Problem& problem, const HandIn& hand_in, const PageOptions& options);

}  // namespace judge
