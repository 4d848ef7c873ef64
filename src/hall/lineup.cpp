#include "naval/hall/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

using Opening = game::Rules::Opening;

constexpr std::chrono::hours longest_absence{1};
constexpr std::chrono::minutes longest_wait_of_a_program{2};
// For an invitation to be answered, and for anything to happen in a room that keeps absent players' seats.
constexpr std::chrono::days longest_wait{14};
constexpr std::string_view rematch_prefix = "rematch of ";

// The program that is this host's only guest, if any. It would wait for ever, off the ladder and of no use
// to other challengers.
const Sitter* program_waiting_for(const Sitter& host, const Lineup& lineup) {
  if (lineup.is_public() || lineup.paired() || lineup.people() != 2) return nullptr;
  const auto is_person = [](const Sitter& sitter) { return !sitter.bot; };
  const auto first = std::ranges::find_if(lineup.sitters, is_person);
  const auto guest = std::find_if(first + 1, lineup.sitters.end(), is_person);
  return first->seat == host.seat && guest->who.player->is_program ? &*guest : nullptr;
}

Instant seat_kept_until(const Sitter& sitter, const Lineup& lineup) {
  if (!sitter.away || lineup.paired()) return Instant::max();
  return sitter.away_since +
         (program_waiting_for(sitter, lineup) != nullptr ? longest_wait_of_a_program : longest_absence);
}

}  // namespace

Lineup::Lineup(store::RoomRecord record, Services& services)
    : Party{record.id, std::move(record.terms), record.seats},
      queue(std::move(record.queue)),
      ordered_(record.ordered),
      bots_seated_(record.bots_seated) {
  if (record.starts_at) deadline_ = services.slow_deadline(*record.starts_at);
  if (record.lapses_at) lapses_at_ = services.slow_deadline(*record.lapses_at);
  for (auto& stored : record.sitters) {
    Sitter& sitter = sitters.emplace_back(sitter_from(stored.who, stored.seat, *this, services.roster));
    sitter.ready = stored.ready;
    sitter.by_matchmaking = stored.found;
    sitter.away_since = services.clock.now();
    sitter.fleet = std::move(stored.fleet);
  }
  for (auto& [guest, host, host_name, until] : record.invitations)
    invited.emplace(guest, Host{host, std::move(host_name), services.instant_of(until)});
}

bool Lineup::stored() const {
  return (slow() || (!is_public() && !paired())) && std::ranges::all_of(sitters, &Sitter::can_return);
}

store::RoomRecord Lineup::record(const Services& services) const {
  store::RoomRecord record{id, terms, seats, queue, ordered_, bots_seated_};
  if (deadline_ && slow()) record.starts_at = services.time_of_day(*deadline_);
  if (lapses_at_) record.lapses_at = services.time_of_day(*lapses_at_);
  for (const Sitter& one : sitters)
    record.sitters.push_back({record_of(one), one.seat, one.ready, one.by_matchmaking, one.fleet});
  for (const auto& [guest, host] : invited)
    record.invitations.push_back({guest, host.id, host.name, services.time_of_day(host.until)});
  return record;
}

bool Lineup::welcomes(const Player& newcomer) const {
  return takes_newcomers() && std::ranges::none_of(sitters, [&](const Sitter& sitter) {
           const PlayerPtr& seated = sitter.who.player;
           return seated && (kept_apart(*seated, newcomer) || (is_public() && !of_a_kind(*seated, newcomer)));
         });
}

int Lineup::people() const {
  return static_cast<int>(std::ranges::count_if(sitters, [](const Sitter& sitter) { return !sitter.bot; }));
}

MatchId Lineup::rematch_of() const {
  if (!queue.starts_with(rematch_prefix)) return {};
  return MatchId{parse_integer(std::string_view(queue).substr(rematch_prefix.size())).value_or(0)};
}

std::string Lineup::rematch_queue(MatchId ended) {
  return fmt::format("{}{}", rematch_prefix, number(ended));
}

bool Lineup::waits_for_absentee() const {
  return !paired() && std::ranges::any_of(sitters, &Sitter::away);
}

bool Lineup::counting() const {
  const bool full = std::ssize(sitters) == seats;
  return (ordered_ || (full && rules().opening == Opening::when_ready)) && !waits_for_absentee();
}

void Lineup::refuse_in_this_mode() const {
  throw Refusal(WrongMode{std::string(rules().name)});
}

