#include "panels.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

std::string percent_of(Losses gone) {
  return fmt::format("{}%", gone.cells == 0 ? 0 : (200 * gone.lost + gone.cells) / (2 * gone.cells));
}

// The share of the ships' cells that have been hit.
void draw_losses(Canvas& canvas, Area panel, int board_width, std::string_view label, Losses gone,
                 Style style) {
  const int y = panel.y + panel.height - 1;
  const int x = canvas.put(panel.x + 2, y, label, Style::dim) + 1;
  const int end = panel.x + 2 + board_width;
  canvas.progress({x, y, end - 5 - x}, gone.lost, gone.cells, style);
  canvas.put_right(end, y, percent_of(gone));
}

// What there is to say of a seat besides its name and points.
std::string standing_of(Language language, const Match& match, const game::View& view, game::Seat seat) {
  if (const auto out = view.seats()[seat].out) return term(language, game::to_text(*out));
  return match.players[seat].away && !view.over() ? tr(language, "away") : "";
}

std::string place_of(const game::View& view, game::Seat seat) {
  return view.over() && !view.over()->aborted() ? fmt::format("{}.", view.over()->places[seat]) : "";
}

int ships_sunk(const game::View& view, game::Seat seat) {
  return static_cast<int>(std::ranges::count_if(view.history(), [&](const game::Event& event) {
    const auto* shot = std::get_if<game::Shot>(&event);
    return shot != nullptr && shot->result == game::ShotResult::sunk &&
           std::ranges::count(shot->targets, seat) > 0;
  }));
}

void draw_players(Canvas& canvas, Area panel, Language language, const Match& match, const game::View& view) {
  const bool in_rounds = match.rules.pace == game::Rules::Pace::rounds;
  const int x = panel.x;
  int y = panel.y;
  canvas.heading(panel, tr(language, "Players"));
  canvas.put_right(x + 27, ++y, tr(language, "points"), Style::dim);
  if (!in_rounds) canvas.put(x + 29, y, tr(language, "afloat"), Style::dim);
  std::vector<game::Seat> order(match.seats());
  std::iota(order.begin(), order.end(), 0);
  if (!place_of(view, 0).empty()) {
    std::ranges::stable_sort(order, {}, [&](game::Seat seat) { return view.over()->places[seat]; });
  }
  for (const game::Seat seat : order) {
    const Style style = seat == view.viewer()    ? Style::strong
                        : view.seats()[seat].out ? Style::dim
                                                 : Style::plain;
    canvas.put(x, ++y, view.turn() == seat ? " ›" : place_of(view, seat), Style::accent);
    const int name_at = in_rounds ? canvas.put(x + 3, y, std::to_string(seat), Style::hit) + 1 : x + 3;
    canvas.put(name_at, y, match.name(seat), style, x + 22 - name_at);
    canvas.put_right(x + 27, y, std::to_string(view.seats()[seat].points), style);
    if (const auto standing = standing_of(language, match, view, seat); !standing.empty()) {
      canvas.put(x + 29, y, standing, Style::dim);
    } else if (!in_rounds) {
      const int ships = view.rules().fleet_for(match.seats()).size();
      canvas.progress({x + 29, y, std::min(ships, panel.width - 29)}, ships - ships_sunk(view, seat), ships,
                      Style::good, "■");
    }
  }
}

std::string name_ships(Language language, game::Shape shape, int count) {
  if (shape == game::tee)
    return tr_plural(language, "{count} carrier, in a T", "{count} carriers, each in a T", count);
  if (shape == 4) return tr_plural(language, "{count} frigate", "{count} frigates", count);
  if (shape == 3) return tr_plural(language, "{count} torpedo boat", "{count} torpedo boats", count);
  if (shape == 2) return tr_plural(language, "{count} destroyer", "{count} destroyers", count);
  if (shape == 1) return tr_plural(language, "{count} submarine", "{count} submarines", count);
  return tr_plural(language, "{count} battleship", "{count} battleships", count);
}

void draw_solo_tally(Canvas& canvas, Area panel, Language language, const game::View& view) {
  const game::Progress progress = progress_of(view);
  const int x = panel.x;
  int y = panel.y;
  canvas.heading(panel, tr(language, "Score"));
  canvas.put(x, ++y, describe_total(language, progress));
  canvas.put(x, ++y, describe_afloat(language, progress));
  canvas.heading({x, y += 2, panel.width}, tr(language, "The hidden fleet"));
  std::map<game::Shape, int, std::greater<>> counts;
  for (const game::Shape shape : view.rules().fleet) ++counts[shape];
  for (const auto& [shape, count] : counts) {
    canvas.fill({x, ++y, game::size_of(shape)}, "■", Style::plain);
    canvas.put(x + 9, y, name_ships(language, shape, count));
  }
  if (!view.rules().touch)
    canvas.put(x, ++y, tr(language, "No two ships touch, even at a corner."), Style::dim);
}

