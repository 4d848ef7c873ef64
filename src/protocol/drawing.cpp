#include "drawing.hpp"

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/progress.hpp"

namespace naval::protocol {
namespace {

using Pace = game::Rules::Pace;
using Opening = game::Rules::Opening;

// Once the match is over, what was never found is drawn too.
char drawn_mark(const game::View& view, const game::Board& board, game::Cell cell) {
  const char known = board.mark(cell);
  if (known != '.' || !view.over()) return known;
  const game::Layout& layout = view.over()->layout;
  for (game::Seat seat = 0; seat < std::ssize(layout.fleets); ++seat) {
    if (board.owner.value_or(seat) == seat && game::cells_of(layout.fleets[seat]).contains(cell)) return 'o';
  }
  return layout.bombs.contains(cell) ? '@' : known;
}

std::vector<std::string> board_lines(const game::View& view, const game::Board& board) {
  const game::Grid grid = view.rules().grid;
  std::vector<std::string> lines{" "};
  for (int col = 1; col <= grid.cols; ++col) lines.front() += fmt::format("{:3}", col);
  for (int row = 0; row < grid.rows; ++row) {
    std::string& line = lines.emplace_back(1, static_cast<char>('A' + row));
    for (int col = 0; col < grid.cols; ++col)
      line += fmt::format("  {}", drawn_mark(view, board, {row, col}));
  }
  return lines;
}

void draw_wrapped(Lines& lines, const std::vector<std::string>& pieces) {
  std::string line;
  for (const std::string& piece : pieces) {
    if (!line.empty() && display_width(line + piece) > Lines::widest_line)
      lines.prose(std::exchange(line, {}));
    line += piece + "   ";
  }
  if (!line.empty()) lines.prose(line);
}

void draw_legend(Lines& lines, const game::View& view, std::string_view marks_drawn) {
  struct Meaning {
    std::string_view marks;
    Phrase text;
  };
  static constexpr std::array<Meaning, 10> meanings{{
      {".", {". unknown", ". desconhecido"}},
      {"~", {"~ water", "~ água"}},
      {"x", {"x hit", "x acerto"}},
      {"#", {"# sunk", "# afundado"}},
      {"*", {"* bomb", "* bomba"}},
      {"0123456789", {"0-9 the player you hit", "0-9 jogador atingido"}},
      {"+", {"+ your ship", "+ seu navio"}},
      {"-", {"- your ship, hit", "- seu navio, atingido"}},
      {"o", {"o ship never found", "o navio não encontrado"}},
      {"@", {"@ bomb never found", "@ bomba não encontrada"}},
  }};
  const bool in_rounds = view.rules().pace == Pace::rounds;
  const std::string marks = std::string(marks_drawn) + (in_rounds ? ".~0" : ".~x");
  std::vector<std::string> pieces;
  for (const Meaning& meaning : meanings) {
    if (marks.find_first_of(meaning.marks) != std::string::npos)
      pieces.push_back(lines.in_language(meaning.text));
  }
  draw_wrapped(lines, pieces);
}

void draw_boards(Lines& lines, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  std::vector<const game::Board*> boards;
  for (const game::Board& board : view.boards()) {
    const bool own = board.owner && board.owner == view.viewer();
    if (own || !board.owner || scene.stage >= hall::Stage::playing)
      boards.insert(own ? boards.begin() : boards.end(), &board);
  }
  const int width = 3 * view.rules().grid.cols + 7;
  std::string titles;
  std::string marks;
  std::vector<std::string> rows(view.rules().grid.rows + 1);
  for (const game::Board* board : boards) {
    if (board->owner) {
      const std::string title =
          board->owner == view.viewer()
              ? lines.in_language({"Your fleet", "Sua frota"})
              : phrase(lines.language(), "{}'s fleet", "Frota de {}", scene.name_of(*board->owner));
      titles += padded("   " + title, width);
    }
    std::size_t row = 0;
    for (const std::string& line : board_lines(view, *board)) rows[row++] += padded(line, width);
    for (const game::Cell cell : view.rules().grid.cells()) marks += drawn_mark(view, *board, cell);
  }
  if (boards.empty()) return;
  lines.prose("");
  if (!titles.empty()) lines.prose(titles);
  for (const std::string& row : rows) lines.prose(row);
  draw_legend(lines, view, marks);
}

void draw_score(Lines& lines, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  if (view.rules().solitary()) {
    const game::Progress total{view.seats().front().points, view.boards().front().hits.size()};
    if (total.shots == 0) return;
    return lines.say("Total: {}, {} on target ({}%). {}% of the fleet is afloat.",
                     "Total: {}, certos: {} ({}%). Falta afundar {}% da frota.",
                     shots_text(lines.language(), total.shots), total.hits, total.accuracy(), total.afloat());
  }
  std::vector<std::string> pieces;
  for (const auto& plate : scene.seats) {
    std::vector<std::string> notes;
    if (scene.stage >= hall::Stage::playing) {
      notes.push_back(points_text(lines.language(), view.seats()[plate.seat].points));
      if (view.seats()[plate.seat].out) notes.push_back(lines.in_language({"out", "fora"}));
    } else if (plate.ready) {
      notes.push_back(lines.in_language({"ready", "a postos"}));
    }
    if (plate.away && scene.stage != hall::Stage::over)
      notes.push_back(lines.in_language({"away", "ausente"}));
    std::string piece = view.rules().pace == Pace::rounds ? fmt::format("[{}] ", plate.seat) : "";
    piece += plate.name;
    if (plate.seat == view.viewer()) piece += lines.in_language({" (you)", " (você)"});
    pieces.push_back(notes.empty() ? piece : piece + ": " + join(notes, ", "));
  }
  draw_wrapped(lines, pieces);
}

void prompt_before_start(Lines& lines, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  const auto own = std::ranges::find(scene.seats, view.viewer(),
                                     [](const auto& plate) { return game::Viewer(plate.seat); });
  if (own == scene.seats.end()) return;
  const auto missing = std::ssize(view.seats()) - std::ssize(scene.seats);
  if (view.rules().opening == Opening::on_order && scene.stage == hall::Stage::open) {
    lines.say("{} of {} seats taken. Type ready to wait for more, or start to begin.",
              "{} de {} lugares ocupados. Digite ready para esperar por mais gente, ou start para começar.",
              scene.seats.size(), view.seats().size());
  } else if (missing > 0 && scene.stage == hall::Stage::open) {
    const std::string others =
        counted(lines.language(), missing, {"more player", "jogador"}, {"more players", "jogadores"});
    if (scene.code.empty() && scene.seats.size() > 1) {
      lines.say("Waiting for {}.", "À espera de {}.", others);
    } else {
      lines.say("Waiting for {}. To play the computer instead, type bot normal.",
                "À espera de {}. Para jogar contra o computador, digite bot normal.", others);
    }
  }
  if (own->ready) return;
  if (view.rules().fleet_can_be_placed) {
    lines.say(
        "Type ready to keep this fleet, or place random, or place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2.",
        "Digite ready para ficar com esta frota, ou place random, ou place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2.");
  } else if (scene.stage == hall::Stage::starting) {
    lines.say("Type ready now, or you lose your seat.", "Digite ready já, ou perde o lugar.");
  }
}

}  // namespace

std::string counted(Language language, std::int64_t count, Phrase one, Phrase several) {
  return fmt::format("{} {}", count, (count == 1 ? one : several).in(language));
}

std::string points_text(Language language, int points) {
  return counted(language, points, {"point", "ponto"}, {"points", "pontos"});
}

std::string shots_text(Language language, int shots) {
  return counted(language, shots, {"shot", "tiro"}, {"shots", "tiros"});
}

void draw_scene(Lines& lines, const hall::Scene& scene) {
  draw_boards(lines, scene);
  draw_score(lines, scene);
}

void draw_prompt(Lines& lines, const hall::Scene& scene) {
  if (scene.stage < hall::Stage::playing) return prompt_before_start(lines, scene);
  const game::View& view = *scene.view;
  const auto seconds = std::chrono::ceil<Seconds>(scene.time_left.value_or(Millis(0))).count();
  const bool playing = view.viewer() && !view.seats()[*view.viewer()].out;

  if (scene.stage == hall::Stage::over) {
    if (!view.viewer()) return;
    if (view.rules().solitary())
      return lines.say("Type solo to play again.", "Digite solo para jogar outra vez.");
    lines.say("Type rematch to play again.", "Digite rematch para jogar outra vez.");
  } else if (view.turn() && view.turn() == view.viewer()) {
    lines.say(">>> Your turn ({} s). Type a cell, such as D4.",
              ">>> É a sua vez ({} s). Digite uma casa, como D4.", seconds);
  } else if (view.turn()) {
    lines.say("It is {}'s turn ({} s).", "É a vez de {} ({} s).", scene.name_of(*view.turn()), seconds);
  } else if (view.round() && scene.aimed) {
    lines.say("Round {} ({} s). Your bomb is aimed at {}.",
              "Rodada {} ({} s). A sua bomba está apontada para {}.", *view.round(), seconds,
              game::to_text(*scene.aimed));
  } else if (view.round() && playing) {
    lines.say(">>> Round {} ({} s). Type a cell to bomb, such as B3.",
              ">>> Rodada {} ({} s). Digite uma casa para bombardear, como B3.", *view.round(), seconds);
  } else if (view.round()) {
    lines.say("Round {} ({} s).", "Rodada {} ({} s).", *view.round(), seconds);
  } else if (playing) {
    lines.say(">>> Type up to three cells, such as A1 J10 B3.", ">>> Digite até três casas, como A1 J10 B3.");
  }
}

void draw_high_scores(Lines& lines, const std::vector<store::HighScore>& table) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(table.size());
  for (const auto& score : table) {
    rows.push_back({std::to_string(score.rank), score.name, std::to_string(score.shots),
                    iso_time(score.at).substr(0, 10)});
  }
  lines.table({{"#", "#"}, {"name", "nome"}, {"shots", "tiros"}, {"date", "data"}}, std::move(rows),
              {"No high scores yet. Type solo to set the first.",
               "Ainda não há recordes. Digite solo para fazer o primeiro."});
}

}  // namespace naval::protocol