News Lineup::recap(game::Viewer viewer) const {
  News story;
  const auto plates = nameplates();
  for (const auto& plate : plates) story.push_back({Seated{plate.seat, plate.name, plate.nick}, viewer});
  for (const Sitter& sitter : sitters) {
    if (sitter.seat == viewer && !sitter.fleet.empty())
      story.push_back({game::Dealt{sitter.seat, sitter.fleet}, viewer});
  }
  for (const auto& plate : plates) {
    if (plate.ready) story.push_back({Ready{plate.seat}, viewer});
    if (plate.away) story.push_back({Away{plate.seat}, viewer});
  }
  for (const auto& [guest, declined] : declined_) {
    if (viewer) story.push_back({declined, viewer});
  }
  if (deadline_) story.push_back({Starting{}, viewer});
  return story;
}

Seat Lineup::free_seat() const {
  Seat seat = 0;
  while (std::ranges::count(sitters, seat, &Sitter::seat) > 0) ++seat;
  return seat;
}

Seat Lineup::sit(Sitter sitter, Random& random) {
  const Seat seat = sitter.seat = free_seat();
  sitter.ready = sitter.bot && rules().opening != Opening::when_full;
  if (rules().deals_on_sitting()) {
    sitter.fleet =
        sitter.bot ? bot::choose_fleet(*sitter.bot, rules(), random) : game::deal_fleet(rules(), random);
  }
  // Those whom a tournament seats are all there from the first.
  if (!sitter.bot && !paired()) std::ranges::move(recap(seat), std::back_inserter(news));
  news.push_back({Seated{seat, sitter.who.name(), sitter.who.nick()}});
  if (!sitter.fleet.empty()) news.push_back({game::Dealt{seat, sitter.fleet}, seat});
  if (sitter.ready) news.push_back({Ready{seat}});
  sitters.push_back(std::move(sitter));
  unsaved = true;
  return seat;
}

void Lineup::seat_player(const Asker& newcomer, Random& random, bool by_matchmaking) {
  invited.erase(newcomer->id);
  declined_.erase(newcomer->id);
  sit({.who = {newcomer.player}, .can_return = newcomer.session.can_return, .by_matchmaking = by_matchmaking},
      random);
}

Seat Lineup::seat_bot(bot::Level level, Random& random) {
  return sit(
      {.who = {.bot_name = fmt::format("bot-{}-{}", bot::to_text(level), ++bots_seated_)}, .bot = level},
      random);
}

void Lineup::unseat(Seat seat, LeftReason reason) {
  const auto leaver = std::ranges::find(sitters, seat, &Sitter::seat);
  if (leaver == sitters.end()) throw Refusal(Reason::no_such_sitter);
  const Sitter* program = reason == LeftReason::not_ready ? nullptr : program_waiting_for(*leaver, *this);
  const auto programs_seat = program != nullptr ? std::optional(program->seat) : std::nullopt;
  const Left left{seat, leaver->who.name(), reason};
  if (!leaver->bot) departures.push_back({leaver->who.player, left});
  news.push_back({left});
  sitters.erase(leaver);
  unsaved = true;
  if (programs_seat) unseat(*programs_seat, LeftReason::unseated);
}

void Lineup::set_terms(int new_seats, Seconds clock) {
  if (ordered_) throw Refusal(Reason::not_open);
  const int least = std::max(rules().fewest_seats, static_cast<int>(sitters.size()));
  if (new_seats < least || new_seats > rules().most_seats)
    throw Refusal(SeatsOutOfRange{least, rules().most_seats});
  if (clock != terms.clock) {
    // The others of a live match hear of it before the start. Those of a slow one might not.
    const bool was_live = live();
    terms.clock = clock;
    if (people() > 1 && !(was_live && live())) throw Refusal(Reason::clock_is_agreed);
    deadline_.reset();
    lapses_at_.reset();
  }
  seats = new_seats;
  news.push_back({Changed{rules(), seats, clock}});
  for (Sitter& sitter : sitters) {
    sitter.away = sitter.away && live();
    if (sitter.seat < seats) continue;
    sitter.seat = free_seat();
    news.push_back({Seated{sitter.seat, sitter.who.name(), sitter.who.nick()}});
    if (sitter.ready) news.push_back({Ready{sitter.seat}});
    if (sitter.away) news.push_back({Away{sitter.seat}});
  }
  unsaved = true;
}

void Lineup::invite(PlayerId guest, const Player& host, Instant now) {
  constexpr std::size_t most_invitations = 100;
  if (invited.size() >= most_invitations && !invited.contains(guest))
    throw Refusal(Reason::too_many_invitations);
  invited.insert_or_assign(guest, Host{host.id, host.name(), now + longest_wait});
  newly_invited.push_back(guest);
  declined_.erase(guest);
  unsaved = true;
}

