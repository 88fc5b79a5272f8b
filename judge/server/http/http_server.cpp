#include "server/http/http_server.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <microhttpd.h>

#include <atomic>
#include <deque>
#include <map>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "server/http/connections.hpp"
#include "server/http/event_stream.hpp"
#include "server/work_queue.hpp"

namespace judge::server {
namespace {

/// Of all the bodies that those who have logged in have on their way.
constexpr Bytes max_buffered = mib(256);
constexpr std::size_t max_waiting_per_lane = 1000;

Refusal too_large(Bytes most) {
  return {413, fmt::format("That is more than the {} that can be sent.", to_string(most))};
}

Refusal too_busy() { return {503, "The server is too busy. Try again in a moment."}; }

Fields values_of(MHD_Connection* connection, MHD_ValueKind kind) {
  Fields fields;
  const auto add = [](void* into, MHD_ValueKind from, const char* name, const char* value) {
    static_cast<Fields*>(into)->emplace(from == MHD_HEADER_KIND ? lower_case(name) : name,
                                        value == nullptr ? "" : value);
    return MHD_YES;
  };
  MHD_get_connection_values(connection, kind, add, &fields);
  return fields;
}

int socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

std::string peer_of(MHD_Connection* connection) {
  return numeric_host(
      *MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

Request head_of(MHD_Connection* connection, const char* method, const char* path) {
  Request request{method, path, values_of(connection, MHD_HEADER_KIND),
                  values_of(connection, MHD_COOKIE_KIND),
                  values_of(connection, MHD_GET_ARGUMENT_KIND)};
  char* password = nullptr;
  if (char* user = MHD_basic_auth_get_username_password(connection, &password)) {
    request.user = user;
    request.password = password == nullptr ? "" : password;
    MHD_free(user);
    MHD_free(password);
  }
  request.address = peer_of(connection);
  const std::string forwarded = request.headers.of("x-forwarded-for");
  if (is_loopback(request.address) && !forwarded.empty()) {
    request.address = trim(forwarded.substr(forwarded.rfind(',') + 1)).substr(0, 64);
  }
  request.time = now();
  return request;
}

/// One request, from its head to its response.
struct Exchange {
  Request request;
  Admission admission;
  std::unique_ptr<MHD_PostProcessor, MHD_Result (*)(MHD_PostProcessor*)> parser{
      nullptr, MHD_destroy_post_processor};
  std::size_t received = 0;
  std::optional<Refusal> refusal;
  std::optional<Response> response;
};

MHD_Result add_part(void* into, MHD_ValueKind /*kind*/, const char* name, const char* file,
                    const char* /*type*/, const char* /*encoding*/, const char* data,
                    std::uint64_t offset, std::size_t size) {
  Request& request = *static_cast<Request*>(into);
  if (name == nullptr || request.form.size() + request.files.size() > max_form_parts) return MHD_NO;
  if (file == nullptr) {
    if (offset == 0) request.form[name].clear();
    request.form[name].append(data, size);
  } else if (*file != '\0') {
    // A part may start with a piece of no bytes.
    const bool goes_on = !request.files.empty() && request.files.back().name == file &&
                         request.files.back().bytes.size() == offset;
    if (!goes_on) request.files.push_back({file, ""});
    request.files.back().bytes.append(data, size);
  }
  return MHD_YES;
}

MHD_Response* streaming(MHD_Connection* connection, const std::shared_ptr<EventStream>& events) {
  using Reader = std::pair<MHD_Connection*, std::shared_ptr<EventStream>>;
  const auto read = [](void* from, std::uint64_t, char* buffer, std::size_t size) -> ssize_t {
    MHD_Connection* own = static_cast<Reader*>(from)->first;
    const auto count = static_cast<Reader*>(from)->second->read(
        {buffer, size}, [own] { MHD_suspend_connection(own); },
        [own] { MHD_resume_connection(own); });
    return count ? static_cast<ssize_t>(*count) : MHD_CONTENT_READER_END_OF_STREAM;
  };
  const auto release = [](void* from) {
    const std::unique_ptr<Reader> reader(static_cast<Reader*>(from));
    reader->second->close();
  };
  return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1024, read,
                                           new Reader(connection, events), release);
}

}  // namespace

struct HttpServer::Daemon {
  explicit Daemon(Application& served) : application(served) {
    for (const std::size_t threads : {2, 1, 1, 1, 1, 1}) lanes.emplace_back(threads);
  }

