#include "toolchain/prebuilt.hpp"

#include "base/digest.hpp"
#include "base/installation.hpp"

namespace judge::toolchain {

std::optional<Executable> find_prebuilt(const BuildRequest& request) {
  const Language& language = request.language;
  if (language.id != "cpp" || request.source.files.size() != 1 || request.includes.size() != 1) {
    return std::nullopt;
  }
  // As cmake/prebuilt.cmake names its folders.
  std::string hashes = sha512_hex(request.source.files[0].bytes);
  for (const SourceFile& file : request.includes[0].files) {
    if (file.name.ends_with(".hpp")) hashes += " " + file.name + " " + sha512_hex(file.bytes);
  }
  const std::string key = sha512_hex(hashes).substr(0, 64);
  const fs::path folder = Installation::of_this_program().prebuilt() / key;
  if (!fs::exists(folder / "program")) return std::nullopt;
  return Executable{key, folder, &language, language.run};
}

}  // namespace judge::toolchain
