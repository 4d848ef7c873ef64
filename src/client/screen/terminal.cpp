#include "terminal.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "naval/base/unicode.hpp"

// Or else `move`, `erase` and `clear` would be macros.
#define NCURSES_NOMACROS
#include <curses.h>

// From term.h, which would also make macros of `lines`, `columns` and hundreds more.
extern "C" {
struct term;
int setupterm(const char* name, int descriptor, int* error);
term* set_curterm(term* description);
int del_curterm(term* description);
}

namespace naval::client {
namespace {

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
constexpr short own_colour = -1;

struct Look {
  Style style;
  std::array<short, 2> of_256;  // ink and paper
  std::array<short, 2> of_8;
  attr_t with_colour = A_NORMAL;
  attr_t without_colour = A_NORMAL;
};

constexpr auto looks = std::to_array<Look>({
    {Style::plain, {own_colour, own_colour}, {own_colour, own_colour}},
    {Style::dim, {244, own_colour}, {own_colour, own_colour}},
    {Style::strong, {own_colour, own_colour}, {own_colour, own_colour}, A_BOLD, A_BOLD},
    {Style::accent, {38, own_colour}, {COLOR_CYAN, own_colour}, A_BOLD, A_BOLD},
    {Style::good, {35, own_colour}, {COLOR_GREEN, own_colour}, A_BOLD, A_BOLD},
    {Style::bad, {203, own_colour}, {COLOR_RED, own_colour}, A_BOLD, A_BOLD},
    {Style::warning, {172, own_colour}, {COLOR_YELLOW, own_colour}, A_BOLD, A_BOLD},
    {Style::bar, {231, 24}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD, A_REVERSE},
    {Style::selected, {16, 117}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE},
    {Style::sea, {68, 17}, {COLOR_CYAN, COLOR_BLUE}},
    {Style::shade, {103, 235}, {COLOR_BLUE, COLOR_BLACK}, A_BOLD},
    {Style::water, {159, 25}, {COLOR_WHITE, COLOR_BLUE}, A_BOLD},
    {Style::hit, {231, 160}, {COLOR_WHITE, COLOR_RED}, A_BOLD, A_BOLD},
    {Style::sunk, {217, 52}, {COLOR_BLACK, COLOR_RED}, A_NORMAL, A_BOLD},
    {Style::bomb, {16, 214}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_BOLD},
    {Style::ship, {255, 241}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_BOLD},
    {Style::ship_hit, {231, 127}, {COLOR_WHITE, COLOR_MAGENTA}, A_BOLD, A_BOLD},
    {Style::revealed, {252, 238}, {COLOR_WHITE, COLOR_BLACK}},
    {Style::aim, {16, 227}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE},
    {Style::advice, {16, 84}, {COLOR_BLACK, COLOR_GREEN}, A_NORMAL, A_REVERSE},
});

std::string_view environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

// A locale such as pt_BR.UTF-8 often comes over ssh to a machine that has not installed it.
bool take_up_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr) {
    std::string wanted;
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
      if (wanted.empty()) wanted = lower(environment(variable));
    }
    if (wanted.find("utf-8") != std::string::npos || wanted.find("utf8") != std::string::npos) {
      std::setlocale(LC_CTYPE, "C.UTF-8");
    }
  }
  return std::string_view(::nl_langinfo(CODESET)) == "UTF-8";
}

std::string in_ascii(const std::string& glyph) {
  if (glyph.size() == 1) return glyph;
  constexpr auto stand_ins = std::to_array<std::pair<std::string_view, const char*>>({
      {"·", "."},
      {"■", "+"},
      {"□", "-"},
      {"─", "-"},
      {"█", "#"},
      {"░", "."},
      {"…", "."},
      {"←", "<"},
      {"→", ">"},
      {"↑", "^"},
      {"↓", "v"},
      {"›", ">"},
      {"‹", "<"},
      {"×", "x"},

  });
  for (const auto& [drawn, ascii] : stand_ins) {
    if (drawn == glyph) return ascii;
  }
  std::string bare = fold_accents(glyph);
  if (bare.size() != 1) bare = "?";
  if (fold(glyph) != nfc(glyph) && bare[0] >= 'a' && bare[0] <= 'z') bare[0] += 'A' - 'a';
  return padded(bare, display_width(glyph));
}

void restore_and_crash(int signal) {
  ::endwin();  // NOLINT(bugprone-signal-handler): the process is lost anyway, and the terminal need not be
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

Key::Kind kind_of(int code) {
  using enum Key::Kind;
  constexpr auto named = std::to_array<std::pair<int, Key::Kind>>({
      {'\n', enter},
      {'\r', enter},
      {KEY_ENTER, enter},
      {27, escape},
      {KEY_BACKSPACE, backspace},
      {127, backspace},
      {'\b', backspace},
      {KEY_DC, backspace},
      {'\t', tab},
      {KEY_BTAB, back_tab},
      {KEY_UP, up},
      {KEY_DOWN, down},
      {KEY_LEFT, left},
      {KEY_RIGHT, right},
      {KEY_HOME, home},
      {KEY_END, end},
      {KEY_PPAGE, page_up},
      {KEY_NPAGE, page_down},
      {KEY_F(1), help},
  });
  for (const auto& [known, kind] : named) {
    if (known == code) return kind;
  }
  return code >= ' ' && code <= 0xff ? character : none;
}

}  // namespace

