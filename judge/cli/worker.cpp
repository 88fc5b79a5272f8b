#include "cluster/worker.hpp"

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/course_options.hpp"
#include "cli/options.hpp"

namespace judge::cli {
namespace {

struct WorkerOptions {
  std::string url;
  std::optional<std::string> name;
  HostOptions host;
};

Exit work(const WorkerOptions& options) {
  cluster::reserve_sigterm();
  const cluster::RedisAddress address = queue_address(options.url);
  const std::string name = options.name.value_or(fmt::format("{}-{}", host_name(), getpid()));
  if (name.empty() || name != one_line(name, 100)) {
    throw InputError("--name must be one short line of text");
  }
  const auto engine = options.host.start(options.host.load_languages(), {});
  Notices notices = queue_notices();
  cluster::serve_queue(engine->scheduler, address, name, notices);
  return Exit::success;
}

}  // namespace

void declare_worker(Arguments& arguments) {
  auto* options = arguments.command(
      work, "worker", "Judge submissions for 'grade' or 'serve' on another machine",
      {"worker --queue redis://10.0.0.1:6379",
       "worker --queue redis://10.0.0.1:6379 --jobs 3 --name lab-07"});
  arguments.required("--queue URL", options->url,
                     "redis://HOST:PORT; a password comes from JUDGE_REDIS_PASSWORD");
  arguments.option("--name NAME", options->name,
                   "What results call this worker (default: the host and process id)");
  options->host.declare(arguments);
}

}  // namespace judge::cli
