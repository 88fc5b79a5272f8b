#include "intake/owners.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/archive.hpp"
#include "intake/flat_names.hpp"
#include "intake/layout.hpp"
#include "intake/sites.hpp"

namespace judge::intake {
namespace {

using Kind = Item::Kind;
/// By the entries of a class's folder.
using Names = std::map<std::string, SiteName, std::less<>>;

/// Whose each entry is, where no site named it.
Names plain_names(const ClassFolder& folder, const Problems& problems) {
  Strings words{folder.problem};
  bool lists_files = false;
  for (const Problem* problem : problems) {
    words.push_back(problem->name);
    for (const std::string& listed : problem->submit) words.emplace_back(stem_of(listed));
    lists_files |= !problem->submit.empty();
  }
  const auto is_work = [&](const auto& entry) {
    return entry.second == Kind::source || !archive_ending(entry.first).empty() ||
           (lists_files && entry.second == Kind::header);
  };
  const bool flat = std::ranges::any_of(folder.level, is_work);
  Names names;
  Strings files;
  for (const auto& entry : folder.level) {
    const auto& [name, kind] = entry;
    if (kind == Kind::folder && archive_ending(name).empty()) {
      const bool is_clone = name.starts_with(folder.repository_prefix);
      names[name] = {name, name.substr(is_clone ? folder.repository_prefix.size() : 0)};
    } else if (is_work(entry) || kind == Kind::refused ||
               (flat &&
                (kind == Kind::foreign || kind == Kind::compiled || is_project_file(name)))) {
      files.push_back(name);
    }
  }
  for (const auto& [name, id] : students_in_names(files, words)) {
    if (!id.empty()) names[name] = {id, id, name};
  }
  return names;
}

/// Parts each "ASSIGNMENT_USER": by the receipt, or else after what all of them start with.
void name_blackboard_users(Names& names, const std::deque<Item>& items) {
  std::map<std::string, SiteName> receipts;
  for (const Item& item : items) {
    const auto entry = names.find(last_part(item.path));
    if (item.kind != Kind::receipt || entry == names.end()) continue;
    const auto receipt = parse_receipt(item.bytes);
    if (receipt && entry->second.id.ends_with("_" + receipt->id)) {
      receipts[entry->second.id] = *receipt;
    }
  }
  if (names.empty()) return;
  std::string shared = names.begin()->second.id;
  for (const auto& [entry, name] : names) {
    shared.erase(std::ranges::mismatch(shared, name.id).in1, shared.end());
  }
  shared.erase(shared.rfind('_') + 1);
  for (auto& [entry, name] : names) {
    const auto receipt = receipts.find(name.id);
    name.name = receipt != receipts.end() ? receipt->second.name : "";
    name.id = receipt != receipts.end() ? receipt->second.id : name.id.substr(shared.size());
  }
}

/// Attempts that cannot be put in order count as one, so that none is passed over unseen.
void join_unordered_attempts(Names& names) {
  std::set<std::string> unordered;
  for (const auto& [entry, name] : names) {
    if (!name.attempt.empty() && !name.time) unordered.insert(name.id);
  }
  for (auto& [entry, name] : names) {
    if (!unordered.contains(name.id)) continue;
    name.file.insert(0, name.file.empty() ? name.attempt : name.attempt + "/");
    name.time.reset();
  }
}

Names names_in(const ClassFolder& folder, const std::deque<Item>& items, const Problems& problems) {
  if (folder.site == Site::folders || folder.site == Site::github) {
    return plain_names(folder, problems);
  }
  Names names;
  for (const auto& [entry, kind] : folder.level) {
    if (auto name = parse_site_name(folder.site, entry)) names[entry] = std::move(*name);
  }
  if (folder.site == Site::blackboard) name_blackboard_users(names, items);
  join_unordered_attempts(names);
  return names;
}

/// Seats are numbered anew in each room.
void tell_rooms_apart(const std::vector<ClassFolder>& folders, std::vector<Names>& names) {
  std::map<std::pair<std::string, std::string>, std::set<std::string>> rooms;
  std::set<std::string> repeated;
  for (std::size_t i = 0; i < folders.size(); ++i) {
    for (const auto& [entry, name] : names[i]) {
      std::set<std::string>& seen = rooms[{folders[i].problem, name.id}];
      seen.insert(folders[i].room);
      if (seen.size() > 1) repeated.insert(name.id);
    }
  }
  for (std::size_t i = 0; i < folders.size(); ++i) {
    for (auto& [entry, name] : names[i]) {
      if (!repeated.contains(name.id) || folders[i].site != Site::folders) continue;
      name.id = name.name = fmt::format("{}/{}", folders[i].room, name.id);
    }
  }
}

void add_account(Owner& owner, Site site, const SiteName& name) {
  if (owner.name.empty()) owner.name = name.name;
  if (site == Site::folders) return;
  if (owner.accounts.empty()) owner.accounts.push_back({site, one_line(name.id)});
  if (owner.accounts[0].attachment.empty()) owner.accounts[0].attachment = name.attachment;
}

/// `rest` is the item's path below the entry that `name` stands for.
StudentFile as_handed_in(Item item, const SiteName& name, std::string_view rest,
                         const std::string& problem) {
  StudentFile file{std::move(item), name.late, name.time};
  file.account = name.id;
  file.origin = file.path;
  file.path = name.file + std::string(rest);
  if (file.path.starts_with('/')) file.path.erase(0, 1);
  if (file.path.empty()) file.path = last_part(file.origin);
  if (!problem.empty()) file.path.insert(0, problem + "/");
  // Only now is it rid of what the site put before its name.
  if (file.kind == Kind::foreign && is_clutter(last_part(file.path))) file.kind = Kind::clutter;
  if (file.kind == Kind::receipt && has_typed_text(file.bytes)) {
    file.kind = Kind::foreign;
    file.fault = typed_text_fault;
  }
  return file;
}

Strings about_strays(const std::deque<Item>& strays) {
  constexpr std::size_t most_lines = 3;
  Strings lines;
  for (const Item& item : strays) {
    lines.push_back(in_quotes(item.path));
    if (strays.size() > most_lines) continue;
    lines.back() += " names no student";
    if (!item.fault.empty()) lines.back() += ", and " + item.fault;
  }
  if (strays.size() <= most_lines) return lines;
  return {fmt::format("{} files name no student: {}", strays.size(), first_few(lines, ", "))};
}

}  // namespace

Bytes Owner::size() const {
  Bytes total;
  for (const auto& [stamp, files] : attempts) {
    for (const StudentFile& file : files) total.count += file.size.count;
  }
  return total;
}

SortedDownload find_owners(std::deque<Item> items, const std::string& name,
                           const std::string& problem, const Problems& problems) {
  std::vector<ClassFolder> folders = find_class_folders(items, name, problems);
  SortedDownload download;
  std::vector<Names> names;
  std::map<std::string, std::size_t, std::greater<>> by_path;
  for (ClassFolder& folder : folders) {
    if (folder.problem.empty()) folder.problem = problem;
    if (!folder.problem.empty()) download.problem_folders.insert(folder.problem);
    by_path[folder.path] = names.size();
    names.push_back(names_in(folder, items, problems));
    download.parts.push_back({folder.site});
  }
  tell_rooms_apart(folders, names);

  std::deque<Item> strays;
  for (; !items.empty(); items.pop_front()) {
    Item& item = items.front();
    const auto around = by_path.lower_bound(item.path);
    const bool inside = around != by_path.end() && item.path.starts_with(around->first);
    const std::size_t part = inside ? around->second : 0;
    const std::string rest = inside ? item.path.substr(around->first.size()) : "";
    const auto found = names[part].find(first_part(rest));
    if (found == names[part].end()) {
      const bool is_sites = folders[part].site == Site::brightspace && rest == "index.html";
      if (item.kind == Kind::folder || item.kind == Kind::clutter || is_sites) continue;
      strays.push_back({.path = item.path, .fault = item.fault});
      continue;
    }
    const auto& [entry, named] = *found;
    Owner& owner = download.parts[part].by_id[named.id];
    add_account(owner, folders[part].site, named);
    std::vector<StudentFile>& files = owner.attempts[named.time ? named.attempt : ""];
    if (item.kind == Kind::folder) continue;
    files.push_back(
        as_handed_in(std::move(item), named, rest.substr(entry.size()), folders[part].problem));
    if (!named.time) files.back().unread_time = one_line(named.attempt);
  }
  download.strays = about_strays(strays);
  return download;
}

}  // namespace judge::intake
