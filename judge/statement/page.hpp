#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "statement/statement.hpp"

namespace judge::statement {

/// What a served page needs beside a statement, all in one folder: statement.css and statement.js,
/// which hold KaTeX, and its fonts/. They work under `default-src 'self'; img-src data:`. Where
/// KaTeX is not installed, mathematics is shown as its TeX.
std::vector<Asset> page_assets();

bool has_katex();

/// A page that holds all it needs and loads nothing.
Html offline_page(const std::string& title, const Html& body);

}  // namespace judge::statement
