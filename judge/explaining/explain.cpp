#include "explaining/explain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "base/digest.hpp"
#include "explaining/graded_submission.hpp"
#include "explaining/keys.hpp"
#include "explaining/rule_costs.hpp"
#include "explaining/secrecy.hpp"
#include "grading/own_names.hpp"

namespace judge::explaining {
namespace {

constexpr std::uint64_t seed = 1;

/// What the submissions to one problem share.
struct Shared {
  /// None if there is nothing to draw from.
  std::optional<authoring::GeneratedTests> generated;
  /// Empty if its explanations are not to be stored.
  std::string key;
};

/// One program to explain, for all who handed it in.
struct Inquiry {
  /// In the store; empty if it is not to be stored.
  std::string key;
  std::vector<std::size_t> submissions;
  Explanation explanation;
  std::set<std::string> failures;
  Work work;
  Seconds time_on_lines{};

  /// Lets the other steps go on if this one fails.
  void attempt(grading::Lease& lease, const std::function<void()>& step) {
    if (const auto error = lease.attempt(step)) failures.insert(*error);
  }
};

struct JuryBuild {
  grading::Prepared problem;
  Program program;
};

Seconds mean_time_of(const SubmissionResult& result) {
  Seconds sum{};
  for (const TestResult& test : result.tests) sum += test.cpu;
  return sum / std::max<std::size_t>(result.tests.size(), 1);
}

void look_into(const GradedSubmission& graded, std::optional<authoring::GeneratedTests>& generated,
               Inquiry& inquiry) {
  Explanation& explanation = inquiry.explanation;
  const auto advise = [&](const std::function<std::optional<Advice>()>& find) {
    inquiry.attempt(graded.lease, [&] {
      if (std::optional<Advice> advice = find()) explanation.advice.push_back(std::move(*advice));
    });
  };
  if (graded.problem.unit_tests()) {
    return inquiry.attempt(graded.lease,
                           [&] { explanation.advice = faulty_lines_of_unit_tests(graded); });
  }
  inquiry.attempt(graded.lease, [&] { explanation.advice = costs_of_rules(graded); });
  const auto further_slips = [&] {
    std::optional<Advice> slip = find_slips(graded);
    const auto says_it = [&](const Advice& rule) {
      return rule.score_without == slip->score_without;
    };
    if (slip && slip->line == 0 && std::ranges::any_of(explanation.advice, says_it)) slip.reset();
    return slip;
  };
  if (graded.result.verdict == Verdict::ce) return advise(further_slips);
  // The other steps feed the program an input and study its output.
  if (!graded.problem.has_plain_outputs() && !graded.problem.scripted()) return;
  const bool accepted = graded.result.verdict == Verdict::ac;
  if (accepted && !generated) return;
  const auto built = graded.build_as_judged().executable;
  if (!built) throw JudgeError("it no longer builds");
  const toolchain::Executable& program = *built;

  if (!accepted) advise(further_slips);
  authoring::GeneratedTests* sound_generated = nullptr;
  inquiry.attempt(graded.lease, [&] {
    if (!generated) return;
    // Its time-outs run on to the end, as only a clear one is a counter-example.
    authoring::StressResult stressed = authoring::stress(
        {graded.lease, graded.problem, program}, graded.result, *generated, explaining_budget);
    explanation.inputs_tried = stressed.runs;
    if (stressed.found) {
      guard(graded.problem, *stressed.found);
      stressed.found->errors = grading::with_file_name(
          stressed.found->errors, graded.built_names()[0], graded.source.files[0].name);
    }
    explanation.counter_example = std::move(stressed.found);
    sound_generated = &*generated;
  });
  const bool is_all_said = std::ranges::any_of(explanation.advice, [&](const Advice& advice) {
    return advice.score_without == graded.result.max_score;
  });
  const auto start = std::chrono::steady_clock::now();
  if (!is_all_said) {
    advise(
        [&] { return faulty_line(graded, program, explanation.counter_example, sound_generated); });
  }
  if (!is_all_said && !accepted) {
    inquiry.attempt(graded.lease, [&] { add_wrong_lines(graded, explanation.advice); });
  }
  inquiry.time_on_lines = std::chrono::steady_clock::now() - start;
  add_pictures(graded, program, explanation);
}

/// One call of `explain`.
struct Explaining {
  grading::Pool& pool;
  const std::vector<grading::Submission>& submissions;
  std::vector<SubmissionResult>& results;
  Credit credit;
  storage::ResultsStore* store;
  std::map<grading::Prepared, Shared> by_problem;
  std::vector<Inquiry> inquiries;
  Explained explained;

  Explained run(grading::Observer& observer, const std::stop_token& stop) {
    open_inquiries();
    std::vector<Inquiry*> pending = recall_stored();
    put_slowest_first(pending);
    const std::vector<JuryBuild> builds = jury_builds(pending);
    const auto step = [&](grading::Lease& lease, std::size_t index) {
      if (index < builds.size()) {
        // The first inquiry that needs the program reports its failure.
        lease.attempt([&] { builds[index].problem->executable(lease, builds[index].program); });
        return;
      }
      Inquiry& inquiry = *pending[index - builds.size()];
      inquiry.attempt(lease, [&] { settle(lease, inquiry); });
      inquiry.work = lease.work;
    };
    pool.for_each(builds.size() + pending.size(), step, &observer, stop);
    for (const Inquiry& inquiry : inquiries) {
      for (const std::size_t i : inquiry.submissions) results[i].explanation = inquiry.explanation;
      explained.work += inquiry.work;
      explained.time_on_lines += inquiry.time_on_lines;
    }
    note_failures();
    return explained;
  }

