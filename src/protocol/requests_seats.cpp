#include <array>

#include "commands.hpp"
#include "events.hpp"
#include "modes.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

const game::Rules& take_shared_mode(Request& request) {
  const game::Rules& mode = request.arguments.mode();
  if (!mode.solitary()) return mode;
  throw BadRequest(tr(request.language, "That game is for one: just type {mode}.", mode.name),
                   tr(request.language, "That game is for one."));
}

int take_seats(Request& request, const game::Rules& mode) {
  if (request.arguments.empty()) return mode.usual_seats();
  return static_cast<int>(request.arguments.integer("SEATS", mode.fewest_seats, mode.most_seats));
}

game::NamedShip named_ship(std::string_view word, Language language) {
  if (auto ship = game::parse_named_ship(word)) return std::move(*ship);
  throw BadRequest(
      tr(language, "The ship '{ship}' is not two ends, as in A1-A3, nor its cells, as in B1+A2+B3.",
         excerpt(word)),
      {}, "bad-fleet");
}

Reply on_solo(Request& request) {
  const auto where = request.hall.seating.play_alone(request.asker(), game::solo);
  Reply reply = ok({{"match", where.match}, {"resumed", where.resumed ? true : Value()}});
  reply.end.add(rules_fields(where.rules, where.seats));
  return reply;
}

// A slow seat does not become the current one beside a live match.
Reply seated_at(const Request& request, const hall::Whereabouts& where, bool to_share = false) {
  const bool elsewhere = request.session.current() != where.match;
  return seated(where, [elsewhere, to_share](Prose& prose, const Reply& reply) {
    const std::string match = reply.end.text("match");
    if (to_share)
      prose.sentence("Others get in by typing: join {match} {code}", match, reply.end.text("code"));
    if (elsewhere)
      prose.sentence("Your live match goes on. For this one, begin a request with in {match}.", match);
  });
}

Reply on_find(Request& request) {
  const auto clock = request.arguments.duration_option("clock", Seconds(1), hall::longest_clock);
  if (clock && clock != hall::public_slow_clock) {
    throw BadRequest(
        tr(request.language, "A public match has the usual clock, or clock=1d. For another, use create."),
        tr(request.language, "A public match has the usual clock, or a day for each move."));
  }
  const game::Rules& mode = take_shared_mode(request);
  refuse_custom(request, mode);
  // Such a match starts with whoever is there, so all wait at tables of one size.
  const int seats =
      mode.opening == game::Rules::Opening::on_order ? mode.usual_seats() : take_seats(request, mode);
  hall::Matchmaker& matchmaker = request.hall.matchmaker;
  return seated_at(request, clock ? matchmaker.find_slow(request.asker(), mode, seats)
                                  : matchmaker.find(request.asker(), mode, seats));
}

hall::Rooms::Wish take_wish(Request& request, bool for_two = false) {
  hall::Rooms::Wish wish;
  wish.clock = request.arguments.duration_option(
      "clock", Seconds(request.hall.services.settings.offline ? 0 : 1), hall::longest_clock);
  if (const auto pause = request.arguments.integer_option("pause", 0, hall::longest_bot_pause.count()))
    wish.bot_pause = Millis(*pause);
  const game::RuleOptions options = take_rule_options(request.arguments);
  const game::Rules& mode = take_shared_mode(request);
  refuse_stray_rules(request.arguments, mode);
  wish.seats = for_two && request.arguments.empty() ? 2 : take_seats(request, mode);
  wish.rules = rules_for(request, mode, options);
  return wish;
}

Reply on_create(Request& request) {
  const hall::Rooms::Wish wish = take_wish(request);
  return seated_at(request, request.hall.seating.create(request.asker(), wish), true);
}

Reply on_challenge(Request& request) {
  const std::string name(request.arguments.word("NAME"));
  const hall::Rooms::Wish wish = take_wish(request, true);
  return seated_at(request, request.hall.invitations.challenge(request.asker(), name, wish));
}

Reply on_join(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  return seated_at(request, request.hall.seating.join(request.asker(), match, code));
}

Reply on_invite(Request& request) {
  const auto name = request.arguments.word("NAME");
  request.hall.invitations.invite(request.asker(), name);
  return ok();
}

