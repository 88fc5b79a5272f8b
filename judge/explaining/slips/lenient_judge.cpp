#include "explaining/slips/lenient_judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace judge::explaining {
namespace {

/// A longer output is not searched for words.
constexpr Bytes most_respelt = mib(1);
constexpr std::size_t most_prompts = 100;
constexpr std::size_t most_prompts_quoted = 3;

}  // namespace

bool LenientJudge::may_forgive(const TestResult& test) {
  return test.verdict == Verdict::wa || test.exit_status != 0;
}

void LenientJudge::learn_answers() {
  if (spellings_) return;
  spellings_.emplace();
  std::string answers;
  for (const TestCase& test : graded_.problem.tests) {
    const std::string start = load_bytes(test.answer, max_test_file_size).head(kib(16));
    spellings_->learn(start);
    answers += lower_case(start);
  }
  for (const SourceFile& file : graded_.source.files) {
    for (auto& [text, line] : phrases_in(file.bytes, source::syntax_of(file.name))) {
      if (prompts_.size() == most_prompts || contains(answers, lower_case(trim(text)))) continue;
      prompts_.push_back({std::move(text), file.name, line});
    }
  }
  std::ranges::stable_sort(prompts_, std::greater(),
                           [](const Change& each) { return each.text.size(); });
}

std::string LenientJudge::respelt(const std::string& printed, const std::string& answer) const {
  // One answer may spell a word in two ways.
  if (split_words(lower_case(printed)) == split_words(lower_case(answer)) &&
      split_words(printed) != split_words(answer)) {
    return answer;
  }
  Spellings here;
  here.learn(answer);
  return here.respell(spellings_.value().respell(printed));
}

void LenientJudge::note_ending(const TestCase& test, const TestResult& result) {
  if (!ending_.empty()) return;
  // A program could spell out a secret test in its status.
  ending_ = !result.cause.empty()
                ? fmt::format("mend the failure that follows its right answer ({})", result.cause)
            : test.is_public ? fmt::format("end with exit status 0, not {}", result.exit_status)
                             : "end with exit status 0";
}

TestResult LenientJudge::judge(const grading::TestContext& context, std::size_t index) {
  const TestCase& test = context.problem.tests[index];
  const grading::Judged judged = grading::judge_test(context, index);
  if (!may_forgive(judged.result) || !context.problem.has_plain_outputs()) return judged.result;
  const checking::TestData data = context.problem.data(index);
  TestResult result = judged.result;
  const auto passes = [&](const Blob& output) {
    const checking::Check check = context.jury().check(test, data, output);
    if (!check.accepted) return false;
    if (result.exit_status != 0) note_ending(test, result);
    result = {.verdict = Verdict::ac, .score = test_score(test, true, check.scores)};
    return true;
  };
  if (result.exit_status != 0 && passes(judged.output)) return result;
  if (judged.output.size() > most_respelt) return result;

  learn_answers();
  const std::string printed = judged.output.read(), answer = data.answer.head(most_respelt);
  const auto passes_respelt = [&](const std::string& text) {
    const std::string wanted = respelt(text, answer);
    if (wanted == text || !passes(Blob::of(wanted))) return false;
    Spellings here;
    if (test.is_public && !test.shown_answer) here.learn(answer);
    if (respelling_.value_or("").empty()) respelling_ = first_respelling(text, here.respell(text));
    return true;
  };
  if (passes_respelt(printed)) return result;
  Changes removed;
  std::string bare = printed;
  for (const Change& prompt : prompts_) {
    if (!contains(bare, prompt.text)) continue;
    bare = replace_all(bare, prompt.text, "");
    removed.push_back(prompt);
  }
  if (!removed.empty() && (passes(Blob::of(bare)) || passes_respelt(bare)) &&
      prompts_removed_.empty()) {
    prompts_removed_ = removed;
  }
  return result;
}

Changes LenientJudge::take_changes() {
  Changes changes;
  if (Changes removed = std::exchange(prompts_removed_, {}); !removed.empty()) {
    std::ranges::stable_sort(removed, {}, &Change::line);
    Strings quoted;
    for (const Change& prompt : removed) {
      if (quoted.size() < most_prompts_quoted) quoted.push_back(one_line(prompt.text, 40));
    }
    changes.push_back({fmt::format("print only the answer, without `{}`", join(quoted, "` or `")),
                       removed[0].file, removed[0].line});
  }
  if (const auto example = std::exchange(respelling_, std::nullopt)) {
    changes.push_back(
        {example->empty() ? "use the statement's capital and small letters" : "print " + *example});
  }
  if (!ending_.empty()) changes.push_back({std::exchange(ending_, "")});
  return changes;
}

}  // namespace judge::explaining
