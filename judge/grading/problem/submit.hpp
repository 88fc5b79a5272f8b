#pragma once

#include <string>

#include "grading/problem/prepared_problem.hpp"
#include "model/problem.hpp"
#include "toolchain/language.hpp"

namespace judge::grading {

/// Of `source`, the files that the problem asks for, under the names that it gives them. A file is
/// known by its path, or else as the only one of its name, or else as the only one of all.
Source submitted_files(const Problem& problem, Source source);

/// "list.h was not handed in", or "" if all of `submit` is there.
std::string lacking_files(const Problem& problem, const Source& submitted);

/// The row that a submission is built by, before the problem's own flags. Throws InputError.
const toolchain::Language& language_of(const toolchain::LanguageTable& languages,
                                       const Problem& problem, const Source& source);

/// A submission with the files that the problem adds for its language, which replace its own of
/// the same name. A main file among them becomes the entry point. A lone file may lose
/// its name. Throws InputError.
Source with_included_files(const PreparedProblem& problem, Source source,
                           const toolchain::Language& language);

}  // namespace judge::grading
