#include "cli/queue_options.hpp"

#include <array>

#include "cli/terminal.hpp"

namespace judge::cli {

void QueueOptions::declare(Arguments& arguments) {
  arguments.option("--queue URL", url, "Let the workers at redis://HOST:PORT do the judging");
  arguments.number("--lease SECONDS", lease, 0.1, 3600,
                   "How long a silent worker keeps its job (default: 30)");
  arguments.number("--speed-tolerance FACTOR", speed_tolerance, 1, 1000,
                   "How much slower or faster a worker may be (default: 1.5)");
}

std::optional<cluster::QueueSettings> QueueOptions::open(const fs::path& out) const {
  if (!url) {
    if (lease || speed_tolerance) throw InputError("--lease and --speed-tolerance need --queue");
    return std::nullopt;
  }
  cluster::QueueSettings settings{queue_address(*url)};
  if (lease) settings.lease = Seconds(*lease);
  if (speed_tolerance) settings.speed_tolerance = *speed_tolerance;
  settings.origin = host_name() + ":" + fs::weakly_canonical(fs::absolute(out) / "store").string();
  return settings;
}

cluster::RedisAddress queue_address(const std::string& url) {
  cluster::RedisAddress address = cluster::parse_redis_url(url);
  address.password = cluster::take_password();
  return address;
}

Notices queue_notices() {
  return Notices([](const std::string& line) { tell("judge: " + line); });
}

std::string host_name() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "unknown";
}

}  // namespace judge::cli
