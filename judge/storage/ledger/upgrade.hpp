#pragma once

#include "storage/ledger/ledger.hpp"

// The stores from before there was a ledger: results.sqlite 1 and 2, gradebook.sqlite 1 and 2, and
// server.sqlite 1. They are only read.

namespace judge::storage {

bool has_old_stores(const fs::path& folder);

/// Call it inside `change` of an empty ledger. Throws InputError if a store cannot be read.
void take_in_old_stores(const fs::path& folder, Ledger& ledger, marking::Record& record);

}  // namespace judge::storage
