#include "authoring/stress/loose_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "package/package.hpp"

namespace judge::authoring {
namespace {

Program loose_program(const fs::path& path, std::string_view role) {
  std::error_code error;
  const fs::path found = fs::canonical(path, error);
  if (!error) return {path, found};
  throw InputError(
      fmt::format("cannot read the {} '{}': {}", role, path.string(), error.message()));
}

bool mentions_testlib(const Source& source) {
  return std::ranges::any_of(
      source.files, [](const SourceFile& file) { return contains(file.bytes, "testlib.h"); });
}

}  // namespace

Problem problem_of(const LooseFiles& files) {
  Problem problem{.name = "."};
  problem.folders.unpacked = std::make_shared<TemporaryFolder>();
  problem.root = fs::canonical(problem.folders.unpacked->path());
  problem.limits.time = Seconds(2);
  problem.limits.output = mib(256);
  problem.authoring.reference = {loose_program(files.reference, "reference")};
  problem.authoring.stress.generators = {
      {loose_program(files.generator, "generator"), {"{seed}", "{size}"}}};
  if (files.validator)
    problem.authoring.input_validators = {loose_program(*files.validator, "validator")};
  if (files.checker) problem.task = BatchTask{loose_program(*files.checker, "checker")};
  // Under testlib, a validator may accept with either 0 or 42.
  const bool is_icpc =
      problem.checker() && !mentions_testlib(package::load_program(problem, *problem.checker()));
  problem.jury.protocol = files.protocol.value_or(is_icpc ? Protocol::icpc : Protocol::testlib);
  for (const auto& file : {files.checker, files.validator, std::optional(files.generator)}) {
    if (!file || !problem.jury.include_folders.empty()) continue;
    const fs::path header = fs::canonical(*file).parent_path() / "testlib.h";
    if (fs::exists(header)) problem.jury.include_folders = {{"testlib.h", fs::canonical(header)}};
  }
  return problem;
}

}  // namespace judge::authoring
