#include "naval/store/rooms.hpp"

#include <fmt/core.h>

#include <set>

#include "naval/store/tournament_games.hpp"

namespace naval::store {

void save_room(Database& database, const RoomRecord& room) {
  const Terms& terms = room.terms;
  remove_room(database, room.id);
  database.run("INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", room.id, terms.rules.name,
               game::to_text(terms.rules), null_if_empty(terms.code), room.seats, terms.clock.count(),
               terms.bot_pause.count(), null_if_empty(room.queue), room.ordered, room.bots_seated,
               room.starts_at, room.lapses_at);
  int arrival = 0;
  for (const auto& [who, seat, ready, found, fleet] : room.sitters) {
    const bool person = who.bot_level.empty();
    database.run("INSERT INTO room_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", room.id, arrival++, seat,
                 person ? std::optional(who.player) : std::nullopt, null_if_empty(who.bot_level),
                 null_if_empty(person ? std::string_view() : who.name), ready, found,
                 game::fleet_text(fleet));
  }
  for (const auto& invitation : room.invitations) {
    database.run("INSERT INTO invitations VALUES (?, ?, ?, ?)", room.id, invitation.guest, invitation.host,
                 invitation.lapses_at);
  }
}

void remove_room(Database& database, MatchId id) {
  database.run("DELETE FROM rooms WHERE id = ?", id);
}

std::vector<MatchId> stored_rooms(Database& database) {
  return database.ids<MatchId>("SELECT id FROM rooms");
}

std::vector<MatchId> rooms_of(Database& database, PlayerId player) {
  return database.ids<MatchId>("SELECT room_id FROM room_seats WHERE player_id = ?", player);
}

std::vector<PlayerId> banned_in_rooms(Database& database) {
  return database.ids<PlayerId>(R"(
      SELECT DISTINCT id FROM room_seats CROSS JOIN players ON id = player_id
      WHERE banned_at IS NOT NULL OR kind = 'deleted')");
}

RoomRecord load_room(Database& database, MatchId id) {
  const auto damaged = [&](std::string_view what) {
    return std::runtime_error(fmt::format("room {} is stored with {}", number(id), what));
  };
  Rows row = database.query(R"(
      SELECT mode, rules, clock_seconds, bot_pause_ms, code, seats, queue, ordered, bots_seated, starts_at, lapses_at
      FROM rooms WHERE id = ?)",
                            id);
  const auto rules = row.next() ? stored_rules(row.text(0), row.text(1)) : std::nullopt;
  if (!rules) throw damaged("unknown rules");
  const auto time = [&](int column) {
    return row.is_null(column) ? std::nullopt : std::optional(row.time(column));
  };
  RoomRecord room{id,
                  {*rules, Seconds(row.integer(2)), Millis(row.integer(3)), row.text(4)},
                  row.small(5),
                  row.text(6),
                  row.integer(7) != 0,
                  row.small(8),
                  time(9),
                  time(10)};
  load_tournament_terms(database, id, room.terms);
  if (room.seats < rules->fewest_seats || room.seats > rules->most_seats)
    throw damaged("the wrong number of seats");

  std::set<int> taken;
  for (Rows seats = database.query(R"(
           SELECT player_id, coalesce(name, bot_name), bot_level, nick, seat, ready, found, fleet
           FROM room_seats LEFT JOIN players ON id = player_id WHERE room_id = ? ORDER BY arrival)",
                                   id);
       seats.next();) {
    const int seat = seats.small(4);
    auto fleet = game::parse_fleet(seats.text(7));
    if (!fleet || fleet->empty() == rules->deals_on_sitting()) throw damaged("a fleet that cannot be read");
    if (seat < 0 || seat >= room.seats || !taken.insert(seat).second)
      throw damaged("a seat that it does not have");
    room.sitters.push_back({{.player = seats.id<PlayerId>(0),
                             .name = seats.text(1),
                             .bot_level = seats.text(2),
                             .nick = seats.text(3)},
                            seat,
                            seats.integer(5) != 0,
                            seats.integer(6) != 0,
                            std::move(*fleet)});
  }
  for (Rows invited = database.query(R"(
           SELECT player_id, host_id, name, lapses_at
           FROM invitations CROSS JOIN players ON id = host_id WHERE room_id = ?)",
                                     id);
       invited.next();) {
    room.invitations.push_back(
        {invited.id<PlayerId>(0), invited.id<PlayerId>(1), invited.text(2), invited.time(3)});
  }
  return room;
}

}  // namespace naval::store
