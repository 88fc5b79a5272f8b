#pragma once

#include "model/problem.hpp"

namespace judge::exporting {

/// `legacy` is as Kattis reads that format.
enum class Format { icpc_2025_09, legacy, domjudge, hydro, luogu, student };

/// Writes `problem` for another judge, or for students: a zip if `out` ends in .zip, else a folder.
/// Returns what differs in the copy, a sentence each. Throws InputError, having written nothing, if
/// `out` is in use or the format cannot say something on which grades depend.
Strings export_problem(const Problem& problem, Format format, const fs::path& out);

/// The bytes of the zip that `judge export --format student` writes. `problem` must be settled.
/// Throws InputError if the handout would give a solution away, and JudgeError.
std::string handout_zip(const Problem& problem);

}  // namespace judge::exporting
