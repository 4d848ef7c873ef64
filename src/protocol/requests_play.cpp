#include <array>
#include <boost/container/small_vector.hpp>
#include <limits>

#include "commands.hpp"
#include "drawing.hpp"
#include "errors.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "wire.hpp"

namespace naval::protocol {
namespace {

using Order = boost::container::small_vector<game::Cell, game::most_cells_in_an_order>;

Order take_cells(Request& request) {
  const auto typed = request.arguments.rest("CELL");
  Order cells;
  for (auto left = typed; !left.empty();) {
    auto word = take_word(left, " \t,");
    if (word.empty()) word = typed;  // nothing but commas
    const auto cell = game::parse_cell(word);
    if (!cell) {
      throw BadRequest(phrase(request.lines.language(), "'{}' is not a cell, such as B3. Nothing was fired.",
                              "'{}' não é uma casa, como B3. Nada foi disparado.", excerpt(word)),
                       word.find('=') == std::string_view::npos ? "bad-cell" : "bad-request");
    }
    cells.push_back(*cell);
  }
  return cells;
}

void write_volley(Lines& lines, const hall::Volley& volley) {
  const game::Progress& total = volley.progress;
  if (volley.ignored > 0) {
    lines.say("Ignored, and not counted: {} (fired at before, or after the end).",
              "Casas ignoradas, que não contam: {} (repetidas, ou depois do fim).", volley.ignored);
  }
  lines.ok("fire")
      .add("hits", volley.hits)
      .add("water", volley.water)
      .add("ignored", volley.ignored)
      .add("total", total.shots)
      .add("total_hits", total.hits)
      .add("accuracy", total.accuracy())
      .add("afloat", total.afloat());
}

// The connection's thread goes back to reading, and the store's writer sends the reply once the shot is
// on disk. That spares each shot the waking of a thread.
void on_fire(Request& request) {
  const auto round = request.arguments.integer_option("round", 0, std::numeric_limits<int>::max());
  const auto cells = take_cells(request);
  request.hall.play.fire(
      request.session, {cells.data(), cells.size()}, round,
      [&link = request.link](const std::exception_ptr& failure, const std::optional<hall::Volley>& volley) {
        Lines lines(link.style());
        if (failure) {
          write_error(lines, failure, {});
        } else if (volley) {
          write_volley(lines, *volley);
        } else {
          lines.ok("fire");
        }
        link.reply(lines);
      });
  request.replied = true;
}

void write_board(Request& request, const hall::Scene& scene) {
  const game::View& view = *scene.view;
  Lines& lines = request.lines;
  for (const auto& plate : scene.seats) {
    const auto& seat = view.seats()[plate.seat];
    lines.row("seat")
        .add("seat", plate.seat)
        .add("name", plate.name)
        .add("points", seat.points)
        .add("state", seat.out ? "out" : "in");
  }
  for (const game::Board& board : view.boards()) {
    for (int row = 0; row < view.rules().grid.rows; ++row) {
      lines.row("row")
          .add("board", board.owner ? std::to_string(*board.owner) : "sea")
          .add("label", std::string(1, static_cast<char>('A' + row)))
          .add("cells", view.row_marks(board, row));
    }
  }
  if (lines.drawing()) {
    draw_scene(lines, scene);
    draw_prompt(lines, scene);
  }
  auto fields = request.ok()
                    .add("match", scene.match)
                    .add("mode", view.rules().name)
                    .add("state", to_text(scene.stage));
  fields.add("seats", view.seats().size()).add("turn", view.turn()).add("round", view.round());
  if (scene.time_left) fields.add("ms", scene.time_left->count());
  fields.add("seat", view.viewer()).add_unless_empty("code", scene.code);
  if (scene.aimed) fields.add("aimed", game::to_text(*scene.aimed));
}

void on_board(Request& request) {
  request.hall.lobby.show(*request.act(), [&](const hall::Scene& scene) {
    write_board(request, scene);
    request.reply_now();
  });
}

void on_resign(Request& request) {
  request.hall.play.resign(request.act());
  request.ok();
}

void on_say(Request& request) {
  const auto text = request.arguments.rest("TEXT");
  request.hall.play.say(request.act(), text);
  request.ok();
}

void on_sign(Request& request) {
  // An empty signature is a bad name, which is for the hall to say.
  const auto signature = request.arguments.empty() ? "" : request.arguments.rest("SIGNATURE");
  const auto score = request.hall.records.sign(request.act(), signature);
  draw_high_scores(request.lines, score.table);
  request.ok()
      .add("rank", score.rank)
      .add("name", score.table.at(score.rank - 1).name)
      .add("shots", score.shots);
}

constexpr auto play_commands = std::to_array<Command>({
    {"fire",
     "fire CELL [round=N] | fire CELL [CELL [CELL]]",
     Command::Rights::signed_in,
     {"Fires at a cell, or at up to three in solo. The cell alone will do: D4",
      "Atira numa casa, ou em até três em solo. Basta digitar a casa: D4"},
     on_fire,
     "shoot tiro atirar disparar fogo bomb"},
    {"board",
     "board",
     Command::Rights::signed_in,
     {"Shows the board, the score and whose turn it is.", "Mostra o tabuleiro, os pontos e de quem é a vez."},
     on_board,
     "tabuleiro mapa map show status"},
    {"resign",
     "resign",
     Command::Rights::signed_in,
     {"Gives up the match.", "Desiste da partida."},
     on_resign,
     "desistir surrender forfeit"},
    {"say",
     "say TEXT",
     Command::Rights::signed_in,
     {"Talks to the table. What watchers say reaches only watchers.",
      "Fala com a mesa. O que dizem os espectadores só chega aos espectadores."},
     on_say,
     "chat dizer falar msg"},
    {"sign",
     "sign SIGNATURE",
     Command::Rights::signed_in,
     {"Puts a guest's name on their high score.", "Põe o seu nome no recorde que fez sem ter conta."},
     on_sign,
     "assinar nome name"},
});

}  // namespace

constinit const Topic play_topic{{"Playing", "Jogo"}, play_commands, true};

}  // namespace naval::protocol
