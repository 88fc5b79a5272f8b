#pragma once

#include "grading/engine.hpp"
#include "model/graded_score.hpp"

namespace judge {

/// Runs the package's grader in the worker's jury sandbox. The arguments must outlive it.
CustomGrader custom_grader(Engine& engine, Worker& worker, const Problem& problem);

}  // namespace judge
