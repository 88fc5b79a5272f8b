#include "support/scratch.hpp"

namespace judge::test {

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
  write_file(path() / name, bytes);
  return path() / name;
}

}  // namespace judge::test
