#include "canvas.hpp"

#include <algorithm>

#include "naval/base/unicode.hpp"

namespace naval::client {

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    std::size_t size = 1;
    while (size < text.size() && (text[size] & 0xc0) == 0x80) ++size;
    if (display_width(text.substr(0, size)) > 0) {
      found.push_back(text.substr(0, size));
    } else if (!found.empty()) {
      found.back() = {found.back().data(), found.back().size() + size};
    }
    text.remove_prefix(size);
  }
  return found;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  int used = width;
  for (const auto word : split(text)) {
    if (used + 1 + display_width(word) > width) {
      lines.emplace_back();
      used = 0;
    } else {
      lines.back() += ' ';
      ++used;
    }
    for (const auto character : characters(word)) {
      if (used + display_width(character) > width) {
        lines.emplace_back();
        used = 0;
      }
      lines.back() += character;
      used += display_width(character);
    }
  }
  return lines;
}

int Canvas::put(int x, int y, std::string_view text, Style style, int room) {
  if (x < 0 || x >= width() || y < 0 || y >= height() || room <= 0) return x;
  const std::string safe = printable(text);
  const int end = x + std::min(width() - x, room);
  const bool cut = x + display_width(safe) > end;
  for (const auto character : characters(safe)) {
    const int columns = display_width(character);
    if (x + columns > end - (cut ? 1 : 0)) break;
    glyphs_[y * width() + x++] = {std::string(character), style};
    if (columns == 2) glyphs_[y * width() + x++] = {"", style};
  }
  if (cut) glyphs_[y * width() + x++] = {"…", style};
  return x;
}

void Canvas::put_right(int end, int y, std::string_view text, Style style) {
  put(std::max(0, end - display_width(text)), y, text, style, end);
}

int Canvas::put_wrapped(Area area, std::string_view text, Style style) {
  auto lines = wrap(text, area.width);
  // What does not fit joins the last line, where it becomes an ellipsis.
  if (area.height > 0 && std::ssize(lines) > area.height) lines[area.height - 1] += ' ' + lines[area.height];
  const int count = std::clamp(area.height, 0, static_cast<int>(lines.size()));
  for (int line = 0; line < count; ++line) put(area.x, area.y + line, lines[line], style, area.width);
  return area.y + count;
}

void Canvas::fill(Area area, std::string_view glyph, Style style) {
  for (int y = std::max(0, area.y); y < std::min(height(), area.y + area.height); ++y) {
    for (int x = std::max(0, area.x); x < std::min(width(), area.x + area.width); ++x) {
      glyphs_[y * width() + x] = {std::string(glyph), style};
    }
  }
}

void Canvas::heading(Area area, std::string_view title) {
  const int end = put(area.x, area.y, title, Style::accent, area.width) + 1;
  fill({end, area.y, area.x + area.width - end}, "─", Style::dim);
}

void Canvas::progress(Area area, int part, int whole, Style style, std::string_view glyph) {
  fill(area, glyph == "█" ? "░" : "·", Style::dim);
  // The first hit shows, and only the last one fills the bar.
  area.width = part <= 0 ? 0 : std::clamp(area.width * part / whole, 1, area.width);
  fill(area, glyph, style);
}

Key Canvas::clicked(int x, int y) const {
  for (const auto& [area, key] : hot_spots_) {
    if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) return key;
  }
  return {};
}

}  // namespace naval::client
