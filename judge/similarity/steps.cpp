// The plain form of a program: its steps.

#include <algorithm>
#include <string_view>
#include <utility>

#include "similarity/code.hpp"

namespace judge::similarity {
namespace {

constexpr std::size_t longest_loop_heading = 120;

class StepWriter {
 public:
  explicit StepWriter(const PlainProgram& code) : code_(code) {
    steps_.reserve(code.tokens.size());
  }

  std::vector<Step> write() && {
    for (std::size_t at = 0; at < code_.tokens.size();) {
      const bool is_for = code_[at].word == hash_of("for") && !code_[at].is_idle;
      at = is_for ? write_for(at) : write_one(at);
      for (; !advances_.empty() && advances_.back().after < at; advances_.pop_back()) {
        const Advance& advance = advances_.back();
        write_all(advance.first, advance.last);
        if (advance.counts) add_one("+", advance.first);
      }
    }
    return std::move(steps_);
  }

 private:
  /// What a `for` does after its body.
  struct Advance {
    std::size_t after, first, last;
    /// The tokens name only the counter.
    bool counts;
  };

  void add(Hash shape, std::size_t at, std::uint32_t name = 0) {
    steps_.push_back({shape, static_cast<std::uint32_t>(at), name});
  }

  void add_one(std::string_view sign, std::size_t at) {
    for (const Hash shape : {hash_of(sign), hash_of("="), hash_of("1")}) add(shape, at);
  }

  void write_all(std::size_t first, std::size_t last) {
    while (first < last) first = write_one(first);
  }

  /// Returns the next token to write, as do the functions below.
  std::size_t write_one(std::size_t at) {
    const Token& token = code_[at];
    if (token.is_idle) return at + 1;
    switch (token.role) {
      case Role::sign:
        return write_sign(at);
      case Role::name:
        add(code_[at + 1].is('(') ? hash_of("call") : hash_of("name"), at, token.name);
        break;
      case Role::number:
        add(token.text.size() == 1 ? token.word : hash_of("number"), at);
        break;
      case Role::literal:
        add(hash_of("literal"), at);
        break;
      case Role::loop:
        add(hash_of("while"), at);
        break;
      case Role::keyword:
      case Role::branch:
      case Role::function:
      case Role::record:
        add(token.word, at);
        break;
      default:
        break;
    }
    return at + 1;
  }

  std::size_t write_sign(std::size_t at) {
    const Token &token = code_[at], &next = code_[at + 1], &second = code_[at + 2];
    if ((token.is('+') || token.is('-')) && next.text == token.text) {
      const Token& before = code_[at - 1];
      const bool is_prefix = second.name != 0 && before.name == 0 && !before.is(']');
      if (is_prefix) write_one(at + 2);
      add_one(token.text, at);
      return at + (is_prefix ? 3 : 2);
    }
    const std::uint32_t target = code_[at - (code_[at - 1].is(':') ? 2 : 1)].name;
    if (token.is('=') && target != 0 && next.name == target &&
        (second.is('+') || second.is('-') || second.is('*') || second.is('/') || second.is('%'))) {
      add(second.word, at);
      add(token.word, at);
      return at + 3;
    }
    if (token.is('<') || token.is('>')) {
      add(hash_of("<"), at);
    } else if (std::ranges::count(std::string_view("(),]:"), token.text[0]) == 0) {
      add(token.word, at);
    }
    return at + 1;
  }

  std::size_t write_for(std::size_t at) {
    const bool has_parentheses = code_[at + 1].is('(');
    const std::size_t first = at + (has_parentheses ? 2 : 1);
    std::vector<std::size_t> semicolons;
    std::size_t last = first;
    for (; !ends_heading(at, last); ++last) {
      if (last > at + longest_loop_heading) return write_one(at);
      if (code_[last].is(';')) semicolons.push_back(last);
    }
    if (semicolons.size() != 2) return write_counting(at, first, last);
    write_all(first, semicolons[0]);
    add(hash_of("while"), at);
    write_all(semicolons[0], semicolons[1]);
    advances_.push_back({code_.end_of_statement(last), semicolons[1], last, false});
    return last;
  }

  bool ends_heading(std::size_t loop, std::size_t at) const {
    if (code_[loop + 1].is('(')) return at == code_[loop + 1].partner;
    return code_[at].role == Role::open || code_[at].text.empty() ||
           code_[at].word == hash_of("do");
  }

  /// `i in range(a, b)`, `i in a..b`, `i in a until b` and `i := a to b`, in [first, last).
  std::size_t write_counting(std::size_t loop, std::size_t first, std::size_t last) {
    const bool is_in = code_[first + 1].word == hash_of("in");
    if (code_[first].name == 0 || (!is_in && !code_[first + 2].is('='))) return write_one(loop);
    const bool is_range = is_in && code_[first + 2].word == hash_of("range");
    const std::size_t from = first + (is_range ? 4 : is_in ? 2 : 3);
    std::size_t split = from;
    for (; split < last; split = std::max<std::size_t>(split, code_[split].partner) + 1) {
      const Token& token = code_[split];
      if ((is_range && token.is(',')) || (token.is('.') && code_[split + 1].is('.')) ||
          token.word == hash_of("to") || token.word == hash_of("until")) {
        break;
      }
    }
    const bool has_start = split < last;
    if (!has_start && !is_range) return write_one(loop);
    write_one(first);
    add(hash_of("="), first);
    has_start ? write_all(from, split) : add(hash_of("0"), first);
    add(hash_of("while"), loop);
    write_one(first);
    add(hash_of("<"), first);
    if (code_[split].word == hash_of("to")) add(hash_of("="), split);
    write_all(has_start ? split + (code_[split].is('.') ? 2 : 1) : from, last);
    advances_.push_back({code_.end_of_statement(last), first, first + 1, true});
    return last;
  }

  const PlainProgram& code_;
  std::vector<Step> steps_;
  std::vector<Advance> advances_;
};

}  // namespace

std::vector<Step> steps_of(const PlainProgram& code) { return StepWriter(code).write(); }

}  // namespace judge::similarity
