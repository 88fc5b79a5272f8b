// The ICPC format's default comparison: token by token, under the flags above.

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <limits>
#include <string>

bool case_sensitive, space_change_sensitive, has_tolerance;
long double absolute_tolerance, relative_tolerance;

std::string read_run(std::streambuf& text, bool of_spaces) {
  std::string run;
  for (int byte = text.sgetc(); byte != EOF; byte = text.snextc()) {
    if ((byte == ' ' || (byte >= '\t' && byte <= '\r')) != of_spaces) break;
    run += static_cast<char>(!case_sensitive && byte >= 'A' && byte <= 'Z' ? byte + 32 : byte);
  }
  return run;
}

bool read_decimal(const std::string& token, long double& value) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != token.npos) return false;
  char* end;
  value = strtold(token.c_str(), &end);
  return *end == 0 && std::isfinite(value);
}

bool is_close(const std::string& output, const std::string& answer) {
  long double printed, expected;
  if (!read_decimal(output, printed) || !read_decimal(answer, expected)) return false;
  const long double allowed = std::max(absolute_tolerance, relative_tolerance * std::abs(expected));
  const long double rounding =
      allowed * std::numeric_limits<double>::epsilon() +
      std::max(std::abs(printed), std::abs(expected)) * std::numeric_limits<long double>::epsilon();
  return std::abs(printed - expected) <= allowed + rounding;
}

int main(int argc, char** argv) {
  for (int i = 4; i < argc; ++i) {
    const std::string flag = argv[i];
    if (flag == "case_sensitive") {
      case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      space_change_sensitive = true;
    } else {
      has_tolerance = true;
      (flag == "float_absolute_tolerance" ? absolute_tolerance : relative_tolerance) =
          atof(argv[++i]);
    }
  }
  std::ios::sync_with_stdio(false);
  std::ifstream jury(argv[2], std::ios::binary);
  if (!jury) return 1;
  std::streambuf &output = *std::cin.rdbuf(), &answer = *jury.rdbuf();
  for (long number = 1;; ++number) {
    if (read_run(output, true) != read_run(answer, true) && space_change_sensitive) {
      std::cerr << "the whitespace before token " << number << " differs";
      return 43;
    }
    const std::string printed = read_run(output, false), expected = read_run(answer, false);
    if (printed != expected && !(has_tolerance && is_close(printed, expected))) {
      std::cerr << "token " << number << " differs";
      return 43;
    }
    if (expected.empty()) return 42;
  }
}
