#include "drawing.hpp"

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/marks.hpp"
#include "naval/game/progress.hpp"
#include "naval/game/ships.hpp"

namespace naval::protocol {
namespace {

using Pace = game::Rules::Pace;
using Opening = game::Rules::Opening;

// Once the match is over, what was never found is drawn too.
char mark_of(const game::View& view, const game::Board& board, game::Cell cell) {
  return game::drawn_mark(view, board, cell, view.over() ? &view.over()->layout : nullptr);
}

// Narrow, a cell takes two columns, and the tens of its number stand above the units.
std::vector<std::string> board_lines(const game::View& view, const game::Board& board, bool narrow) {
  const game::Grid grid = view.rules().grid;
  std::vector<std::string> lines(narrow ? 2 : 1, " ");
  for (int col = 1; col <= grid.cols; ++col) {
    if (narrow) lines.front() += col < 10 ? "  " : " 1";
    lines.back() += narrow ? fmt::format("{:2}", col % 10) : fmt::format("{:3}", col);
  }
  for (int row = 0; row < grid.rows; ++row) {
    std::string& line = lines.emplace_back(1, static_cast<char>('A' + row));
    for (int col = 0; col < grid.cols; ++col)
      line += fmt::format("{:>{}}", mark_of(view, board, {row, col}), narrow ? 2 : 3);
  }
  return lines;
}

void draw_wrapped(Prose& prose, const std::vector<std::string>& pieces) {
  std::string line;
  for (const std::string& piece : pieces) {
    if (!line.empty() && display_width(line + piece) > Prose::widest_line)
      prose.line(std::exchange(line, {}));
    line += piece + "   ";
  }
  if (!line.empty()) prose.line(line);
}

void draw_legend(Prose& prose, const game::View& view, std::string_view marks_drawn) {
  struct Meaning {
    std::string_view marks;
    Msgid text;
  };
  static constexpr std::array<Meaning, 11> meanings{{
      {".", msgid(". unknown")},
      {"~", msgid("~ water")},
      {"x", msgid("x hit")},
      {"#", msgid("# sunk")},
      {":", msgid(": no ship can be here")},
      {"*", msgid("* bomb")},
      {"0123456789", msgid("0-9 the player you hit")},
      {"+", msgid("+ your ship")},
      {"-", msgid("- your ship, hit")},
      {"o", msgid("o ship never found")},
      {"@", msgid("@ bomb never found")},
  }};
  const bool in_rounds = view.rules().pace == Pace::rounds;
  const std::string marks = std::string(marks_drawn) + (in_rounds ? ".~0" : ".~x");
  std::vector<std::string> pieces;
  for (const Meaning& meaning : meanings) {
    if (marks.find_first_of(meaning.marks) != std::string::npos)
      pieces.push_back(tr(prose.language, meaning.text));
  }
  draw_wrapped(prose, pieces);
}

void draw_boards(Prose& prose, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  std::vector<const game::Board*> boards;
  for (const game::Board& board : view.boards()) {
    const bool own = board.owner && board.owner == view.viewer();
    if (own || !board.owner || scene.stage >= hall::Stage::playing)
      boards.insert(own ? boards.begin() : boards.end(), &board);
  }
  const int cols = view.rules().grid.cols;
  const bool narrow = boards.size() > 1 && 6 * cols + 8 > Prose::widest_line;
  const int width = (narrow ? 2 : 3) * cols + 7;
  std::string titles;
  std::string marks;
  std::vector<std::string> rows(view.rules().grid.rows + (narrow ? 2 : 1));
  for (const game::Board* board : boards) {
    if (board->owner) {
      const std::string title = board->owner == view.viewer()
                                    ? tr(prose.language, "Your fleet")
                                    : tr(prose.language, "{name}'s fleet", scene.name_of(*board->owner));
      titles += padded("   " + title, width);
    }
    std::size_t row = 0;
    for (const std::string& line : board_lines(view, *board, narrow)) rows[row++] += padded(line, width);
    for (const game::Cell cell : view.rules().grid.cells()) marks += mark_of(view, *board, cell);
  }
  if (boards.empty()) return;
  prose.line("");
  if (!titles.empty()) prose.line(titles);
  for (const std::string& row : rows) prose.line(row);
  draw_legend(prose, view, marks);
}

void draw_score(Prose& prose, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  if (view.rules().solitary()) {
    const game::Progress total{view.seats().front().points, view.boards().front().hits.size(),
                               view.rules().fleet.cells()};
    if (total.shots == 0) return;
    return prose.sentence("Total: {shots}, {hits} on target ({accuracy}%). {afloat}% of the fleet is afloat.",
                          shots_text(prose.language, total.shots), total.hits, total.accuracy(),
                          total.afloat());
  }
  std::vector<std::string> pieces;
  for (const auto& plate : scene.seats) {
    std::vector<std::string> notes;
    if (scene.stage >= hall::Stage::playing) {
      notes.push_back(points_text(prose.language, view.seats()[plate.seat].points));
      if (view.seats()[plate.seat].out) notes.push_back(tr(prose.language, msgid("note on a player", "out")));
    } else if (plate.ready) {
      notes.push_back(tr(prose.language, msgid("note on a player", "ready")));
    }
    if (plate.away && scene.stage != hall::Stage::over)
      notes.push_back(tr(prose.language, msgid("note on a player", "away")));
    std::string piece = view.rules().pace == Pace::rounds ? fmt::format("[{}] ", plate.seat) : "";
    piece += prose.called(plate.name, plate.nick);
    if (plate.seat == view.viewer()) piece = tr(prose.language, "{name} (you)", piece);
    pieces.push_back(notes.empty() ? piece : piece + ": " + join(notes, ", "));
  }
  draw_wrapped(prose, pieces);
}

// Where the fleet is not the duel's, the player's own is the one to begin from.
std::string placing_example(const game::View& view) {
  if (view.rules().plays_like(game::duel)) return "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
  for (const game::Event& event : view.history()) {
    if (const auto* dealt = std::get_if<game::Dealt>(&event)) return game::placing_text(dealt->ships);
  }
  return {};
}

std::string order_example(const game::View& view) {
  const game::CellSet untried = view.rules().grid.cells() - view.target_of(*view.viewer()).fired_at();
  std::vector<std::string> cells(view.shots_due());
  for (int shot = 0; shot < view.shots_due(); ++shot)
    cells[shot] = game::to_text(untried.nth(shot * untried.size() / view.shots_due()));
  return join(cells, " ");
}

void prompt_before_start(Prose& prose, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  const auto own = std::ranges::find(scene.seats, view.viewer(),
                                     [](const auto& plate) { return game::Viewer(plate.seat); });
  if (own == scene.seats.end()) return;
  const auto missing = std::ssize(view.seats()) - std::ssize(scene.seats);
  if (view.rules().opening == Opening::on_order && scene.stage == hall::Stage::open) {
    prose.sentence("{taken} of {seats} seats taken. Type ready to wait for more, or start to begin.",
                   scene.seats.size(), view.seats().size());
  } else if (missing > 0 && scene.stage == hall::Stage::open) {
    std::string text = tr_plural(prose.language, "Waiting for {count} more player.",
                                 "Waiting for {count} more players.", missing);
    if (!scene.code.empty() || scene.seats.size() == 1)
      text += ' ' + tr(prose.language, "To play the computer instead, type bot normal.");
    prose.paragraph(text);
  }
  if (own->ready) {
    if (store::is_slow(scene.clock) && view.rules().opening != Opening::on_order)
      prose.sentence("You can go now: the match starts without you here.");
    return;
  }
  if (view.rules().fleet_can_be_placed) {
    prose.sentence("Type ready to keep this fleet, or place random, or place {ships}.",
                   placing_example(view));
  } else if (scene.stage == hall::Stage::starting) {
    prose.sentence(store::is_slow(scene.clock) || scene.tournament != TournamentId{}
                       ? msgid("Type ready to begin sooner.")
                       : msgid("Type ready now, or you lose your seat."));
  }
}

}  // namespace

std::string points_text(Language language, int points) {
  return tr_plural(language, "{count} point", "{count} points", points);
}

std::string shots_text(Language language, int shots) {
  return tr_plural(language, "{count} shot", "{count} shots", shots);
}

std::string time_text(Language language, Millis time) {
  const auto seconds = std::chrono::ceil<Seconds>(time).count();
  const auto minutes = (seconds + 59) / 60;
  if (seconds <= store::longest_live_clock.count()) return tr(language, "{seconds} s", seconds);
  if (minutes < 24 * 60) return tr(language, "{hours} h {minutes} min", minutes / 60, minutes % 60);
  return tr(language, "{days} d {hours} h", minutes / (24 * 60), minutes / 60 % 24);
}

void draw_scene(Prose& prose, const hall::Scene& scene) {
  draw_boards(prose, scene);
  draw_score(prose, scene);
}

void draw_prompt(Prose& prose, const hall::Scene& scene) {
  if (scene.stage < hall::Stage::playing) return prompt_before_start(prose, scene);
  const game::View& view = *scene.view;
  const std::string time =
      scene.time_left ? time_text(prose.language, *scene.time_left) : tr(prose.language, "no clock");
  const bool playing = view.viewer() && !view.seats()[*view.viewer()].out;

  if (scene.stage == hall::Stage::over) {
    if (!view.viewer()) return;
    if (scene.tournament != TournamentId{}) {
      return prose.sentence(
          "If you have another game, it will come to you. For the table, type tournament show {tournament}.",
          number(scene.tournament));
    }
    if (view.rules().solitary()) return prose.sentence("Type solo to play again.");
    prose.sentence("Type rematch to play again.");
  } else if (view.shots_due() > 1 && view.turn() == view.viewer()) {
    prose.sentence(">>> Your turn ({time}). Type {shots} on one line, such as {cells}.", time,
                   shots_text(prose.language, view.shots_due()), order_example(view));
  } else if (view.turn() && view.turn() == view.viewer()) {
    prose.sentence(">>> Your turn ({time}). Type a cell, such as D4.", time);
  } else if (view.turn()) {
    prose.sentence("It is {name}'s turn ({time}).", scene.name_of(*view.turn()), time);
  } else if (view.round() && scene.aimed) {
    prose.sentence("Round {round} ({time}). Your bomb is aimed at {cell}.", *view.round(), time,
                   game::to_text(*scene.aimed));
  } else if (view.round() && playing) {
    prose.sentence(">>> Round {round} ({time}). Type a cell to bomb, such as B3.", *view.round(), time);
  } else if (view.round()) {
    prose.sentence("Round {round} ({time}).", *view.round(), time);
  } else if (playing) {
    prose.sentence(">>> Type up to three cells, such as A1 J10 B3.");
  }
}

void draw_high_scores(Prose& prose, const std::vector<Record>& rows) {
  prose.table({{msgid("heading", "#"), "rank"},
               {msgid("heading", "name"), "name"},
               {msgid("heading", "shots"), "shots"},
               {msgid("heading", "date"), "at"}},
              rows, msgid("No high scores yet. Type solo to set the first."));
}

}  // namespace naval::protocol
