#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "base/installation.hpp"
#include "grading/once.hpp"
#include "grading/pool.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"
#include "toolchain/toolchain.hpp"

namespace judge {

/// The bundled table, and the same with the user's changes.
struct Languages {
  LanguageTable bundled;
  LanguageTable all;

  /// Applies the user's languages.yaml if there is one, and then `extra`. Throws InputError.
  static Languages load(const Installation& installation, const std::optional<fs::path>& extra);
};

/// Picks the isolation level for runs that can read the languages' files, and neither `secrets`
/// nor the product's own problems, kit and cache.
IsolationChoice isolate(const Installation& installation, const Languages& languages,
                        std::optional<Isolation> wanted, std::vector<fs::path> secrets);

/// What every command that runs programs shares: the languages, the toolchain and the workers.
class Engine {
 public:
  Engine(Installation installation, Languages languages, SandboxConfig config, std::size_t jobs);

  const LanguageTable& languages() const { return languages_.all; }
  Isolation isolation() const { return config_.level; }
  Toolchain& toolchain() { return toolchain_; }
  Pool& pool() { return pool_; }

  /// Builds one of the package's own programs, with the kit and the package's include folders.
  /// A course's changes to a bundled language do not apply to it. Throws JudgeError.
  const Executable& jury_program(Worker& worker, const Problem& problem, const Program& program);

  /// Changes whenever that program could behave otherwise. It builds nothing.
  std::string jury_key(Worker& worker, const Problem& problem, const Program& program);

  /// Throws JudgeError unless the language can run its self-test.
  void require_working(Worker& worker, const Language& language);

  /// From now on, every reply of a batch is held against the ordinary call. Call it while idle.
  void audit_batches() { audits_batches_ = true; }
  bool audits_batches() const { return audits_batches_; }

  void count_compile() { ++compiled_; }
  void count_run() { ++ran_; }
  Work work() const { return {compiled_, ran_}; }
  /// Leaves what has been done so far out of `work`.
  void forget_work() { compiled_ = ran_ = 0; }

 private:
  BuildRequest jury_request(const Problem& problem, const Program& program) const;

  Installation installation_;
  Languages languages_;
  SandboxConfig config_;
  Toolchain toolchain_;
  Pool pool_;
  Once<Executable> jury_programs_;
  bool audits_batches_ = false;
  Once<bool> working_languages_;
  std::atomic<std::size_t> compiled_ = 0;
  std::atomic<std::size_t> ran_ = 0;
};

/// The kit and the bundled problems' rules, as one include folder.
Source load_kit(const Installation& installation);

}  // namespace judge
