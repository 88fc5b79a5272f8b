
#include <algorithm>
#include <optional>

#include "package/hydro/hydro.hpp"

namespace judge::package {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// An input, and the names that its answer may have, best first.
struct PairGuess {
  HydroPair pair;
  Strings answers;
};

/// Removes the digits at the end of `text`, and returns them.
std::string_view take_last_digits(std::string_view& text) {
  const std::string_view digits = text.substr(text.find_last_not_of(decimal_digits) + 1);
  text.remove_suffix(digits.size());
  return digits;
}

std::optional<std::string> stem_before(const std::string& name, const Strings& endings) {
  for (const std::string& ending : endings) {
    if (name.ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return std::nullopt;
}

bool has_digits(std::string_view text) { return text.find_first_of(decimal_digits) != text.npos; }

std::string as_output(const std::string& name) {
  return replace_all(replace_all(name, "input", "output"), "INPUT", "OUTPUT");
}

Strings usual_answers(const std::string& stem) {
  return {stem + ".out", stem + ".ans", stem + ".OUT", stem + ".ANS"};
}

/// `a7` or `a2-7`. It leaves in `stem` what stands before the numbers.
std::optional<HydroPair> numbers_of(std::string_view& stem) {
  const std::optional<double> number = parse_decimal(take_last_digits(stem));
  if (!number) return std::nullopt;
  HydroPair pair{.number = *number};
  if (!stem.ends_with('-') && !stem.ends_with('_')) return pair;
  stem.remove_suffix(1);
  if (const std::optional<double> subtask = parse_decimal(take_last_digits(stem))) {
    pair.subtask = static_cast<int>(std::min<double>(*subtask, max_site_subtask_id));
    pair.is_numbered = true;
  }
  return pair;
}

/// `a7.in`, `a2-7.in`, `input7.txt`.
std::optional<PairGuess> guess_plain(const std::string& name) {
  const auto stem = stem_before(name, {".in.txt", ".IN.TXT", ".in", ".IN", ".txt", ".TXT"});
  if (!stem || !has_plain_letters(*stem)) return std::nullopt;
  std::string_view rest = *stem;
  const std::optional<HydroPair> pair = numbers_of(rest);
  if (!pair) return std::nullopt;
  PairGuess guess{*pair};
  for (const char* ending :
       {".out", ".OUT", ".out.txt", ".OUT.TXT", ".ans", ".ANS", ".ans.txt", ".ANS.TXT"}) {
    guess.answers.insert(guess.answers.end(), {*stem + ending, as_output(*stem + ending)});
  }
  if (contains(*stem, "input")) {
    guess.answers.push_back(replace_all(*stem, "input", "output") + ".txt");
  }
  return guess;
}

/// `a.in7`.
std::optional<PairGuess> guess_numbered_ending(const std::string& name) {
  std::string_view rest = name;
  const std::string number(take_last_digits(rest));
  const auto stem = stem_before(std::string(rest), {".in", ".IN"});
  if (number.empty() || !stem || has_digits(*stem)) return std::nullopt;
  PairGuess guess{{.number = -1}};
  for (const std::string& ending :
       rest.ends_with("in") ? Strings{".ou", ".out"} : Strings{".OU", ".OUT"}) {
    const std::string answer = std::string(*stem).append(ending).append(number);
    guess.answers.insert(guess.answers.end(), {answer, as_output(answer)});
  }
  return guess;
}

/// `any letters 2-7.in`.
std::optional<PairGuess> guess_subtask(const std::string& name) {
  const auto stem = stem_before(name, {".in", ".IN"});
  if (!stem) return std::nullopt;
  std::string_view rest = *stem;
  const std::optional<HydroPair> pair = numbers_of(rest);
  if (!pair || !pair->is_numbered || has_digits(rest)) return std::nullopt;
  return PairGuess{*pair, usual_answers(*stem)};
}

/// `07-anything.in`.
std::optional<PairGuess> guess_leading_number(const std::string& name) {
  const auto stem = stem_before(name, {".in", ".IN"});
  const std::size_t end = stem ? stem->find_first_not_of(decimal_digits) : 0;
  if (!stem || end == 0 || end == stem->npos || (name[end] != '-' && name[end] != '_')) {
    return std::nullopt;
  }
  return PairGuess{{.number = parse_decimal(name.substr(0, end)).value_or(0)},
                   usual_answers(*stem)};
}

}  // namespace

std::vector<HydroPair> find_hydro_pairs(const Strings& files, bool needs_answers) {
  std::vector<HydroPair> pairs;
  for (const std::string& name : files) {
    for (const auto rule :
         {guess_plain, guess_numbered_ending, guess_subtask, guess_leading_number}) {
      std::optional<PairGuess> guess = rule(name);
      if (!guess) continue;
      const auto answer = std::ranges::find_if(guess->answers, [&](const std::string& other) {
        return other != name && std::ranges::binary_search(files, other);
      });
      if (answer == guess->answers.end() && needs_answers) continue;
      guess->pair.input = name;
      if (answer != guess->answers.end()) guess->pair.answer = *answer;
      pairs.push_back(guess->pair);
      break;
    }
  }
  return pairs;
}

}  // namespace judge::package
