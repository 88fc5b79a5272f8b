#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "cluster/coordinator.hpp"

namespace judge::cli {

/// The options of `grade` that spread it over workers.
struct QueueOptions {
  std::optional<std::string> url;
  std::optional<double> lease;
  std::optional<double> speed_tolerance;

  void declare(Arguments& arguments);

  /// Nothing without `--queue`. Call it before starting a thread. Throws InputError.
  std::optional<cluster::QueueSettings> open(const fs::path& out) const;
};

/// With the password, which it takes out of the environment. Throws InputError.
cluster::RedisAddress queue_address(const std::string& url);

/// They go to standard error.
Notices queue_notices();

std::string host_name();

}  // namespace judge::cli
