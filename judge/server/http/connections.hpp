#pragma once

#include <sys/socket.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "server/http/listener.hpp"

namespace judge::server {

constexpr std::size_t max_connections = 4000;
/// This machine itself has no such limit, as a proxy on it speaks for everybody.
constexpr std::size_t max_connections_per_address = 500;

/// The open connections. At a limit, the oldest over which nobody has logged in makes room, so that
/// strangers cannot keep anybody out. For one thread.
class Connections {
 public:
  /// Whether one more may come from `host`.
  bool make_room(const std::string& host) {
    const bool is_crowding =
        !is_loopback(host) && std::cmp_greater_equal(std::ranges::count(open_, host, &Open::host),
                                                     max_connections_per_address);
    if (!is_crowding && open_.size() < max_connections) return true;
    const auto stranger = std::ranges::find_if(
        open_, [&](const Open& it) { return !it.is_known && (!is_crowding || it.host == host); });
    if (stranger == open_.end()) return false;
    shutdown(stranger->socket, SHUT_RDWR);
    open_.erase(stranger);
    return true;
  }

  void add(int socket, std::string host) { open_.push_back({socket, std::move(host)}); }
  void remove(int socket) {
    std::erase_if(open_, [&](const Open& it) { return it.socket == socket; });
  }
  void recognise(int socket) {
    const auto found = std::ranges::find(open_, socket, &Open::socket);
    if (found != open_.end()) found->is_known = true;
  }

 private:
  struct Open {
    int socket;
    std::string host;
    bool is_known = false;
  };
  /// The oldest first.
  std::vector<Open> open_;
};

}  // namespace judge::server
