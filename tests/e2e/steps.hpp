#pragma once

#include <fmt/core.h>

#include "e2e/judge.hpp"

namespace judge::test {

/// A copy of a small sound package, to plant a fault in. Its tests are sample/even (4),
/// secret/one (1) and secret/tie (5).
class Steps : public testing::Test {
 protected:
  Steps() {
    fs::copy(JUDGE_CHECKOUT "/tests/fixtures/verify/steps", root_, fs::copy_options::recursive);
  }

  void write(const fs::path& name, std::string_view text) const { write_file(root_ / name, text); }
  void append(const fs::path& name, std::string_view text) const {
    write(name, read(name) += text);
  }
  void remove(const fs::path& name) const { fs::remove_all(root_ / name); }
  std::string read(const fs::path& name) const { return read_file(root_ / name); }

  void write_test(const std::string& name, const std::string& input, const std::string& answer) {
    write("data/" + name + ".in", input + "\n");
    write("data/" + name + ".ans", answer + "\n");
  }

  Outcome verify(Strings options = {}, const Launch& launch = {}) const {
    options.insert(options.begin(), {"verify", root_});
    return judge(options, launch);
  }

 private:
  Scratch scratch_;
  fs::path root_ = scratch_ / "steps";
};

/// Passes if the package is unsound, with that many findings, and the report holds `text`.
inline testing::AssertionResult finds(const Outcome& outcome, std::size_t findings,
                                      std::string_view text) {
  const auto counts = ends(outcome, 1, fmt::format("unsound: {}\n", counted(findings, "finding")));
  return counts ? ends(outcome, 1, text) : counts;
}

}  // namespace judge::test
