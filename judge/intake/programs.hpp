#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "intake/owners.hpp"

namespace judge::intake {

constexpr std::size_t max_sources_per_student = 300;

/// A main file, and those of the student's other files that it needs. It holds none of their text.
struct StudentProgram {
  struct Member {
    const StudentFile* file;
    /// Its path as the other files, or the problem, spell it: "a/util.h" for "a/util-1.h".
    std::string_view path;
    /// A source that another includes.
    bool is_included = false;
    /// How its `#include` lines spell the headers of other folders, and how they must; may be null.
    const std::map<std::string, std::string>* far_headers = nullptr;
  };

  /// The main file is first.
  std::vector<Member> members;
  bool has_main = false;
  /// The student's own tests, or a build tool's script.
  bool is_test = false;
  /// Its members are the files that a problem lists under `submit`.
  bool is_listed = false;
  /// Why it is not clear which files belong to it; empty if it is.
  std::string doubt;

  const StudentFile& main() const { return *members[0].file; }
  bool holds(const StudentFile& file) const;
};

/// The programs among one attempt's files, into which they point.
class StudentPrograms {
 public:
  /// A file is needed only if the code names it, so that a broken draft beside a program cannot
  /// fail its build. There are at most `max_sources_per_student` sources and headers.
  StudentPrograms(const std::vector<StudentFile>& files, const Problems& problems);
  StudentPrograms(const StudentPrograms&) = delete;
  StudentPrograms& operator=(const StudentPrograms&) = delete;

  /// One for each source, those with a `main` first.
  const std::vector<StudentProgram>& all() const { return programs_; }

 private:
  Strings paths_;
  std::vector<std::map<std::string, std::string>> far_headers_;
  std::vector<StudentProgram> programs_;
};

/// What goes to the compiler, named after the main file's path.
Source source_of(const StudentProgram& program);

}  // namespace judge::intake
