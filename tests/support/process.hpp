#pragma once

#include <sys/types.h>

#include <functional>
#include <ostream>
#include <string>

#include "base/blob.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::test {

struct Launch {
  std::string input;
  /// "NAME=value", on top of the test's own environment.
  Strings environment;
  fs::path folder;
};

struct Outcome {
  /// The exit status, or 128 plus the signal.
  int status = -1;
  std::string out;
  std::string err;
  /// Of the process itself, without its children. Only from `wait_and_measure`.
  Bytes peak_memory;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// A program outside any sandbox, found on PATH. It is killed if the test does not wait for it.
class Process {
 public:
  explicit Process(const Strings& arguments, const Launch& launch = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  void signal(int number) const;
  /// What it has written to standard error so far.
  std::string errors() const { return err_.read(); }
  Outcome wait();
  Outcome wait_and_measure();

 private:
  Blob out_ = Blob::writable();
  Blob err_ = Blob::writable();
  pid_t pid_ = 0;
};

Outcome run_process(const Strings& arguments, const Launch& launch = {});

/// Polls until `condition` holds. False after two minutes, which only a hang takes.
bool eventually(const std::function<bool()>& condition);

/// The live processes that have taken this name, as with prctl(PR_SET_NAME).
int processes_named(const std::string& name);

}  // namespace judge::test
