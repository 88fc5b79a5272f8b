#include "base/html.hpp"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(Html, EscapesTextButNotMarkup) {
  const Html bold = html("<b>{}</b>", "<&>");
  EXPECT_EQ(html("<p title='{}'>{} {:.1f}", std::string("'\"\x1b"), bold, 1.5).text,
            "<p title='&#39;&quot;\\x1b'><b>&lt;&amp;&gt;</b> 1.5");
}

}  // namespace
}  // namespace judge
