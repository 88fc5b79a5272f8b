#include "server/http/listener.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netdb.h>
#include <sys/socket.h>

#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::server {

std::string numeric_host(const sockaddr& address) {
  char host[NI_MAXHOST] = "";
  const socklen_t size = address.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  getnameinfo(&address, size, host, sizeof host, nullptr, 0, NI_NUMERICHOST);
  return replace_all(host, "::ffff:", "");
}

bool is_loopback(std::string_view host) { return host.starts_with("127.") || host == "::1"; }

bool is_numeric_host(const std::string& host) {
  in6_addr parsed{};
  return inet_pton(AF_INET, host.c_str(), &parsed) == 1 ||
         inet_pton(AF_INET6, host.c_str(), &parsed) == 1;
}

std::string host_in(std::string_view authority) {
  if (authority.starts_with('[')) return lower_case(authority.substr(1, authority.find(']') - 1));
  return lower_case(authority.substr(0, authority.find(':')));
}

Listener listen_on(const std::string& address) {
  const std::size_t colon = address.rfind(':');
  const std::string port = colon == address.npos ? "" : address.substr(colon + 1);
  const std::string host = host_in(address);
  if (host.empty() || port.empty() || port.size() > 5 ||
      port.find_first_not_of("0123456789") != port.npos || std::stoi(port) > 65535) {
    throw InputError("--listen must look like 127.0.0.1:8080, or 0.0.0.0:8080 for a whole room");
  }
  const addrinfo wanted{.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), port.c_str(), &wanted, &found); error != 0) {
    throw InputError("cannot listen on {}: {}", address, gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);
  Descriptor socket(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  const int on = 1;
  setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  if (bind(socket.get(), found->ai_addr, found->ai_addrlen) != 0 ||
      listen(socket.get(), SOMAXCONN) != 0) {
    throw InputError("cannot listen on {}: {}; choose another with --listen HOST:PORT", address,
                     last_system_error());
  }
  // The port has the same place in both families.
  sockaddr_in6 bound{};
  socklen_t size = sizeof bound;
  getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size);
  return {std::move(socket),
          fmt::format("http://{}:{}/", address.substr(0, colon), ntohs(bound.sin6_port)),
          is_loopback(numeric_host(*found->ai_addr))};
}

}  // namespace judge::server
