#include "toolchain/prelude.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "source/lexer.hpp"

namespace judge::toolchain {
namespace {

constexpr std::size_t most_headers = 32;
/// Only a class's commonest sets of headers are weighed, so that a large one costs no more.
constexpr std::size_t most_weighed = 24;

/// Any other header may define a macro that changes those after it.
bool is_standard(std::string_view header) {
  if (header == every_header) return true;
  if (header.ends_with(".h")) {
    header.remove_suffix(2);
    return contains(split_words("assert ctype float limits math memory stddef stdint stdio stdlib "
                                "string time"),
                    header);
  }
  return !header.empty() && header.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == header.npos;
}

/// Roughly the time that they take. They have much in common, which the first pays for.
long cost_of(const Strings& headers) {
  if (headers.empty()) return 0;
  return headers[0] == every_header ? 30 : 3 + std::ssize(headers);
}

/// The commonest sets, and what each two of them share.
std::set<Strings> sets_worth_weighing(const std::vector<Strings>& sources) {
  std::map<Strings, long> counts;
  for (const Strings& headers : sources) ++counts[headers];
  std::vector<std::pair<Strings, long>> commonest(counts.begin(), counts.end());
  std::ranges::stable_sort(commonest, std::greater(), &std::pair<Strings, long>::second);
  commonest.resize(std::min(commonest.size(), most_weighed));
  std::set<Strings> sets;
  for (const auto& one : commonest) {
    for (const std::string& header : one.first) sets.insert({header});
    for (const auto& other : commonest) {
      Strings shared;
      std::ranges::set_intersection(one.first, other.first, std::back_inserter(shared));
      sets.insert(shared);
    }
  }
  return sets;
}

}  // namespace

Strings leading_includes(std::string_view source) {
  Strings headers;
  std::size_t done = 0;
  for (const auto& [name, spelt, begin, end] : source::directives_in(source)) {
    if (name != "include" || !spelt.starts_with('<') || !spelt.ends_with('>')) break;
    if (!source::lex_without_comments(source.substr(done, begin - done), source::syntax_of(".c"))
             .empty())
      break;
    // By its flags, a compiler may continue a comment where the lexer does not.
    const std::string_view passed = source.substr(done, end - done);
    const std::string_view header = spelt.substr(1, spelt.size() - 2);
    if (contains(passed, "\\") || contains(passed, "?\?/") || !is_standard(header)) break;
    headers.emplace_back(header);
    if (header == every_header || headers.size() == most_headers) break;
    done = end;
  }
  return headers;
}

Strings slow_headers(const Strings& includes) {
  if (contains(includes, every_header)) return {every_header};
  std::set<std::string> slow;
  for (const std::string& header : includes) {
    // The C library's are quick, but for the special functions that <cmath> has gained.
    if (header == "cmath" || !(header.starts_with('c') || header.ends_with(".h"))) {
      slow.insert(header);
    }
  }
  return {slow.begin(), slow.end()};
}

std::vector<Prelude> choose_preludes(const std::vector<Strings>& includes) {
  std::vector<Strings> own;
  std::vector<Prelude> preludes = mapped(includes, [&](const Strings& headers) {
    return Prelude{own.emplace_back(slow_headers(headers))};
  });
  const auto saving = [&](std::size_t source, const Strings& headers) {
    if (!std::ranges::includes(own[source], headers)) return 0L;
    const long so_far = preludes[source].pays ? cost_of(preludes[source].headers) : 0;
    return std::max(0L, cost_of(headers) - so_far);
  };

  const std::set<Strings> sets = sets_worth_weighing(own);
  for (std::size_t round = 0; round < most_preludes; ++round) {
    const Strings* best = nullptr;
    long best_gain = 0;
    for (const Strings& headers : sets) {
      long gain = -static_cast<long>(least_sharers - 1) * cost_of(headers);
      for (std::size_t i = 0; i < own.size(); ++i) gain += saving(i, headers);
      if (gain <= best_gain) continue;
      best = &headers;
      best_gain = gain;
    }
    if (best == nullptr) break;
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (saving(i, *best) > 0) preludes[i] = {*best, true};
    }
  }
  return preludes;
}

}  // namespace judge::toolchain
