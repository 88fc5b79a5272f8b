#pragma once

#include "cluster/messages.hpp"
#include "grading/problem/prepared_problem.hpp"

// What a worker must share with the coordinator, in terms that hold across machines.

namespace judge::cluster {

/// Throws JudgeError if the language does not work here.
Demand demand_for(grading::Lease& lease, const std::string& language);

/// Adds the compilers that build the problem's own programs.
void demand_jury(grading::Lease& lease, const grading::PreparedProblem& problem, Plan& plan);

std::string release_digest();

/// Why this machine may take no job of the plan, or "".
std::string objection_to_plan(grading::Lease& lease, Seconds calibration, const Plan& plan);

/// Why it may take no job in that language, or "".
std::string objection_to_language(grading::Lease& lease, const std::string& language,
                                  const Demand& demand);

/// The CPU time of a short, fixed piece of work: the best of a few tries.
Seconds calibrate();

/// Whether a run is so far from the `limit` that the coordinator would have seen the same.
/// `slowness` is the worker's calibration over the coordinator's.
bool is_beyond_doubt(const TestResult& run, Seconds limit, double slowness);

}  // namespace judge::cluster
