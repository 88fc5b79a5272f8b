#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"

struct redisContext;

namespace judge::cluster {

constexpr const char* password_variable = "JUDGE_REDIS_PASSWORD";

struct RedisAddress {
  std::string host;
  std::string port;
  /// Empty for none.
  std::string password;
  /// An ACL user; empty for the default one.
  std::string user;
};

/// Reads "redis://[USER@]HOST[:PORT]". Throws InputError, which never repeats a password.
RedisAddress parse_redis_url(std::string_view url);

/// Removes the password from the environment, also as /proc shows it. Call it before any thread.
std::string take_password();

/// Redis is out of reach or refused a command. It may pass, so it is worth another try.
struct QueueError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Redis has reached its `maxmemory`. A grading that is sent again would not fit either.
struct QueueFull : QueueError {
  using QueueError::QueueError;
};

/// A nil has nothing in it.
struct Reply {
  std::string text;
  long long number = 0;
  std::vector<Reply> items;

  /// Throws QueueError if there is no such item.
  const Reply& operator[](std::size_t index) const;
};

/// One connection, made on first use and again after a failure. Not thread-safe.
/// Every method throws QueueError, or InputError if the user or the password is refused.
class Redis {
 public:
  explicit Redis(RedisAddress address);

  Reply call(const Strings& command);
  /// Runs the commands as one step, in one round trip, and gives an item for each.
  Reply transact(const std::vector<Strings>& commands);

 private:
  void connect();
  void send(const Strings& command);
  Reply receive();
  [[noreturn]] void fail(const std::string& reason);

  RedisAddress address_;
  std::unique_ptr<redisContext, void (*)(redisContext*)> context_;
};

}  // namespace judge::cluster
