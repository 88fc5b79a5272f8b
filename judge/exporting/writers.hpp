#pragma once

#include "exporting/export.hpp"
#include "exporting/parcel.hpp"

namespace judge {

// Each has a file of its own.
void write_2025_09(Parcel& parcel);
void write_legacy(Parcel& parcel);
/// `site` is Hydro or Luogu.
void write_flat(Parcel& parcel, ExportFormat site);
/// The legacy format's data/, with its testdata.yaml files. Returns the checker's flags if all
/// tests share them, which are then left out of those files.
std::string write_legacy_data(Parcel& parcel);
/// One C++ file in testlib's calling convention that gives the package's verdicts.
std::string flat_checker(Parcel& parcel);

}  // namespace judge
