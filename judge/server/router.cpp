#include "server/router.hpp"

#include <fmt/core.h>

#include "server/handlers.hpp"
#include "server/pages/layout.hpp"

namespace judge::server {
namespace {

bool is_api(const Request& request) { return request.path.starts_with("/api/"); }

std::optional<Strings> match(std::string_view pattern, std::string_view path) {
  Strings parts;
  for (std::size_t star = 0; (star = pattern.find('*')) != pattern.npos;) {
    if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
    path.remove_prefix(star);
    const bool takes_rest = pattern.substr(star) == "**";
    parts.emplace_back(takes_rest ? path : path.substr(0, path.find('/')));
    if (parts.back().empty()) return std::nullopt;
    path.remove_prefix(parts.back().size());
    pattern.remove_prefix(star + (takes_rest ? 2 : 1));
  }
  return pattern == path ? std::optional(parts) : std::nullopt;
}

std::pair<Route, Strings> route_of(const Request& request) {
  // DOMjudge's clients may name its version.
  const std::string path =
      request.path.starts_with("/api/v4/") ? "/api" + request.path.substr(7) : request.path;
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  bool is_known = false;
  for (const Route& route : routes()) {
    const std::optional<Strings> parts = match(route.path, path);
    if (parts && route.method == method) return {route, *parts};
    is_known = is_known || parts.has_value();
  }
  throw is_known ? Refusal(405, "That cannot be done here.")
                 : Refusal(404, "There is no such page.");
}

void check_access(const Route& route, const Person& person) {
  if (route.access != Access::anyone && person.id.empty()) throw Refusal(401, "Log in first.");
  if (route.access == Access::teacher && !person.is_teacher()) {
    throw Refusal(403, "That is for the teacher.");
  }
}

Response guarded(Response response) {
  response.headers.insert(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Cache-Control", "no-store"}});
  return response;
}

}  // namespace

// A page of another site can reach this one under a name of its own, or send a form to it.
void Router::check_origin(const Request& request) const {
  const std::string authority = lower_case(request.headers.of("host"));
  const std::string host = host_in(authority);
  if (host != "localhost" && !is_numeric_host(host) && !contains(hosts_, host)) {
    throw Refusal(421, fmt::format("This server does not go by the name '{0}'. If it should, start "
                                   "it with --host {0}",
                                   one_line(host, 100)));
  }
  const std::string origin = lower_case(request.headers.of("origin"));
  if (request.method == "POST" && !origin.empty() && origin != "http://" + authority &&
      origin != "https://" + authority) {
    throw Refusal(403, "That form came from another site.");
  }
}

Call Router::call_of(const Request& request) const {
  const std::string session = is_api(request) ? "" : cookie_in(server_, request).session;
  const std::optional<Person> person = request.is_verified
                                           ? server_.accounts.recall(request.user, request.password)
                                           : server_.accounts.holder_of(session);
  return {server_, request, server_.contest.ledger.gradebook(), person.value_or(Person()), session};
}

Admission Router::admit(Request& head) {
  check_origin(head);
  const Route route = route_of(head).first;
  const Bytes max_body = route.method != "POST"           ? Bytes()
                         : route.access == Access::anyone ? kib(4)
                                                          : max_request_size;
  if (is_api(head) && !head.user.empty() && !head.is_verified) {
    // A quick answer would tell a guesser at once that a guess is wrong.
    head.is_verified = !server_.accounts.is_suspect(login_in(server_, head)) &&
                       server_.accounts.recall(head.user, head.password);
    if (!head.is_verified) return {"", max_body, true};
  }
  const Person person = call_of(head).person;
  check_access(route, person);
  if (!person.id.empty() && !requests_.spend(person.id)) {
    throw Refusal(429, "That is too many requests. Wait ten seconds.");
  }
  return {person.id, max_body};
}

Lane Router::lane_for(Request& request) {
  const Route route = route_of(request).first;
  if (is_api(request) ? request.is_verified : route.handler != log_in) return route.lane;
  request.is_suspect = server_.accounts.announce(login_in(server_, request));
  return request.is_suspect ? Lane::guesses : Lane::passwords;
}

void Router::check_password(Request& head) {
  try {
    server_.accounts.verify(login_in(server_, head), head.is_suspect);
    head.is_verified = true;
  } catch (const InputError& mistake) {
    throw refusal_of(mistake);
  }
}

Response Router::respond(const Request& request) {
  try {
    const auto [route, parts] = route_of(request);
    Call call = call_of(request);
    call.parts = parts;
    check_access(route, call.person);
    if (route.method == "POST" && route.access != Access::anyone && !is_api(request) &&
        !same_secret(request.form.of("csrf"), csrf_token(call.session))) {
      throw Refusal(403, "That form is out of date. Load the page again, and send it again.");
    }
    return guarded(route.handler(call));
  } catch (const Refusal&) {
    throw;
  } catch (const InputError& mistake) {
    throw refusal_of(mistake);
  } catch (const std::exception& error) {
    // Its words may name a path or a test, so only the teacher gets them.
    notices_.remind(fmt::format("{} failed: {}", one_line(request.path, 80), error.what()));
    throw Refusal(503, call_of(request).person.is_teacher()
                           ? error.what()
                           : "The server could not do that, and nothing was stored. Tell your "
                             "teacher, and try again.");
  }
}

Response Router::refuse(const Request& request, const Refusal& refusal) {
  if (is_api(request)) return guarded(api_refusal(refusal));
  // Under a foreign name, nothing of the contest is shown. A page's script shows the bare reason.
  if (refusal.status == 421 || request.headers.contains("x-requested-with") ||
      request.path == "/events") {
    return guarded({refusal.status, printable(refusal.what()), "text/plain; charset=utf-8"});
  }
  if (refusal.status == 401) return guarded(redirect("/login"));
  Response response =
      page(call_of(request), "That did not work",
           html(R"(<h1>That did not work</h1><p class="note reason" role="alert">{}</p>
<p>Go back to correct it, or go to <a href="/">the problems</a>.</p>)",
                refusal.what()));
  response.status = refusal.status;
  return guarded(std::move(response));
}

}  // namespace judge::server
