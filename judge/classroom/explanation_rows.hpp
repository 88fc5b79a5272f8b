#pragma once

#include <optional>
#include <string>

#include "model/explanation.hpp"

namespace SQLite {
class Database;
}

// How the store keeps explanations. Each function throws SQLite::Exception.

namespace judge {

void create_explanation_tables(SQLite::Database& database);

std::optional<Explanation> read_explanation(const SQLite::Database& database,
                                            const std::string& key);

void write_explanation(SQLite::Database& database, const std::string& key,
                       const Explanation& explanation);

}  // namespace judge
