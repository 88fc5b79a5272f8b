#include "authoring/perturb.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <random>
#include <span>

namespace judge::authoring {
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
      const char old = spot;
      for (std::string& each : rest) std::ranges::replace(each, old, letter);
  }
}

/// `input` with `words` in place of its own.
std::string reworded(std::string_view input, const Strings& words) {
  const Strings original = split_words(input);
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t gap = input.find(original[i]);
    text.append(input.substr(0, gap)).append(words[i]);
    input.remove_prefix(gap + original[i].size());
  }
  return text.append(input);
}

/// Two copies: in each, one of the two commonest items has replaced the other throughout.
template <class Items>
std::vector<Items> merge_commonest(const Items& items, const Items& candidates) {
  std::map<typename Items::value_type, std::size_t> counts;
  for (const auto& item : candidates) ++counts[item];
  if (counts.size() < 2) return {};
  const auto take_commonest = [&] {
    const auto count_of = [](const auto& entry) { return entry.second; };
    return counts.extract(std::ranges::max_element(counts, {}, count_of)).key();
  };
  const auto first = take_commonest();
  const auto second = take_commonest();
  std::vector<Items> merged{items, items};
  std::ranges::replace(merged[0], second, first);
  std::ranges::replace(merged[1], first, second);
  return merged;
}

using namespace std::string_view_literals;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view binary_junk = "\x01\xff\0\x7f\xfe\x1b\x80\n"sv;
constexpr std::string_view junk_word = "?junk#";

std::string huge_number() { return std::string(1000, '9'); }

std::string with_last_line(std::string_view text, std::string_view line) {
  std::string result(text);
  if (!text.empty() && !text.ends_with('\n')) result += '\n';
  result += line;
  return line.ends_with('\n') ? result : result + '\n';
}

std::string with_first_word(std::string_view text, std::string_view word) {
  const std::size_t begin = std::min(text.find_first_not_of(blanks), text.size());
  return std::string(text).replace(begin, text.find_first_of(blanks, begin) - begin, word);
}

std::string without_last_word(std::string_view text) {
  const std::size_t gap = text.find_last_of(blanks, text.find_last_not_of(blanks));
  return std::string(text.substr(0, gap == text.npos ? 0 : gap + 1));
}

bool is_short_integer(std::string_view word) {
  if (word.starts_with('-')) word.remove_prefix(1);
  return !word.empty() && word.size() <= 19 && word.find_first_not_of(digits) == word.npos;
}

}  // namespace

Strings levelled(std::string_view input) {
  const Strings words = split_words(input);
  Strings variants = merge_commonest(std::string(input), join(words, ""));
  for (const Strings& merged : merge_commonest(words, words)) {
    variants.push_back(reworded(input, merged));
  }
  return variants;
}

std::string neighbour_of(std::string_view input, std::uint32_t seed) {
  Strings words = split_words(input);
  if (words.empty()) return std::string(input);
  std::mt19937 random(seed);
  for (auto changes = 1 + random() % 3; changes > 0; --changes) change(words, random);
  return reworded(input, words);
}

void FormatTraits::include(const Blob& file) {
  bool is_blank = true;
  file.for_each_piece([&](std::string_view piece) {
    for (const char byte : piece) {
      if (byte >= '0' && byte <= '9') {
        is_blank = false;
      } else if (blanks.find(byte) == blanks.npos) {
        is_blank = false;
        has_only_numbers &= byte == '-' || byte == '.';
        is_text &= static_cast<unsigned char>(byte) >= ' ';
      }
    }
  });
  has_a_word &= !is_blank;
  const std::string start = file.head({32});
  starts_with_integer &= is_short_integer(start.substr(0, start.find_first_of(blanks)));
}

std::vector<Corruption> corrupted_inputs(std::string_view input, const FormatTraits& inputs) {
  if (!inputs.is_text) return {};
  std::vector<Corruption> corruptions{
      {"nothing but binary junk", std::string(binary_junk)},
      {"a first line of binary junk", std::string(binary_junk).append(input)},
      {"a last line of binary junk", with_last_line(input, binary_junk)}};
  if (inputs.starts_with_integer) {
    corruptions.push_back({"junk for its first number", with_first_word(input, junk_word)});
    corruptions.push_back(
        {"a first number of 1,000 digits", with_first_word(input, huge_number())});
  }
  if (inputs.has_a_word && inputs.has_only_numbers) {
    corruptions.push_back({"junk after its last number", with_last_line(input, junk_word)});
  }
  return corruptions;
}

std::vector<Corruption> junk_outputs(std::string_view answer, const FormatTraits& answers,
                                     const Strings& all_answers) {
  const auto unless_listed = [&](std::string name, std::string text) {
    const bool is_listed = std::ranges::count(all_answers, split_words(text), split_words) > 0;
    return Corruption{std::move(name), std::move(text), !all_answers.empty() && !is_listed};
  };
  const bool is_text = answers.is_text;
  std::vector<Corruption> junk{
      {"an empty output", "", answers.has_a_word && is_text},
      {"binary junk", std::string(binary_junk), is_text},
      {"an answer followed by junk", with_last_line(answer, junk_word), is_text},
      unless_listed("an answer that starts with a huge number",
                    with_first_word(answer, huge_number())),
      unless_listed("an answer that starts with a negative number",
                    with_first_word(answer, "-2147483649"))};
  if (std::string truncated = without_last_word(answer); !truncated.empty()) {
    junk.push_back(unless_listed("a truncated answer", std::move(truncated)));
  }
  return junk;
}

}  // namespace judge::authoring
