#pragma once

#include "storage/stored_runs.hpp"

namespace judge::storage {

/// The SQLite file of a results folder. docs/stores.md has its tables.
struct ResultsStore {
  static constexpr int version = 3;

  explicit ResultsStore(const fs::path& file);

  Database database;
  StoredRuns runs{database};
};

}  // namespace judge::storage
