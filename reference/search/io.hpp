#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace search {

/// A program's arguments, without its name.
using Arguments = std::vector<std::string_view>;

/// The rest of `stream`. Throws std::runtime_error, citing `name`, if reading fails.
inline std::string read_stream(std::FILE* stream, const std::string& name) {
  std::string text;
  std::array<char, 4096> buffer;
  while (!std::feof(stream)) {
    text.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), stream));
    if (std::ferror(stream)) throw std::runtime_error("cannot read " + name);
  }
  return text;
}

/// Writes and flushes `text`. Throws std::runtime_error, citing `name`, if that fails.
inline void write_stream(std::FILE* stream, const std::string& name, const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stream) != text.size() || std::fflush(stream) != 0) {
    throw std::runtime_error("cannot write " + name);
  }
}

inline std::string read_stdin() { return read_stream(stdin, "standard input"); }

inline void write_stdout(const std::string& text) { write_stream(stdout, "standard output", text); }

inline void report(const std::string& line) { std::fprintf(stderr, "%s\n", line.c_str()); }

namespace detail {

class OpenFile {
 public:
  OpenFile(const std::string& path, const char* mode) : stream_(std::fopen(path.c_str(), mode)) {
    if (stream_ == nullptr) throw std::runtime_error("cannot open " + path);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { std::fclose(stream_); }

  std::FILE* stream() const { return stream_; }

 private:
  std::FILE* stream_;
};

}  // namespace detail

inline std::string read_file(const std::string& path) {
  return read_stream(detail::OpenFile(path, "rb").stream(), path);
}

inline void write_file(const std::string& path, const std::string& text) {
  write_stream(detail::OpenFile(path, "wb").stream(), path, text);
}

/// Returns `body(arguments)`. If that throws, gives the reason on stderr and returns 1.
template <class Body>
int guarded_main(int argc, char** argv, Body body) {
  try {
    return body(Arguments(argv + (argc > 0 ? 1 : 0), argv + argc));
  } catch (const std::exception& error) {
    report(error.what());
    return 1;
  }
}

}  // namespace search
