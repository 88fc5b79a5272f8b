#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/blob.hpp"
#include "base/units.hpp"
#include "model/program.hpp"

namespace judge::server {

/// A missing name gives "".
struct Fields : std::map<std::string, std::string> {
  std::string of(const std::string& name) const { return contains(name) ? at(name) : ""; }
};

struct Request {
  std::string method;
  /// Decoded, without the query.
  std::string path;
  /// By their names in lower case.
  Fields headers;
  Fields cookies;
  Fields query;
  Fields form;
  /// Named as the client named them.
  std::vector<SourceFile> files;
  /// Of Basic authentication.
  std::string user;
  std::string password;
  /// The client's, or the one that a proxy on this machine passed on.
  std::string address;
  /// When its last byte came.
  Time time;
  /// Whether `password` is known to be that of `user`.
  bool is_verified = false;
  /// Whether it tries a password after too many wrong ones.
  bool is_suspect = false;
};

class EventStream;

struct Response {
  int status = 200;
  std::string body;
  std::string type = "text/html; charset=utf-8";
  Fields headers;
  /// In place of `body`, at most one of these.
  Blob file;
  std::shared_ptr<EventStream> events;
};

/// A request that gets no for an answer. `what()` is a sentence for the person who sent it.
struct Refusal : std::runtime_error {
  Refusal(int code, const std::string& reason) : std::runtime_error(reason), status(code) {}
  int status;
};

}  // namespace judge::server
