
#include <atomic>

#include "authoring/stress/stress.hpp"
#include "authoring/stress/table.hpp"
#include "authoring/subtasks.hpp"

namespace judge::authoring {
namespace {

constexpr std::size_t page_size = 1000;

Blob ask_lister(grading::Jury& jury, const Program& lister, const Strings& args) {
  const sandbox::Captured run = jury.run(lister, args, {});
  if (run.result.exited_with(0)) return run.output;
  throw JuryError("{} failed: {}", lister.name, jury.describe(run));
}

std::vector<checking::Record> read_page(grading::Jury& jury, const Program& lister,
                                        std::size_t first, std::size_t count) {
  std::vector<checking::Record> page = checking::parse_records(
      ask_lister(jury, lister, {std::to_string(first), std::to_string(count)}).read());
  if (page.size() == count) return page;
  throw JuryError("{} lists {} inputs from number {} on, not {}", lister.name, page.size(), first,
                  count);
}

std::optional<CounterExample> try_listed(const grading::TestContext& context,
                                         const Subtasks& subtasks, const std::string& input) {
  grading::Jury jury = context.jury();
  checking::TestData data{Blob::of(input)};
  const auto invalid = [&](const std::string& fault) {
    return JuryError("the listed input '{}' is invalid: {}", one_line(input, 60), fault);
  };
  try {
    data.answer = jury.answer(data.input);
  } catch (const InputError& refusal) {
    throw invalid(refusal.what());
  }
  grading::Judged judged = grading::judge_test(context, subtasks.back(), data);
  if (judged.result.verdict == Verdict::ac) return std::nullopt;
  // Validating every input would double the cost; only one that is held against a program matters.
  const SubtaskFit fit = find_subtask(jury, context.problem, subtasks, data.input);
  if (!fit.index) throw invalid(fit.fault);
  if (*fit.index + 1 < subtasks.size()) {
    judged = grading::judge_test(context, subtasks[*fit.index], data);
    if (judged.result.verdict == Verdict::ac) return std::nullopt;
  }
  confirm_subtask(jury, context.problem, subtasks, data.input);
  return counter_example(data, judged);
}

}  // namespace

std::size_t count_all_inputs(grading::Pool& pool, const grading::PreparedProblem& problem) {
  const std::optional<Program>& lister = problem.authoring.stress.all_inputs;
  if (!lister) {
    throw InputError("{} cannot list its inputs: its judge.yaml has no 'stress: all_inputs:'",
                     problem.name);
  }
  grading::Lease lease(pool);
  grading::Jury jury(lease, problem);
  const std::string reply = ask_lister(jury, *lister, {"--count"}).head(kib(1));
  const std::optional<std::int64_t> count = integer_in(trim(reply));
  if (count > 0) return *count;
  throw JuryError("the count of all inputs is '{}'", one_line(reply, 60));
}

StressResult exhaust(grading::Pool& pool, const grading::PreparedProblem& problem,
                     const toolchain::Executable& submission, const Budget& budget,
                     grading::Observer& observer) {
  const auto deadline = std::chrono::steady_clock::now() + budget.time;
  const Subtasks subtasks = subtasks_of(problem);
  const Program& lister = *problem.authoring.stress.all_inputs;
  StressResult result;
  std::mutex mutex;
  // Every input before `end` is run, so `end` is the first failure or where the time ran out.
  std::atomic<std::size_t> next_page = 0, end = budget.runs;
  std::size_t done = 0;
  const auto end_at = [&](std::size_t index, std::optional<CounterExample> failure) {
    const std::lock_guard lock(mutex);
    if (index >= end) return;
    end = index;
    result.out_of_time = !failure;
    result.found = std::move(failure);
  };

  pool.for_each(pool.size(), [&](grading::Lease& lease, std::size_t) {
    const grading::TestContext context{lease, problem, submission};
    grading::Jury jury = context.jury();
    try {
      for (std::size_t index = 0; (index = page_size * next_page++) < end;) {
        for (const checking::Record& input :
             read_page(jury, lister, index, std::min(page_size, budget.runs - index))) {
          if (std::chrono::steady_clock::now() > deadline) end_at(index, std::nullopt);
          if (index >= end) break;
          if (auto failure = try_listed(context, subtasks, input.text)) end_at(index, failure);
          ++index;
          const std::lock_guard lock(mutex);
          observer.progressed(++done, budget.runs);
        }
      }
    } catch (...) {
      end = 0;
      throw;
    }
  });
  result.runs = end + (result.found ? 1 : 0);
  return result;
}

}  // namespace judge::authoring
