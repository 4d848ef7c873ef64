#include "naval/hall/attendance.hpp"

#include "naval/base/log.hpp"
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
      Whereabouts where = return_to(asker, match);
      asker.session.make_current(match);
      follow_live_seats(asker);
      return where;
    } catch (const std::exception&) {
      // A match that was pruned, or cannot be read, must not keep its player from signing in.
    }
  }
  services_.roster.announce_presence(*asker.player);
  return std::nullopt;
}

std::vector<MatchPtr> Attendance::wake_live_matches(const Player& player) {
  std::vector<MatchPtr> woken;
  for (const HeldSeat& seat : player.seats()) {
    if (seat.state == HeldSeat::State::playing) woken.push_back(rooms_.matches.wake(seat.match));
  }
  return woken;
}

void Attendance::depart(Session& session, Player& player) {
  services_.competitors.remove(session, player.id);
  for (const MatchId id : session.subscriptions()) {
    try {
      // Asking where they are waits for a start that is being stored.
      const auto where = session.can_return || frozen_ ? std::nullopt : whereabouts(id, player.id);
      if (where && where->stage == Stage::playing)
        rooms_.matches.wake(id)->perform(game::Action::resign(where->seat.value()));
    } catch (const std::exception&) {
      // They are out already, or the store is failing and the clock will put them out.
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
  return rooms_.at_table(match, [&](Table& table) { return table.return_to(asker); });
}

void Attendance::follow_live_seats(const Asker& asker) {
  for (const MatchId match : asker->bound_to()) {
    if (asker.session.most_seats == 1 || asker.session.shared || asker.session.follows(match)) continue;
    try {
      return_to(asker, match);
    } catch (const Refusal&) {
      // They have just lost that seat.
    }
  }
  move_on(asker);
}

Whereabouts Attendance::open(const Asker& asker, MatchId match) {
  asker.require_no_live_match(match);
  Whereabouts where = return_to(asker, match);
  asker.session.make_current(match);
  move_on(asker);
  return where;
}

Whereabouts Attendance::watch(const Asker& asker, MatchId match, std::string_view code) {
  asker.require_no_live_match();
  Whereabouts where = rooms_.at_table(match, [&](Table& table) { return table.watch(asker, code); });
  asker.session.make_current(match);
  move_on(asker);
  return where;
}

void Attendance::close(const Asker& asker) {
  const MatchId match = asker.session.current();
  if (match != MatchId{}) stop_following(asker.session, *asker.player, match);
  move_on(asker);
}

void Attendance::leave(const Asker& asker) {
  const MatchId match = asker.session.about();
  if (match == MatchId{}) throw Refusal(Reason::no_match);
  if (leave_room(*asker.player, match)) return;
  // Only a tournament's room keeps a player who leaves.
  rooms_.if_open(match, [&](const Room& room) {
    if (room.whereabouts(asker->id).seat && asker->is_bound_to(match)) throw Refusal(Reason::seat_is_paired);
  });
  if (asker->is_bound_to(match)) throw Refusal(AboutMatch::under_way, match);
  stop_following(asker.session, *asker.player, match);
  move_on(asker);
}

void Attendance::move_on(const Asker& asker) {
  Session& session = asker.session;
  const MatchId current = session.current();
  const auto goes_on_following = [&](MatchId match) {
    if (match == current || session.most_seats == 1 || !asker->has_seat(match)) return match == current;
    // Asking the match waits for an end that it is just telling of.
    const auto where = asker->is_bound_to(match) ? std::nullopt : whereabouts(match, asker->id);
    return !where || (where->clock != Seconds(0) && where->stage != Stage::over);
  };
  for (const MatchId match : session.subscriptions()) {
    if (!goes_on_following(match)) stop_following(session, *asker.player, match);
  }
  asker->give_up_idle_seats();
  if (!asker->is_at(asker->unseen_result)) services_.note_result_seen(asker.player);
  services_.roster.announce_presence(*asker.player);
}

bool Attendance::leave_room(const Player& player, MatchId room) {
  game::Viewer seat;
  const auto unseat = [&](Lineup& lineup) {
    if (!lineup.paired()) seat = lineup.seat_of(player.id);
    if (seat) lineup.unseat(*seat, LeftReason::left);
  };
  rooms_.if_open(room, [&](Room& open) { open.change_then_start(unseat); });
  return seat.has_value();
}

void Attendance::unseat_the_banned() {
  for (const PlayerId id : services_.store.read(store::banned_in_rooms)) {
    const PlayerPtr player = services_.roster.find(id);
    if (!player) continue;
    for (const MatchId room :
         services_.store.read([&](store::Database& database) { return store::rooms_of(database, id); }))
      log::attempt("a banned player could not be unseated", [&] { leave_room(*player, room); });
  }
}

std::shared_ptr<void> Attendance::visit(Session& session, MatchId match) {
  if (session.sits_at(match)) return nullptr;
  MatchPtr woken;
  const auto seat = rooms_.visit(
      match, [&](const Room& room) { return room.whereabouts(session.player_id()).seat; },
      [&] { return (woken = rooms_.matches.wake(match))->seat_of(session.player_id()); });
  if (!seat) throw Refusal(AboutMatch::no_seat, match);
  session.subscribe(match);
  return {&session, [this, match, woken, player = session.player](Session* visitor) {
            log::attempt("a visit could not be ended", [&] { stop_following(*visitor, *player, match); });
          }};
}

std::optional<Whereabouts> Attendance::whereabouts(MatchId match, PlayerId player) {
  try {
    return rooms_.at_table(match, [&](const Table& table) { return table.whereabouts(player); });
  } catch (const std::exception&) {
    return std::nullopt;  // it has just closed, or was pruned
  }
}

std::optional<Whereabouts> Attendance::live_seat(const Player& player) {
  const std::vector<MatchId> bound = player.bound_to();
  return bound.empty() ? std::nullopt : whereabouts(bound.back(), player.id);
}

void Attendance::announce_name(const Player& player) {
  std::set<MatchId> matches;
  for (const HeldSeat& seat : player.seats()) matches.insert(seat.match);
  for (const SessionPtr& session : player.sessions()) matches.insert(session->current());
  for (const MatchId match : matches)
    rooms_.if_in_memory(match, [&](Table& table) { table.announce_name(player); });
}

}  // namespace naval::hall
