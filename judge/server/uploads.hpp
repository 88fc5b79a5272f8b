#pragma once

#include "server/call.hpp"

// From a form to a program. Both throw Refusal.

namespace judge::server {

constexpr std::size_t max_uploaded_files = 100;
/// Of all the archives of a form, with those inside them.
constexpr Bytes max_unpacked_upload = mib(16);

/// The files of a form, under plain names.
std::vector<SourceFile> uploaded_files(const Request& request);

/// Its files, or else its `code`.
Source program_in(const Call& call, const Problem& problem);

}  // namespace judge::server
