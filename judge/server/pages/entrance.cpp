#include "server/handlers.hpp"
#include "server/pages/layout.hpp"

namespace judge::server {
namespace {

Response login_form(const Call& call, const std::string& complaint) {
  const std::string& title = call.server.title;
  return bare_page("Log in · " + title, html(R"(<main class="login card"><h1>{}</h1>
<form method="post" action="/login"><p class="note" role="alert">{}</p>
<label>Your id <input name="id" value="{}" autocomplete="username" autocapitalize="none" required autofocus></label>
<label>Password <input name="password" type="password" autocomplete="current-password" required></label>
<button class="primary">Log in</button></form>
<p class="muted">Both are on the slip that your teacher gave you.</p></main>)",
                                             title, complaint, call.request.form.of("id")));
}

}  // namespace

Response with_session(Response response, const Request& request, const std::string& token) {
  const bool is_encrypted = request.headers.of("x-forwarded-proto") == "https";
  response.headers["Set-Cookie"] =
      fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax{}{}", session_cookie, token,
                  token.empty() ? "; Max-Age=0" : "", is_encrypted ? "; Secure" : "");
  return response;
}

Response login_page(const Call& call) { return login_form(call, ""); }

Response log_in(const Call& call) {
  const Request& request = call.request;
  Accounts& accounts = call.server.accounts;
  try {
    const Person person =
        accounts.verify(std::string(trim(request.form.of("id"))),
                        std::string(trim(request.form.of("password"))), request.address);
    return with_session(redirect(person.is_teacher() ? "/teacher" : "/"), request,
                        accounts.log_in(person));
  } catch (const InputError& mistake) {
    Response again = login_form(call, mistake.what());
    again.status = refusal_of(mistake).status;
    return again;
  }
}

Response log_out(const Call& call) {
  call.server.accounts.log_out(call.session);
  call.server.audience.keep_only(
      [&](const std::string& session) { return session != call.session; });
  return with_session(redirect("/login"), call.request, "");
}

Response event_stream(const Call& call) {
  Response response{.type = "text/event-stream",
                    .events = call.server.audience.join(call.person, call.session)};
  // Or nginx would hold the events back.
  response.headers["X-Accel-Buffering"] = "no";
  return response;
}

}  // namespace judge::server
