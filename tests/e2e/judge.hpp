#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/process.hpp"
#include "support/scratch.hpp"

namespace judge::test {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// The real binary, and a bundled problem's folder.
fs::path judge_path();
fs::path bundled(const std::string& problem);

/// Adds a cache that the tests share, and hides the user's own settings. What `launch` sets wins.
Launch for_judge(Launch launch);

Outcome judge(Strings arguments, const Launch& launch = {});

/// The whole document of a command given `--json`, or with `result_of` its first result.
Json json_of(Strings arguments, const Launch& launch = {});
Json result_of(Strings arguments, const Launch& launch = {});

/// Passes if the call exited with `status` and either stream holds `text`.
testing::AssertionResult ends(const Outcome& outcome, int status, std::string_view text = "");

/// A package of one test, "21" to "42", under 1 s and 64 MiB, and room for sources beside it.
class Twice : public Scratch {
 public:
  Twice();

  std::string package() const { return path() / "twice"; }
  /// Writes a source and judges it, with `options` added to the command line.
  Json run(const std::string& name, std::string_view source, const Strings& options = {},
           const Launch& launch = {}) const;
};

constexpr std::string_view twice_in_c =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n";

/// Passes if a result, or a test's, has that verdict and its message holds `text`.
testing::AssertionResult has_verdict(const Json& result, std::string_view verdict,
                                     std::string_view text = "");

}  // namespace judge::test