bool Terminal::available() {
  int error = 0;
  if (::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0) return false;
  if (::setupterm(nullptr, STDOUT_FILENO, &error) != OK) return false;
  const bool moves = ::tigetstr("cup") != nullptr;
  ::del_curterm(::set_curterm(nullptr));
  return moves;
}

Terminal::Terminal(Language language) : utf8_(take_up_locale()) {
  screen_ = ::newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) throw std::runtime_error(tr(language, "cannot use this terminal: try --plain"));
  for (const int signal : crash_signals) std::signal(signal, restore_and_crash);
  ::cbreak();
  ::noecho();
  ::nonl();
  ::keypad(stdscr, true);
  ::nodelay(stdscr, true);
  if (environment("ESCDELAY").empty()) ::set_escdelay(40);
  ::curs_set(0);
  ::mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
  ::mouseinterval(0);
  choose_colours();
}

Terminal::~Terminal() {
  for (const int signal : crash_signals) std::signal(signal, SIG_DFL);
  ::endwin();
  ::delscreen(screen_);
}

void Terminal::choose_colours() {
  const bool colour = environment("NO_COLOR").empty() && ::has_colors() && ::start_color() == OK;
  const bool transparent = colour && ::use_default_colors() == OK;
  attributes_.resize(looks.size());
  for (const Look& look : looks) {
    const auto index = static_cast<short>(look.style);
    auto [ink, paper] = COLORS >= 256 ? look.of_256 : look.of_8;
    if (!transparent && ink == own_colour) ink = COLOR_WHITE;
    if (!transparent && paper == own_colour) paper = COLOR_BLACK;
    const bool paired = colour && ::init_pair(static_cast<short>(index + 1), ink, paper) == OK;
    attributes_.at(index) = paired ? ::COLOR_PAIR(index + 1) | look.with_colour : look.without_colour;
  }
}

int Terminal::columns() const {
  return ::getmaxx(stdscr);
}

int Terminal::rows() const {
  return ::getmaxy(stdscr);
}

void Terminal::show(const Canvas& canvas) {
  left_ = std::max(0, (columns() - canvas.width()) / 2);
  top_ = std::max(0, (rows() - canvas.height()) / 2);
  ::werase(stdscr);
  for (int y = 0; y < std::min(canvas.height(), rows()); ++y) {
    for (int x = 0; x < std::min(canvas.width(), columns()); ++x) {
      const Canvas::Glyph& glyph = canvas.at(x, y);
      if (glyph.text.empty()) continue;
      ::wattrset(stdscr, static_cast<int>(attributes_[static_cast<std::size_t>(glyph.style)]));
      ::mvwaddstr(stdscr, top_ + y, left_ + x, (utf8_ ? glyph.text : in_ascii(glyph.text)).c_str());
    }
  }
  ::wrefresh(stdscr);
}

void Terminal::ring() {
  ::beep();
}

std::optional<Key> Terminal::read_key() {
  constexpr int control_l = 12;
  const int code = ::wgetch(stdscr);
  if (code == ERR) return std::nullopt;
  if (code == KEY_MOUSE) return read_mouse();
  if (code == KEY_RESIZE || code == control_l) ::clearok(curscr, true);
  const Key::Kind kind = kind_of(code);
  if (kind == Key::Kind::escape) return read_escape();
  return kind == Key::Kind::character ? read_character(code) : Key{kind};
}

Key Terminal::read_mouse() const {
  // One KEY_MOUSE may stand for several events, such as a press and its release, and the latest comes first.
  for (MEVENT event{}; ::getmouse(&event) == OK;) {
    const auto here = [&](Key::Kind kind) {
      return Key{.kind = kind, .x = event.x - left_, .y = event.y - top_};
    };
    if ((event.bstate & BUTTON4_PRESSED) != 0) return here(Key::Kind::up);
    if ((event.bstate & BUTTON5_PRESSED) != 0) return here(Key::Kind::down);
    if ((event.bstate & BUTTON1_PRESSED) != 0) return here(Key::Kind::click);
  }
  return {};
}

// A key that terminfo does not list must not count as Escape and then as letters.
Key Terminal::read_escape() {
  int code = ::wgetch(stdscr);
  if (code != '[' && code != 'O') {
    if (code != ERR) ::ungetch(code);
    return {Key::Kind::escape};
  }
  do {
    code = ::wgetch(stdscr);
  } while (code >= ' ' && code < '@');
  using enum Key::Kind;
  constexpr std::array keys{up, down, right, left, end, home};
  const auto at = std::string_view("ABCDFH").find(static_cast<char>(code));
  return {at < keys.size() ? keys.at(at) : none};
}

// Input is taken as UTF-8 in every locale, since that is what the server takes.
Key Terminal::read_character(int first_byte) {
  constexpr int rest_timeout_ms = 100;
  std::string text(1, static_cast<char>(first_byte));
  ::wtimeout(stdscr, rest_timeout_ms);
  for (int left = first_byte >= 0xf0   ? 3
                  : first_byte >= 0xe0 ? 2
                  : first_byte >= 0xc0 ? 1
                                       : 0;
       left > 0; --left) {
    text += static_cast<char>(::wgetch(stdscr));
  }
  ::nodelay(stdscr, true);
  return is_printable(text) ? Key::typed(text) : Key{};
}

}  // namespace naval::client
