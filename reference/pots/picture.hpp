#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "pots/rules.hpp"
#include "search/svg.hpp"
#include "search/trace.hpp"
#include "search/visualizer.hpp"

namespace pots {
namespace detail {

using Trace = search::Trace<Rules>;

inline constexpr int margin = 14;
inline constexpr int frame_width = 72;
inline constexpr int frame_height = 116;
inline constexpr int gap_width = 20;
inline constexpr int pot_width = 22;
inline constexpr int pot_height = 56;

/// Where a step is drawn, in both strips alike.
struct Column {
  std::size_t step;
  int x;
  bool follows_gap;
};

inline std::size_t last_step(const Trace& trace) {
  return trace.steps() + (trace.ending == search::Ending::illegal_step ? 1 : 0);
}

/// Every step of short answers. Of long ones: the start, both ends and the steps where they part.
inline std::vector<Column> columns_of(const search::Contrast<Rules>& both) {
  constexpr std::size_t most = 11;
  std::set<std::size_t> steps = {0, last_step(both.given), last_step(both.optimal)};
  const std::size_t last = *steps.rbegin();
  const std::size_t focus = both.given.bad_step.value_or(last_step(both.given));
  for (std::size_t reach = 0; reach < most; ++reach) {
    if (steps.size() < most && reach <= focus) steps.insert(focus - reach);
    if (steps.size() < most && focus + reach <= last) steps.insert(focus + reach);
  }
  std::vector<Column> columns;
  int x = margin;
  for (const std::size_t step : steps) {
    const bool follows_gap = step > 0 && steps.count(step - 1) == 0;
    if (follows_gap) x += gap_width;
    columns.push_back({step, x, follows_gap});
    x += frame_width;
  }
  return columns;
}

inline void draw_pot(search::Svg& svg, search::Point foot, const Rules& rules, int capacity,
                     int litres, std::string_view water) {
  const int height = std::max(6, pot_height * capacity / std::max(rules.a, rules.b));
  const int level = litres == 0 ? 0 : std::max(1, height * litres / capacity);
  svg.rectangle({foot.x, foot.y - level}, pot_width, level, {{"fill", water}});
  svg.path(search::move_to({foot.x, foot.y - height}) + 'v' + std::to_string(height) + 'h' +
               std::to_string(pot_width) + 'v' + std::to_string(-height),
           {{"fill", "none"}, {"stroke", search::colour::muted}, {"stroke-width", "1.5"}});
  search::Svg::Style style = {{"text-anchor", "middle"}};
  if (litres == rules.c) {
    style.insert(style.end(), {{"font-weight", "bold"}, {"text-decoration", "underline"}});
  }
  svg.text({foot.x + pot_width / 2, foot.y + 15}, std::to_string(litres), style);
}

inline void draw_frame(search::Svg& svg, search::Point corner, const Rules& rules,
                       const Trace& trace, std::size_t step) {
  const int middle = corner.x + frame_width / 2;
  if (step == trace.bad_step) {
    svg.rectangle(
        corner, frame_width, frame_height,
        {{"rx", 6}, {"fill", "#fff3ea"}, {"stroke", search::colour::bad}, {"stroke-width", 2}});
  }
  svg.text({middle, corner.y + 14}, step == 0 ? "start" : "step " + std::to_string(step),
           {{"text-anchor", "middle"}, {"font-size", 10}, {"fill", search::colour::muted}});
  if (step > trace.steps()) {
    svg.text({middle, corner.y + 76}, "?",
             {{"text-anchor", "middle"}, {"font-size", 32}, {"fill", search::colour::bad}});
    return;
  }
  if (step > 0) {
    svg.text({middle, corner.y + 28}, rules.write_move(trace.moves[step - 1]),
             {{"text-anchor", "middle"}, {"font-size", 11}});
  }
  const bool is_good = !trace.bad_step || step < *trace.bad_step;
  const std::string_view water = is_good ? search::colour::good : search::colour::after_bad;
  const int floor = corner.y + 38 + pot_height;
  draw_pot(svg, {middle - pot_width - 3, floor}, rules, rules.a, trace.states[step].first, water);
  draw_pot(svg, {middle + 3, floor}, rules, rules.b, trace.states[step].second, water);
}

inline void draw_strip(search::Svg& svg, int top, const Rules& rules, const Trace& trace,
                       const std::vector<Column>& columns) {
  for (const Column& column : columns) {
    if (column.step > last_step(trace)) return;
    if (column.follows_gap) {
      svg.text({column.x - gap_width / 2, top + 72}, "...", {{"text-anchor", "middle"}});
    }
    draw_frame(svg, {column.x, top}, rules, trace, column.step);
  }
}

}  // namespace detail

/// An SVG of the water levels after each step of `output`, above those of an optimal answer.
inline std::string picture(const Rules& rules, std::string_view output) {
  using namespace detail;
  const auto both = search::contrast(rules, output);
  const std::vector<Column> columns = columns_of(both);
  search::Svg svg;
  svg.text(
      {margin, margin + 10},
      "Pots of " + rules.describe({rules.a, rules.b}) + "; the goal is " + rules.describe_goal(),
      {{"fill", search::colour::muted}});
  int top = margin + 26;
  for (const Trace* trace : {&both.given, &both.optimal}) {
    search::draw_heading(svg, {margin, top}, rules, both, *trace);
    top += 40;
    if (trace->has_steps()) {
      draw_strip(svg, top, rules, *trace, columns);
      top += frame_height;
    }
    top += margin;
  }
  return svg.document(std::max(400, columns.back().x + frame_width + margin), top);
}

}  // namespace pots