// The last shot, or all of the last salvo.
game::CellSet latest_on(const game::View& view, const game::Board& board) {
  game::CellSet latest;
  for (auto event = view.history().rbegin(); event != view.history().rend(); ++event) {
    const auto* shot = std::get_if<game::Shot>(&*event);
    if (!latest.empty() && (shot == nullptr || !view.rules().board_each)) break;
    if (shot != nullptr && &view.target_of(shot->seat) == &board) latest.add(shot->cell);
  }
  return latest;
}

Style style_of(const Match& match, const game::Shot& shot) {
  if (shot.result == game::ShotResult::water) return Style::plain;
  if (match.seat && std::ranges::count(shot.targets, *match.seat) > 0) return Style::bad;
  return shot.result == game::ShotResult::bomb ? Style::warning : Style::good;
}

// Its pieces, each in a style of its own.
using LogLine = std::vector<Scroller::Line>;

LogLine salvo_line(const Match& match, std::span<const game::Event> shots) {
  LogLine line{{excerpt(match.name(std::get<game::Shot>(shots.front()).seat), 12)}};
  for (const game::Event& event : shots) {
    const auto& shot = std::get<game::Shot>(event);
    const char mark = shot.result == game::ShotResult::water  ? '~'
                      : shot.result == game::ShotResult::sunk ? '#'
                                                              : 'x';
    line.push_back({' ' + game::to_text(shot.cell) + mark, style_of(match, shot)});
  }
  return line;
}

// Takes the last event, or the last salvo, off `events`. Empty if it is not worth a line.
LogLine take_last_line(Language language, const Match& match, std::span<const game::Event>& events) {
  const auto is_shot = [](const game::Event& event) { return std::holds_alternative<game::Shot>(event); };
  const auto run = std::find_if_not(events.rbegin(), events.rend(), is_shot) - events.rbegin();
  const auto last = events.last(match.in_salvos() && run > 1 ? run : 1);
  events = events.first(events.size() - last.size());
  if (last.size() > 1) return salvo_line(match, last);
  const game::Event& event = last.front();
  std::string text = describe(language, match, event);
  if (text.empty() || std::holds_alternative<game::Round>(event)) return {};
  if (is_shot(event)) return {{std::move(text), style_of(match, std::get<game::Shot>(event))}};
  return {{std::move(text), std::holds_alternative<game::Damage>(event) ? Style::bad : Style::plain}};
}

void draw_own_board(Canvas& canvas, Area panel, const Panels& panels, Language language, const Match& match,
                    const game::View& view, const game::Board& board) {
  const game::Seat owner = *board.owner;
  const bool own = owner == match.seat;
  std::string title = own ? tr(language, "Your fleet") : excerpt(match.name(owner), 14);
  title += " · " + tr_plural(language, "{count} pt", "{count} pts", view.seats()[owner].points);
  if (const auto standing = standing_of(language, match, view, owner); !standing.empty())
    title += " · " + standing;
  if (const auto place = place_of(view, owner); !place.empty()) title = place + ' ' + title;
  if (panels.tight) return canvas.heading(panel, title + " · " + percent_of(losses(view, owner)));
  canvas.heading(panel, title);
  draw_losses(canvas, panel, panels.board_width(), tr(language, "Damage"), losses(view, owner),
              own ? Style::bad : Style::good);
}

void draw_shared_board(Canvas& canvas, Area panel, int board_width, Language language, const Match& match,
                       const game::View& view) {
  const bool in_rounds = match.rules.pace == game::Rules::Pace::rounds;
  const auto viewer = match.rules.solitary() ? std::nullopt : view.viewer();
  canvas.heading(panel, viewer && viewer != match.seat ? tr(language, "As {name} saw it", match.name(*viewer))
                                                       : tr(language, "The sea"));
  if (in_rounds) {
    if (viewer)
      draw_losses(canvas, panel, board_width, tr(language, "Damage"), losses(view, *viewer), Style::bad);
    if (!viewer)
      canvas.put(panel.x, panel.y + panel.height - 1, tr(language, "The maps are secret until the end."),
                 Style::dim);
    return;
  }
  Losses gone;
  for (game::Seat seat = 0; seat < match.seats(); ++seat) {
    if (seat == viewer) continue;
    gone.lost += losses(view, seat).lost;
    gone.cells += losses(view, seat).cells;
  }
  draw_losses(canvas, panel, board_width, tr(language, viewer ? msgid("Damage to others") : msgid("Damage")),
              gone, Style::good);
}

