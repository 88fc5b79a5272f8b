// The teacher's pages about passwords. A reset ends in a redirect, so that a reload resets nothing.

#include "server/handlers.hpp"
#include "server/http/listener.hpp"
#include "server/pages/layout.hpp"

namespace judge::server {
namespace {

void reset_passwords(const Call& call, const Strings& ids) {
  Accounts& accounts = call.server.accounts;
  accounts.reset_passwords(ids);
  call.server.audience.keep_only(
      [&](const std::string& session) { return accounts.holder_of(session).has_value(); });
}

}  // namespace

Response slips_page(const Call& call) {
  const course::Passwords passwords = call.server.accounts.known_passwords();
  const std::string only = call.request.query.of("id");
  const std::string scheme =
      call.request.headers.of("x-forwarded-proto") == "https" ? "https" : "http";
  const std::string authority = call.request.headers.of("host");
  const bool is_local = host_in(authority) == "localhost" || is_loopback(host_in(authority));
  Html slips;
  for (const Person& person : call.book.record().people) {
    if (only.empty() ? person.is_teacher() || person.has_left : person.id != only) continue;
    slips += html(
        R"(<li><strong>{}</strong><span>{} · {}://{}/</span><span>Id <code>{}</code></span><span>Password <code class="password">{}</code></span>)",
        person.name, call.server.title, scheme, authority, person.id,
        passwords.contains(person.id) ? passwords.at(person.id) : "(not kept)");
  }
  return page(
      call, "Login slips",
      html(
          R"(<div class="heading screen"><h1>Login slips</h1><span><button data-print>Print</button> {}</span></div>
<p class="note screen">{}</p><ul class="slips">{}</ul>)",
          button_form(
              call, "/teacher/slips", "New passwords for all students",
              html(R"(data-confirm="Every student is logged out and needs a new slip. Go on?")")),
          is_local ? "The slips show the address that you used. For a room, open this page under "
                     "the address that students will use."
                   : "",
          slips));
}

Response reset_password(const Call& call) {
  const std::string& id = call.parts[0];
  reset_passwords(call, {id});
  Response response = redirect("/teacher/slips?id=" + url_of("", id).substr(2));
  if (id != call.person.id) return response;
  return with_session(response, call, call.person);
}

Response reset_all_passwords(const Call& call) {
  Strings ids;
  for (const Person& person : call.book.record().people) {
    if (!person.is_teacher() && !person.has_left) ids.push_back(person.id);
  }
  reset_passwords(call, ids);
  return redirect("/teacher/slips");
}

}  // namespace judge::server
