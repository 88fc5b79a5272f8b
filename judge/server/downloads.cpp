#include "server/downloads.hpp"

#include "base/archive.hpp"
#include "course/publish.hpp"

namespace judge::server {

Blob download_reports(const Contest& contest, const storage::ResultsFolder& folder,
                      const std::string& isolation, const std::string& name) {
  const std::vector<Served> problems = contest.problems();
  ClassResults results = course::class_results(problems_of(problems), contest.ledger);
  results.isolation = isolation;
  // Comparing programs is slow, but a copying check that is there must neither go nor go stale.
  course::publish(results, contest.ledger, folder,
                  {.ranks_pairs = name.empty() || fs::exists(folder.path() / "similarity.html")});
  constexpr Bytes most = mib(16'384);
  if (!name.empty()) return load_bytes(folder.path() / name, most);
  const TemporaryFolder draft(folder.path());
  const fs::path reports = draft.path() / "reports";
  fs::create_directory(reports);
  for (const fs::path& each : list_folder(folder.path())) {
    if (!storage::ResultsFolder::writes(each.filename())) continue;
    fs::copy(each, reports / each.filename(), fs::copy_options::recursive);
  }
  write_zip(reports, draft.path() / "results.zip");
  return load_bytes(draft.path() / "results.zip", most);
}

}  // namespace judge::server
