#include "cluster/backlog.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/digest.hpp"
#include "base/interrupt.hpp"
#include "cluster/demands.hpp"
#include "grading/grader.hpp"

namespace judge::cluster {

Backlog::Backlog(grading::Pool& pool, const std::vector<grading::Submission>& submissions,
                 grading::RunCache& cache, Plan terms, Notices& notices)
    : submissions_(submissions),
      originals_(grading::find_originals(pool, submissions)),
      cache_(cache),
      plan_(std::move(terms)) {
  grading::Lease lease(pool);
  std::set<grading::Prepared> seen;
  for (const grading::Submission& each : submissions) {
    if (!seen.insert(each.problem).second) continue;
    if (const auto error = lease.attempt([&] { add_problem(lease, each.problem); })) {
      notices.once(fmt::format("'{}' is graded on this machine: {}", each.problem->name, *error));
    }
  }
}

void Backlog::add_problem(grading::Lease& lease, const grading::Prepared& problem) {
  const Strings& test_keys = problem->test_keys(lease);
  std::vector<Entry> entries;
  std::set<std::string> languages;
  std::vector<Source> samples;
  for (std::size_t i = 0; i < submissions_.size(); ++i) {
    throw_if_interrupted();
    const grading::Submission& submission = submissions_[i];
    if (submission.problem != problem || originals_[i] != i) continue;
    grading::Job job(*problem, plan_.credit, grading::identify(lease, submission));
    Entry entry{&submission, plan_.problems.size(), &test_keys, job.candidate().program,
                job.candidate().result.limits.time};
    for (const auto& [index, run] : job.recall(lease, cache_)) {
      entry.known[index] = {.verdict = run.verdict, .score = run.score};
    }
    if (!job.has_tests_left()) continue;
    if (languages.insert(entry.program.language).second) samples.push_back(submission.source);
    entries.push_back(std::move(entry));
  }
  if (entries.empty()) return;

  ShippedProblem shipped = ship(lease, problem, samples, cargo_);
  demand_jury(lease, *problem, plan_);
  for (const std::string& id : languages) plan_.languages[id] = demand_for(lease, id);
  plan_.problems.push_back(std::move(shipped));
  open_ += entries.size();
  append(jobs_, entries);
}

Strings Backlog::languages() const {
  std::set<std::string> languages;
  for (const Entry& entry : jobs_) {
    if (entry.is_open) languages.insert(entry.program.language);
  }
  return {languages.begin(), languages.end()};
}

void Backlog::send(Outbox& outbox) const {
  for (const auto& [digest, file] : cargo_.on_disk) {
    throw_if_interrupted();
    outbox.put_file(digest, load_bytes(file, max_test_file_size));
  }
  for (const auto& [digest, bytes] : cargo_.in_memory) outbox.put_file(digest, Blob::of(bytes));
  for (std::size_t job = 0; job < jobs_.size(); ++job) {
    throw_if_interrupted();
    const Entry& entry = jobs_[job];
    if (!entry.is_open) continue;
    JobRequest request{entry.problem, entry.submission->source, entry.known};
    for (SourceFile& file : request.source.files) {
      const Blob bytes = Blob::of(file.bytes);
      file.bytes = Digest().add(file.bytes).hex();
      outbox.put_file(file.bytes, bytes);
    }
    outbox.put_job(entry.program.language, job, encode(request));
  }
  Plan plan = plan_;
  std::erase_if(plan.languages,
                [&](const auto& each) { return !contains(languages(), each.first); });
  outbox.announce(encode(plan));
}

void Backlog::accept(const std::string& job, const Report& report) {
  Entry* entry = find_open(job);
  if (entry == nullptr) return;
  if (!report.built) return close(*entry);
  const Problem& problem = *entry->submission->problem;
  const Strings& test_keys = *entry->test_keys;
  ProgramRecord program = entry->program;
  if (report.built->language != program.language || report.built->compiler != program.compiler) {
    throw BadMessage("names another compiler");
  }
  if (!report.runs.empty() && report.runs.rbegin()->first >= test_keys.size()) {
    throw BadMessage("names a test that the problem lacks");
  }
  program.failure = printable(report.built->failure);
  program.messages = printable(report.built->messages);
  program.worker = report.worker;
  cache_.keep_program(program);
  for (auto [index, run] : report.runs) {
    const double share = limits_of(problem, problem.tests[index]).time / problem.limits.time;
    if (!is_beyond_doubt(run, entry->time_limit * share, report.calibration / plan_.calibration))
      continue;
    run.worker = report.worker;
    cache_.keep_run(program.key, test_keys[index], run);
  }
  work_ += report.work;
  close(*entry);
}

void Backlog::give_up(const std::string& job) {
  Entry* entry = find_open(job);
  if (entry == nullptr) return;
  given_up_.insert(entry->submission);
  close(*entry);
}

Backlog::Entry* Backlog::find_open(const std::string& job) {
  std::size_t index = jobs_.size();
  const char* end = job.data() + job.size();
  const bool is_known = std::from_chars(job.data(), end, index).ptr == end && index < jobs_.size();
  return is_known && jobs_[index].is_open ? &jobs_[index] : nullptr;
}

void Backlog::close(Entry& entry) {
  entry.is_open = false;
  --open_;
}

}  // namespace judge::cluster