Reply on_decline(Request& request) {
  const MatchId match = request.arguments.match();
  request.hall.invitations.decline(request.asker(), match);
  return ok();
}

Reply on_bot(Request& request) {
  const auto name = request.arguments.word("easy / normal / hard");
  const auto level = bot::parse_level(name);
  if (!level) throw BadRequest(tr(request.language, "There is no level '{word}'.", excerpt(name)));
  const auto where = request.hall.seating.add_bot(request.asker(), *level);
  return ok({{"seat", where.seat}, {"match", where.match}, {"code", where.code}});
}

Reply on_place(Request& request) {
  const auto ships = take_ships(request.arguments);
  request.hall.seating.place(request.asker(), ships);
  return ok();
}

Reply on_ready(Request& request) {
  request.hall.seating.ready(request.asker());
  return ok();
}

Reply on_start(Request& request) {
  request.hall.seating.start(request.asker());
  return ok();
}

Reply on_unseat(Request& request) {
  const auto seat = static_cast<game::Seat>(request.arguments.integer("SEAT", 0, game::most_seats - 1));
  request.hall.seating.unseat(request.asker(), seat);
  return ok();
}

Reply on_change(Request& request) {
  const auto seats = request.arguments.integer_option("seats", 1, game::most_seats);
  const auto clock = request.arguments.duration_option("clock", Seconds(1), hall::longest_clock);
  request.arguments.finish();
  if (!seats && !clock) throw BadRequest(tr(request.language, "Say what is to change."));
  return seated(request.hall.seating.set_terms(request.asker(), seats, clock));
}

Reply on_leave(Request& request) {
  request.hall.attendance.leave(request.asker());
  return ok();
}

void draw_matches(Prose& prose, const Reply& reply) {
  const auto way_in = [](const Record& row) {
    return (row.text("join") == "yes" ? "join " : "watch ") + row.text("match");
  };
  const auto seats = [](const Record& row) {
    return fmt::format("{}/{}", get<Texts>(row["players"]).size(), row.integer("seats"));
  };
  // Translators: a verb. The column says what to type.
  const Msgid type = msgid("heading", "type");
  prose.table({{type, {}, way_in},
               {msgid("heading", "game"), "mode"},
               {msgid("heading", "seats"), {}, seats},
               {msgid("heading", "players"), "players"}},
              reply.rows, msgid("No matches just now. Type find duel to open one."));
}

Reply on_matches(Request& request) {
  const store::Page page = request.arguments.page();
  const std::string_view mode = request.arguments.empty() ? "" : request.arguments.mode().name;
  request.arguments.finish();
  const hall::PlayerPtr asker = request.session.player;
  const hall::Directory& directory = request.hall.services.directory;
  const auto invitations = asker ? request.hall.rooms.inviting(asker->id) : std::vector<MatchId>();
  std::vector<Record> rows;
  // A block by one of those seated must not show.
  const auto blocked = [&](const hall::Occupant& one) {
    return asker && one.player && asker->blocks(one.player->id);
  };
  const auto unlike = [&](const hall::Occupant& one) {
    return asker && one.player && !of_a_kind(*one.player, *asker);
  };
  for (const auto& listed :
       asker ? directory.list(*asker, mode, page) : directory.list_with({}, mode, page)) {
    rows.push_back({"match",
                    {{"match", listed.match},
                     {"mode", listed.mode},
                     {"state", to_text(listed.stage)},
                     {"seats", listed.seats},
                     {"players", texts_of(listed.occupants, std::mem_fn(&hall::Occupant::name))}}});
    rows.back().add(custom_fields(listed.custom));
    if (!listed.takes_newcomers) continue;
    const bool let_in = listed.is_public ? std::ranges::none_of(listed.occupants, unlike)
                                         : std::ranges::count(invitations, listed.match) > 0;
    rows.back().add({{"private", listed.is_public ? Value() : true},
                     {"join", let_in && std::ranges::none_of(listed.occupants, blocked)}});
  }
  return ok({}, draw_matches, std::move(rows));
}

Reply on_watch(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  const auto where = request.hall.attendance.watch(request.asker(), match, code);
  Reply reply = ok({{"match", match},
                    {"mode", where.rules.name},
                    {"state", to_text(where.stage)},
                    {"seats", where.seats},
                    {"clock", where.clock.count()},
                    {"code", unless_empty(where.code)}});
  reply.end.add(rules_fields(where.rules, where.seats));
  return reply;
}

