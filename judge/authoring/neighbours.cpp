#include "authoring/neighbours.hpp"

#include <algorithm>
#include <charconv>
#include <random>
#include <span>

#include "base/text.hpp"

namespace judge {
namespace {

/// The standard fixes the engine's numbers, but not a distribution's.
template <class Range>
auto& pick(Range&& range, std::mt19937& random) {
  return range[random() % range.size()];
}

void nudge(std::string& word, int by) {
  std::int32_t number = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, number);
  if (error == std::errc() && stop == end) word = std::to_string(std::int64_t{number} + by);
}

void change(std::span<std::string> words, std::mt19937& random) {
  // A header often gives the size of the rest, so a sweep spares what comes before its start.
  const std::span<std::string> rest = words.subspan(random() % words.size());
  std::string& word = rest.front();
  const std::string other = pick(words, random);
  const char letter = pick(other, random);
  char& spot = pick(word, random);
  switch (random() % 6) {
    case 0:
      nudge(word, random() % 2 == 0 ? 1 : -1);
      break;
    case 1:
      spot = letter;
      break;
    case 2:
      word = other;
      break;
    case 3:
      std::ranges::replace(rest, std::string(word), other);
      break;
    case 4:
      std::ranges::fill(rest, other);
      break;
    default:
      for (const char old = spot; std::string & each : rest)
        std::ranges::replace(each, old, letter);
  }
}

}  // namespace

std::string neighbour_of(std::string_view input, std::uint32_t seed) {
  const Strings original = split_words(input);
  if (original.empty()) return std::string(input);
  std::mt19937 random(seed);
  Strings words = original;
  for (auto changes = 1 + random() % 3; changes > 0; --changes) change(words, random);

  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t gap = input.find(original[i]);
    text.append(input.substr(0, gap)).append(words[i]);
    input.remove_prefix(gap + original[i].size());
  }
  return text.append(input);
}

}  // namespace judge
