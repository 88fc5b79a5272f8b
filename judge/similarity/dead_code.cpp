#include <algorithm>
#include <utility>
#include <vector>

#include "similarity/code.hpp"

namespace judge::similarity {
namespace {

bool is_boundary(const Token& token) {
  return token.role == Role::end || token.role == Role::open || token.role == Role::close;
}

void make_idle(PlainProgram& code, std::size_t first, std::size_t last) {
  for (std::size_t at = first; at <= last && at < code.tokens.size(); ++at)
    code.tokens[at].is_idle = true;
}

/// Whether the branch or loop at `at` has the condition `0` or `false`.
bool never_runs(const PlainProgram& code, std::size_t at) {
  at += code[at + 1].is('(') ? 2 : 1;
  const Token& after = code[at + 1];
  return (code[at].is('0') || code[at].word == hash_of("false")) &&
         (after.is(')') || after.is(':') || after.role == Role::open || after.role == Role::filler);
}

void mark_imports_and_dead_branches(PlainProgram& code) {
  for (std::size_t at = 0; at < code.tokens.size(); ++at) {
    const Role role = code[at].role;
    const bool is_import = role == Role::import && (at == 0 || is_boundary(code[at - 1]));
    const bool is_dead = (role == Role::branch || role == Role::loop) && never_runs(code, at);
    if (!is_import && !is_dead) continue;
    std::size_t last = code.end_of_statement(at);
    // What follows `else` does run.
    for (std::size_t inner = at; inner < last; ++inner) {
      if (code[inner].word == hash_of("else")) last = inner;
      inner = std::max<std::size_t>(inner, code[inner].partner);
    }
    make_idle(code, at, last);
    at = last;
  }
}

/// The variable that the statement in [first, last) declares or changes, as in `int x = 1` and
/// `x += 2`; else 0.
std::uint32_t target_of(const PlainProgram& code, std::size_t first, std::size_t last) {
  std::size_t at = first;
  bool declares = false;
  for (; code[at].role == Role::type || code[at].role == Role::filler; ++at)
    declares |= code[at].role == Role::type;
  if (code[at].name != 0 && code[at + 1].name != 0) ++at, declares = true;
  if (at >= last || code[at].name == 0) return 0;
  const Token &next = code[at + 1], &second = code[at + 2];
  const bool steps = (next.is('+') || next.is('-')) && second.text == next.text;
  const bool assigns = next.is('=') || (next.role == Role::sign && second.is('='));
  return steps || assigns || (declares && at + 1 == last) ? code[at].name : 0;
}

void mark_unread_variables(PlainProgram& code) {
  struct Write {
    std::size_t first, last;
    std::uint32_t name;
  };
  std::vector<Write> writes;
  std::vector<bool> is_read(code.names + 1);
  for (std::size_t first = 0, last = 0; first < code.tokens.size(); first = ++last) {
    while (!is_boundary(code[last])) ++last;
    const std::uint32_t target = code[last].role == Role::end ? target_of(code, first, last) : 0;
    bool has_comma = false;
    for (std::size_t at = first; at < last; ++at) {
      if (code[at].name != target && !code[at].is_idle) is_read[code[at].name] = true;
      has_comma |= code[at].is(',');
    }
    if (target != 0 && !has_comma) writes.push_back({first, last, target});
  }
  for (const Write& write : writes) {
    if (!is_read[write.name]) make_idle(code, write.first, write.last);
  }
}

/// A function or a class. The first is the program's top level.
struct Definition {
  std::size_t name_at = 0, last = 0, parent = 0;
  bool is_function = false;
  std::vector<std::uint32_t> mentions;
};

/// Where the name is in the heading [first, last) of a block, if that defines something.
Definition defined_by(const PlainProgram& code, std::size_t first, std::size_t last) {
  for (std::size_t at = first; at < last; ++at) {
    const Token& token = code[at];
    if (token.role == Role::loop || token.role == Role::branch || token.is('=') || token.is('.'))
      break;
    if (token.name == 0) continue;
    const bool is_function = code[at + 1].is('(');
    if (code[at - 1].role == Role::record || is_function)
      return {at, code[last].partner, 0, code[at - 1].role != Role::record};
  }
  return {};
}

/// Also gives each token the innermost definition that holds it.
std::vector<Definition> find_definitions(const PlainProgram& code,
                                         std::vector<std::uint32_t>& owners) {
  std::vector<Definition> definitions{{.last = code.tokens.size()}};
  std::size_t current = 0;
  for (std::size_t first = 0, last = 0; first < code.tokens.size(); first = ++last) {
    while (!is_boundary(code[last])) ++last;
    while (first > definitions[current].last) current = definitions[current].parent;
    Definition found;
    if (code[last].role == Role::open && !definitions[current].is_function) {
      found = defined_by(code, first, last);
    } else if (code[first].role == Role::function && code[first + 1].name != 0) {
      // In Pascal, declarations stand between the heading and the block.
      std::size_t block = last;
      while (block < std::min(last + 100, code.tokens.size()) && code[block].role != Role::open)
        ++block;
      found = {first + 1, code[block].partner, 0, true};
    }
    if (found.last != 0) {
      found.parent = current;
      current = definitions.size();
      definitions.push_back(found);
    }
    for (std::size_t at = first; at <= last && at < code.tokens.size(); ++at) {
      owners[at] = current;
      const bool is_declared = code[at - 1].role == Role::type && code[at + 1].is('(');
      if (code[at].name != 0 && !is_declared && !code[at].is_idle && !code[at].is_unreached)
        definitions[current].mentions.push_back(code[at].name);
    }
  }
  return definitions;
}

void mark_uncalled_functions(PlainProgram& code) {
  std::vector<std::uint32_t> owners(code.tokens.size());
  const std::vector<Definition> definitions = find_definitions(code, owners);
  std::vector<std::vector<std::size_t>> by_name(code.names + 1);
  std::vector<std::size_t> pending{0};
  for (std::size_t i = 1; i < definitions.size(); ++i) {
    const Token& name = code[definitions[i].name_at];
    const bool is_entry =
        name.word == hash_of("main") || name.word == hash_of("run") || name.text.starts_with("__");
    (is_entry ? pending : by_name[name.name]).push_back(i);
  }
  std::vector<bool> is_reached(definitions.size());
  while (!pending.empty()) {
    const std::size_t next = pending.back();
    pending.pop_back();
    if (is_reached[next]) continue;
    is_reached[next] = true;
    const Definition& definition = definitions[next];
    if (code[definition.name_at].word == hash_of("main")) pending.push_back(definition.parent);
    for (const std::uint32_t name : definition.mentions)
      append(pending, std::exchange(by_name[name], {}));
  }
  // A library is called by the teacher's tests: it has next to nothing that runs by itself.
  constexpr std::ptrdiff_t least_program = 40;
  const auto reached = [&](std::uint32_t owner) { return static_cast<bool>(is_reached[owner]); };
  if (std::ranges::count_if(owners, reached) < least_program) return;
  for (std::size_t at = 0; at < owners.size(); ++at)
    code.tokens[at].is_unreached |= !reached(owners[at]);
}

}  // namespace

void mark_dead_code(PlainProgram& code) {
  mark_imports_and_dead_branches(code);
  mark_unread_variables(code);
  mark_uncalled_functions(code);
}

}  // namespace judge::similarity
