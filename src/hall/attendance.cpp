#include "naval/hall/attendance.hpp"

#include "naval/hall/refusal.hpp"

namespace naval::hall {

std::optional<Whereabouts> Attendance::arrive(const Asker& asker, std::optional<MatchId> waiting,
                                              bool may_have_moved_on) {
  std::vector<MatchId> places{asker->unseen_result, waiting.value_or(MatchId{})};
  const Player::Seats seats = asker->seats();
  for (const HeldSeat& seat : seats) {
    if (seat.state == HeldSeat::State::out)
      places.insert(may_have_moved_on ? places.end() : places.begin(), seat.match);
  }
  for (const HeldSeat& seat : seats) {
    if (seat.state != HeldSeat::State::out) places.insert(places.begin(), seat.match);
  }
  std::erase(places, MatchId{});
  for (const MatchId match : places) {
    try {
      return return_to(asker, match);
    } catch (const std::exception&) {
      // A match that was pruned, or cannot be read, must not keep its player from signing in.
    }
  }
  services_.roster.announce_presence(*asker.player);
  return std::nullopt;
}

void Attendance::depart(Session& session, Player& player) {
  for (const MatchId id : session.subscriptions()) {
    if (const MatchPtr match = session.can_return || frozen_ ? nullptr : rooms_.matches.find(id)) {
      try {
        if (const auto seat = match->seat_of(player.id)) match->perform(game::Action::resign(*seat));
      } catch (const std::exception&) {
        // They are out already, or the store is failing and the clock will put them out.
      }
    }
    stop_following(session, player, id);
  }
  if (!frozen_) services_.roster.announce_presence(player);
}

void Attendance::stop_following(Session& session, const Player& player, MatchId match) {
  session.unsubscribe(match);
  if (!frozen_) rooms_.if_in_memory(match, [&](Table& table) { table.notice_absence(player); });
}

Whereabouts Attendance::return_to(const Asker& asker, MatchId match) {
  Whereabouts where = rooms_.at_table(match, [&](Table& table) { return table.return_to(asker); });
  move_on(asker);
  return where;
}

Whereabouts Attendance::watch(const Asker& asker, MatchId match, std::string_view code) {
  asker->require_free();
  Whereabouts where = rooms_.at_table(match, [&](Table& table) { return table.watch(asker, code); });
  move_on(asker);
  return where;
}

void Attendance::leave(const Asker& asker) {
  if (leave_room(*asker.player)) return;
  const MatchId match = asker.session.current();
  if (match == MatchId{}) throw Refusal(Reason::no_match);
  if (asker->bound_to() == match) throw Refusal(AboutMatch::under_way, match);
  stop_following(asker.session, *asker.player, match);
  move_on(asker);
}

void Attendance::move_on(const Asker& asker) {
  const MatchId current = asker.session.current();
  for (const HeldSeat& seat : asker->seats()) {
    if (seat.match != current && !seat.binds()) asker->give_up(seat.match);
  }
  for (const MatchId match : asker.session.subscriptions()) {
    if (match != current) stop_following(asker.session, *asker.player, match);
  }
  if (asker->unseen_result != current) services_.note_result_seen(asker.player);
  services_.roster.announce_presence(*asker.player);
}

bool Attendance::leave_room(const Player& player) {
  bool left = false;
  const auto unseat = [&](Lineup& lineup) {
    left = lineup.seat_of(player.id).has_value();
    if (left) lineup.unseat(player.id, LeftReason::left);
  };
  for (const HeldSeat& seat : player.seats())
    rooms_.if_open(seat.match, [&](Room& room) { room.change_regardless(unseat); });
  return left;
}

std::optional<Whereabouts> Attendance::held_seat(const Player& player) {
  for (const HeldSeat& seat : player.seats()) {
    if (seat.state == HeldSeat::State::out) continue;
    try {
      return rooms_.at_table(seat.match, [&](const Table& table) { return table.whereabouts(player.id); });
    } catch (const Refusal&) {
      // Its room has just been closed.
    }
  }
  return std::nullopt;
}

void Attendance::announce_name(const Player& player) {
  for (const HeldSeat& seat : player.seats())
    rooms_.if_in_memory(seat.match, [&](Table& table) { table.announce_name(player); });
}

}  // namespace naval::hall
