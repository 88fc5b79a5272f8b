#pragma once

#include <pugixml.hpp>

#include <optional>
#include <string>

#include "package/read_context.hpp"

// The steps of reading a Polygon package, which problem.xml describes.

namespace judge::package {

/// problem.xml, for steps that report mistakes by its lines.
struct PolygonXml {
  const ReadContext& context;
  std::string_view text;

  Place place_of(pugi::xml_node node) const;
  void error(pugi::xml_node node, const std::string& message) const;

  /// `value`, which `node` gives for `what`. Reports it unless it is a number within the bounds.
  std::optional<double> number(pugi::xml_node node, std::string_view what, std::string_view value,
                               double least, double most) const;
  /// What is at `path`, which `node` names. Reports and refuses a path that leaves the package.
  FileNode entry(pugi::xml_node node, const std::string& path) const;
  /// The program in the <source> of `node`. Reports it if it is missing.
  std::optional<Program> program(pugi::xml_node node) const;
};

/// The tests of a <testset>, with their groups and points, and how to make those that a standard
/// package leaves out. It needs the checker. `max_points` is the most that the checker gives a
/// test, where the package leaves all points to it.
void read_polygon_tests(const PolygonXml& xml, pugi::xml_node testset,
                        std::optional<double> max_points);

}  // namespace judge::package
