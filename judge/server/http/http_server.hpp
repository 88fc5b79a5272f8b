#pragma once

#include <memory>

#include "server/http/listener.hpp"
#include "server/http/message.hpp"

namespace judge::server {

constexpr Bytes max_request_size = mib(4);
constexpr std::size_t max_form_parts = 200;
/// Of the bodies that one sender has on their way in.
constexpr Bytes max_buffered_per_sender = mib(12);
constexpr std::chrono::seconds idle_timeout{30};

/// Each has threads of its own, so that slow work holds up only its own kind.
enum class Lane { reading, surveying, writing, passwords, guesses, exporting };

struct Admission {
  /// Whom the request counts against; empty for a stranger, who may send only little.
  std::string sender;
  Bytes max_body;
  /// Its password is to be checked first, and none of its body read until then.
  bool awaits_password = false;
};

/// What an HttpServer serves.
class Application {
 public:
  virtual ~Application() = default;
  /// Sees a request before its body is read, and must be quick. Throws Refusal.
  virtual Admission admit(Request& head) = 0;
  /// Where the next of the following two is to be called. It must be quick.
  virtual Lane lane_for(Request& request) = 0;
  /// After it, the request is admitted again. Throws Refusal.
  virtual void check_password(Request& head) = 0;
  /// Throws Refusal.
  virtual Response respond(const Request& request) = 0;
  virtual Response refuse(const Request& request, const Refusal& refusal) = 0;
};

/// HTTP/1.1, through libmicrohttpd. One thread serves all connections, and never waits for work.
class HttpServer {
 public:
  HttpServer(Listener listener, Application& application);
  ~HttpServer();

 private:
  struct Daemon;
  std::unique_ptr<Daemon> daemon_;
};

}  // namespace judge::server
