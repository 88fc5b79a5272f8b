#pragma once

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "intake/intake.hpp"
#include "support/packed.hpp"
#include "support/scratch.hpp"

namespace judge::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Files = std::vector<Packed>;

inline const std::string code = "int main() {}\n";
inline const std::string other_code = "int main() { return 0; }\n";

class Intake : public testing::Test {
 protected:
  ClassResults take(const fs::path& download) const {
    return intake::read_submissions(download, problems, languages_, options);
  }

  intake::Submissions read(const std::vector<intake::Download>& downloads) const {
    return {downloads, problems, languages_, options};
  }

  ClassResults folder(const Files& files) const {
    const Scratch download;
    for (const Packed& file : files) download.write(file.name, file.bytes);
    return take(download.path());
  }

  ClassResults zipped(const Files& files) const {
    return take(scratch.write("all.zip", zip_of(files)));
  }

  /// What a student with these files has for the first problem.
  HandIn hand_in(Files files) const {
    for (Packed& file : files) file.name = "s01/" + file.name;
    files.push_back({"s02/pots.cpp", code});
    return folder(files).students.at(0).work.at(0);
  }

  /// The source's name, or else the verdict.
  static std::string outcome(const HandIn& work) {
    if (!work.source.files.empty()) return work.source.name;
    return work.result.verdict == Verdict::missing ? "MISSING" : "ATTENTION";
  }

  /// "ID: OUTCOME OUTCOME" for each student.
  static Strings rows(const ClassResults& book) {
    Strings lines;
    for (const Student& student : book.students) {
      lines.push_back(student.id + ":");
      for (const HandIn& work : student.work) lines.back() += " " + outcome(work);
    }
    return lines;
  }

  static std::string cause(const HandIn& work) { return outcome(work) + " " + work.result.message; }

  const Problem pots{.name = "pots"}, maze{.name = "maze"};
  std::vector<const Problem*> problems{&pots, &maze};
  intake::Options options;
  Scratch scratch;

 private:
  toolchain::LanguageTable languages_ =
      toolchain::LanguageTable::load({Installation::of_this_program().languages()});
};

}  // namespace judge::test
