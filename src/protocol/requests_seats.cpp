#include <array>

#include "commands.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "wire.hpp"

namespace naval::protocol {
namespace {

void reply_with_seat(Request& request, const hall::Ticket& ticket) {
  request.ok()
      .add("match", ticket.match)
      .add("mode", ticket.mode->name)
      .add("seats", ticket.seats)
      .add("seat", ticket.seat)
      .add_unless_empty("code", ticket.code);
}

const game::Rules& take_shared_mode(Request& request) {
  const game::Rules& mode = request.arguments.mode();
  if (!mode.solitary()) return mode;
  throw BadRequest(phrase(request.lines.language(), "That game is for one: just type {}.",
                          "Esse jogo é para uma pessoa: digite apenas {}.", mode.name));
}

int take_seats(Request& request, const game::Rules& mode) {
  if (request.arguments.empty()) return mode.usual_seats();
  return static_cast<int>(request.arguments.integer("SEATS", mode.fewest_seats, mode.most_seats));
}

game::ShipEnds ship_ends(std::string_view word, Language language) {
  const auto dash = word.find('-');
  const auto from = game::parse_cell(word.substr(0, dash));
  const auto to = dash == std::string_view::npos ? from : game::parse_cell(word.substr(dash + 1));
  if (from && to) return {*from, *to};
  throw BadRequest(phrase(language, "The ship '{}' is not two cells with a dash between them.",
                          "Indique o navio '{}' com duas casas unidas por um hífen.", excerpt(word)),
                   "bad-fleet");
}

void on_solo(Request& request) {
  const auto ticket = request.hall.lobby.solo(request.act());
  auto fields = request.ok().add("match", ticket.match);
  if (ticket.resumed) fields.flag("resumed", true);
}

void on_find(Request& request) {
  const game::Rules& mode = take_shared_mode(request);
  // Such a match starts with whoever is there, so all wait at tables of one size.
  const int seats =
      mode.opening == game::Rules::Opening::on_order ? mode.usual_seats() : take_seats(request, mode);
  reply_with_seat(request, request.hall.lobby.find(request.act(), mode, seats));
}

void on_create(Request& request) {
  hall::Lobby::Wish wish;
  if (const auto clock = request.arguments.integer_option("clock", 1, hall::longest_clock.count()))
    wish.clock = Seconds(*clock);
  if (const auto pause = request.arguments.integer_option("pause", 0, hall::longest_bot_pause.count()))
    wish.bot_pause = Millis(*pause);
  wish.mode = &take_shared_mode(request);
  wish.seats = take_seats(request, *wish.mode);
  const auto ticket = request.hall.lobby.create(request.act(), wish);
  request.lines.say("Others get in by typing: join {} {}", "Os outros entram digitando: join {} {}",
                    number(ticket.match), ticket.code);
  reply_with_seat(request, ticket);
}

void on_join(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  reply_with_seat(request, request.hall.lobby.join(request.act(), match, code));
}

void on_invite(Request& request) {
  const auto name = request.arguments.word("NAME");
  request.hall.lobby.invite(request.act(), name);
  request.ok();
}

void on_decline(Request& request) {
  const MatchId match = request.arguments.match();
  request.hall.lobby.decline(request.act(), match);
  request.ok();
}

void on_bot(Request& request) {
  const auto name = request.arguments.word("easy / normal / hard");
  const auto level = bot::parse_level(name);
  if (!level)
    throw BadRequest(phrase(request.lines.language(), "There is no level '{}'.", "O nível '{}' não existe.",
                            excerpt(name)));
  const auto ticket = request.hall.lobby.add_bot(request.act(), *level);
  request.ok().add("seat", ticket.seat).add("match", ticket.match).add("code", ticket.code);
}

void on_place(Request& request) {
  const auto text = request.arguments.rest("SHIP");
  std::vector<game::ShipEnds> ships;
  if (lower(text) != "random") {
    for (const auto word : split(text, " \t,")) ships.push_back(ship_ends(word, request.lines.language()));
    if (ships.empty()) ships.push_back(ship_ends(text, request.lines.language()));
  }
  request.hall.lobby.place(request.act(), ships);
  request.ok();
}

void on_ready(Request& request) {
  request.hall.lobby.ready(request.act());
  request.ok();
}

void on_start(Request& request) {
  request.hall.lobby.start(request.act());
  request.ok();
}

void on_leave(Request& request) {
  request.hall.lobby.leave(request.act());
  request.ok();
}

void on_matches(Request& request) {
  const store::Page page = request.arguments.page();
  const game::Rules* mode = request.arguments.empty() ? nullptr : &request.arguments.mode();
  std::vector<std::vector<std::string>> table;
  for (const auto& listed : request.hall.lobby.list(*request.act(), mode, page)) {
    request.lines.row("match")
        .add("match", listed.match)
        .add("mode", listed.mode->name)
        .add("state", to_text(listed.stage))
        .add("seats", listed.seats)
        .add("players", join(listed.players));
    table.push_back({fmt::format("{} {}", listed.joinable ? "join" : "watch", number(listed.match)),
                     std::string(listed.mode->name),
                     fmt::format("{}/{}", listed.players.size(), listed.seats), join(listed.players, ", ")});
  }
  request.lines.table({{"type", "digite"}, {"game", "jogo"}, {"seats", "lugares"}, {"players", "jogadores"}},
                      std::move(table),
                      {"No matches just now. Type find duel to open one.",
                       "Não há partidas neste momento. Digite find duel para abrir uma."});
  request.ok();
}

void on_watch(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  const auto ticket = request.hall.lobby.watch(request.act(), match, code);
  request.ok()
      .add("match", match)
      .add("mode", ticket.mode->name)
      .add("state", to_text(ticket.stage))
      .add("seats", ticket.seats)
      .add_unless_empty("code", ticket.code);
}

void on_rematch(Request& request) {
  reply_with_seat(request, request.hall.lobby.rematch(request.act()));
}

constexpr auto seat_commands = std::to_array<Command>({
    {"solo",
     "solo",
     Command::Rights::signed_in,
     {"Starts a game for one, or takes up your unfinished one.",
      "Começa um jogo individual, ou retoma o que não terminou."},
     on_solo},
    {"find",
     "find MODE [SEATS]",
     Command::Rights::signed_in,
     {"Takes a seat in a public duel, minefield (2 to 4 seats) or melee.",
      "Ocupa um lugar numa partida pública de duel, minefield (2 a 4 lugares) ou melee."},
     on_find,
     "procurar buscar search"},
    {"create",
     "create MODE [SEATS] [clock=SECONDS] [pause=MS]",
     Command::Rights::signed_in,
     {"Opens a private match, and gives you its code.\nclock is the time for a shot (1 to 3600), and pause "
      "that of computer players (0 to 5000).",
      "Abre uma partida privada e mostra o seu código.\nclock é o tempo para cada tiro (1 a 3600), e pause a "
      "pausa do computador (0 a 5000)."},
     on_create,
     "criar new host"},
    {"join",
     "join MATCH [CODE]",
     Command::Rights::signed_in,
     {"Takes a seat in a match. A private one needs an invitation or its code.",
      "Ocupa um lugar numa partida. Se for privada, é preciso um convite ou o código."},
     on_join,
     "juntar accept aceitar"},
    {"invite",
     "invite NAME",
     Command::Rights::signed_in,
     {"Invites a friend to your open match.", "Convida um amigo para a sua partida."},
     on_invite,
     "convidar"},
    {"decline",
     "decline MATCH",
     Command::Rights::signed_in,
     {"Turns down an invitation.", "Recusa um convite."},
     on_decline,
     "recusar"},
    {"bot",
     "bot easy|normal|hard",
     Command::Rights::signed_in,
     {"Seats a computer player. That makes a public match private.",
      "Chama um adversário controlado pelo computador. Uma partida pública passa a ser privada."},
     on_bot,
     "computer computador ai"},
    {"place",
     "place SHIP... | place random",
     Command::Rights::signed_in,
     {"In a duel, until you are ready: places ships of 5, 4, 3, 3 and 2, each by its ends.\nFor example: "
      "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2",
      "Em duel, antes de ready: coloca os navios de 5, 4, 3, 3 e 2, cada um pelas suas pontas.\nPor exemplo: "
      "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2"},
     on_place,
     "colocar posicionar"},
    {"ready",
     "ready",
     Command::Rights::signed_in,
     {"In a duel or melee: says that you are ready.", "Em duel ou melee: diz que você está a postos."},
     on_ready,
     "pronto pronta"},
    {"start",
     "start",
     Command::Rights::signed_in,
     {"Starts a melee with those who are there, or against the computer if you are alone.",
      "Começa uma partida de melee com quem está na mesa, ou contra o computador."},
     on_start,
     "inicio iniciar comecar begin go"},
    {"leave",
     "leave",
     Command::Rights::signed_in,
     {"Gives up your seat before the start, stops watching, or sets a solo aside.",
      "Deixa o lugar antes do início, para de assistir, ou guarda um solo para depois."},
     on_leave,
     "deixar cancel cancelar"},
    {"matches",
     "matches [MODE] [limit=N] [offset=N]",
     Command::Rights::signed_in,
     {"Lists the public matches, and those of your friends.",
      "Lista as partidas públicas e as dos seus amigos."},
     on_matches,
     "partidas list games jogos"},
    {"watch",
     "watch MATCH [CODE]",
     Command::Rights::signed_in,
     {"Follows a match. A private one needs its code, or a friend in it.",
      "Assiste a uma partida. Se for privada, é preciso o código ou ter lá um amigo."},
     on_watch,
     "assistir ver spectate"},
    {"rematch",
     "rematch",
     Command::Rights::signed_in,
     {"After a match: opens another like it and invites the others, or joins theirs.",
      "Depois de uma partida: abre outra igual e convida os outros, ou entra na que abriram."},
     on_rematch,
     "revanche desforra again"},
});

}  // namespace

constinit const Topic seats_topic{{"Matches", "Partidas"}, seat_commands, true};

}  // namespace naval::protocol
