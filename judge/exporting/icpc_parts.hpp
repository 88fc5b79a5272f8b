#pragma once

#include <string>

#include "exporting/parcel.hpp"

// What the two versions of the ICPC format have in common.

namespace judge {

/// Each test's path below data/. Tests of other layouts are numbered, to keep their order.
Strings data_names(const Problem& problem);

/// The lines under `limits` that both versions have: memory, and whatever is not the default.
std::string size_limits(const Problem& problem);

/// The lines of problem.yaml for the uuid, source, licence and owner.
std::string provenance(const Parcel& parcel);
std::string authors(const Parcel& parcel);

/// The checker or interactor into the folder `checker`; the input validators, included files
/// and attachments where both versions have them.
void write_jury_files(Parcel& parcel, const fs::path& checker);

/// The files beside a statement, such as its images, into `folder`.
void copy_statement_aids(const Parcel& parcel, const fs::path& statement, const fs::path& folder);

}  // namespace judge
