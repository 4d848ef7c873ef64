#include "compare_chart.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace naval::bench {

std::string bar_chart(const std::vector<Panel>& panels, const std::string& caption) {
  constexpr double left = 250;
  constexpr double longest = 390;
  std::string body;
  int y = 0;
  for (const Panel& panel : panels) {
    y += 32;
    body += fmt::format("<text x='16' y='{}' font-weight='bold'>{}</text>\n", y, panel.title);
    double most = 1;
    for (const Bar& bar : panel.bars) most = std::max(most, bar.most);
    const auto x = [&](double value) { return left + longest * value / most; };
    for (const Bar& bar : panel.bars) {
      y += 28;
      body += fmt::format("<text x='{}' y='{}' text-anchor='end'>{}</text>\n", left - 10, y, bar.label);
      body += fmt::format("<rect x='{}' y='{}' width='{:.1f}' height='20' fill='{}'/>\n", left, y - 15,
                          x(bar.median) - left, bar.ours ? "#2b7bba" : "#b4bec8");
      body += fmt::format("<path d='M{:.1f} {}v8m0 -4H{:.1f}m0 -4v8' fill='none' stroke='#1c2733'/>\n",
                          x(bar.least), y - 9, x(bar.most));
      body += fmt::format("<text x='{:.1f}' y='{}'>{:.0f}</text>\n", x(bar.most) + 8, y, bar.median);
    }
    y += 8;
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='{0}' viewBox='0 0 720 {0}' "
      "font-family='sans-serif' font-size='14' fill='#1c2733'>\n"
      "<rect width='720' height='{0}' fill='white'/>\n{1}"
      "<text x='16' y='{2}' font-size='12' fill='#55616e'>{3}</text>\n</svg>\n",
      y + 42, body, y + 26, caption);
}

}  // namespace naval::bench
