#include "sandbox/sandbox.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>

namespace judge::sandbox {
namespace {

Strings environment_for(const Command& command, const std::string& box) {
  Strings environment = command.environment;
  for (const std::string& standard :
       {"PATH=" + std::string(system_path), std::string("LANG=C.UTF-8"), "HOME=" + box,
        "TMPDIR=" + box}) {
    const std::string name = standard.substr(0, standard.find('=') + 1);
    if (std::ranges::none_of(command.environment,
                             [&](const std::string& own) { return own.starts_with(name); })) {
      environment.push_back(standard);
    }
  }
  return environment;
}

std::string temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? fs::absolute(chosen) : "/tmp";
}

}  // namespace

std::string describe_failure(const Captured& run, const RunLimits& limits) {
  const std::string said = one_line(run.errors.head(kib(4)));
  return describe_ending(run.result, limits) + (said.empty() ? "" : ": " + said);
}

Sandbox::Sandbox(const Config& config) : cancelled_(config.cancelled), launcher_(config.launcher) {
  Strings fields{temporary_folder(), config.submission_filter, config.tool_filter};
  fields.insert(fields.end(), config.readable.begin(), config.readable.end());
  send_message(launcher_.socket(), MessageKind::setup,
               bytes_of(SetupHeader{config.level, config.landlock_abi}), fields,
               config.crowd < 0 ? std::vector<int>() : std::vector{config.crowd});
  Message ready = await(MessageKind::ready);
  shelf_ = Folder(std::move(ready.descriptors.at(0)), ready.fields.at(0), 0755);
  box_ = Folder(std::move(ready.descriptors.at(1)), ready.fields.at(1), 0777);
}

Captured Sandbox::capture(const Command& command, const Blob& input) {
  Captured run{{}, Blob::writable(), Blob::writable()};
  const Descriptor nowhere(command.discards_errors || command.discards_output
                               ? open("/dev/null", O_WRONLY | O_CLOEXEC)
                               : -1);
  start(command, {input.reopen().get(),
                  nowhere && command.discards_output ? nowhere.get() : run.output.descriptor(),
                  nowhere && command.discards_errors ? nowhere.get() : run.errors.descriptor()});
  run.result = wait();
  // Sealed, an output can be the next program's input.
  run.output.seal();
  return run;
}

void Sandbox::start(const Command& command, const Streams& streams) {
  Strings fields = command.arguments;
  for (std::string& entry : environment_for(command, box_.path())) {
    fields.push_back(std::move(entry));
  }
  const StartHeader header{command.profile,        command.limits, command.arguments.size(),
                           command.reads_own_proc, command.laps,   command.address_space};
  std::vector<int> descriptors{streams.input, streams.output, streams.errors};
  append(descriptors, streams.fifos);
  send_message(launcher_.socket(), MessageKind::start, bytes_of(header), fields, descriptors);
}

void Sandbox::stop() { send_message(launcher_.socket(), MessageKind::stop); }

std::optional<Usage> Sandbox::lap(const RunLimits& next) {
  send_message(launcher_.socket(), MessageKind::lap, bytes_of(next));
  const Message answer = await(MessageKind::lap, MessageKind::ended);
  if (answer.kind == MessageKind::lap) return answer.header_as<RunResult>().usage;
  ended_ = answer.header_as<RunResult>();
  return std::nullopt;
}

RunResult Sandbox::wait() {
  if (ended_) return *std::exchange(ended_, std::nullopt);
  return await(MessageKind::ended).header_as<RunResult>();
}

Message Sandbox::await(MessageKind kind, MessageKind other) {
  interrupts_.wait_for(launcher_.socket(), cancelled_);
  std::optional<Message> message = receive_message(launcher_.socket());
  if (!message) throw JudgeError("the launcher ended unexpectedly");
  if (message->kind == MessageKind::failed) throw JudgeError(message->fields.at(0));
  if (message->kind != kind && message->kind != other)
    throw JudgeError("the launcher answered out of turn");
  return std::move(*message);
}

}  // namespace judge::sandbox
