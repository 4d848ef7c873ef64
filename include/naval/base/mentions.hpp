#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace naval {

// Finds names in people's text: in any letter case, and not as part of a longer word.
class Mentions {
 public:
  Mentions(std::vector<std::string> names, const std::string& replacement);

  std::string replaced_in(std::string_view text) { return replace_(text); }

 private:
  std::function<std::string(std::string_view)> replace_;  // keeps ICU out of this header
};

}  // namespace naval
