#pragma once

#include "figures.hpp"

namespace naval::bench {

struct Bar : Range {
  std::string label;
  bool ours = false;
};

struct Panel {
  std::string title;
  std::vector<Bar> bars;
};

// An SVG of horizontal bars from zero, each with its range. The texts must hold no markup.
std::string bar_chart(const std::vector<Panel>& panels, const std::string& caption);

}  // namespace naval::bench
