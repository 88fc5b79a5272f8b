#pragma once

#include "cluster/messages.hpp"
#include "grading/submission.hpp"

namespace judge {

/// Grades a submission on a worker, and adds the build and the runs to `report`. A judge error
/// becomes a remark, and what it spoilt is left out.
void judge_order(Engine& engine, const Submission& submission, Marking marking, const Runs& known,
                 Report& report);

}  // namespace judge