  void open_inquiries() {
    std::map<std::pair<grading::Prepared, std::string>, std::size_t> places;
    for (std::size_t i = 0; i < results.size(); ++i) {
      // Without a key it broke a rule on size or language, which its message already says.
      if (!results[i].score || results[i].program_key.empty()) continue;
      const auto& [problem, source] = submissions[i];
      if (!by_problem.contains(problem)) share(problem);
      const std::string key =
          submission_key(source, problem->language_for(pool, source), results[i]);
      const auto [place, is_new] = places.try_emplace({problem, key}, inquiries.size());
      const std::string& shared = by_problem.at(problem).key;
      if (is_new) inquiries.push_back({shared.empty() ? "" : Digest().add(shared).add(key).hex()});
      inquiries[place->second].submissions.push_back(i);
    }
  }

  void share(const grading::Prepared& prepared) {
    const grading::PreparedProblem& problem = *prepared;
    Shared& shared = by_problem[prepared];
    if (problem.is_lab() || problem.is_output_only()) {
      // It has no inputs to generate.
    } else if (!problem.has_plain_outputs()) {
      explained.remarks.push_back(
          problem.name + " is interactive or multi-pass, so only compile errors are explained");
    } else if (!authoring::can_draw(problem)) {
      explained.remarks.push_back(fmt::format(
          "{} gets no counter-examples: describe its input under 'input:' in its judge.yaml",
          problem.name));
    } else if (grading::answering_program(problem) == nullptr) {
      explained.remarks.push_back(
          problem.name + " gets no counter-examples: add a solution to submissions/accepted/");
    } else {
      shared.generated.emplace(prepared, seed, SIZE_MAX, authoring::subtasks_of(problem));
    }
    if (store == nullptr) return;
    grading::Lease lease(pool);
    if (const auto error =
            lease.attempt([&] { shared.key = problem_key(lease, problem, credit); })) {
      explained.notes.push_back(
          fmt::format("{}: explanations are not kept: {}", problem.name, *error));
    }
  }

  /// Returns the inquiries that the store has no explanation for.
  std::vector<Inquiry*> recall_stored() {
    std::vector<Inquiry*> pending;
    grading::Lease lease(pool);
    for (Inquiry& inquiry : inquiries) {
      const std::string& key = inquiry.key;
      std::optional<Explanation> known;
      if (!key.empty()) inquiry.attempt(lease, [&] { known = store->find_explanation(key); });
      if (known) {
        inquiry.explanation = std::move(*known);
      } else {
        pending.push_back(&inquiry);
      }
    }
    return pending;
  }

  /// So that no worker ends long after the rest. A failed program, once mended, may be as slow as
  /// any other on its problem.
  void put_slowest_first(std::vector<Inquiry*>& pending) const {
    std::map<std::string, Seconds> slowest;
    for (const SubmissionResult& result : results) {
      slowest[result.problem] = std::max(slowest[result.problem], mean_time_of(result));
    }
    std::ranges::stable_sort(pending, std::greater(), [&](const Inquiry* inquiry) {
      const SubmissionResult& result = results[inquiry->submissions[0]];
      return result.verdict == Verdict::ac ? mean_time_of(result) : slowest.at(result.problem);
    });
  }

  /// What the searches will need. Built on first use, it would keep every worker waiting for one.
  std::vector<JuryBuild> jury_builds(const std::vector<Inquiry*>& pending) const {
    std::vector<JuryBuild> builds;
    std::set<std::pair<grading::Prepared, std::string>> seen;
    for (const Inquiry* inquiry : pending) {
      const std::size_t index = inquiry->submissions[0];
      const grading::Prepared& problem = submissions[index].problem;
      if (!by_problem.at(problem).generated || results[index].verdict == Verdict::ce) continue;
      for (Program& program : authoring::programs_to_draw_with(*problem)) {
        if (seen.emplace(problem, program.name).second) {
          builds.push_back({problem, std::move(program)});
        }
      }
    }
    return builds;
  }

  void settle(grading::Lease& lease, Inquiry& inquiry) {
    const std::size_t index = inquiry.submissions[0];
    const auto& [problem, source] = submissions[index];
    look_into({{lease, *problem, source}, results[index], credit}, by_problem.at(problem).generated,
              inquiry);
    if (inquiry.key.empty() || !inquiry.failures.empty()) return;
    store->keep_explanation(inquiry.key, inquiry.explanation);
  }

  /// One note for each cause, however many submissions met it.
  void note_failures() {
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> met;
    for (const Inquiry& inquiry : inquiries) {
      for (const std::string& failure : inquiry.failures) {
        append(met[{results[inquiry.submissions[0]].problem, failure}], inquiry.submissions);
      }
    }
    for (const auto& [cause, all] : met) {
      explained.notes.push_back(fmt::format(
          "{}: could not fully explain {}{}, which changes no score: {}", cause.first,
          one_line(results[all[0]].source),
          all.size() == 1 ? "" : " and " + counted(all.size() - 1, "other"), cause.second));
    }
  }
};

}  // namespace

Explained explain(grading::Pool& pool, const std::vector<grading::Submission>& submissions,
                  std::vector<SubmissionResult>& results, Credit credit,
                  grading::Observer& observer, storage::ResultsStore* store,
                  const std::stop_token& stop) {
  return Explaining{pool, submissions, results, credit, store}.run(observer, stop);
}

}  // namespace judge::explaining
