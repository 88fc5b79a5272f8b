#pragma once

#include <optional>

#include "grading/engine.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

struct Submission {
  const Problem* problem;
  Source source;
};

/// Reads a source file, or a folder that holds one program. Throws InputError.
Source load_source(const fs::path& path);

struct BuiltSubmission {
  /// Without an executable it is final: CE or JE.
  SubmissionResult result;
  std::optional<Executable> executable;
};

/// Holds the source to the problem's rules on size and language, and builds it.
BuiltSubmission build_submission(Engine& engine, Worker& worker, const Submission& submission);

}  // namespace judge
