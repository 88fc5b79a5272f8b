#include "grading/run/named_files.hpp"

#include <fmt/core.h>

namespace judge::grading {

Blob offer_input(const NamedFiles& io, const Blob& input, const sandbox::Folder& box) {
  if (io.mode == IoMode::stdio || io.input.empty()) return input;
  box.put(io.input, input);
  return io.mode == IoMode::files ? Blob() : input;
}

Output collect_output(const NamedFiles& io, const Blob& standard_output,
                      const sandbox::Folder& box) {
  const bool silent = standard_output.size() == Bytes();
  if (io.mode == IoMode::stdio || io.output.empty()) {
    return {standard_output, silent && (!io.input.empty() || !box.files().empty())};
  }
  const std::optional<Blob> file = box.get(io.output);
  if (!file) return io.mode == IoMode::files ? Output{{}, true} : Output{standard_output, silent};
  return {file->sealed_copy(), file->size() == Bytes()};
}

std::string advice_on(const NamedFiles& io) {
  if (io.mode == IoMode::stdio || !io.names_any()) {
    return "no output was found: read standard input and write standard output, not files";
  }
  return fmt::format("no output was found: read {} and write {}{}",
                     io.input.empty() ? "standard input" : io.input,
                     io.output.empty() ? "standard output" : io.output,
                     io.mode == IoMode::either ? ", or use the standard streams" : "");
}

}  // namespace judge::grading
