#include "drawing.hpp"

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval::client {
namespace {

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Lines draw_lobby(Translator tr, const Match& match) {
  std::vector<std::string> seated;
  for (const Match::Player& player : match.players) {
    if (!player.name.empty())
      seated.push_back(player.name + (player.ready ? tr(" (ready)", " (a postos)") : ""));
  }
  Lines lines{
      tr("Seated, {} of {}: {}", "Na mesa, {} de {}: {}", seated.size(), match.seats(), join(seated, ", "))};
  if (match.fleet.empty()) return lines;
  lines.push_back(tr("Your fleet:", "Sua frota:"));
  append(lines,
         draw_grid(game::View(match.rules, match.seats(), match.seat), {.own = game::cells_of(match.fleet)}));
  return lines;
}

std::string score_line(Translator tr, const Match& match, game::Seat seat) {
  const auto& [points, out] = match.view->seats()[seat];
  const auto& over = match.view->over();
  std::string line = tr("{}: {} point{}", "{}: {} ponto{}", match.name(seat), points, points == 1 ? "" : "s");
  if (over && !over->aborted()) line = fmt::format("{}. {}", over->places[seat], line);
  const bool in_rounds = match.rules.pace == game::Rules::Pace::rounds;
  if (in_rounds && !over) line = fmt::format("({}) {}", seat, line);
  if (out) line += ", " + term(tr, game::to_text(*out));
  if (over && !match.rules.board_each)
    line += tr("; ships ", "; navios ") + game::fleet_text(over->layout.fleets[seat]);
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

Lines draw_match(Translator tr, const Match& match) {
  if (!match.started()) return draw_lobby(tr, match);
  const game::View& view = *match.view;
  const game::Layout* revealed = view.over() ? &view.over()->layout : nullptr;
  auto boards = view.boards();
  // The board to fire at comes last, next to the prompt.
  if (match.rules.board_each && match.seat == 1) std::ranges::reverse(boards);
  Lines lines;
  for (const game::Board& board : boards) {
    if (board.owner) {
      lines.push_back(board.owner == match.seat
                          ? tr("Your fleet:", "Sua frota:")
                          : tr("{}'s fleet:", "Frota de {}:", match.name(*board.owner)));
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
  for (const game::Seat seat : order) lines.push_back(score_line(tr, match, seat));
  return lines;
}

std::string legend_line(Translator tr, const Match& match) {
  if (match.rules.solitary()) return tr("x is a hit and ~ is water.", "x é tiro certo e ~ é água.");
  const std::string own =
      tr("+ your ship, - your ship hit, ~ water", "+ seu navio, - seu navio atingido, ~ água");
  if (match.rules.pace == game::Rules::Pace::rounds) {
    return own + tr(", a digit: the player you hit.", ", um algarismo: o jogador que atingiu.");
  }
  return own + tr(", x hit, # sunk", ", x certo, # afundado") +
         (match.rules.board_each ? "." : tr(", * bomb.", ", * bomba."));
}

Lines solo_result(Translator tr, const Message& ok, const game::View& view) {
  const game::Progress progress = progress_of(view);
  return {describe_order(tr, ok), describe_total(tr, progress), describe_afloat(tr, progress)};
}

Lines ignored_cells(Translator tr, std::string_view order, const game::View& view,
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
      lines.push_back(describe_repeat(tr, *cell));
    } else {
      lines.push_back(tr("Ignored: {} came after the last ship sank",
                         "Ignorado: {} veio depois de afundar a frota", game::to_text(*cell)));
    }
  }
  return lines;
}

Lines tell_record(Translator tr, const Match& record, std::span<const Message> analysis) {
  Lines lines{tr("Match {}, {}: {}", "Partida {}, {}: {}", number(record.id), term(tr, record.rules.name),
                 join(record.players, ", ", [](const Match::Player& player) { return player.name; }))};
  auto row = analysis.begin();
  for (const game::Event& event : record.events) {
    std::string line = describe(tr, record, event);
    if (std::holds_alternative<game::Shot>(event) && row != analysis.end() && row->name == "move") {
      line += ". " + describe_move(tr, *row++);
    }
    if (!line.empty()) lines.push_back(std::move(line));
  }
  append(lines, draw_match(tr, record));
  for (const Message& verdict : analysis) {
    if (verdict.name == "verdict") lines.push_back(describe_verdict(tr, record, verdict));
  }
  lines.push_back(record.over() ? describe_outcome(tr, record)
                                : tr("The match is still under way", "A partida ainda está em jogo"));
  return lines;
}

}  // namespace naval::client
