#include "cluster/redis.hpp"

#include <fmt/core.h>
#include <hiredis/hiredis.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <algorithm>
#include <cstring>

#include "base/descriptor.hpp"

namespace judge::cluster {
namespace {

constexpr timeval patience{10, 0};

bool is_port(std::string_view text) {
  const double number = parse_decimal(text).value_or(0);
  return text.find_first_not_of("0123456789") == text.npos && number >= 1 && number <= 65535;
}

/// Ours and not hiredis's, which would leave it open in the programs that we start.
Descriptor open_socket(const RedisAddress& address, std::string& failure) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(address.host.c_str(), address.port.c_str(), &hints, &found)) {
    failure = gai_strerror(error);
    return {};
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    Descriptor line(socket(each->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int on = 1;
    setsockopt(line.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(line.get(), SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(line.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (connect(line.get(), each->ai_addr, each->ai_addrlen) == 0) return line;
    failure = errno == EINPROGRESS ? "no answer" : last_system_error();
  }
  return {};
}

Reply convert(const redisReply& raw, std::string& first_error) {
  Reply reply{.number = raw.integer};
  if (raw.str != nullptr) reply.text.assign(raw.str, raw.len);
  if (raw.type == REDIS_REPLY_ERROR && first_error.empty()) first_error = reply.text;
  for (std::size_t i = 0; i < raw.elements; ++i) {
    reply.items.push_back(convert(*raw.element[i], first_error));
  }
  return reply;
}

}  // namespace

RedisAddress parse_redis_url(std::string_view url) {
  constexpr std::string_view scheme = "redis://";
  std::string_view host = url.starts_with(scheme) ? url.substr(scheme.size()) : url;
  const std::size_t at = host.rfind('@');
  const std::string_view user = at == host.npos ? "" : host.substr(0, at);
  if (contains(user, ":") || contains(url, "?")) {
    throw InputError("--queue takes no password, as others can read it there; set {}",
                     password_variable);
  }
  host = url.starts_with(scheme) ? host.substr(at + 1) : "";
  if (host.ends_with('/')) host.remove_suffix(1);
  std::string_view port = "6379";
  if (const std::size_t colon = host.rfind(':'); colon != host.npos && !host.ends_with(']')) {
    port = host.substr(colon + 1);
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || contains(host, "/") || !is_port(port)) {
    throw InputError("--queue must look like redis://HOST:PORT or redis://USER@HOST:PORT");
  }
  return {std::string(host), std::string(port), "", std::string(user)};
}

std::string take_password() {
  char* value = std::getenv(password_variable);
  if (value == nullptr) return "";
  std::string password = value;
  explicit_bzero(value, password.size());
  unsetenv(password_variable);
  return password;
}

const Reply& Reply::operator[](std::size_t index) const {
  if (index >= items.size()) throw QueueError("Redis gave a reply of the wrong shape");
  return items[index];
}

Redis::Redis(RedisAddress address) : address_(std::move(address)), context_(nullptr, redisFree) {}

Reply Redis::call(const Strings& command) {
  connect();
  send(command);
  return receive();
}

Reply Redis::transact(const std::vector<Strings>& commands) {
  connect();
  send({"MULTI"});
  for (const Strings& command : commands) send(command);
  send({"EXEC"});
  for (std::size_t i = 0; i <= commands.size(); ++i) receive();
  return receive();
}

void Redis::connect() {
  if (context_) return;
  std::string failure;
  Descriptor line = open_socket(address_, failure);
  if (!line) fail("is unreachable: " + failure);
  context_.reset(redisConnectFd(line.release()));
  if (!context_) throw std::bad_alloc();
  // Without a password, Redis meets a long first command by hanging up, and not with NOAUTH.
  send(!address_.user.empty()       ? Strings{"AUTH", address_.user, address_.password}
       : !address_.password.empty() ? Strings{"AUTH", address_.password}
                                    : Strings{"PING"});
  receive();
}

void Redis::send(const Strings& command) {
  std::vector<const char*> words;
  std::vector<std::size_t> sizes;
  for (const std::string& word : command) {
    words.push_back(word.data());
    sizes.push_back(word.size());
  }
  if (redisAppendCommandArgv(context_.get(), static_cast<int>(words.size()), words.data(),
                             sizes.data()) != REDIS_OK) {
    fail("cannot be sent a command");
  }
}

Reply Redis::receive() {
  void* raw = nullptr;
  if (redisGetReply(context_.get(), &raw) != REDIS_OK || raw == nullptr) {
    fail(fmt::format("is unreachable: {}", static_cast<const char*>(context_->errstr)));
  }
  const std::unique_ptr<void, void (*)(void*)> owner(raw, freeReplyObject);
  std::string error;
  Reply reply = convert(*static_cast<const redisReply*>(raw), error);
  if (error.empty()) return reply;
  context_.reset();
  // Such an error may quote the command, so none that names AUTH is repeated.
  if (error.starts_with("WRONGPASS") || contains(error, "AUTH")) {
    throw InputError(
        "Redis at {}:{} refuses us; set {} to its password, if it has one, and name "
        "any user as redis://USER@HOST",
        address_.host, address_.port, password_variable);
  }
  if (error.starts_with("NOPERM")) {
    throw InputError("Redis at {}:{} says: {}; the user needs '~judge:* +@all -@admin'",
                     address_.host, address_.port, one_line(error));
  }
  if (contains(error, "OOM command not allowed")) {
    throw QueueFull(fmt::format("Redis at {}:{} is out of memory", address_.host, address_.port));
  }
  fail("says: " + one_line(error));
}

void Redis::fail(const std::string& reason) {
  context_.reset();
  throw QueueError(fmt::format("Redis at {}:{} {}", address_.host, address_.port, reason));
}

}  // namespace judge::cluster
