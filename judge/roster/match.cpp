#include "roster/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "roster/names.hpp"

namespace judge::roster {
namespace {

using Rows = std::vector<std::size_t>;

class Index {
 public:
  void add(const std::string& key, std::size_t row) {
    if (key.empty()) return;
    Rows& rows = rows_[key];
    if (rows.empty() || rows.back() != row) rows.push_back(row);
  }
  const Rows* find(const std::string& key) const {
    const auto found = rows_.find(key);
    return found == rows_.end() ? nullptr : &found->second;
  }

 private:
  std::unordered_map<std::string, Rows> rows_;
};

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

Fit doubtful(std::string doubt, const Rows* rows, bool may_be_anyone) {
  return {.rows = rows != nullptr ? *rows : Rows(),
          .doubt = std::move(doubt),
          .may_be_anyone = may_be_anyone};
}

class Finder {
 public:
  Finder(const std::vector<Row>& rows, Site sheet, const ClassResults& book)
      : rows_(rows), sheet_(sheet), download_(book.site) {
    for (std::size_t i = 0; i < rows.size(); ++i) add(rows[i], i);
    std::ptrdiff_t known = 0, confirmed = 0;
    for (const Student& student : book.students) {
      const Rows* found = by_site_id(student);
      known += found != nullptr ? 1 : 0;
      confirmed +=
          found != nullptr && is_same_name(student.name, rows[found->front()].name) ? 1 : 0;
    }
    is_another_sheet_ = known == 0;
    most_names_agree_ = 2 * confirmed > known;
  }

  Fit find(const Student& student) const {
    if (student.id.starts_with("anon_") && download_ == Site::canvas) {
      return doubtful(
          "the download is anonymous, so no row can be theirs; download it again once Canvas shows "
          "the names",
          nullptr, true);
    }
    return site_ids_of(student).empty() ? find_on_list(student) : find_on_own_sheet(student);
  }

  Fit find_named(const std::string& name) const {
    for (const Rows* found : {site_ids_.find(name), ids_.find(name),
                              loose_ids_.find(loose_id(name)), names_.find(lower_case(name))}) {
      if (found != nullptr) return one_of(*found);
    }
    if (std::optional<Fit> team = find_team(name)) return *team;
    Strings known = mapped(rows_, [](const Row& row) { return row.id(); });
    return doubtful(fmt::format("they are said to be '{}', but the roster has no such row{}",
                                one_line(name), did_you_mean(name, known)),
                    nullptr, true);
  }

  std::string lines_of(const Rows& found) const {
    constexpr std::size_t most_shown = 5;
    Strings lines;
    for (std::size_t i = 0; i < std::min(found.size(), most_shown); ++i) {
      lines.push_back(std::to_string(rows_[found[i]].line));
    }
    if (found.size() > most_shown) lines.emplace_back("...");
    return (found.size() == 1 ? "line " : "lines ") + join(lines, ", ");
  }

 private:
  /// Their ids on the site that wrote the sheet.
  Strings site_ids_of(const Student& student) const {
    if (sheet_ != Site::moodle && sheet_ != Site::canvas) return {};
    if (student.accounts.empty() && download_ == sheet_) return {student.id};
    Strings ids;
    for (const SiteAccount& account : student.accounts) {
      if (account.site == sheet_ && !contains(ids, account.id)) ids.push_back(account.id);
    }
    return ids;
  }

  const Rows* by_site_id(const Student& student) const {
    for (const std::string& id : site_ids_of(student)) {
      if (const Rows* found = site_ids_.find(id)) return found;
    }
    return nullptr;
  }

  const Rows* by_name(const Student& student) const {
    const Rows* found = names_.find(lower_case(student.name));
    return found != nullptr ? found : loose_names_.find(name_key(student.name));
  }

  Fit one_of(const Rows& found) const {
    if (found.size() == 1) return {Fit::Kind::student, found};
    return doubtful(fmt::format("{} of the roster fit this student alike", lines_of(found)), &found,
                    false);
  }

  std::optional<Fit> find_team(const std::string& name) const {
    const Rows* found = groups_.find(lower_case(name));
    if (found == nullptr) found = loose_groups_.find(name_key(name));
    if (found == nullptr) return std::nullopt;
    const std::string first = lower_case(rows_[found->front()].group);
    const auto is_in_it = [&](std::size_t row) { return lower_case(rows_[row].group) == first; };
    if (std::ranges::all_of(*found, is_in_it)) return Fit{Fit::Kind::team, *found};
    return doubtful("several groups of the roster have this name", found, false);
  }

