#include <sys/resource.h>

#include <csignal>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace judge::cli {
namespace {

void prepare_process() {
  defer_interrupts();
  // An inherited SIG_IGN would make the kernel reap the launchers before we can.
  std::signal(SIGCHLD, SIG_DFL);
  // Each worker holds a few dozen descriptors.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, 1 << 16);
  setrlimit(RLIMIT_NOFILE, &files);
}

Exit run(int argc, char** argv) {
  // In the order of the help.
  const auto commands = {declare_run,     declare_grade,  declare_decide, declare_replay,
                         declare_similar, declare_serve,  declare_worker, declare_stress,
                         declare_check,   declare_solve,  declare_new,    declare_generate,
                         declare_verify,  declare_harden, declare_export, declare_list,
                         declare_doctor};
  try {
    return run_command_line(argc, argv, commands);
  } catch (const Interrupted&) {
    return Exit::judge_error;
  } catch (const OutputClosed&) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
    return Exit::judge_error;
  } catch (const InputError& error) {
    tell(std::string("judge: ") + error.what());
    return Exit::bad_input;
  } catch (const std::exception& error) {
    tell(std::string("judge: judge error: ") + error.what());
    return Exit::judge_error;
  }
}

}  // namespace
}  // namespace judge::cli

int main(int argc, char** argv) {
  judge::cli::prepare_process();
  const judge::cli::Exit status = judge::cli::run(argc, argv);
  judge::deliver_interrupts();
  return static_cast<int>(status);
}
