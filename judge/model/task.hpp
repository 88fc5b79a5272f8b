#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>

#include "model/program.hpp"
#include "model/unit_tests.hpp"

namespace judge {

enum class IoMode { either, files, stdio };

/// The files that submissions read and write. An empty name is the standard stream.
struct NamedFiles {
  std::string input;
  std::string output;
  IoMode mode = IoMode::either;

  bool names_any() const { return !input.empty() || !output.empty(); }
};

/// The submission reads an input and writes an output.
struct BatchTask {
  /// Without one, each test's `Comparison` applies.
  std::optional<Program> checker;
  /// More than one if the checker may ask for another run.
  std::size_t passes = 1;
  NamedFiles io;
};

/// The submission talks to a program of the jury.
struct InteractiveTask {
  Program interactor;
  /// It reads what a testlib interactor reports. An ICPC interactor gives the verdict itself.
  std::optional<Program> checker;
  /// More than one if the interactor may ask for another run.
  std::size_t passes = 1;
};

/// How a submission is put to a test.
using Task = std::variant<BatchTask, InteractiveTask, UnitTests>;

}  // namespace judge
