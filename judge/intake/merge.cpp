#include "intake/merge.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::intake {
namespace {

bool has_lasting_ids(Site site) { return site != Site::moodle && site != Site::github; }

bool has_account_at(const Owner& owner, Site site) {
  return std::ranges::count(owner.accounts, site, &SiteAccount::site) > 0;
}

/// The ids of those who have each name.
std::map<std::string, Strings> ids_by_name(const Owners& owners) {
  std::map<std::string, Strings> ids;
  for (const auto& [id, owner] : owners.by_id) ids[lower_case(owner.name)].push_back(id);
  return ids;
}

/// One number may stand for different people on two sites, or in two assignments on Moodle.
bool is_same_by_id(const Owner& known, const Owner& other, Site site) {
  return lower_case(known.name) == lower_case(other.name) || site == Site::folders ||
         known.accounts.empty() || (has_lasting_ids(site) && has_account_at(known, site));
}

void absorb(Owner& owner, Owner&& other, std::size_t number) {
  append(owner.accounts, other.accounts);
  for (auto& [stamp, more] : other.attempts) {
    std::vector<StudentFile>& files = owner.attempts[stamp];
    std::set<std::string> paths;
    for (const StudentFile& file : files) paths.insert(file.path);
    const bool clashes = std::ranges::any_of(
        more, [&](const StudentFile& file) { return file.is_code() && paths.contains(file.path); });
    for (StudentFile& file : more) {
      if (clashes) file.path.insert(0, fmt::format("download {}/", number));
      files.push_back(std::move(file));
    }
  }
}

}  // namespace

Owners merge_owners(std::vector<Owners> parts) {
  Owners all;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Site site = parts[i].site;
    if (all.site == Site::folders) all.site = site;
    const std::map<std::string, Strings> known = ids_by_name(all), own = ids_by_name(parts[i]);
    for (auto& [id, owner] : parts[i].by_id) {
      const std::string name = lower_case(owner.name);
      const auto by_id = all.by_id.find(id);
      const auto by_name = known.find(name);
      if (by_id != all.by_id.end() && is_same_by_id(by_id->second, owner, site)) {
        absorb(by_id->second, std::move(owner), i + 1);
      } else if (!name.empty() && by_name != known.end() && by_name->second.size() == 1 &&
                 own.at(name).size() == 1 &&
                 !(has_lasting_ids(site) && has_account_at(all.by_id[by_name->second[0]], site))) {
        absorb(all.by_id[by_name->second[0]], std::move(owner), i + 1);
      } else {
        all.by_id[by_id == all.by_id.end() ? id : fmt::format("{} (download {})", id, i + 1)] =
            std::move(owner);
      }
    }
  }
  return all;
}

}  // namespace judge::intake