  Fit find_on_own_sheet(const Student& student) const {
    const Rows* by_id = by_site_id(student);
    const Rows* named = by_name(student);
    const Row* row = by_id != nullptr ? &rows_[by_id->front()] : nullptr;
    if (row != nullptr && is_same_name(student.name, row->name)) {
      if (site_ids_of(student).size() == 1 || named == nullptr) return one_of(*by_id);
      // Their downloads were joined by this name.
      return one_of(named->size() > 1 ? *named : *by_id);
    }
    if (std::optional<Fit> team = find_team(student.name)) return *team;
    if (row == nullptr && named == nullptr) {
      return doubtful("no row of the roster has this id or name", nullptr,
                      is_another_sheet_ || !most_names_agree_);
    }
    if (row == nullptr) {
      return doubtful(fmt::format("no row of the roster has the id {}, but the name is on {}; is "
                                  "the sheet from another assignment or course?",
                                  one_line(student.id), lines_of(*named)),
                      named, is_another_sheet_);
    }
    Fit fit = one_of(*by_id);
    // Under blind marking one side has no names, and the other may say "Participant".
    if (row->name.empty() || name_key(row->ids[0]) == name_key(student.name) + row->site_id) {
      return fit;
    }
    // Systems store accents differently, and a download of teams has no students' names at all.
    if (most_names_agree_ && !is_ascii(student.name) && !is_ascii(row->name)) return fit;
    if (sheet_ == Site::canvas) {
      fit.has_other_name = !most_names_agree_ || !shares_a_word(student.name, row->name);
      return fit;
    }
    fit = doubtful(fmt::format("the id {} is that of '{}' on {}; if this is a team, give the "
                               "roster a Group column",
                               row->site_id, row->name, lines_of(*by_id)),
                   named, !most_names_agree_);
    if (most_names_agree_) fit.rows.push_back(by_id->front());
    return fit;
  }

  Fit find_on_list(const Student& student) const {
    const bool has_site_ids =
        download_ == Site::moodle || download_ == Site::canvas || download_ == Site::brightspace;
    const Rows* by_id = ids_.find(student.id);
    if (by_id == nullptr) by_id = loose_ids_.find(loose_id(student.id));
    if (by_id == nullptr && download_ == Site::github)
      by_id = loose_ids_.find(loose_id(student.name));
    const std::optional<Fit> team = find_team(student.name);
    if (by_id != nullptr) {
      const Row& row = rows_[by_id->front()];
      // A team's repository is in the row of each member.
      if (sheet_ == Site::github && by_id->size() > 1 && !row.group.empty()) {
        return {Fit::Kind::team, *by_id};
      }
      // A site's number can equal somebody else's student number by chance.
      if (!has_site_ids || is_same_name(student.name, row.name) || (row.name.empty() && !team)) {
        return one_of(*by_id);
      }
    }
    if (const Rows* named = by_name(student)) return one_of(*named);
    return team.value_or(doubtful("no row of the roster has this id or name", nullptr, true));
  }

  void add(const Row& row, std::size_t i) {
    site_ids_.add(row.site_id, i);
    names_.add(lower_case(row.name), i);
    groups_.add(lower_case(row.group), i);
    loose_groups_.add(name_key(row.group), i);
    // Moodle escapes a group's name as HTML before it makes a folder's name of it.
    loose_groups_.add(name_key(replace_all(row.group, "&", "&amp;")), i);
    for (const std::string& id : row.ids) {
      ids_.add(id, i);
      loose_ids_.add(loose_id(id), i);
    }
    if (row.name.empty()) return;
    for (const std::string& name : name_forms(row.name)) {
      loose_names_.add(name, i);
      for (const std::string& id : row.ids) {
        loose_names_.add(name_key(id) + name, i);
        loose_names_.add(name + name_key(id), i);
      }
    }
  }

  const std::vector<Row>& rows_;
  Site sheet_, download_;
  /// A site's ids rule the other rows out, unless they all fail.
  bool is_another_sheet_ = false;
  bool most_names_agree_ = false;
  Index site_ids_, ids_, loose_ids_, names_, loose_names_, groups_, loose_groups_;
};

/// Whether the teacher joined these submitters, and no two of them answered one problem.
bool are_one_student(const Rows& submitters, const std::vector<Fit>& fits,
                     const ClassResults& book) {
  const auto is_by_teacher = [&](std::size_t i) { return fits[i].is_by_teacher; };
  if (std::ranges::count_if(submitters, is_by_teacher) + 1 < std::ssize(submitters)) return false;
  for (std::size_t problem = 0; problem < book.students[submitters[0]].work.size(); ++problem) {
    const auto answered = [&](std::size_t i) {
      return book.students[i].work[problem].result.verdict != Verdict::missing;
    };
    if (std::ranges::count_if(submitters, answered) > 1) return false;
  }
  return true;
}

}  // namespace

std::vector<Fit> match_rows(const std::vector<Row>& rows, Site sheet, const ClassResults& book,
                            const Identities& identities) {
  const Finder finder(rows, sheet, book);
  std::vector<Fit> fits;
  fits.reserve(book.students.size());
  std::vector<Rows> claims(rows.size());
  for (const Student& student : book.students) {
    const auto said = identities.find(student.id);
    Fit fit = said == identities.end() ? finder.find(student) : finder.find_named(said->second);
    fit.is_by_teacher = said != identities.end();
    if (fit.kind == Fit::Kind::student) claims[fit.rows[0]].push_back(fits.size());
    fits.push_back(std::move(fit));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (claims[row].size() < 2 || are_one_student(claims[row], fits, book)) continue;
    for (const std::size_t i : claims[row]) {
      fits[i].kind = Fit::Kind::doubtful;
      fits[i].doubt = finder.lines_of({row}) + " of the roster fits another submitter too";
    }
  }
  return fits;
}

}  // namespace judge::roster
