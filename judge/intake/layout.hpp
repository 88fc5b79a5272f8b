#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "intake/names.hpp"
#include "model/class_results.hpp"

namespace judge::intake {

/// What one folder holds directly, by name. An archive that was read is a folder.
using Level = std::map<std::string, Item::Kind, std::less<>>;

/// A folder of a download in which students' work lies side by side.
struct ClassFolder {
  /// With its final slash; empty for the download itself.
  std::string path;
  Level level;
  Site site = Site::folders;
  /// The name of the one problem that all its work is for, graded or not; or empty.
  std::string problem;
  /// Its name, if it is one of several rooms.
  std::string room;
  /// What the names of GitHub Classroom's repositories start with: "week3-".
  std::string repository_prefix;
};

/// Whether an entry of a class's folder is work, whatever lies beside it.
bool may_be_a_student(std::string_view name, Item::Kind kind);

/// Recognises the layout, below any wrapper folders. `items` are sorted by path, and `name` is the
/// download's own.
std::vector<ClassFolder> find_class_folders(const std::deque<Item>& items, const std::string& name,
                                            const Problems& problems);

}  // namespace judge::intake
