#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "search/io.hpp"
#include "search/svg.hpp"
#include "search/token_reader.hpp"
#include "search/trace.hpp"

namespace search {

/// Blue and orange stay apart in every common kind of colour blindness.
namespace colour {
inline constexpr std::string_view good = "#2b7fd0";
inline constexpr std::string_view bad = "#c2410c";
inline constexpr std::string_view after_bad = "#ee9150";
inline constexpr std::string_view muted = "#5d6779";
}  // namespace colour

/// The title and caption of `answer`, one side of `both`, on two lines 34 pixels high together.
template <class Rules>
void draw_heading(Svg& svg, Point corner, const Rules& rules, const Contrast<Rules>& both,
                  const Trace<Rules>& answer) {
  svg.text({corner.x, corner.y + 12},
           &answer == &both.given ? "The program's answer" : "An optimal answer",
           {{"font-size", 14}, {"font-weight", "bold"}});
  svg.text({corner.x, corner.y + 30}, caption(rules, answer),
           {{"fill", answer.bad_step ? colour::bad : colour::muted}});
}

/// An ICPC output visualizer: `visualizer INPUT ANSWER FEEDBACK_DIR < OUTPUT` writes
/// `picture(rules, output)` to `teamimage.svg`.
template <class Rules>
int visualizer_main(int argc, char** argv, std::string (*picture)(const Rules&, std::string_view)) {
  return guarded_main(argc, argv, [&](const Arguments& arguments) {
    if (arguments.size() < 3) {
      throw std::runtime_error("usage: visualizer INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    }
    const auto rules = read_input<Rules>(read_file(std::string(arguments[0])));
    write_file(std::string(arguments[2]) + "/teamimage.svg", picture(rules, read_stdin()));
    return 0;
  });
}

}  // namespace search
