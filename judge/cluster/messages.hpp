#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grading/run_cache.hpp"
#include "model/problem.hpp"
#include "model/score.hpp"

// What a coordinator and its workers tell each other. Each message is a CBOR map with a version.

namespace judge::cluster {

/// Raise it when a message changes, or a release would judge the same run otherwise.
constexpr int message_version = 4;

/// Files' digests, by their relative paths.
using Manifest = std::map<std::string, std::string>;

/// A problem as the coordinator read it, so that no format or option is read a second time.
struct ShippedProblem {
  /// A test's input and answer are digests. The other paths lead into `files`.
  Problem problem;
  Manifest files;
  /// Of its tests' keys, as far as they are the same on every machine.
  std::string fingerprint;
};

/// What a language must be on a worker.
struct Demand {
  /// The first line of its version.
  std::string compiler;
  /// The digest of its row in the language table.
  std::string row;
};

/// All that the jobs of one grading share.
struct Plan {
  std::vector<ShippedProblem> problems;
  Credit credit = Credit::partial;
  std::string isolation;
  /// The digest of the kit and the bundled language table.
  std::string release;
  /// By language id.
  std::map<std::string, Demand> languages;
  /// The compilers of the problems' own programs, by language id.
  std::map<std::string, std::string> jury_compilers;
  Seconds calibration{};
  double speed_tolerance = 1;
  /// How long a job stays with a worker that has fallen silent.
  Seconds lease{};
};

/// One submission to judge.
struct JobRequest {
  std::size_t problem = 0;
  /// Each file has its digest in place of its bytes.
  Source source;
  /// They need not be run again.
  grading::Runs known;
};

/// A worker's answer to a request or, with none in hand, its sign of life.
struct Report {
  std::string worker;
  Seconds calibration{};
  /// The languages that it takes.
  Strings languages;
  /// Why it declines something, or what went wrong.
  Strings remarks;
  std::optional<ProgramRecord> built;
  grading::Runs runs;
  Work work;
};

/// Its message goes after a name: "has version 2, not 1".
struct BadMessage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string encode(const Plan& plan);
std::string encode(const JobRequest& request);
std::string encode(const Report& report);

/// Each throws BadMessage for another version, a missing or mistyped field, a number out of range,
/// or a path that leaves its folder.
Plan decode_plan(std::string_view bytes);
JobRequest decode_request(std::string_view bytes);
Report decode_report(std::string_view bytes);

}  // namespace judge::cluster
