#include "cluster/backlog.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/digest.hpp"
#include "base/interrupt.hpp"
#include "cluster/demands.hpp"
#include "cluster/speed.hpp"
#include "grading/job.hpp"

namespace judge {

Backlog::Backlog(Engine& engine, const std::vector<Submission>& submissions, Records& records,
                 Plan terms, Notices& notices)
    : engine_(engine), records_(records), plan_(std::move(terms)) {
  std::set<const Problem*> seen;
  for (const Submission& submission : submissions) {
    if (!seen.insert(submission.problem).second) continue;
    try {
      add_problem(*submission.problem, submissions);
    } catch (const std::exception& error) {
      engine_.pool().first().reset();
      notices.once(fmt::format("'{}' is graded on this machine: {}", submission.problem->name,
                               one_line(error.what())));
    }
  }
}

void Backlog::add_problem(const Problem& problem, const std::vector<Submission>& submissions) {
  std::vector<TestIdentity> identities =
      records_.identify(engine_, engine_.pool().first(), problem);
  std::vector<Entry> entries = find_work(problem, identities, submissions);
  if (entries.empty()) return;

  std::set<std::string> languages;
  std::vector<Source> samples;
  for (const Entry& entry : entries) {
    if (!languages.insert(entry.program.language).second) continue;
    samples.push_back(entry.submission->source);
  }
  ShippedProblem shipped = ship(engine_, problem, identities, samples, cargo_);
  demand_jury(engine_, problem, plan_);
  for (const std::string& id : languages) plan_.languages[id] = demand_for(engine_, id);

  shipments_[&problem] = {plan_.problems.size(), std::move(identities)};
  plan_.problems.push_back(std::move(shipped));
  for (Entry& entry : entries) {
    ++open_;
    ++open_by_language_[entry.program.language];
    jobs_.push_back(std::move(entry));
  }
}

std::vector<Backlog::Entry> Backlog::find_work(const Problem& problem,
                                               const std::vector<TestIdentity>& identities,
                                               const std::vector<Submission>& submissions) {
  std::vector<Entry> entries;
  std::map<std::string, std::size_t> by_key;
  for (std::size_t place = 0; place < submissions.size(); ++place) {
    throw_if_interrupted();
    const Submission& submission = submissions[place];
    if (submission.problem != &problem) continue;
    Job job(problem, plan_.marking, identify(engine_, engine_.pool().first(), submission));
    Candidate& candidate = job.candidate();
    if (candidate.is_final) continue;
    if (const auto twin = by_key.find(candidate.program.key); twin != by_key.end()) {
      entries[twin->second].copies.push_back(place);
      continue;
    }
    Entry entry{&submission, {place}, candidate.program, candidate.result.limits.time};
    if (const std::optional<ProgramRecord> kept = records_.find_program(entry.program.key)) {
      candidate.apply(*kept);
      const std::map<std::string, TestResult> runs = records_.find_runs(kept->key);
      for (std::size_t i = 0; i < identities.size(); ++i) {
        const auto run = runs.find(identities[i].key);
        if (run == runs.end()) continue;
        job.recall(i, run->second);
        entry.known[i] = {.verdict = run->second.verdict, .score = run->second.score};
      }
    }
    if (!job.has_tests_left()) continue;
    by_key[entry.program.key] = entries.size();
    entries.push_back(std::move(entry));
  }
  return entries;
}

Strings Backlog::languages() const {
  Strings languages;
  for (const auto& [language, count] : open_by_language_) {
    if (count > 0) languages.push_back(language);
  }
  return languages;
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
    Order order{shipments_.at(entry.submission->problem).index, entry.submission->source,
                entry.known};
    for (SourceFile& file : order.source.files) {
      const Blob bytes = Blob::of(file.bytes);
      file.bytes = Digest().add(file.bytes).hex();
      outbox.put_file(file.bytes, bytes);
    }
    outbox.put_job(entry.program.language, job, encode(order));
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
  const std::vector<TestIdentity>& tests = shipments_.at(entry->submission->problem).identities;
  ProgramRecord program = entry->program;
  if (report.built->language != program.language || report.built->compiler != program.compiler) {
    throw BadMessage("names another compiler");
  }
  if (!report.runs.empty() && report.runs.rbegin()->first >= tests.size()) {
    throw BadMessage("names a test that the problem lacks");
  }
  program.failure = printable(report.built->failure);
  program.messages = printable(report.built->messages);
  program.worker = report.worker;
  records_.keep_program(program);
  for (auto [index, run] : report.runs) {
    if (!is_beyond_doubt(run, entry->time_limit, report.calibration / plan_.calibration)) continue;
    run.worker = report.worker;
    records_.keep_run(program.key, tests[index], run);
  }
  if (report.work.compiled > 0) engine_.count_compile();
  for (std::size_t i = 0; i < report.work.ran; ++i) engine_.count_run();
  close(*entry);
}

void Backlog::leave_to_coordinator(const std::string& job) {
  if (Entry* entry = find_open(job)) close(*entry);
}

void Backlog::give_up(const std::string& job) {
  Entry* entry = find_open(job);
  if (entry == nullptr) return;
  given_up_.insert(entry->copies.begin(), entry->copies.end());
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
  --open_by_language_[entry.program.language];
}

}  // namespace judge
