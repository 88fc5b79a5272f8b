#include "intake/readable.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.hpp"

namespace judge::intake {
namespace {

/// Python reads a file that starts with `# coding: gbk` as it is.
bool declares_another_encoding(std::string_view bytes) {
  const std::string start = lower_case(bytes.substr(0, bytes.find('\n', bytes.find('\n') + 1)));
  return std::ranges::any_of(split_lines(start), [](std::string_view line) {
    return line.starts_with('#') && (contains(line, "coding:") || contains(line, "coding=")) &&
           !contains(line, "utf");
  });
}

}  // namespace

void make_readable(Item& file, const std::string& student, const std::string& encoding) {
  if (!file.is_code()) return;
  if (file.bytes.starts_with("{\\rtf") || file.bytes.starts_with("PK\3\4") ||
      file.bytes.starts_with("%PDF-") || file.bytes.starts_with("\177ELF")) {
    file.fault = "is not plain text, despite its name";
    return;
  }
  if (!encoding.empty()) file.encoding = encoding;
  const Encoding declared = encoding_of(file.bytes);
  const bool wide = declared.name != "UTF-8" || file.bytes.find('\0') != file.bytes.npos;
  if (!wide && (file.language == nullptr || !file.language->utf8_only || is_utf8(file.bytes) ||
                declares_another_encoding(file.bytes))) {
    return;
  }
  if (std::optional<std::string> text = decode(file.bytes, encoding)) {
    file.bytes = std::move(*text);
    return;
  }
  file.fault = fmt::format("is not {} text", encoding_of(file.bytes, encoding).name);
  // No flag overrules a mark.
  if (student.empty() || !declared.mark.empty()) return;
  const std::string flag = student + (wide ? "=utf-16" : "=gbk");
  file.fault += fmt::format("; if it is {}, pass --encoding {}", wide ? "UTF-16" : "GBK",
                            contains(flag, " ") ? "'" + flag + "'" : flag);
}

}  // namespace judge::intake
