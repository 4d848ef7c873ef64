#include "drawing.hpp"

#include <algorithm>

#include "naval/base/names.hpp"
#include "naval/base/text.hpp"

namespace naval::client {
namespace {

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines draw_lobby(Language language, const Match& match) {
  std::vector<std::string> seated;
  for (const Match::Player& player : match.players) {
    const std::string name = match.full_name(player.name);
    if (!name.empty()) seated.push_back(player.ready ? tr(language, "{name} (ready)", name) : name);
  }
  Lines lines{
      tr(language, "Seated, {taken} of {seats}: {names}", seated.size(), match.seats(), join(seated, ", "))};
  if (match.fleet.empty()) return lines;
  lines.push_back(tr(language, "Your fleet:"));
  append(lines,
         draw_grid(game::View(match.rules, match.seats(), match.seat), {.own = game::cells_of(match.fleet)}));
  return lines;
}

std::string score_line(Language language, const Match& match, game::Seat seat) {
  const auto& [points, out] = match.view->seats()[seat];
  const auto& over = match.view->over();
  std::string line =
      tr_plural(language, "{name}: {count} point", "{name}: {count} points", points, match.name(seat));
  if (over && !over->aborted()) line = fmt::format("{}. {}", over->places[seat], line);
  const bool in_rounds = match.rules.pace == game::Rules::Pace::rounds;
  if (in_rounds && !over) line = fmt::format("({}) {}", seat, line);
  if (out) line += ", " + term(language, game::to_text(*out));
  if (over && !match.rules.board_each)
    line += "; " + tr(language, "ships {ships}", game::fleet_text(over->layout.fleets[seat]));
  return line;
}

}  // namespace

Lines draw_grid(const game::View& view, const game::Board& board, const game::Layout* revealed) {
  const game::Grid grid = view.rules().grid;
  Lines lines{" "};
  for (int col = 1; col <= grid.cols; ++col) lines.back() += fmt::format("{:>3}", col);
  for (int row = 0; row < grid.rows; ++row) {
    lines.emplace_back(1, static_cast<char>('A' + row));
    for (int col = 0; col < grid.cols; ++col) {
      lines.back() += fmt::format("{:>3}", mark_of(view, board, {row, col}, revealed));
    }
  }
  return lines;
}

Lines draw_match(Language language, const Match& match) {
  if (!match.started()) return draw_lobby(language, match);
  const game::View& view = *match.view;
  const game::Layout* revealed = view.over() ? &view.over()->layout : nullptr;
  auto boards = view.boards();
  // The board to fire at comes last, next to the prompt.
  if (match.rules.board_each && match.seat == 1) std::ranges::reverse(boards);
  Lines lines;
  for (const game::Board& board : boards) {
    if (board.owner) {
      lines.push_back(board.owner == match.seat ? tr(language, "Your fleet:")
                                                : tr(language, "{name}'s fleet:", match.name(*board.owner)));
    }
    if (match.seat || match.rules.pace != game::Rules::Pace::rounds)
      append(lines, draw_grid(view, board, revealed));
  }
  if (match.rules.solitary()) return lines;
  std::vector<game::Seat> order(match.seats());
  for (game::Seat seat = 0; seat < match.seats(); ++seat) order[seat] = seat;
  if (view.over() && !view.over()->aborted()) {
    std::ranges::stable_sort(order, {}, [&](game::Seat seat) { return view.over()->places[seat]; });
  }
  for (const game::Seat seat : order) lines.push_back(score_line(language, match, seat));
  return lines;
}

std::string said_line(const Match& match, const Match::Said& said) {
  return fmt::format("<{}> {}", match.full_name(said.name), said.text);
}

Lines since_own_shot(Language language, const Match& match) {
  Lines lines;
  bool within_salvo = false;
  for (const game::Event& event : match.view->history()) {
    const auto* shot = std::get_if<game::Shot>(&event);
    if (shot != nullptr && shot->seat == match.seat && !within_salvo) lines.clear();
    within_salvo = shot != nullptr && match.in_salvos();
    if (auto line = describe(language, match, event); !line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

std::string legend_line(Language language, const Match& match) {
  if (match.rules.solitary()) return tr(language, "x is a hit and ~ is water.");
  if (match.rules.pace == game::Rules::Pace::rounds)
    return tr(language, "+ your ship, - your ship hit, ~ water, a digit: the player you hit.");
  if (match.rules.bombs > 0)
    return tr(language, "+ your ship, - your ship hit, ~ water, x hit, # sunk, * bomb.");
  if (!match.rules.touch)
    return tr(language, "+ your ship, - your ship hit, ~ water, x hit, # sunk, : no ship can be here.");
  return tr(language, "+ your ship, - your ship hit, ~ water, x hit, # sunk.");
}

Lines solo_result(Language language, const Message& ok, const game::View& view) {
  const game::Progress progress = progress_of(view);
  return {describe_order(language, ok), describe_total(language, progress),
          describe_afloat(language, progress)};
}

Lines ignored_cells(Language language, std::string_view order, const game::View& view,
                    std::size_t events_before) {
  game::CellSet counted;
  for (std::size_t at = events_before; at < view.history().size(); ++at) {
    if (const auto* shot = std::get_if<game::Shot>(&view.history()[at])) counted.add(shot->cell);
  }
  Lines lines;
  for (const auto word : split(order, " \t,")) {
    const auto cell = game::parse_cell(word);
    if (!cell || !view.rules().grid.contains(*cell)) continue;
    if (counted.contains(*cell)) {
      counted -= {*cell};
    } else if (view.boards().front().fired_at().contains(*cell)) {
      lines.push_back(describe_repeat(language, *cell));
    } else {
      lines.push_back(tr(language, "Ignored: {cell} came after the last ship sank", game::to_text(*cell)));
    }
  }
  return lines;
}

Lines tell_record(Language language, const Match& record, std::span<const Message> analysis) {
  Lines lines{tr(language, "Match {match}, {game}: {names}", number(record.id), record.mode->words.title,
                 join(record.players, ", ", [&](const Match::Player& player) {
                   return marked(player.name, record.programs.contains(player.name));
                 }))};
  if (record.rules.is_custom) lines.push_back(join(outline_rules(language, record.rules), " · "));
  auto row = analysis.begin();
  for (const game::Event& event : record.events) {
    std::string line = describe(language, record, event);
    if (std::holds_alternative<game::Shot>(event) && row != analysis.end() && row->name == "move") {
      line += ". " + describe_move(language, *row++);
    }
    if (!line.empty()) lines.push_back(std::move(line));
  }
  append(lines, draw_match(language, record));
  for (const Message& verdict : analysis) {
    if (verdict.name == "verdict") lines.push_back(describe_verdict(language, record, verdict));
  }
  if (!analysis.empty()) lines.push_back(explain_verdicts(language));
  lines.push_back(record.over() ? describe_outcome(language, record)
                                : tr(language, "The match is still under way"));
  return lines;
}

}  // namespace naval::client
