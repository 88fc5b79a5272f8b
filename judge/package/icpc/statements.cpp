#include "package/read_context.hpp"

namespace judge::package {
namespace {

void read_statement_folder(const std::string& folder, const ReadContext& context) {
  const FileNode statements = context.scan(folder);
  for (const FileNode& entry : statements.children) {
    const fs::path stem = entry.path.stem();
    if (entry.is_file() && stem.stem() == "problem" &&
        (stem.has_extension() || folder != "statement") &&
        contains(Strings{".md", ".tex", ".pdf"}, entry.path.extension().string())) {
      context.problem.materials.statements.emplace(
          stem.has_extension() ? stem.extension().string().substr(1) : "en", entry.path);
    }
  }
}

}  // namespace

void read_statements(Version version, const ReadContext& context) {
  context.read_aside([&] {
    read_statement_folder("statement", context);
    if (version == Version::current) return;
    read_statement_folder("problem_statement", context);
    if (!context.problem.materials.statements.empty()) return;
    // DOMjudge's lies at the root.
    for (const char* name : {"problem.pdf", "problem.html", "problem.txt"}) {
      const FileNode file = context.scan(name);
      if (file.is_file()) context.problem.materials.statements.emplace("en", file.path);
    }
  });
}

}  // namespace judge::package
