// A ledger's decisions. It stores their text, and a row for each with who made it and when.
// decisions.yaml is a copy of that text, and what a person changes there is taken in.

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/yaml.hpp"
#include "marking/decisions_yaml.hpp"
#include "storage/database.hpp"
#include "storage/ledger/ledger.hpp"

namespace judge::storage {
namespace {

constexpr const char* standing_decisions =
    "SELECT * FROM decisions WHERE taken_back IS NULL ORDER BY id";

std::string text_in(const fs::path& file) {
  return fs::exists(file) ? read_file(file, max_yaml_size) : "";
}

}  // namespace

/// The file itself is replaced, and the folder's lock is a grading's, so this is a third thing.
Descriptor Ledger::lock_decisions() const {
  const fs::path path = folder / ".decisions.lock";
  Descriptor lock(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) fail_system(fmt::format("write in '{}'", folder.string()));
  flock(lock.get(), LOCK_EX);
  return lock;
}

marking::Decisions Ledger::stamped_decisions(const std::string& text) const {
  std::map<std::pair<std::string, std::string>, std::vector<Stamp>> stamps;
  reader_->each_row(standing_decisions, [&](const SQLite::Statement& row) {
    stamps[{text_at(row, 1), text_at(row, 2)}].push_back({row.getColumn(0).getInt(),
                                                          text_at(row, 3), text_at(row, 4),
                                                          text_at(row, 6), time_at(row, 7)});
  });
  marking::Decisions decisions = marking::parse_decisions(text, decisions_file());
  for (marking::Decision& each : decisions) each.stamps = stamps[{each.student, each.problem}];
  return decisions;
}

void Ledger::store_decisions(const std::string& text, const std::string& by, Time time) {
  // The student, the problem, the option, its value, and the files that it is about.
  std::vector<Strings> wanted;
  for (const marking::Decision& each : marking::parse_decisions(text, decisions_file())) {
    const auto lasting = each.without_files().options();
    for (const auto& option : each.options()) {
      wanted.push_back({each.student, each.problem, option.first, option.second,
                        std::ranges::count(lasting, option) > 0 ? "" : each.seen});
    }
  }
  write([&] {
    std::map<Strings, int> stood;
    for (auto& row = writer_->query(standing_decisions); row.executeStep();) {
      stood[{text_at(row, 1), text_at(row, 2), text_at(row, 3), text_at(row, 4), text_at(row, 5)}] =
          row.getColumn(0).getInt();
    }
    for (const Strings& it : wanted) {
      // One that held for any files is the same decision when a later one ties it to some.
      if (stood.erase(it) + stood.erase({it[0], it[1], it[2], it[3], ""}) > 0) continue;
      writer_
          ->query("INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)", it[0],
                  it[1], it[2], it[3], it[4], by, stored(time))
          .exec();
    }
    for (const auto& [what, id] : stood) {
      writer_
          ->query("UPDATE decisions SET taken_back_by = ?, taken_back = ? WHERE id = ?", by,
                  stored(time), id)
          .exec();
    }
    set("decisions", text);
  });
}

void Ledger::write_decisions(const marking::Decisions& entries, const std::string& by) {
  if (entries.empty()) return;
  const std::string text = marking::with_decisions(decisions_text_, decisions_file(), entries);
  if (text.size() > max_yaml_size.count) {
    throw InputError("the decisions would be over {}", to_string(max_yaml_size));
  }
  if (text == decisions_text_) return;
  write([&] {
    store_decisions(text, by, now());
    // Until the file is replaced, which a kill may prevent, this tells that it is merely behind.
    set("outdated file", decisions_text_);
  });
}

void Ledger::reconcile_decisions() {
  const std::string own = setting("decisions").value_or("");
  std::string text = text_in(decisions_file());
  const std::optional<std::string> outdated = setting("outdated file");
  if (text != own && (text == outdated || !fs::exists(decisions_file()))) {
    replace_file(decisions_file(), text = own, 0600);
  }
  if (outdated) set("outdated file", std::nullopt);
  if (text != own) {
    std::error_code error;
    const auto saved = fs::last_write_time(decisions_file(), error);
    store_decisions(
        text, decisions_file().filename(),
        error ? now() : std::chrono::floor<Time::duration>(std::chrono::file_clock::to_sys(saved)));
  }
  if (text != decisions_text_) load_roll();
}

bool Ledger::refresh() {
  const std::string text = text_in(decisions_file());
  if (const std::lock_guard reading(mutex_); text == decisions_text_) return false;
  const std::lock_guard lock(writing_);
  const Descriptor deciding = lock_decisions();
  reconcile_decisions();
  return true;
}

marking::Decisions Ledger::decide(
    const std::string& by,
    const std::function<marking::Decisions(const marking::Gradebook&)>& choose) {
  const std::lock_guard lock(writing_);
  const Descriptor deciding = lock_decisions();
  reconcile_decisions();
  marking::Decisions entries = choose(gradebook());
  write_decisions(entries, by);
  reconcile_decisions();
  return entries;
}

}  // namespace judge::storage
