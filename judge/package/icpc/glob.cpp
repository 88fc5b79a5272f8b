#include "package/icpc/glob.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>

#include "base/error.hpp"

namespace judge::package {
namespace {

/// The patterns that the first pair of braces, which opens at `open`, stands for.
Strings expand_braces(const std::string& pattern, std::size_t open) {
  Strings choices(1);
  int depth = 0;
  for (std::size_t at = open + 1; at < pattern.size(); ++at) {
    const char letter = pattern[at];
    depth += (letter == '{') - (letter == '}');
    if (depth < 0) {
      for (std::string& choice : choices) {
        choice = fmt::format("{}{}{}", pattern.substr(0, open), choice, pattern.substr(at + 1));
      }
      return choices;
    }
    if (depth == 0 && letter == ',') {
      choices.emplace_back();
    } else {
      choices.back() += letter;
    }
  }
  throw InputError("this pattern has a '{' without its '}'");
}

bool matches_any(const Strings& patterns, const std::string& path, int flags) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_NOESCAPE | flags) == 0;
  });
}

}  // namespace

Glob::Glob(const std::string& pattern) {
  if (pattern.size() > max_length) {
    throw InputError("this pattern is longer than {} bytes", max_length);
  }
  if (contains(pattern, "**") || pattern.find_first_of("[?") != pattern.npos) {
    throw InputError("a pattern may use '*' and '{a,b}', but not '**', '?' or '[...]'");
  }
  for (Strings pending = {pattern}; !pending.empty();) {
    std::string next = std::move(pending.back());
    pending.pop_back();
    if (const std::size_t open = next.find('{'); open != next.npos) {
      std::ranges::move(expand_braces(next, open), std::back_inserter(pending));
    } else if (contains(next, "}")) {
      throw InputError("this pattern has a '}' without its '{'");
    } else {
      if (next.ends_with('/')) next.pop_back();
      alternatives_.push_back(std::move(next));
    }
    if (pending.size() + alternatives_.size() > max_alternatives) {
      throw InputError("this pattern has more than {} alternatives", max_alternatives);
    }
  }
}

bool Glob::matches(const std::string& path) const { return matches_any(alternatives_, path, 0); }

bool Glob::covers(const std::string& path) const {
  return matches_any(alternatives_, path, FNM_LEADING_DIR);
}

}  // namespace judge::package
