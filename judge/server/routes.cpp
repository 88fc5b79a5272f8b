#include "server/routes.hpp"

#include "server/handlers.hpp"

namespace judge::server {

std::span<const Route> routes() {
  using enum Access;
  using enum Lane;
  static constexpr Route all[] = {
      {"GET", "/login", anyone, login_page},
      {"POST", "/login", anyone, log_in, passwords},
      {"GET", "/static/**", anyone, static_file},

      {"POST", "/logout", member, log_out, writing},
      {"GET", "/events", member, event_stream},
      {"GET", "/", member, home_page},
      {"GET", "/problems/*", member, problem_page},
      {"GET", "/problems/*/handout.zip", member, problem_handout},
      {"GET", "/problems/*/files/**", member, problem_file},
      {"POST", "/problems/*/submit", member, submit_program, writing},
      {"POST", "/problems/*/try", member, try_program, writing},
      {"GET", "/submissions", member, submissions_page},
      {"GET", "/submissions/*", member, submission_page},
      // Where DOMjudge's client says to look.
      {"GET", "/team/submission/*", member, submission_page},
      {"GET", "/feedback", member, feedback_page},
      {"GET", "/scoreboard", member, scoreboard_page},
      {"GET", "/projector", member, projector_page},
      {"GET", "/questions", member, questions_page},
      {"POST", "/questions", member, ask_question, writing},

      {"GET", "/teacher", teacher, teacher_page, surveying},
      {"POST", "/teacher/answer/*", teacher, answer_question, writing},
      {"POST", "/teacher/announce", teacher, announce, writing},
      {"POST", "/teacher/thaw", teacher, thaw_scoreboard, writing},
      {"GET", "/teacher/students", teacher, students_page, surveying},
      {"GET", "/teacher/students/**", teacher, student_page},
      {"POST", "/teacher/decide/**", teacher, decide_on_student, writing},
      {"POST", "/teacher/password/**", teacher, reset_password, passwords},
      {"GET", "/teacher/slips", teacher, slips_page},
      {"POST", "/teacher/slips", teacher, reset_all_passwords, exporting},
      {"GET", "/teacher/download/*", teacher, download_results, exporting},
      {"GET", "/teacher/rejudge/*", teacher, rejudging_page},
      {"POST", "/teacher/rejudge/*", teacher, change_rejudging, exporting},

      {"GET", "/api/contests", member, api_contests},
      {"GET", "/api/contests/*", member, api_contests},
      {"GET", "/api/contests/*/*", member, api_collection},
      {"GET", "/api/contests/*/*/*", member, api_collection},
      {"POST", "/api/contests/*/submissions", member, api_submit, writing},
  };
  return all;
}

}  // namespace judge::server