// A row for each of the last things said, cut short, since its beginning says who spoke.
void draw_chat_strip(Canvas& canvas, Area strip, Language language, const Match& match) {
  canvas.on_click(strip, {Key::Kind::page_up});
  const int x = canvas.put(strip.x, strip.y, tr(language, "Chat"), Style::accent) + 1;
  if (match.chat.empty()) canvas.fill({x, strip.y, strip.x + strip.width - x}, "─", Style::dim);
  for (const auto& said : std::span(match.chat).last(std::min<std::size_t>(match.chat.size(), strip.height)))
    canvas.put(x, strip.y++, match.full_name(said.name) + ": " + said.text, Style::plain,
               strip.x + strip.width - x);
}

}  // namespace

void draw_table(Canvas& canvas, Language language, const Match& match, const game::View& view,
                game::Viewer shooter, const Overlay& overlay) {
  const Panels panels(canvas.size(), match.rules);
  for (const game::Board& board : view.boards()) {
    // The board that one fires at is on the left, as in the other games.
    const bool left = !board.owner || *board.owner == 1 - match.seat.value_or(1);
    const Area panel = left ? panels.left : panels.right;
    Overlay drawn = shooter && &view.target_of(*shooter) == &board ? overlay : Overlay{overlay.revealed};
    if (!view.over() || shooter) drawn.latest = latest_on(view, board);
    draw_board(canvas, panel, panels.cell, view, board, drawn);
    board.owner ? draw_own_board(canvas, panel, panels, language, match, view, board)
                : draw_shared_board(canvas, panel, panels.board_width(), language, match, view);
  }
  if (match.rules.solitary()) {
    draw_solo_tally(canvas, panels.right, language, view);
  } else if (!match.rules.board_each) {
    draw_players(canvas, panels.right, language, match, view);
  }
  if (!panels.tight) draw_legend(canvas, panels.legend_row(), language, view, overlay.revealed != nullptr);
}

void draw_log(Canvas& canvas, Area pane, Language language, const Match& match,
              std::span<const game::Event> events) {
  // A single row has the last move of each side.
  const bool one_row = pane.height == 1;
  std::vector<LogLine> lines;
  while (!events.empty() && std::ssize(lines) < (one_row ? 2 : pane.height)) {
    if (LogLine line = take_last_line(language, match, events); !line.empty())
      lines.push_back(std::move(line));
  }
  if (one_row) pane.width = pane.width / 2 - 1;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    int x = pane.x;
    for (const auto& [text, style] : *line) x = canvas.put(x, pane.y, text, style, pane.x + pane.width - x);
    one_row ? pane.x += pane.width + 2 : ++pane.y;
  }
}

std::vector<Scroller::Line> last_said(const Match& match, int width, int count) {
  std::vector<Scroller::Line> lines;
  for (auto said = match.chat.rbegin(); said != match.chat.rend() && std::ssize(lines) < count; ++said) {
    const auto wrapped = wrap(match.full_name(said->name) + ": " + said->text, width - 1);
    // Only a first line starts at the edge, so nobody can put words in another's mouth.
    for (std::size_t line = wrapped.size(); line-- > 0;)
      lines.push_back({(line > 0 ? " " : "") + wrapped[line]});
  }
  std::ranges::reverse(lines);
  return lines;
}

void draw_chat(Canvas& canvas, Language language, const Match& match) {
  const Panels panels(canvas.size(), match.rules);
  const Area pane = panels.right_pane(canvas, tr(language, "Chat"));
  if (panels.tight) return draw_chat_strip(canvas, pane, language, match);
  const auto lines = last_said(match, pane.width, pane.height + 1);
  int y = pane.y;
  for (const auto& line : std::span(lines).last(std::min<std::size_t>(lines.size(), pane.height)))
    canvas.put(pane.x, y++, line.text, line.style, pane.width);
  if (std::ssize(lines) <= pane.height) return;
  canvas.put_right(pane.x + pane.width, pane.y - 1, ' ' + tr(language, "PgUp: more"), Style::dim);
  canvas.on_click({pane.x, pane.y - 1, pane.width, pane.height + 1}, {Key::Kind::page_up});
}

void draw_clock(Canvas& canvas, Language language, const Match& match) {
  if (!match.deadline) return;
  const auto left =
      std::max(Seconds(0), std::chrono::ceil<Seconds>(*match.deadline - system_clock().now())).count();
  const bool urgent = left <= 10 && match.awaits_shot();
  canvas.put_right(canvas.width() - 1, status_row,
                   match.slow() && !urgent
                       ? describe_time(language, Seconds(left))
                       : fmt::format("{}{}:{:02}", urgent ? "! " : "", left / 60, left % 60),
                   urgent ? Style::bad : Style::strong);
}

std::string match_title(Language language, const Match& match) {
  std::string title = tr(language, "{game} · match {match}", match.mode->words.title, number(match.id));
  if (match.tournament != TournamentId{})
    return title + " · " + tr(language, "tournament {tournament}", number(match.tournament));
  if (match.started() && !match.rules.solitary())
    title += " · " + tr(language, match.rated ? msgid("rated") : msgid("not rated"));
  return title;
}

}  // namespace naval::client
