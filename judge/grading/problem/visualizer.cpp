#include "grading/problem/visualizer.hpp"

#include "checking/protocols.hpp"

namespace judge::grading {
namespace {

/// Empty unless `file` is an image for the team.
std::string media_type_of(const fs::path& file) {
  const std::string stem = file.stem();
  if (file.parent_path() != "feedback") return "";
  if (stem != "teamimage" && !stem.starts_with("teamimage-")) return "";
  const fs::path ending = file.extension();
  if (ending == ".svg") return "image/svg+xml";
  if (ending == ".png") return "image/png";
  return ending == ".jpg" || ending == ".jpeg" ? "image/jpeg" : "";
}

std::optional<Picture> team_image(const sandbox::Folder& box) {
  Strings names = box.files();
  std::erase_if(names, [](const std::string& name) { return media_type_of(name).empty(); });
  if (names.empty()) return std::nullopt;
  // "teamimage.svg" sorts after every "teamimage-ID.svg".
  const std::optional<Blob> image = box.get(names.back());
  if (!image || image->size() == Bytes{} || image->size() > max_picture_size) return std::nullopt;
  return Picture{media_type_of(names.back()), image->read()};
}

}  // namespace

std::optional<Picture> draw(Lease& lease, const PreparedProblem& problem, const TestCase& test,
                            const checking::TestData& data, const Blob& output) {
  if (!problem.authoring.visualizer || !problem.has_plain_outputs()) return std::nullopt;
  toolchain::SandboxSlot& slot = lease.worker.jury;
  try {
    const toolchain::Executable& visualizer =
        problem.executable(lease, *problem.authoring.visualizer);
    // Preparing empties the box, so it comes before the checker writes there.
    sandbox::Command command =
        slot.prepare(visualizer, problem.jury.limits, sandbox::Profile::tool);
    checking::offer_icpc_files(slot.sandbox(), data, test.visualizer_args, command);
    if (problem.checker() && problem.jury.protocol == Protocol::icpc) {
      checking::run_icpc_checker(slot, problem.executable(lease, *problem.checker()),
                                 problem.jury.limits, test.checker_args, data, output);
    }
    const sandbox::RunResult run = slot.sandbox().capture(command, output).result;
    if (run.breach != sandbox::Breach::none || run.signal != 0) return std::nullopt;
    return team_image(slot.sandbox().box());
  } catch (const JuryError&) {
    return std::nullopt;
  }
}

}  // namespace judge::grading