Reply on_rematch(Request& request) {
  return seated_at(request, request.hall.matchmaker.rematch(request.asker()));
}

constexpr auto seat_commands = std::to_array<Command>({
    {"modes", "[MODE]", anyone, on_modes,
     msgid("Lists the games, or tells the rules of one.\nmodes custom takes the options of help custom, and "
           "checks them."),
     "modos"},
    {"solo", "", signed_in, on_solo, msgid("Starts a game for one, or takes up your unfinished one.")},
    {"find", "MODE [SEATS] [clock=1d]", signed_in, on_find,
     msgid("Takes a seat in a public match of that game. modes lists the games.\nWith clock=1d it is slow: a "
           "day for each move."),
     "procurar buscar search"},
    {"create", "MODE [SEATS] [clock=TIME] [pause=MS]", signed_in, on_create,
     msgid("Opens a private match, and gives you its code.\nclock is the time for a move, such as 90s, 10m, "
           "12h or 3d, up to 14d. Over an hour the match is slow: nobody has to be there, and you may have "
           "many.\npause is that of computer players (0 to 5000)."),
     "criar new host"},
    {"join", "MATCH [CODE]", signed_in, on_join,
     msgid("Takes a seat in a match. A private one needs an invitation or its code."),
     "juntar accept aceitar"},
    {"invite", "NAME", at_a_match, on_invite, msgid("Invites a friend to your open match."), "convidar"},
    {"challenge", "NAME MODE [SEATS] [clock=TIME]", signed_in, on_challenge,
     msgid("Opens a private match as create does, and invites a friend, or a program that takes challenges."),
     "desafiar desafio retar"},
    {"decline", "MATCH", signed_in, on_decline, msgid("Turns down an invitation."), "recusar"},
    {"bot", "easy|normal|hard", at_a_match, on_bot,
     msgid("Seats a computer player. That makes a public match private."), "computer computador ai"},
    {"place", "SHIP... | place random", at_a_match, on_place,
     msgid("In a duel of any rules, until you are ready: places your whole fleet. A ship is its two ends, "
           "one cell, or all its cells, as in A1-A5, C3 and B1+A2+B3.\nFor example: place A1-A5 C1-C4 E1-E3 "
           "G1-G3 I1-I2"),
     "colocar posicionar"},
    {"ready", "", at_a_match, on_ready, msgid("In a duel or melee: says that you are ready."),
     "pronto pronta"},
    {"start", "", at_a_match, on_start,
     msgid("Starts a melee with those who are there, or against the computer if you are alone."),
     "inicio iniciar comecar begin go"},
    {"unseat", "SEAT", at_a_match, on_unseat,
     msgid("Before the start of a private match that you made: frees a seat. Seats count from 0."),
     "kick expulsar"},
    {"change", "[seats=N] [clock=TIME]", at_a_match, on_change,
     msgid("Before the start of a private match that you made: changes its number of seats, or its clock."),
     "mudar alterar options"},
    {"leave", "", at_a_match, on_leave,
     msgid("Gives up your seat before the start, stops watching, or sets a solo or a slow match aside."),
     "deixar cancel cancelar"},
    {"matches", "[MODE] [limit=N] [offset=N]", anyone, on_matches,
     msgid("Lists the public matches, and those of your friends."), "partidas list"},
    {"watch", "MATCH [CODE]", signed_in, on_watch,
     msgid("Follows a match. A private one needs its code, or a friend in it."), "assistir ver spectate"},
    {"rematch", "", signed_in, on_rematch,
     msgid("After a match: opens another like it and invites the others, or joins theirs."),
     "revanche desforra again"},
});

}  // namespace

std::vector<game::NamedShip> take_ships(Arguments& arguments) {
  arguments.refuse_options();
  const auto text = arguments.rest("SHIP");
  std::vector<game::NamedShip> ships;
  if (lower(text) != "random") {
    for (const auto word : split(text, " \t,")) ships.push_back(named_ship(word, arguments.language()));
    if (ships.empty()) ships.push_back(named_ship(text, arguments.language()));
  }
  return ships;
}

constinit const Topic seats_topic{msgid("topic", "Matches"), seat_commands, true};

}  // namespace naval::protocol
