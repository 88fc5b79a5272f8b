// Usage: checker INPUT OUTPUT ANSWER
// It answers as a testlib checker does: exit 0 and "ok", 1 and "wrong answer", or 3 and "FAIL".
// Inside is a checker of the ICPC protocol, which exits with 42 or 43.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

namespace testlib_adapter {

char feedback[64];
int report = STDERR_FILENO;

const char* path_of(const char* name) {
  static char path[128];
  snprintf(path, sizeof path, "%s%s", feedback, name);
  return path;
}

void finish(int status, void*) {
  fflush(nullptr);
  char message[512] = "";
  const char* const names[] = {"judgemessage.txt", "teammessage.txt", "printed.txt"};
  for (const char* name : names) {
    FILE* file = *feedback ? fopen(path_of(name), "r") : nullptr;
    if (file && !*message && !fgets(message, sizeof message, file)) *message = 0;
    if (file) unlink(path_of(name));
  }
  rmdir(feedback);
  dprintf(report, "%s %s\n", status == 42 ? "ok" : status == 43 ? "wrong answer" : "FAIL", message);
  _exit(status == 42 ? 0 : status == 43 ? 1 : 3);
}

// Registered first, so that it runs after the checker's own streams are closed.
__attribute__((constructor(101))) void await_exit() { on_exit(finish, nullptr); }

bool make_feedback_folder(const char* parent) {
  char folder[48];
  snprintf(folder, sizeof folder, "%s/feedbackXXXXXX", parent);
  return mkdtemp(folder) && snprintf(feedback, sizeof feedback, "%s/", folder) > 0;
}

bool prepare(int count, char** arguments) {
  if (count < 4 || !freopen(arguments[2], "rb", stdin)) return false;
  const bool has_folder = make_feedback_folder(".") || make_feedback_folder("/tmp");
  // The verdict must be the first thing on standard error.
  const int sink = open(has_folder ? path_of("printed.txt") : "/dev/null", O_WRONLY | O_CREAT, 0600);
  report = dup(STDERR_FILENO);
  dup2(sink, STDOUT_FILENO);
  dup2(sink, STDERR_FILENO);
  return true;
}

template <class Arguments>
int call(int (*checker)(int, Arguments), int count, const char** arguments) {
  return checker(count, const_cast<Arguments>(arguments));
}

inline int call(int (*checker)(), int, const char**) { return checker(); }

}  // namespace testlib_adapter
