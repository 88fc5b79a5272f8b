#include "source/keywords.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace judge::source {
namespace {

using WordsByRole = std::initializer_list<std::pair<Role, std::string_view>>;

std::pair<const Syntax*, Keywords> row(std::string_view ending, WordsByRole own,
                                       bool ignores_case = false) {
  const WordsByRole common = {{Role::keyword, "else return break continue true false"},
                              {Role::loop, "for while"},
                              {Role::branch, "if"}};
  Keywords keywords{.ignores_case = ignores_case};
  for (const WordsByRole& words : {common, own}) {
    for (const auto& [role, list] : words) {
      for (const std::string& word : split_words(list)) keywords.roles[word] = role;
    }
  }
  return {&syntax_of(ending), std::move(keywords)};
}

}  // namespace

Role Keywords::role_of(std::string_view word) const {
  const auto found = ignores_case ? roles.find(lower_case(word)) : roles.find(word);
  return found == roles.end() ? Role::name : found->second;
}

const Keywords& keywords_of(const Syntax& syntax) {
  using enum Role;
  // clang-format off
  static const std::vector rows = {
      row(".c", {
          {keyword, "do switch case default goto sizeof new delete this try catch throw operator "
                    "template typename define NULL nullptr"},
          {type, "void int long short char float double bool unsigned signed auto size_t int64_t"},
          {record, "struct class union enum"},
          {import, "include using pragma"},
          {filler, "const constexpr static inline register volatile extern public private "
                   "protected virtual override"},
          {minor, "and or not assert co_return decltype explicit friend namespace noexcept "
                  "typedef"}}),
      row(".go", {
          {keyword, "switch case default goto range go defer select map chan nil type"},
          {type, "var int int32 int64 uint uint64 byte rune float64 bool string"},
          {function, "func"}, {record, "struct interface"}, {import, "import package"},
          {filler, "const"}}),
      row(".java", {
          {keyword, "do switch case default new this super try catch finally throw throws null "
                    "instanceof extends implements"},
          {type, "void int long short byte char float double boolean var"},
          {record, "class interface enum"}, {import, "import package"},
          {filler, "public private protected static final abstract"},
          {minor, "assert record yield"}}),
      row(".js", {
          {keyword, "do switch case default new this try catch finally throw of in typeof null "
                    "undefined await yield"},
          {type, "var let const"}, {function, "function"}, {record, "class"}, {import, "import"},
          {filler, "static async export"}, {minor, "delete extends instanceof"}}),
      row(".kt", {
          {keyword, "do when in is as this try catch finally throw null until"},
          {type, "var val"}, {function, "fun"}, {record, "class object interface"},
          {import, "import package"},
          {filler, "public private internal const lateinit inline override"}}),
      row(".pas", {
          {keyword, "repeat until case of to downto and or not div mod array record nil exit"},
          {type, "var integer longint int64 byte word real double char boolean string"},
          {open, "begin"}, {close, "end"}, {function, "function procedure"},
          {import, "uses program"}, {filler, "const then do"}, {minor, "in set type with xor"}},
          /*ignores_case=*/true),
      row(".py", {
          {keyword, "in is and or not lambda try except finally raise with as yield del None "
                    "True False"},
          {branch, "elif"}, {function, "def"}, {record, "class"}, {import, "import from"},
          {filler, "pass global nonlocal"}, {minor, "assert async await bool float int"}}),
      row(".rs", {
          {keyword, "match in as impl self where move"},
          {type, "let i32 i64 u8 u32 u64 usize isize f64 bool char"},
          {loop, "loop"}, {function, "fn"}, {record, "struct enum trait"}, {import, "use"},
          {filler, "pub mut const static"}, {minor, "mod ref type unsafe"}}),
      row("", {})};
  // clang-format on
  return std::find_if(rows.begin(), rows.end() - 1,
                      [&](const auto& known) { return known.first == &syntax; })
      ->second;
}

}  // namespace judge::source