  MHD_Result send(MHD_Connection* connection, Response response) {
    MHD_Response* reply = nullptr;
    if (response.events) {
      const std::lock_guard lock(mutex);
      std::erase_if(streams, [](const auto& stream) { return stream->is_closed(); });
      if (is_stopping) return MHD_NO;
      streams.push_back(response.events);
      reply = streaming(connection, response.events);
    } else if (response.file.descriptor() >= 0) {
      reply = MHD_create_response_from_fd64(response.file.size().count,
                                            fcntl(response.file.descriptor(), F_DUPFD_CLOEXEC, 0));
    } else {
      reply = MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                              MHD_RESPMEM_MUST_COPY);
    }
    if (reply == nullptr) return MHD_NO;
    response.headers["Content-Type"] = response.type;
    for (const auto& [name, value] : response.headers) {
      MHD_add_response_header(reply, name.c_str(), value.c_str());
    }
    const MHD_Result queued = MHD_queue_response(connection, response.status, reply);
    MHD_destroy_response(reply);
    return queued;
  }

  void begin(MHD_Connection* connection, Exchange& exchange) {
    if (exchange.refusal) throw Refusal(*exchange.refusal);
    exchange.admission = application.admit(exchange.request);
    if (!exchange.admission.sender.empty()) connections.recognise(socket_of(connection));
    const double length = parse_decimal(exchange.request.headers.of("content-length")).value_or(0);
    if (length > static_cast<double>(exchange.admission.max_body.count)) {
      throw too_large(exchange.admission.max_body);
    }
    if (exchange.admission.awaits_password) {
      return defer(connection, exchange, [this, &exchange] {
        try {
          if (is_stopping) throw too_busy();
          application.check_password(exchange.request);
        } catch (const Refusal& refusal) {
          exchange.refusal = refusal;
        }
      });
    }
    if (exchange.request.method != "POST") return;
    exchange.parser.reset(MHD_create_post_processor(connection, 4096, add_part, &exchange.request));
  }

  /// False once it is not worth reading on.
  bool receive(Exchange& exchange, std::string_view piece) {
    if (exchange.received + piece.size() > exchange.admission.max_body.count) return false;
    exchange.received += piece.size();
    if (const std::string& sender = exchange.admission.sender; !sender.empty()) {
      if ((buffered += piece.size()) > max_buffered.count) exchange.refusal = too_busy();
      if ((buffered_by[sender] += piece.size()) > max_buffered_per_sender.count) return false;
    }
    if (exchange.refusal) return true;
    if (!exchange.parser ||
        MHD_post_process(exchange.parser.get(), piece.data(), piece.size()) != MHD_YES) {
      exchange.refusal = {400,
                          fmt::format("That is not a form of at most {} parts.", max_form_parts)};
    }
    return true;
  }

  Response response_to(const Request& request) {
    try {
      return application.respond(request);
    } catch (const Refusal& refusal) {
      return application.refuse(request, refusal);
    } catch (const Interrupted&) {
      return application.refuse(request, {503, "The server is stopping."});
    }
  }

  void hand_over(MHD_Connection* connection, Exchange& exchange) {
    // A form that was cut short must not pass for a whole one.
    if (exchange.parser && MHD_destroy_post_processor(exchange.parser.release()) != MHD_YES &&
        exchange.received > 0 && !exchange.refusal) {
      exchange.refusal = {400, "That form is incomplete."};
    }
    if (exchange.refusal) throw Refusal(*exchange.refusal);
    exchange.request.time = now();
    defer(connection, exchange, [this, &exchange] {
      exchange.response = is_stopping ? application.refuse(exchange.request, too_busy())
                                      : response_to(exchange.request);
    });
  }

  /// Does `work` in the request's lane, and then has `step` called again as it was just now.
  void defer(MHD_Connection* connection, Exchange& exchange, std::function<void()> work) {
    const std::lock_guard lock(mutex);
    if (is_stopping) throw too_busy();
    WorkQueue& lane = lanes[static_cast<std::size_t>(application.lane_for(exchange.request))];
    if (lane.waiting() >= max_waiting_per_lane) throw too_busy();
    MHD_suspend_connection(connection);
    lane.add([connection, work = std::move(work)] {
      work();
      MHD_resume_connection(connection);
    });
  }

