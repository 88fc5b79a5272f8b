#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "marking/people.hpp"
#include "server/http/event_stream.hpp"

namespace judge::server {

constexpr std::size_t max_streams_per_account = 8;

/// The open pages that hear of what happens. Thread-safe.
class Audience {
 public:
  /// An account's oldest stream makes room.
  std::shared_ptr<EventStream> join(const marking::Person& person, const std::string& session);

  /// Teachers hear it too.
  void tell(const std::string& student, std::string_view event, std::string_view data);
  void tell_all(std::string_view event, std::string_view data);
  /// Ends the streams of the sessions that are over.
  void keep_only(const std::function<bool(const std::string& session)>& is_valid);

 private:
  struct Hearer {
    marking::Person person;
    std::string session;
    std::shared_ptr<EventStream> stream;
  };

  std::mutex mutex_;
  std::vector<Hearer> hearers_;
};

}  // namespace judge::server
