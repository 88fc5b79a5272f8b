#include "cluster/messages.hpp"

#include <fmt/core.h>

#include "cluster/validation.hpp"
#include "model/cbor.hpp"

namespace judge::cluster {

// clang-format off
void fields(ShippedProblem& it, auto visit) { FIELD(problem); FIELD(files); FIELD(fingerprint); }
void fields(Demand& it, auto visit) { FIELD(compiler); FIELD(row); }
void fields(Plan& it, auto visit) {
  FIELD(problems); FIELD(marking); FIELD(isolation); FIELD(release); FIELD(languages);
  FIELD(jury_compilers); FIELD(calibration); FIELD(speed_tolerance); FIELD(lease);
}
void fields(JobRequest& it, auto visit) { FIELD(problem); FIELD(source); FIELD(known); }
void fields(Report& it, auto visit) {
  FIELD(worker); FIELD(calibration); FIELD(languages); FIELD(remarks); FIELD(built); FIELD(runs);
  FIELD(work);
}
// clang-format on

namespace {

template <class Message>
std::string seal(Message message) {
  cbor::Tree tree = cbor::packed(message);
  tree["version"] = message_version;
  return cbor::bytes_of(tree);
}

template <class Message>
Message open(std::string_view bytes) {
  Message message;
  int version = 0;
  try {
    const cbor::Tree tree = cbor::Tree::from_cbor(bytes);
    tree.at("version").get_to(version);
    if (version == message_version) cbor::unpack(tree, message, cbor::Missing::is_refused);
  } catch (const std::exception& error) {
    throw BadMessage(fmt::format("is malformed ({})", one_line(error.what())));
  }
  if (version != message_version) {
    throw BadMessage(fmt::format("has version {}, not {}; use one release of judge everywhere",
                                 version, message_version));
  }
  validate(message);
  return message;
}

}  // namespace

std::string encode(const Plan& plan) { return seal(plan); }
std::string encode(const JobRequest& request) { return seal(request); }
std::string encode(const Report& report) { return seal(report); }

Plan decode_plan(std::string_view bytes) { return open<Plan>(bytes); }
JobRequest decode_request(std::string_view bytes) { return open<JobRequest>(bytes); }
Report decode_report(std::string_view bytes) { return open<Report>(bytes); }

}  // namespace judge::cluster
