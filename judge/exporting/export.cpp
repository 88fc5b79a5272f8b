#include "exporting/export.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/zip.hpp"
#include "exporting/parcel.hpp"
#include "exporting/writers.hpp"

namespace judge {
namespace {

void write_format(Parcel& parcel, ExportFormat format) {
  if (parcel.problem.scoring && !parcel.is_2025_09()) {
    return parcel.refuse("scoring rules are exported only from a 2025-09 package");
  }
  switch (format) {
    case ExportFormat::icpc_2025_09:
      return write_2025_09(parcel);
    case ExportFormat::legacy:
      return write_legacy(parcel);
    case ExportFormat::hydro:
    case ExportFormat::luogu:
      return write_flat(parcel, format);
  }
}

/// A rename replaces no folder that holds anything, and no file with a folder.
void publish(const fs::path& made, const fs::path& out) {
  if (fs::is_regular_file(made) && fs::exists(fs::symlink_status(out))) {
    throw InputError(fmt::format("'{}' exists", out.string()));
  }
  std::error_code error;
  fs::rename(made, out, error);
  if (error) throw InputError(fmt::format("cannot create '{}': {}", out.string(), error.message()));
}

}  // namespace

Strings export_problem(const Problem& problem, const fs::path& kit, ExportFormat format,
                       const fs::path& out) {
  std::error_code error;
  fs::create_directories(out.parent_path(), error);
  if (error) throw InputError(fmt::format("cannot create '{}': {}", out.string(), error.message()));
  const TemporaryFolder staging(out.parent_path());
  Parcel parcel(problem, kit, staging.path() / "package");
  write_format(parcel, format);
  if (!parcel.refusals().empty()) {
    throw InputError(fmt::format("{} cannot be exported in this format:\n  {}", problem.name,
                                 join(parcel.refusals(), "\n  ")));
  }
  if (lower_case(out.extension().string()) == ".zip") {
    write_zip(parcel.folder, staging.path() / "package.zip");
    publish(staging.path() / "package.zip", out);
  } else {
    publish(parcel.folder, out);
  }
  return parcel.notes();
}

}  // namespace judge
