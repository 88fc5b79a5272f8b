#pragma once

#include "server/contest/contest.hpp"

namespace judge::server {

/// Writes into `folder` what `grade` would. Returns the report of that `name`, or with no name a
/// zip of them all. One call at a time.
Blob download_reports(const Contest& contest, const storage::ResultsFolder& folder,
                      const std::string& isolation, const std::string& name);

}  // namespace judge::server
