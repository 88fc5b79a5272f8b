#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/class_results.hpp"

namespace judge::intake {

/// What a course site wrote into the name of a file or folder.
struct SiteName {
  /// For Blackboard "ASSIGNMENT_USER", as one name does not show where the two part. For a team
  /// on Moodle it is the group's, and on Canvas one member's.
  std::string id;
  std::string name;
  /// The student's own name for the file; empty for a site's folder or receipt.
  std::string file;
  /// When the attempt was made, where the site keeps each. It sorts as text if there is a `time`.
  std::string attempt;
  bool late = false;
  std::optional<ClockTime> time;
  /// Canvas' number for the file.
  std::string attachment;
};

std::optional<SiteName> parse_site_name(Site site, std::string_view name);

/// The id and name in a Blackboard receipt's line "Name: Student One (s01)".
std::optional<SiteName> parse_receipt(std::string_view text);

/// Whether a Blackboard receipt holds text that the student typed as their answer.
bool has_typed_text(std::string_view receipt);

constexpr const char* typed_text_fault = "is text typed into the course site, not a source file";

/// Whether a path is that of the page that Moodle makes of its text box, filled in or not.
bool is_online_text(std::string_view path);

/// Whether HTML shows neither text nor a picture.
bool is_blank_page(std::string_view html);

}  // namespace judge::intake
