#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"

namespace judge::toolchain {
namespace {

constexpr Limits own_limits{Seconds(60), mib(2048), mib(256)};

Digest digest_of(std::string_view purpose, const Language& language, sandbox::Isolation level) {
  Digest digest;
  // An uncontained build may have read the answers, so it never serves a contained call.
  digest.add(purpose).add(level == sandbox::Isolation::none ? "uncontained" : "contained");
  digest.add(identity_of(language)).add(language.flags).add(language.compile).add(language.version);
  digest.add(environment_of(language)).add(language.readable);
  return digest;
}

void add_files(Digest& digest, const std::vector<SourceFile>& files) {
  digest.add(std::to_string(files.size()));
  for (const SourceFile& file : files) {
    digest.add(file.name).add(file.bytes).add(file.is_secret ? "secret" : "open");
  }
}

bool suits_quick_start(const Executable& program, const Layout& layout) {
  const QuickStart& quick = program.language->quick;
  const auto rules_it_out = [&](const SourceFile& file) {
    return std::ranges::any_of(quick.unless,
                               [&](const std::string& text) { return contains(file.bytes, text); });
  };
  return !quick.add.empty() && contains(program.run, quick.after) &&
         std::ranges::none_of(layout.files, rules_it_out);
}

/// Whether a failure with a precompiled header is the source's, as the plain build would find.
bool is_own_fault(const Compilation& failed, const Precompiled& prelude) {
  if (contains(failed.messages, prelude_file) || contains(failed.messages, "PCH")) return false;
  if (prelude.stands_in) return holds_with_any_headers(failed.failure);
  return contains(failed.failure, ": error: ") || contains(failed.failure, "undefined reference");
}

/// Runs the commands in turn, each on what those before it have left.
void make_shared_files(SandboxSlot& slot, Language language, const fs::path& out) {
  const TemporaryFolder made(out);
  write_file(made.path() / language.shared.file, language.shared.source);
  language.entry_is_class = false;
  for (const Strings& command : language.shared.commands) {
    Layout layout;
    for (const fs::path& file : list_folder(made.path())) {
      layout.files.push_back({file.filename(), read_file(file, own_limits.output)});
    }
    language.compile = command;
    const Compilation step = compile(slot, language, layout, {}, own_limits, made.path());
    if (step.is_transient) throw JudgeError(step.failure);
    if (!step.failure.empty()) return;
  }
  fs::rename(made.path(), out / "shared");
}

void require_self_test_built(const Language& language, const std::string& failure) {
  if (failure.empty()) return;
  throw JudgeError("{} cannot build even its self-test: {}", language.name, failure);
}

}  // namespace

Source self_test_of(const Language& language) {
  return {"self-test", {{"selftest", language.self_test}}};
}

std::string Toolchain::version_of(SandboxSlot& slot, const Language& language) {
  const std::string key = digest_of("version", language, level_).hex();
  if (language.version.empty()) return language.name;
  const fs::path entry = cache_.obtain(key, [&](const fs::path& draft) {
    const sandbox::Command command{expand_command(language.version, language),
                                   environment_of(language), sandbox::Profile::tool,
                                   run_limits(own_limits)};
    const sandbox::Captured run = slot.sandbox().capture(command);
    const std::string said(trim(run.output.head(kib(4)) + run.errors.head(kib(4))));
    if (!run.result.exited_with(0)) {
      throw JudgeError("'{}' fails in the sandbox: {}", join(language.version, " "),
                       sandbox::describe_failure(run, command.limits));
    }
    write_file(draft / "version", one_line(said.substr(0, said.find('\n'))));
  });
  return read_file(entry / "version");
}

std::string Toolchain::build_key(SandboxSlot& slot, const BuildRequest& request,
                                 const Layout& layout) {
  const Language& language = request.language;
  Digest digest = digest_of("build 3", language, level_);
  digest.add(version_of(slot, language)).add(layout.sources).add(layout.entry);
  digest.add(fmt::format("{} {} {}", request.limits.time.count(), request.limits.memory.count,
                         request.limits.output.count));
  add_files(digest, layout.files);
  digest.add(language.bytecode).add(language.run);
  for (const Source& include : request.includes) add_files(digest, include.files);
  return digest.hex();
}

std::string Toolchain::behaviour_key(SandboxSlot& slot, const BuildRequest& request) {
  const Language& language = request.language;
  Digest digest;
  digest.add(build_key(slot, request, lay_out(request.source, language)));
  digest.add(with_shared(language.run, language.shared.run, "shared"))
      .add(language.quick.add)
      .add(language.quick.unless)
      .add(language.lift_limits)
      .add(language.out_of_memory)
      .add(language.out_of_stack);
  return digest.add(fmt::format("{} {}", language.time_factor, language.memory_allowance.count))
      .hex();
}

std::optional<Precompiled> Toolchain::precompile(SandboxSlot& slot, const BuildRequest& request) {
  const Language& language = request.language;
  if (request.prelude.headers.empty() || language.precompile.empty() ||
      !contains(language.compile, "{prelude}")) {
    return std::nullopt;
  }
  const std::vector<SourceFile>& files = request.source.files;
  return precompiler_.header_for(
      slot, language, digest_of("precompiler", language, level_).add(language.precompile).hex(),
      files.empty() ? "" : std::string_view(files[0].bytes), request.prelude);
}

std::optional<CachedFolder> Toolchain::shared_files(SandboxSlot& slot, const Language& language) {
  const SharedFiles& shared = language.shared;
  if (shared.commands.empty() ||
      !(contains(language.compile, "{shared}") || contains(language.run, "{shared}"))) {
    return std::nullopt;
  }
  Digest digest = digest_of("shared 1", language, level_);
  digest.add(version_of(slot, language)).add(shared.file).add(shared.source);
  for (const Strings& command : shared.commands) digest.add(command);
  const std::string key = digest.hex();
  // Everyone waits for them, so that all programs are timed alike.
  const fs::path folder =
      cache_.obtain(key, [&](const fs::path& draft) { make_shared_files(slot, language, draft); });
  if (!fs::exists(folder / "shared")) return std::nullopt;
  return CachedFolder{key, folder / "shared"};
}

Compilation Toolchain::compile_quickly(SandboxSlot& slot, const BuildRequest& request,
                                       const Layout& layout, const fs::path& out) {
  const std::optional<CachedFolder> shared = shared_files(slot, request.language);
  const auto attempt = [&](const std::optional<Precompiled>& prelude) {
    return compile(slot, request.language, layout, request.includes, request.limits, out, prelude,
                   shared);
  };
  try {
    if (const std::optional<Precompiled> prelude = precompile(slot, request)) {
      Compilation quick = attempt(prelude);
      if (quick.failure.empty() || is_own_fault(quick, *prelude)) return quick;
    }
  } catch (const JudgeError&) {
    slot.reset();  // If the host is at fault, the plain build says so.
  }
  return attempt(std::nullopt);
}

Compiled Toolchain::compile_once(const std::string& key,
                                 const std::function<Compilation(const fs::path&)>& make) {
  try {
    const fs::path entry = cache_.obtain(key, [&](const fs::path& draft) {
      const Compilation made = make(draft / "program");
      // Thrown past the cache, which must not keep it.
      if (made.is_transient) throw Compiled{{key}, made.failure, made.messages};
      write_file(draft / "failure", made.failure);
      write_file(draft / "messages", made.messages);
    });
    return {{key, entry / "program"}, read_file(entry / "failure"), read_file(entry / "messages")};
  } catch (const Compiled& transient) {
    return transient;
  }
}

Build Toolchain::build(SandboxSlot& slot, const BuildRequest& request) {
  const Language& language = request.language;
  const Layout layout = lay_out(request.source, language);
  bool compiled = false;
  const Compiled made = compile_once(build_key(slot, request, layout), [&](const fs::path& out) {
    compiled = true;
    Compilation fresh = compile_quickly(slot, request, layout, out);
    fresh.is_transient |= !missing_package(fresh.failure, language).empty();
    if (fresh.failure.empty() || fresh.is_transient || language.self_test.empty()) return fresh;
    // A broken installation or a shortage would fail every student, so this asks no cache.
    const TemporaryFolder scratch(out.parent_path());
    const Layout sound = lay_out(self_test_of(language), language);
    require_self_test_built(language,
                            compile(slot, language, sound, {}, own_limits, scratch.path()).failure);
    return fresh;
  });
  if (!made.failure.empty()) return {std::nullopt, made.failure, made.messages, compiled};
  const Layout to_run{.sources = layout.sources, .entry = entry_to_run(language, layout)};
  Executable program{made.key, made.folder, &language,
                     expand_command(language.run, language, to_run)};
  if (std::ranges::any_of(layout.files, &SourceFile::is_secret)) {
    program.secrets = std::make_shared<SecretLines>(layout.files);
  }
  program.shared = shared_files(slot, language);
  if (suits_quick_start(program, layout)) {
    program.may_start_quickly = std::make_shared<std::atomic<bool>>(true);
  }
  return {std::move(program), "", made.messages, compiled};
}

void Toolchain::require_working(SandboxSlot& slot, const Language& language) {
  working_languages_.get(language.id, [&] {
    if (language.self_test.empty()) return true;
    const Build built = build(slot, {self_test_of(language), language, own_limits});
    require_self_test_built(language, built.failure);
    slot.reserve_for(built.executable->key);
    const sandbox::Command command = slot.prepare(
        *built.executable, {Seconds(20), mib(256), mib(1)}, sandbox::Profile::submission);
    const sandbox::Captured run = slot.sandbox().capture(command, Blob::of("21\n"));
    if (run.result.exited_with(0) && trim(run.output.head(kib(1))) == "42") return true;
    throw JudgeError("{} cannot run even its self-test: {} {}", language.name,
                     sandbox::describe_failure(run, command.limits),
                     one_line(run.output.head(kib(1))));
  });
}

}  // namespace judge::toolchain
