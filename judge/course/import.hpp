#pragma once

#include "intake/intake.hpp"
#include "storage/ledger/ledger.hpp"

// Work that comes as files, into a ledger.

namespace judge::course {

/// Stores the programs of a download, and what else `use` may soon name. Call it inside `change`.
marking::Intake import_download(const intake::Submissions& all, const marking::Decisions& decisions,
                                const toolchain::LanguageTable& languages, storage::Ledger& ledger);

/// Stores what the files of `replace` hold now. `problems` are the assignment's.
void import_replacements(storage::Ledger& ledger, const std::vector<const Problem*>& problems,
                         const toolchain::LanguageTable& languages);

/// The id of the language of its main file; "unknown" if it has none.
std::string language_of(const Source& source, const toolchain::LanguageTable& languages);

}  // namespace judge::course
