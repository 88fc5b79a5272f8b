#pragma once

#include <cstddef>
#include <string>

#include "base/files.hpp"
#include "report/text/text.hpp"
#include "similarity/comparison.hpp"

// For the teacher alone. Each lists the `top` pairs, or all for 0.

namespace judge::report {

constexpr std::size_t default_top_pairs = 50;

std::string similarity_text(const similarity::Findings& findings, std::size_t top, Style style);

/// It comes in pieces, as a crowd of identical files has millions of pairs.
void similarity_json(const similarity::Findings& findings, std::size_t top,
                     const WritePiece& write);

/// Writes similarity.json, and similarity.html, which works offline and shows at most 200 pairs.
/// Throws JudgeError.
void write_similarity(const similarity::Findings& findings, std::size_t top,
                      const fs::path& folder);

}  // namespace judge::report