void Lineup::decline(const Player& guest) {
  if (invited.erase(guest.id) == 0) throw Refusal(Reason::not_invited);
  const Declined& declined = declined_[guest.id] = {guest.name(), guest.nick()};
  for (const Sitter& sitter : sitters) news.push_back({declined, sitter.seat});
  unsaved = true;
}

void Lineup::place(PlayerId player, std::span<const game::NamedShip> ships, Random& random) {
  if (!rules().fleet_can_be_placed) refuse_in_this_mode();
  Sitter& placer = *sitter(player);
  if (placer.ready) throw Refusal(Reason::already_ready);
  placer.fleet = ships.empty() ? game::deal_fleet(rules(), random) : game::place_fleet(rules(), ships);
  news.push_back({game::Dealt{placer.seat, placer.fleet}, placer.seat});
  unsaved = true;
}

void Lineup::make_ready(PlayerId player) {
  if (rules().opening == Opening::when_full) refuse_in_this_mode();
  Sitter& one = *sitter(player);
  if (!std::exchange(one.ready, true)) news.push_back({Ready{one.seat}});
  unsaved = true;
}

void Lineup::order_start(PlayerId player) {
  if (rules().opening != Opening::on_order) refuse_in_this_mode();
  make_ready(player);
  ordered_ = true;
}

void Lineup::set_away(PlayerId player, bool away, Instant now) {
  Sitter& one = *sitter(player);
  if (!live() || std::exchange(one.away, away) == away) return;
  one.away_since = now;
  one.ready |= !one.can_return;  // they resign at the start, so nobody need wait for that
  news.push_back({away ? Event(Away{one.seat}) : Event(Back{one.seat})});
}

void Lineup::review(Instant now, Instant earliest) {
  if (deadline_ && slow()) deadline_ = std::max(*deadline_, earliest);
  if (lapses_at_) lapses_at_ = std::max(*lapses_at_, earliest);
  if (unsaved && !live()) lapses_at_ = now + longest_wait;
  const auto is_overdue = [&](const Sitter& sitter) { return now >= seat_kept_until(sitter, *this); };
  while (std::ranges::any_of(sitters, is_overdue))
    unseat(std::ranges::find_if(sitters, is_overdue)->seat, LeftReason::away);
  unsaved |= std::erase_if(invited, [&](const auto& entry) { return now >= entry.second.until; }) > 0;
  if (std::ssize(sitters) == seats && rules().opening == Opening::on_order) ordered_ = true;
  if (!counting()) {
    deadline_.reset();
  } else if (!deadline_ && terms.clock != Seconds(0)) {
    deadline_ = now + std::max(terms.clock, std::min(rules().shortest_countdown, longest_countdown));
    news.push_back({Starting{}});
  }
  if (deadline_) lapses_at_.reset();
}

std::optional<Instant> Lineup::next_review(Instant not_before) const {
  if (due(not_before)) return not_before;
  Instant next = std::min(deadline_.value_or(Instant::max()), lapses_at_.value_or(Instant::max()));
  for (const Sitter& sitter : sitters) next = std::min(next, seat_kept_until(sitter, *this));
  for (const auto& [guest, host] : invited) next = std::min(next, host.until);
  return next == Instant::max() ? std::nullopt : std::optional(std::max(next, not_before));
}

bool Lineup::due(Instant now) const {
  if (people() == 0 || waits_for_absentee()) return false;
  if (rules().opening == Opening::when_full) return std::ssize(sitters) == seats;
  return counting() && ((deadline_ && now >= *deadline_) || std::ranges::all_of(sitters, &Sitter::ready));
}

void Lineup::settle_players(Random& random) {
  if (rules().opening != Opening::on_order || paired()) return;
  for (const Sitter& sitter : std::vector(sitters)) {
    if (!sitter.ready && !slow()) unseat(sitter.seat, LeftReason::not_ready);
  }
  if (people() == 1 && sitters.size() == 1) seat_bot(bot::Level::normal, random);
}

Party Lineup::players() const {
  Party party{id, terms, static_cast<int>(sitters.size()), sitters};
  if (rules().opening == Opening::on_order) {
    Seat next = 0;
    for (Sitter& sitter : party.sitters) sitter.seat = next++;
  }
  std::ranges::sort(party.sitters, {}, &Sitter::seat);
  return party;
}

bool Lineup::rated() const {
  if (terms.ladder) return true;
  // One of them may have been marked as a program since sitting down.
  return rules().rated && std::ranges::all_of(sitters, [&](const Sitter& sitter) {
           return sitter.by_matchmaking && sitter.who.player->is_account &&
                  of_a_kind(*sitter.who.player, *sitters.front().who.player);
         });
}

}  // namespace naval::hall
