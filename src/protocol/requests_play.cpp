#include <array>
#include <limits>

#include "commands.hpp"
#include "drawing.hpp"
#include "errors.hpp"
#include "events.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

void tell_ignored(Prose& prose, const Reply& reply) {
  const auto ignored = reply.end.integer("ignored");
  if (ignored == 0) return;
  prose.paragraph(
      tr_plural(prose.language, "Ignored, and not counted: {count} (fired at before, or after the end).",
                "Ignored, and not counted: {count} (fired at before, or after the end).", ignored));
}

// The connection's thread goes back to reading, and whoever delivers the shot sends the reply. That spares
// each shot the waking of a thread.
Reply on_fire(Request& request) {
  const auto [cells, round] = take_order(request.arguments);
  hall::MoveDone done = [&client = request.client, addressed = request.session.addressed](
                            const std::exception_ptr& failure, const std::optional<hall::Volley>& volley) {
    client.reply(failure ? refusal(failure, client.style) : fired(volley), addressed);
  };
  if (request.visit || request.session.in_tournament) {
    done = [&hall = request.hall, match = request.session.about(), player = request.session.player_id(),
            line = std::string(request.line), language = request.language,
            done](const auto& failure, const auto& volley) {
      if (failure) {
        const Record error = refusal(failure, {.language = language}).end;
        hall.refused_lines.note(match, player, error.kind, line, error.text("text"));
      }
      done(failure, volley);
    };
  }
  if (request.visit) {
    done = [visit = std::move(request.visit), done](const auto&... outcome) mutable {
      visit.reset();
      done(outcome...);
    };
  }
  request.hall.play.fire(request.session, {cells.data(), cells.size()}, round, std::move(done));
  return {.outcome = Reply::Outcome::later};
}

Reply on_board(Request& request) {
  return board_reply(std::make_shared<const hall::Scene>(request.hall.play.look(request.asker())));
}

Reply on_resign(Request& request) {
  request.hall.play.resign(request.asker());
  return ok();
}

Reply on_say(Request& request) {
  const auto text = request.arguments.rest("TEXT");
  request.hall.chat.say(request.asker(), text);
  return ok();
}

void tell_chat(Prose& prose, const Reply& reply) {
  for (const Record& row : reply.rows) {
    const std::string time = row.text("at");
    prose.paragraph(fmt::format("{} {} <{}> {}", time.substr(0, 10), time.substr(11, 5),
                                prose.called(row.text("name"), row.text("nick")), row.text("text")));
  }
  if (reply.rows.empty()) prose.sentence("You have heard nothing here yet.");
}

Reply on_chat(Request& request) {
  const auto match = request.arguments.empty() ? std::nullopt : std::optional(request.arguments.match());
  const auto code = request.arguments.optional_word();
  Reply reply = ok({{"match", match.value_or(request.session.about())}}, tell_chat);
  for (const auto& [name, nick, text, at] : request.hall.chat.recall(request.asker(), match, code))
    reply.rows.push_back(
        {"said", {{"name", name}, {"nick", unless_empty(nick)}, {"text", text}, {"at", at}}});
  return reply;
}

Reply on_sign(Request& request) {
  // An empty signature is a bad name, which is for the hall to say.
  const auto signature = request.arguments.empty() ? "" : request.arguments.rest("SIGNATURE");
  const auto score = request.hall.records.sign(request.asker(), signature);
  return ok({{"rank", score.rank}, {"name", score.table.at(score.rank - 1).name}, {"shots", score.shots}},
            [score](Prose& prose, const Reply&) { draw_high_scores(prose, high_score_rows(score.table)); });
}

