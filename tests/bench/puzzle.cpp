#include <fmt/core.h>

#include "base/files.hpp"
#include "bench/bench.hpp"

namespace judge::bench {

void puzzle() {
  const fs::path checkout = JUDGE_CHECKOUT;
  const fs::path package = checkout / "problems/puzzle";
  const fs::path input = package / "data/secret/3-large/20-slow.in";
  const test::Scratch scratch;
  const auto time_ms = [&](const fs::path& source, int runs) {
    const fs::path program = compile(scratch, source.stem(), read_file(package / source),
                                     {"-I", checkout / "reference"});
    return milliseconds(bare_spawn(program, input, runs));
  };

  const double fast = time_ms("generators/reference.cpp", 10);
  const double plain = time_ms("generators/plain_reference.cpp", 1);
  fmt::print("fast reference {:.0f} ms, plain {:.0f} ms: {:.3f}x (target under 0.1x)\n", fast,
             plain, fast / plain);
  fmt::print("a search per query: usual {:.0f} ms, tuned {:.0f} ms (target over 1500 ms)\n",
             time_ms("submissions/time_limit_exceeded/bfs_per_query.cpp", 1),
             time_ms("submissions/time_limit_exceeded/tuned_bfs_per_query.cpp", 1));
}

}  // namespace judge::bench
