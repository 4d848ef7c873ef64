// Having many matches at once.
#include <array>

#include "commands.hpp"
#include "drawing.hpp"
#include "events.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

void draw_games(Prose& prose, const Reply& reply) {
  const auto way_in = [](const Record& row) { return "open " + row.text("match"); };
  const auto standing = [&](const Record& row) {
    const bool started = row.text("state") == "playing";
    if (get<bool>(row["due"])) return tr(prose.language, started ? msgid("your move") : msgid("get ready"));
    return tr(prose.language, started ? msgid("their move") : msgid("waiting"));
  };
  const auto time = [&](const Record& row) {
    return row.has("ms") ? time_text(prose.language, Millis(row.integer("ms"))) : "-";
  };
  prose.table({{msgid("heading", "type"), {}, way_in},
               {msgid("heading", "game"), "mode"},
               {msgid("heading", "state"), {}, standing},
               {msgid("heading", "time"), {}, time},
               {msgid("heading", "players"), "players"}},
              reply.rows, msgid("You have no matches. For a move a day, type find duel clock=1d."));
}

Reply on_games(Request& request) {
  return games_reply(request.hall.games.of(*request.asker().player));
}

Reply on_open(Request& request) {
  const MatchId match = request.arguments.match();
  const hall::Whereabouts where = request.hall.attendance.open(request.asker(), match);
  // A program asks for the chat if it wants it.
  const auto chat = request.client.style.load().draw ? request.hall.chat.recall(request.asker(), match, {})
                                                     : std::vector<store::ChatLine>();
  Reply reply = seated(where, [chat](Prose& prose, const Reply&) {
    for (const store::ChatLine& line : std::span(chat).last(std::min<std::size_t>(chat.size(), 3)))
      prose.paragraph(fmt::format("<{}> {}", prose.called(line.name, line.nick), line.text));
  });
  reply.end.add({{"state", to_text(where.stage)}});
  return reply;
}

Reply on_close(Request& request) {
  request.hall.attendance.close(request.asker());
  return ok();
}

Reply on_seen(Request& request) {
  const MatchId match = request.arguments.match();
  if (const hall::Asker asker = request.asker(); asker->unseen_result == match)
    request.hall.services.note_result_seen(asker.player);
  return ok();
}

constexpr auto game_commands = std::to_array<Command>({
    {"games", "", signed_in, on_games, msgid("Lists your matches, first those that wait for you."),
     "jogos mine"},
    {"open", "MATCH", signed_in, on_open, msgid("Goes to one of your matches."), "abrir next"},
    {"close", "", signed_in, on_close, msgid("Steps away from your match, and keeps your seat."), "fechar"},
    {"seen", "MATCH", signed_in, on_seen,
     msgid("Says that you have seen how a match ended, so that your other devices are not told.")},
    // `answer` turns it into the request that it holds.
    {"in", "MATCH REQUEST", signed_in, nullptr,
     msgid("One request about another of your matches, as in: in 7 fire B3")},
});

}  // namespace

Reply games_reply(const std::vector<hall::HeldGame>& games) {
  Reply reply = ok({}, draw_games);
  for (const hall::HeldGame& game : games) {
    reply.rows.push_back({"game",
                          {{"match", game.match},
                           {"mode", game.mode},
                           {"state", to_text(game.stage)},
                           {"seat", game.seat},
                           {"players", game.players},
                           {"due", game.due},
                           {"ms", game.time_left},
                           {"seats", game.seats},
                           {"clock", game.clock.count()},
                           {"code", unless_empty(game.code)}}});
    reply.rows.back().add(custom_fields(game.custom));
  }
  return reply;
}

constinit const Topic games_topic{msgid("topic", "Yours"), game_commands, true};

}  // namespace naval::protocol
