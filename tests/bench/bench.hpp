#pragma once

#include <functional>
#include <string>

#include "base/text.hpp"
#include "base/units.hpp"
#include "support/scratch.hpp"

namespace judge::bench {

// Each benchmark prints its figures beside its baseline, measured in the same run.
void spawn_cost();
void fairness();
void puzzle();

Seconds time_of(const std::function<void()>& action);

/// Compiles with `g++ -O2` and the given flags, outside any sandbox. Throws if that fails.
fs::path compile(const test::Scratch& scratch, const std::string& name, std::string_view source,
                 const Strings& flags = {});

/// The mean time of a bare posix_spawn and wait, with `input` on standard input.
Seconds bare_spawn(const fs::path& program, const fs::path& input, int runs);

double median(std::vector<double> values);

}  // namespace judge::bench
