#pragma once

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "roster/roster.hpp"
#include "support/scratch.hpp"

namespace judge::roster {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Rosters : public testing::Test {
 protected:
  void submit(const std::string& id, const std::string& name, std::optional<double> score) {
    const SubmissionResult result{.verdict = score ? Verdict::wa : Verdict::je, .score = score};
    const Source source{.files = {{"pots.c", std::to_string(score.value_or(-1))}}};
    book.students.push_back(
        {.id = id, .name = name, .work = {{.source = source, .result = result, .submitter = id}}});
  }

  /// The filled sheet, or the message that refuses it.
  std::string fill(std::string_view sheet, const Settings& settings = {},
                   const std::string& encoding = "") {
    enrolled = book;
    try {
      const Roster roster(read_roster_file(scratch.write("class.csv", sheet), encoding, settings));
      roster.enrol(enrolled, identities);
      replaced = roster.replaced(enrolled);
      steps = roster.upload_steps(enrolled, "roster.csv");
      return roster.filled(enrolled, summary);
    } catch (const InputError& error) {
      return error.what();
    }
  }

  /// "ID VERDICT" for each student, with "?" after those who have a question of their own.
  Strings states() const {
    Strings all;
    for (const Student& student : enrolled.students) {
      all.push_back(student.id + " " + std::string(to_string(student.work[0].result.verdict)) +
                    (student.attention.empty() ? "" : "?"));
    }
    return all;
  }

  test::Scratch scratch;
  Problem problem{.name = "pots"};
  ClassResults book{.problems = {&problem}};
  Identities identities;
  Roster::Summary summary;
  ClassResults enrolled;
  Strings replaced, steps;
};

inline const std::string moodle = "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\"\n";
inline const std::string canvas =
    "Student,ID,SIS Login ID,Section,Lab (11),Lab (12),Quiz (13),Final Score (2030)\n"
    ",,,,Manual Posting,,,\n"
    "    Points Possible,,,,10.00,\"1,000.00\",0.00,(read only)\n";

}  // namespace judge::roster
