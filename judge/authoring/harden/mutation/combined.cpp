#include "authoring/harden/mutation/combined.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/stress/table.hpp"

namespace judge::authoring {
namespace {

/// It needs no header, so the source's own come first as they did.
constexpr std::string_view c_chooser = R"(extern char* judge_getenv(const char*) __asm__("getenv");
extern int judge_atoi(const char*) __asm__("atoi");
static int judge_site, judge_bug;
__attribute__((constructor(101))) static void judge_choose(void) {
  judge_site = judge_atoi(judge_getenv("JUDGE_SITE"));
  judge_bug = judge_atoi(judge_getenv("JUDGE_BUG"));
}
)";
constexpr std::string_view java_chooser = R"(
final class JudgeChoice {
  static final int judge_site = Integer.parseInt(System.getenv("JUDGE_SITE"));
  static final int judge_bug = Integer.parseInt(System.getenv("JUDGE_BUG"));
}
)";

/// The line of the source that a line of gcc's or javac's output finds fault with.
std::optional<std::int64_t> blamed_line(std::string_view message) {
  if (message.starts_with('/') || message.starts_with(' ')) return std::nullopt;
  if (!contains(message, " error: ") && !contains(message, "required from here")) return {};
  message.remove_prefix(message.find(':') + 1);
  return integer_in(message.substr(0, message.find(':')));
}

}  // namespace

CombinedMutants::CombinedMutants(std::string_view text, Dialect dialect,
                                 const std::vector<Mutation>& mutations)
    : text_(text), dialect_(dialect), mutations_(mutations) {
  if (dialect == Dialect::python || mutations.empty()) return;
  const Code code(text, dialect);
  for (const CodeSite& site : sites_in(code)) {
    sites_[code[site.words.first].offset] = {site.kind, code.text_of(site.words).size()};
  }
  for (std::size_t i = 0; i < mutations.size(); ++i) {
    auto site = sites_.upper_bound(mutations[i].offset);
    if (site == sites_.begin()) continue;
    --site;
    if (mutations[i].offset + mutations[i].length <= site->first + site->second.length) {
      site->second.mutations.insert(i);
    }
  }
  write();
}

Strings CombinedMutants::environment(std::size_t mutation) const {
  auto site = sites_.upper_bound(mutations_[mutation].offset);
  if (site == sites_.begin() || !(--site)->second.mutations.contains(mutation)) return {};
  return {fmt::format("JUDGE_SITE={}", site->first), fmt::format("JUDGE_BUG={}", mutation)};
}

void CombinedMutants::drop_blamed(std::string_view messages) {
  std::map<std::size_t, std::set<std::optional<std::size_t>>> blamed;
  for (const std::string_view message : split_lines(messages)) {
    const auto variant = variants_by_line_.find(blamed_line(message).value_or(0));
    if (variant != variants_by_line_.end()) {
      blamed[variant->second.first].insert(variant->second.second);
    }
  }
  for (const auto& [offset, variants] : blamed) {
    std::set<std::size_t>& held = sites_[offset].mutations;
    // Then it is the choice that does not compile there, and they may do so alone.
    if (variants.contains(std::nullopt) || variants.size() == held.size()) held.clear();
    for (const std::optional<std::size_t>& mutation : variants) {
      if (mutation && held.erase(*mutation) > 0) broken_.insert(*mutation);
    }
  }
  if (blamed.empty()) {
    std::size_t dropped = 0;
    for (auto& [offset, site] : sites_) {
      dropped += std::erase_if(
          site.mutations, [&](std::size_t i) { return mutations_[i].kind == "dropped-statement"; });
    }
    if (dropped == 0) sites_.clear();
  }
  write();
}

void CombinedMutants::append(std::string_view text, std::optional<Variant> variant) {
  const std::size_t last = line_ + std::ranges::count(text, '\n');
  for (std::size_t line = line_; variant && line <= last; ++line) {
    variants_by_line_[line] = *variant;
  }
  source_ += text;
  line_ = last;
}

void CombinedMutants::write_site(std::size_t offset, const Choices& site) {
  const bool is_statement = site.kind == CodeSite::Kind::statement;
  const char* owner = dialect_ == Dialect::java ? "JudgeChoice." : "";
  const char* as_truth = site.kind == CodeSite::Kind::value ? "" : "!!";
  // Each variant has lines of its own, so that an error's line tells whose it is.
  const auto write_variant = [&](const std::string& test, std::string_view code, Variant variant) {
    std::string text =
        is_statement ? fmt::format("{{ {} }}", code) : fmt::format("{}({})", as_truth, code);
    if (!test.empty()) {
      text = is_statement ? fmt::format("if ({}) {} else", test, text)
                          : fmt::format("{} ? {} :", test, text);
    }
    append("\n");
    append(text, variant);
  };
  const std::string_view original = text_.substr(offset, site.length);
  append(is_statement ? "{" : "(");
  write_variant(fmt::format("{}judge_site != {}", owner, offset), original, {offset, std::nullopt});
  for (const std::size_t i : site.mutations) {
    Mutation mutation = mutations_[i];
    mutation.offset -= offset;
    write_variant(i == *site.mutations.rbegin() ? "" : fmt::format("{}judge_bug == {}", owner, i),
                  mutated(original, mutation), {offset, i});
  }
  append(is_statement ? "\n}" : "\n)");
}

void CombinedMutants::write() {
  std::erase_if(sites_, [](const auto& site) { return site.second.mutations.empty(); });
  source_.clear();
  variants_by_line_.clear();
  line_ = 1;
  if (dialect_ != Dialect::java) append(c_chooser);
  std::size_t done = 0;
  for (const auto& [offset, site] : sites_) {
    append(text_.substr(done, offset - done));
    write_site(offset, site);
    done = offset + site.length;
  }
  append(text_.substr(done));
  if (dialect_ == Dialect::java) append(java_chooser);
}

}  // namespace judge::authoring
