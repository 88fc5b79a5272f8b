#pragma once

#include "server/contest/accounts.hpp"
#include "server/contest/messages.hpp"
#include "server/http/message.hpp"
#include "server/judging/rejudging.hpp"
#include "server/judging/trials.hpp"

namespace judge::server {

constexpr int max_waiting_submissions = 10;
constexpr int max_submissions_per_minute = 30;
/// Of one student's programs and their results.
constexpr Bytes max_stored_per_student = mib(64);

/// What the routes work with.
struct Server {
  /// The contest's, in the API.
  std::string id;
  /// The assignment's, or one made of its problems'.
  std::string title;
  /// Cookies know no port, so each folder has a name of its own for them.
  std::string cookie_name;
  /// Of the sources that are not UTF-8; empty if it is not known.
  std::string encoding;
  const toolchain::LanguageTable& languages;
  /// Those of them that this machine has.
  std::vector<const toolchain::Language*> installed;
  Audience& audience;
  Accounts& accounts;
  Contest& contest;
  Messages& messages;
  Judging& judging;
  Rejudging& rejudging;
  Trials& trials;
  /// Writes what `grade` writes, and gives one of those files, or with no name a zip of all.
  std::function<Blob(const std::string& name)> publish;

  RateLimit submissions{max_submissions_per_minute, std::chrono::seconds(60)};
  /// Held from the check of a student's attempts until their submission counts among them.
  std::mutex submitting;

  /// Judges the programs that new decisions choose. Throws JudgeError.
  void follow_decisions();
  /// Takes in what `judge decide` or an editor has changed. Returns the mistakes of the file, which
  /// then changes nothing, or "". Throws JudgeError.
  std::string read_decisions();
};

/// One request, once its route and its sender are known.
struct Call {
  Server& server;
  const Request& request;
  /// As of the moment when the request came.
  marking::Gradebook book;
  /// Without an id for nobody.
  Person person;
  /// The session's token; empty in the API.
  std::string session;
  /// What the route's wildcards stand for.
  Strings parts;

  /// The caller's, who must have logged in.
  std::size_t seat() const { return book.roll().seat_of_person(person.id).value(); }
  std::size_t index_of(const Problem& problem) const {
    return book.assignment().index_of(problem.name).value();
  }

  /// Throws Refusal unless the caller may know of it.
  Served problem(const std::string& name) const;
  /// Those that the caller may know of.
  std::vector<Served> problems() const;
  /// Throws Refusal unless it is one of `submissions`.
  const Submission& submission(const std::string& id) const;
  /// All for a teacher, and a student's own.
  std::vector<const Submission*> submissions() const;
  /// As it counts for the caller, or for its author if a teacher calls.
  marking::Entry entry(const Submission& submission) const;
  /// Throws Refusal if there is no scoreboard for the caller. It is frozen for a student.
  std::shared_ptr<const std::vector<marking::BoardRow>> board(bool as_student = false) const;
};

/// With the HTTP status that fits it.
Refusal refusal_of(const InputError& mistake);

/// A whole number above 0. Throws Refusal.
int number_in(const std::string& text);

/// Stores the form's program and has it judged. Throws Refusal or JudgeError.
Submission submit(const Call& call, const Problem& problem);

}  // namespace judge::server
