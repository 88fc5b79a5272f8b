#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "base/error.hpp"
#include "containment/walls.hpp"

namespace judge::test {
namespace {

/// A socket of the test's own, and the word by which the probe finds it.
struct Listener {
  Descriptor socket;
  std::string address;

  bool has_caller(int wait_ms) const {
    pollfd watched{socket.get(), POLLIN, 0};
    return poll(&watched, 1, wait_ms) == 1;
  }
};

template <class Address>
Descriptor listen_at(int family, int type, Address& address) {
  Descriptor bound(socket(family, type | SOCK_CLOEXEC, 0));
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(bound.get(), generic, size) != 0 || getsockname(bound.get(), generic, &size) != 0 ||
      (type == SOCK_STREAM && listen(bound.get(), 4) != 0)) {
    fail_system("listen");
  }
  return bound;
}

Listener on_loopback(int type) {
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  return {listen_at(AF_INET, type, address), std::to_string(ntohs(address.sin_port))};
}

Listener named(int type, const std::string& name) {
  sockaddr_un address{AF_UNIX};
  name.copy(address.sun_path, sizeof address.sun_path - 1);
  if (name[0] == '@') address.sun_path[0] = '\0';
  Listener listener{listen_at(AF_UNIX, type, address), name};
  if (name[0] != '@') fs::permissions(name, fs::perms::all);
  return listener;
}

TEST_P(Contained, ReachesNoListener) {
  // The named sockets are in a folder that runs can see.
  const std::pair<std::string, Listener> cases[] = {
      {"tcp", on_loopback(SOCK_STREAM)},
      {"udp", on_loopback(SOCK_DGRAM)},
      {"unix", named(SOCK_STREAM, host / "system/stream")},
      {"unix", named(SOCK_STREAM, "@" + unique_name())},
      {"unix-from-pair", named(SOCK_DGRAM, host / "system/datagram")},
      {"unix-from-pair", named(SOCK_DGRAM, "@" + unique_name())}};
  for (const auto& [act, listener] : cases) {
    SCOPED_TRACE(act + " " + listener.address);
    EXPECT_TRUE(refused(inside().run({act, listener.address})));
    EXPECT_FALSE(listener.has_caller(0));
    ASSERT_TRUE(worked(outside().run({act, listener.address})));
    EXPECT_TRUE(listener.has_caller(120'000));
  }
}

}  // namespace
}  // namespace judge::test
