#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <vector>

namespace judge {

enum class Severity { warning, error };

/// Where something stands in an author's or a teacher's file. Line 0 is the file as a whole.
struct Place {
  std::string file;
  int line = 0;
};

struct Diagnostic {
  Severity severity;
  Place place;
  std::string message;
};

/// "problem.yaml:7: unknown key 'limts'", printable.
std::string to_string(const Diagnostic& diagnostic);

/// Collects mistakes, so that the user sees them all at once.
class Diagnostics {
 public:
  void error(Place place, std::string message);
  template <class First, class... Rest>
  void error(Place place, fmt::format_string<const First&, const Rest&...> pattern,
             const First& first, const Rest&... rest) {
    error(std::move(place), fmt::format(pattern, first, rest...));
  }
  void warning(Place place, std::string message);

  /// Makes a warning of each error, from number `first` on, whose place `is_harmless`. Returns
  /// whether there was one.
  bool soften(std::size_t first, const std::function<bool(const Place&)>& is_harmless);

  const std::vector<Diagnostic>& all() const { return all_; }
  bool has_errors() const;

  /// If there are errors, throws an InputError of `heading` and every diagnostic.
  void throw_errors(const std::string& heading) const;

 private:
  std::vector<Diagnostic> all_;
};

}  // namespace judge