  /// Called with the head, with each piece of the body, at its end, and when the response is made.
  static MHD_Result step(void* self, MHD_Connection* connection, const char* path,
                         const char* method, const char* /*version*/, const char* piece,
                         std::size_t* size, void** state) {
    Daemon& daemon = *static_cast<Daemon*>(self);
    const bool is_new = *state == nullptr;
    if (is_new) *state = new Exchange{head_of(connection, method, path)};
    Exchange& exchange = *static_cast<Exchange*>(*state);
    try {
      if (is_new || exchange.admission.awaits_password) {
        daemon.begin(connection, exchange);
      } else if (*size > 0) {
        return daemon.receive(exchange, {piece, std::exchange(*size, 0)}) ? MHD_YES : MHD_NO;
      } else if (exchange.response) {
        return daemon.send(connection, std::move(*exchange.response));
      } else {
        daemon.hand_over(connection, exchange);
      }
      return MHD_YES;
    } catch (const Refusal& refusal) {
      return daemon.send(connection, daemon.application.refuse(exchange.request, refusal));
    }
  }

  static void end(void* self, MHD_Connection* /*connection*/, void** state,
                  MHD_RequestTerminationCode /*code*/) {
    const std::unique_ptr<Exchange> exchange(
        static_cast<Exchange*>(std::exchange(*state, nullptr)));
    if (!exchange) return;
    if (const std::string& sender = exchange->admission.sender; !sender.empty()) {
      static_cast<Daemon*>(self)->buffered -= exchange->received;
      static_cast<Daemon*>(self)->buffered_by[sender] -= exchange->received;
    }
    if (exchange->response && exchange->response->events) exchange->response->events->close();
  }

  static MHD_Result accepts(void* self, const sockaddr* address, socklen_t /*size*/) {
    return static_cast<Daemon*>(self)->connections.make_room(numeric_host(*address)) ? MHD_YES
                                                                                     : MHD_NO;
  }

  static void count(void* self, MHD_Connection* connection, void** /*state*/,
                    MHD_ConnectionNotificationCode code) {
    Connections& connections = static_cast<Daemon*>(self)->connections;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
      connections.add(socket_of(connection), peer_of(connection));
    } else {
      connections.remove(socket_of(connection));
    }
  }

  Application& application;
  MHD_Daemon* running = nullptr;
  // Only the daemon's thread uses these three.
  std::size_t buffered = 0;
  std::map<std::string, std::size_t> buffered_by;
  Connections connections;

  std::mutex mutex;
  std::atomic<bool> is_stopping = false;
  std::vector<std::shared_ptr<EventStream>> streams;
  std::deque<WorkQueue> lanes;
};

HttpServer::HttpServer(Listener listener, Application& application)
    : daemon_(std::make_unique<Daemon>(application)) {
  Daemon* self = daemon_.get();
  // clang-format off
  self->running = MHD_start_daemon(
      MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0,
      Daemon::accepts, self, Daemon::step, self,
      MHD_OPTION_LISTEN_SOCKET, fcntl(listener.socket.get(), F_DUPFD_CLOEXEC, 0),
      MHD_OPTION_NOTIFY_COMPLETED, Daemon::end, self,
      MHD_OPTION_NOTIFY_CONNECTION, Daemon::count, self,
      MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(max_connections + max_waiting_per_lane),
      MHD_OPTION_CONNECTION_TIMEOUT, static_cast<unsigned>(idle_timeout.count()),
      MHD_OPTION_END);
  // clang-format on
  if (self->running == nullptr) fail_system("start the web server");
}

// The library cannot stop while a connection is suspended.
HttpServer::~HttpServer() {
  {
    const std::lock_guard lock(daemon_->mutex);
    daemon_->is_stopping = true;
    for (const auto& stream : daemon_->streams) stream->close();
  }
  daemon_->lanes.clear();
  MHD_stop_daemon(daemon_->running);
}

}  // namespace judge::server
