#include "naval/hall/lineup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

using Opening = game::Rules::Opening;

constexpr std::chrono::hours longest_absence{1};

}  // namespace

bool Lineup::welcomes(const Player& newcomer) const {
  return takes_newcomers() && std::ranges::none_of(sitters, [&](const Sitter& sitter) {
           return sitter.who.player && kept_apart(*sitter.who.player, newcomer);
         });
}

int Lineup::people() const {
  return static_cast<int>(std::ranges::count_if(sitters, [](const Sitter& sitter) { return !sitter.bot; }));
}

bool Lineup::anyone_away() const {
  return std::ranges::any_of(sitters, &Sitter::away);
}

void Lineup::refuse_in_this_mode() const {
  throw Refusal(WrongMode{std::string(rules().name)});
}

News Lineup::recap(game::Viewer viewer) const {
  News story;
  const auto plates = nameplates();
  for (const auto& plate : plates) story.push_back({Seated{plate.seat, plate.name}, viewer});
  for (const Sitter& sitter : sitters) {
    if (sitter.seat == viewer && !sitter.fleet.empty())
      story.push_back({game::Dealt{sitter.seat, sitter.fleet}, viewer});
  }
  for (const auto& plate : plates) {
    if (plate.ready) story.push_back({Ready{plate.seat}, viewer});
    if (plate.away) story.push_back({Away{plate.seat}, viewer});
  }
  if (deadline_) story.push_back({Starting{}, viewer});
  return story;
}

Seat Lineup::sit(Sitter sitter, Random& random) {
  Seat seat = 0;
  while (std::ranges::count(sitters, seat, &Sitter::seat) > 0) ++seat;
  sitter.seat = seat;
  if (rules().deals_on_sitting()) {
    sitter.fleet =
        sitter.bot ? bot::choose_fleet(*sitter.bot, rules(), random) : game::deal_fleet(rules(), random);
  }
  if (!sitter.bot) std::ranges::move(recap(seat), std::back_inserter(news));
  news.push_back({Seated{seat, sitter.who.name()}});
  if (!sitter.fleet.empty()) news.push_back({game::Dealt{seat, sitter.fleet}, seat});
  if (sitter.ready) news.push_back({Ready{seat}});
  sitters.push_back(std::move(sitter));
  return seat;
}

void Lineup::seat_player(const Asker& newcomer, Random& random, bool by_matchmaking) {
  invited.erase(newcomer->id);
  sit({.who = {newcomer.player}, .can_return = newcomer.session.can_return, .by_matchmaking = by_matchmaking},
      random);
}

Seat Lineup::seat_bot(bot::Level level, Random& random) {
  return sit({.who = {.bot_name = fmt::format("bot-{}-{}", bot::to_text(level), ++bots_seated_)},
              .bot = level,
              .ready = rules().opening != Opening::when_full},
             random);
}

void Lineup::unseat(PlayerId player, LeftReason reason) {
  const Sitter& leaver = *sitter(player);
  const Left left{leaver.seat, leaver.who.name(), reason};
  departures.push_back({leaver.who.player, left});
  news.push_back({left});
  std::erase_if(sitters, [&](const Sitter& sitter) { return sitter.seat == left.seat; });
}

void Lineup::invite(PlayerId guest, const Player& host) {
  invited.insert_or_assign(guest, Host{host.id, host.name()});
  newly_invited.push_back(guest);
}

void Lineup::place(PlayerId player, std::span<const game::ShipEnds> ships, Random& random) {
  if (!rules().fleet_can_be_placed) refuse_in_this_mode();
  Sitter& placer = *sitter(player);
  if (placer.ready) throw Refusal(Reason::already_ready);
  placer.fleet = ships.empty() ? game::deal_fleet(rules(), random) : game::place_fleet(rules(), ships);
  news.push_back({game::Dealt{placer.seat, placer.fleet}, placer.seat});
}

void Lineup::make_ready(PlayerId player) {
  if (rules().opening == Opening::when_full) refuse_in_this_mode();
  Sitter& one = *sitter(player);
  if (!std::exchange(one.ready, true)) news.push_back({Ready{one.seat}});
}

void Lineup::order_start(PlayerId player) {
  if (rules().opening != Opening::on_order) refuse_in_this_mode();
  make_ready(player);
  ordered_ = true;
}

void Lineup::set_away(PlayerId player, bool away, Instant now) {
  Sitter& one = *sitter(player);
  if (std::exchange(one.away, away) == away) return;
  one.away_since = now;
  news.push_back({away ? Event(Away{one.seat}) : Event(Back{one.seat})});
}

void Lineup::review(Instant now) {
  for (const Sitter& sitter : std::vector(sitters)) {
    if (sitter.away && now >= sitter.away_since + longest_absence)
      unseat(sitter.who.player->id, LeftReason::away);
  }
  const bool full = std::ssize(sitters) == seats;
  if (full && rules().opening == Opening::on_order) ordered_ = true;
  const bool counting = (ordered_ || (full && rules().opening == Opening::when_ready)) && !anyone_away();
  if (!counting) {
    deadline_.reset();
  } else if (!deadline_) {
    deadline_ = now + std::max<Seconds>(terms.clock, rules().shortest_countdown);
    news.push_back({Starting{}});
  }
}

std::optional<Instant> Lineup::next_review(Instant now) const {
  if (due(now)) return now;
  std::optional<Instant> next = deadline_;
  for (const Sitter& sitter : sitters) {
    if (sitter.away) next = std::min(next.value_or(Instant::max()), sitter.away_since + longest_absence);
  }
  return next;
}

bool Lineup::due(Instant now) const {
  if (people() == 0 || anyone_away()) return false;
  if (rules().opening == Opening::when_full) return std::ssize(sitters) == seats;
  return deadline_ && (now >= *deadline_ || std::ranges::all_of(sitters, &Sitter::ready));
}

void Lineup::close(Random& random) {
  if (rules().opening != Opening::on_order) return;
  for (const Sitter& sitter : std::vector(sitters)) {
    if (!sitter.ready) unseat(sitter.who.player->id, LeftReason::not_ready);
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
  return rules().rated && std::ranges::all_of(sitters, [](const Sitter& sitter) {
           return sitter.by_matchmaking && sitter.who.player->is_account;
         });
}

}  // namespace naval::hall
