#pragma once

#include <memory>

#include "server/http/listener.hpp"
#include "server/http/message.hpp"

namespace judge::server {

constexpr Bytes max_request_size = mib(4);
constexpr std::size_t max_form_parts = 200;
constexpr unsigned max_connections = 4000;
/// This machine itself has no such limit, as a proxy on it speaks for everybody.
constexpr unsigned max_connections_per_address = 500;
constexpr std::chrono::seconds idle_timeout{30};

/// Each has threads of its own, so that slow work holds up only its own kind.
enum class Lane { reading, surveying, writing, passwords, exporting };

struct Admission {
  Lane lane = Lane::reading;
  Bytes max_body;
};

/// What an HttpServer serves.
class Application {
 public:
  virtual ~Application() = default;
  /// Sees a request before its body is read, and must be quick. Throws Refusal.
  virtual Admission admit(const Request& head) = 0;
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
