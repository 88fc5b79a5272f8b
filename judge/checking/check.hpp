#pragma once

#include <string>

#include "base/blob.hpp"
#include "model/score.hpp"

namespace judge {

/// A test's input and the jury's answer, sealed and with plain line ends.
struct TestData {
  Blob input;
  Blob answer;
};

/// What a checker, or the default comparison, made of an output.
struct Check {
  bool accepted = false;
  /// One printable line. A rejection always has one.
  std::string message;
  ScoreFiles scores;
};

}  // namespace judge