constexpr auto play_commands = std::to_array<Command>({
    {"fire", "CELL [round=N] | fire CELL...", at_a_match, on_fire,
     msgid("Fires at a cell, at up to three in solo, or at all the cells of a salvo. The cells alone will "
           "do: D4"),
     "shoot tiro atirar disparar fogo bomb"},
    {"board", "", at_a_match, on_board, msgid("Shows the board, the score and whose turn it is."),
     "tabuleiro mapa map show status"},
    {"resign", "", at_a_match, on_resign, msgid("Gives up the match."), "desistir surrender forfeit"},
    {"say", "TEXT", at_a_match, on_say, msgid("Talks to the table. What watchers say reaches only watchers."),
     "dizer falar msg"},
    {"chat", "[MATCH [CODE]]", at_a_match, on_chat,
     msgid("Shows what was said at the table while you could hear it."), "conversa"},
    {"sign", "SIGNATURE", at_a_match, on_sign,
     msgid("Puts a guest's name on their high score.\nTo choose the game, or to correct the name: in 7 sign "
           "Ana"),
     "assinar nome name"},
});

}  // namespace

Order take_order(Arguments& arguments) {
  Order order{.round = arguments.integer_option("round", 0, std::numeric_limits<int>::max())};
  arguments.refuse_options();
  const auto typed = arguments.rest("CELL");
  for (auto left = typed; !left.empty();) {
    auto word = take_word(left, " \t,");
    if (word.empty()) word = typed;  // nothing but commas
    const auto cell = game::parse_cell(word);
    if (!cell) {
      throw BadRequest(
          tr(arguments.language(), "'{word}' is not a cell, such as B3. Nothing was fired.", excerpt(word)),
          {}, "bad-cell");
    }
    order.cells.push_back(*cell);
  }
  return order;
}

Reply fired(const std::optional<hall::Volley>& volley) {
  if (!volley) return {{"fire"}};
  const game::Progress& total = volley->progress;
  return {.end = {"fire",
                  {{"hits", volley->hits},
                   {"water", volley->water},
                   {"ignored", volley->ignored},
                   {"total", total.shots},
                   {"total_hits", total.hits},
                   {"accuracy", total.accuracy()},
                   {"afloat", total.afloat()}}},
          .tell = tell_ignored};
}

Reply board_reply(const std::shared_ptr<const hall::Scene>& scene) {
  const game::View& view = *scene->view;
  std::vector<Record> rows;
  for (const auto& plate : scene->seats) {
    const auto& seat = view.seats()[plate.seat];
    rows.push_back({"seat",
                    {{"seat", plate.seat},
                     {"name", plate.name},
                     {"nick", unless_empty(plate.nick)},
                     {"points", seat.points},
                     {"state", seat.out ? "out" : "in"}}});
  }
  for (const game::Board& board : view.boards()) {
    for (int row = 0; row < view.rules().grid.rows; ++row) {
      rows.push_back({"row",
                      {{"board", board.owner ? std::to_string(*board.owner) : "sea"},
                       {"label", std::string(1, static_cast<char>('A' + row))},
                       {"cells", view.row_marks(board, row)}}});
    }
  }
  const auto draw = [scene](Prose& prose, const Reply&) {
    draw_scene(prose, *scene);
    draw_prompt(prose, *scene);
  };
  Reply reply = ok({{"match", scene->match},
                    {"mode", view.rules().name},
                    {"state", to_text(scene->stage)},
                    {"seats", std::ssize(view.seats())},
                    {"turn", view.turn()},
                    {"shots_due", view.turn() ? view.shots_due() : Value()},
                    {"round", view.round()},
                    {"ms", scene->time_left},
                    {"seat", view.viewer()},
                    {"code", unless_empty(scene->code)},
                    {"clock", scene->clock.count()},
                    {"host", scene->host ? true : Value()},
                    {"private", scene->is_private ? true : Value()},
                    {"rematch", unless_empty(scene->rematch_of)},
                    {"tournament", unless_empty(scene->tournament)},
                    {"aimed", scene->aimed ? game::to_text(*scene->aimed) : Value()}},
                   draw, std::move(rows));
  reply.end.add(rules_fields(view.rules(), static_cast<int>(view.seats().size())));
  return reply;
}

constinit const Topic play_topic{msgid("topic", "Playing"), play_commands, true};

}  // namespace naval::protocol
