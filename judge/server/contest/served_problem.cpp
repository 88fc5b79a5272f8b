#include "server/contest/served_problem.hpp"

#include <fmt/core.h>

#include <cctype>

#include "exporting/handout.hpp"

namespace judge::server {

Served serve_problem(grading::Pool& pool, Problem problem, cluster::Notices& notices) {
  const auto warn = [&](std::string_view part, const InputError& error) {
    notices.once(printable(
        fmt::format("warning: {} is served without its {}: {}", problem.name, part, error.what())));
  };
  ServedProblem served;
  const std::string files_url = url_of("problems", problem.name) + "/files/";
  try {
    served.statement = statement::render(problem, "", files_url);
  } catch (const InputError& error) {
    warn("statement", error);
    problem.materials.statements.clear();
    served.statement = statement::render(problem, "", files_url);
  }
  try {
    served.handout = Blob::of(exporting::handout_zip(problem));
  } catch (const InputError& error) {
    warn("handout", error);
  }
  served.problem = grading::PreparedProblem::of(std::move(problem));
  const grading::PreparedProblem& prepared = *served.problem;
  grading::Lease lease(pool);
  served.key = prepared.key(lease);
  for (const Program& program : prepared.output_validators()) prepared.executable(lease, program);
  return std::make_shared<const ServedProblem>(std::move(served));
}

std::string url_of(std::string_view folder, std::string_view name) {
  std::string url = fmt::format("/{}/", folder);
  for (const unsigned char byte : name) {
    const bool is_plain = std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.';
    url += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return url;
}

}  // namespace judge::server
