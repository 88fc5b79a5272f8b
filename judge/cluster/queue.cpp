#include "cluster/queue.hpp"

#include <fmt/core.h>

#include <cmath>
#include <random>

#include "base/digest.hpp"

namespace judge::cluster {
namespace {

constexpr const char* gradings_key = "judge:gradings";
constexpr const char* group = "workers";
constexpr int leases_until_expiry = 20;
/// A file's last piece is the first that is shorter, so it may be empty.
constexpr Bytes piece_size = mib(1);

std::string key_of(const std::string& id, const std::string& part) {
  return fmt::format("judge:{}:{}", id, part);
}

std::string jobs_key(const std::string& id, const std::string& language) {
  return key_of(id, "jobs:" + language);
}

std::string whole_ms(Seconds time) { return std::to_string(std::llround(milliseconds(time))); }

/// Anything but our two fields gives an empty body, which no message is.
Envelope envelope_of(const Reply& entry) {
  const Reply& fields = entry[1];
  if (fields.items.size() != 4) return {entry[0].text};
  return {entry[0].text, fields[1].text, fields[3].text};
}

/// Each is an id, a consumer, an idle time and a count of deliveries.
std::vector<Reply> silent_jobs(Redis& redis, const std::string& stream, Seconds lease) {
  return redis.call({"XPENDING", stream, group, "IDLE", whole_ms(lease), "-", "+", "100"}).items;
}

void remove_grading(Redis& redis, const std::string& id) {
  Strings unlink{"UNLINK", key_of(id, "keys")};
  for (const Reply& key : redis.call({"SMEMBERS", key_of(id, "keys")}).items) {
    if (key.text.starts_with(key_of(id, ""))) unlink.push_back(key.text);
  }
  // Not as one step, which a Redis that is out of memory refuses.
  redis.call(unlink);
  redis.call({"SREM", gradings_key, id});
}

}  // namespace

Strings list_gradings(Redis& redis) {
  Strings ids;
  for (const Reply& id : redis.call({"SMEMBERS", gradings_key}).items) ids.push_back(id.text);
  return ids;
}

Outbox::Outbox(Redis& redis, const std::string& origin, Strings languages, Seconds lease)
    : redis_(redis), languages_(std::move(languages)), lease_(lease) {
  const std::string prefix = Digest().add(origin).hex().substr(0, 16);
  for (const std::string& id : list_gradings(redis_)) {
    if (id.starts_with(prefix) || redis_.call({"EXISTS", key_of(id, "keys")}).number == 0) {
      remove_grading(redis_, id);
    }
  }
  std::random_device random;
  id_ = fmt::format("{}-{:08x}{:08x}", prefix, random(), random());
  keys_ = {key_of(id_, "keys"), key_of(id_, "plan"), key_of(id_, "files"), key_of(id_, "reports")};
  queue({"SET", key_of(id_, "plan"), ""});
  queue({"HSET", key_of(id_, "files"), "", ""});
  queue({"XADD", key_of(id_, "reports"), "MAXLEN", "0", "*", "", ""});
  for (const std::string& language : languages_) {
    keys_.push_back(jobs_key(id_, language));
    queue({"XGROUP", "CREATE", keys_.back(), group, "0", "MKSTREAM"});
  }
  for (const std::string& key : keys_) queue({"SADD", key_of(id_, "keys"), key});
  queue({"SADD", gradings_key, id_});
  flush();
}

void Outbox::queue(Strings command) {
  for (const std::string& word : command) waiting_size_.count += word.size();
  waiting_.push_back(std::move(command));
  if (waiting_size_ >= piece_size) flush();
}

void Outbox::put_file(const std::string& digest, const Blob& bytes) {
  std::string buffer(std::min(piece_size, bytes.size()).count, '\0');
  for (std::uint64_t piece = 0; piece <= bytes.size().count / piece_size.count; ++piece) {
    queue({"HSET", key_of(id_, "files"), fmt::format("{}/{}", digest, piece),
           std::string(bytes.read_at(piece * piece_size.count, buffer))});
  }
}

void Outbox::put_job(const std::string& language, std::size_t job, std::string order) {
  queue({"XADD", jobs_key(id_, language), "NOMKSTREAM", "*", "job", std::to_string(job), "body",
         std::move(order)});
}

void Outbox::announce(std::string plan) {
  queue({"SET", key_of(id_, "plan"), std::move(plan), "XX"});
  flush();
}

void Outbox::flush() {
  std::vector<Strings> commands = std::exchange(waiting_, {});
  waiting_size_ = {};
  // It changes nothing, but is refused whenever the workers' reports would be for lack of memory.
  commands.push_back({"SADD", key_of(id_, "keys"), key_of(id_, "keys")});
  const std::string life = whole_ms(lease_ * leases_until_expiry);
  for (const std::string& key : keys_) commands.push_back({"PEXPIRE", key, life});
  // The list is shared, so it lives as long as its longest-lived grading.
  commands.push_back({"PEXPIRE", gradings_key, life, "NX"});
  commands.push_back({"PEXPIRE", gradings_key, life, "GT"});
  commands.push_back({"SISMEMBER", gradings_key, id_});
  Strings exists{"EXISTS"};
  append(exists, keys_);
  commands.push_back(std::move(exists));
  const Reply replies = redis_.transact(commands);
  if (replies[commands.size() - 2].number != 1 ||
      replies[commands.size() - 1].number != std::ssize(keys_)) {
    throw QueueError("Redis has lost this grading");
  }
}

std::vector<Envelope> Outbox::collect() {
  const std::string stream = key_of(id_, "reports");
  const Reply reply =
      redis_.call({"XREAD", "COUNT", "256", "BLOCK", "100", "STREAMS", stream, last_report_});
  if (reply.items.empty()) return {};
  std::vector<Envelope> reports;
  Strings remove{"XDEL", stream};
  for (const Reply& entry : reply[0][1].items) {
    reports.push_back(envelope_of(entry));
    remove.push_back(last_report_ = reports.back().id);
  }
  queue(std::move(remove));
  return reports;
}

Strings Outbox::take_exhausted() {
  Strings jobs;
  for (const std::string& language : languages_) {
    const std::string stream = jobs_key(id_, language);
    for (const Reply& silent : silent_jobs(redis_, stream, lease_)) {
      if (silent[3].number < max_tries) continue;
      const std::string& id = silent[0].text;
      const Reply replies = redis_.transact(
          {{"XRANGE", stream, id, id}, {"XACK", stream, group, id}, {"XDEL", stream, id}});
      for (const Reply& entry : replies[0].items) jobs.push_back(envelope_of(entry).job);
    }
  }
  return jobs;
}

void Outbox::withdraw() { remove_grading(redis_, id_); }

Inbox::Inbox(Redis& redis, std::string id, std::string consumer)
    : redis_(redis), id_(std::move(id)), consumer_(std::move(consumer)) {}

std::string Inbox::plan() { return redis_.call({"GET", key_of(id_, "plan")}).text; }

bool Inbox::is_open() { return redis_.call({"EXISTS", key_of(id_, "plan")}).number == 1; }

void Inbox::read_file(const std::string& digest, const std::function<void(std::string_view)>& use) {
  for (std::size_t piece = 0;; ++piece) {
    const Reply reply =
        redis_.call({"HGET", key_of(id_, "files"), fmt::format("{}/{}", digest, piece)});
    use(reply.text);
    if (reply.text.size() < piece_size.count) return;
  }
}

// XAUTOCLAIM would take a job without regard to its tries.
std::optional<Envelope> Inbox::reclaim(const std::string& language, Seconds lease) {
  const std::string stream = jobs_key(id_, language);
  for (const Reply& silent : silent_jobs(redis_, stream, lease)) {
    if (silent[3].number >= max_tries) continue;
    const Reply won =
        redis_.call({"XCLAIM", stream, group, consumer_, whole_ms(lease), silent[0].text});
    if (!won.items.empty()) return envelope_of(won[0]);
  }
  return std::nullopt;
}

std::optional<Envelope> Inbox::take(const std::string& language) {
  const Reply reply = redis_.call({"XREADGROUP", "GROUP", group, consumer_, "COUNT", "1", "STREAMS",
                                   jobs_key(id_, language), ">"});
  if (reply.items.empty()) return std::nullopt;
  return envelope_of(reply[0][1][0]);
}

void Inbox::hold(const std::string& language, const Envelope& job) {
  redis_.call({"XCLAIM", jobs_key(id_, language), group, consumer_, "0", job.id, "JUSTID"});
}

void Inbox::finish(const std::string& language, const Envelope& job, const std::string& report) {
  const std::string stream = jobs_key(id_, language);
  redis_.transact(
      {{"XADD", key_of(id_, "reports"), "NOMKSTREAM", "*", "job", job.job, "body", report},
       {"XACK", stream, group, job.id},
       {"XDEL", stream, job.id}});
}

void Inbox::show_life(const std::string& report) {
  redis_.call({"XADD", key_of(id_, "reports"), "NOMKSTREAM", "*", "job", "", "body", report});
}

}  // namespace judge::cluster
