#include "naval/hall/room.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "naval/game/ships.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

using Opening = game::Rules::Opening;

constexpr std::chrono::hours longest_absence{1};

}  // namespace

bool Room::welcomes(const Player& newcomer) const {
  return takes_newcomers() && std::ranges::none_of(audience.sitters, [&](const Sitter& sitter) {
           return sitter.player && kept_apart(*sitter.player, newcomer);
         });
}

int Room::people() const {
  return static_cast<int>(
      std::ranges::count_if(audience.sitters, [](const Sitter& sitter) { return !sitter.bot; }));
}

bool Room::anyone_away() const {
  return std::ranges::any_of(audience.sitters, &Sitter::away);
}

std::optional<Millis> Room::time_left(Instant now) const {
  if (!deadline_) return std::nullopt;
  return std::max(Millis(0), std::chrono::ceil<Millis>(*deadline_ - now));
}

News Room::recap(game::Viewer viewer) const {
  News story;
  const auto plates = audience.nameplates();
  for (const auto& plate : plates) story.push_back({Seated{plate.seat, plate.name}, viewer});
  for (const Sitter& sitter : audience.sitters) {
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

Scene Room::scene(game::Viewer viewer, Instant now, std::optional<game::View>& view) const {
  view.emplace(mode(), seats, viewer);
  for (const Sitter& sitter : audience.sitters) {
    if (sitter.seat == viewer) view->see(game::Dealt{sitter.seat, sitter.fleet});
  }
  return {id, stage(), &*view, audience.nameplates(), time_left(now), std::nullopt, viewer ? terms.code : ""};
}

Seat Room::sit(Sitter sitter, Random& random) {
  Seat seat = 0;
  while (std::ranges::count(audience.sitters, seat, &Sitter::seat) > 0) ++seat;
  sitter.seat = seat;
  if (mode().deals_on_sitting()) {
    sitter.fleet =
        sitter.bot ? bot::choose_fleet(*sitter.bot, mode(), random) : game::deal_fleet(mode(), random);
  }
  if (sitter.player) {
    invited.erase(sitter.player->id);
    std::erase(audience.watchers, sitter.player);
    for (NewsItem& item : recap(seat)) news.push_back(std::move(item));
  }
  if (!mode().solitary()) news.push_back({Seated{seat, sitter.name()}});
  if (!sitter.fleet.empty()) news.push_back({game::Dealt{seat, sitter.fleet}, seat});
  if (sitter.ready) news.push_back({Ready{seat}});
  audience.sitters.push_back(std::move(sitter));
  return seat;
}

Seat Room::seat_bot(bot::Level level, Random& random) {
  return sit({.bot = level,
              .bot_name = fmt::format("bot-{}-{}", bot::to_text(level), ++bots_seated_),
              .ready = mode().opening != Opening::when_full},
             random);
}

void Room::unseat(PlayerId player, LeftReason reason) {
  const Sitter& leaver = *audience.sitter(player);
  const Left left{leaver.seat, leaver.name(), reason};
  departures.push_back({leaver.player, left});
  news.push_back({left});
  std::erase_if(audience.sitters, [&](const Sitter& sitter) { return sitter.seat == left.seat; });
}

void Room::place(PlayerId player, std::span<const game::ShipEnds> ships, Random& random) {
  if (!mode().fleet_can_be_placed) throw Refusal(WrongMode{std::string(mode().name)});
  Sitter& sitter = *audience.sitter(player);
  if (sitter.ready) throw Refusal(Reason::already_ready);
  sitter.fleet = ships.empty() ? game::deal_fleet(mode(), random) : game::place_fleet(mode(), ships);
  news.push_back({game::Dealt{sitter.seat, sitter.fleet}, sitter.seat});
}

void Room::make_ready(PlayerId player) {
  if (mode().opening == Opening::when_full) throw Refusal(WrongMode{std::string(mode().name)});
  Sitter& sitter = *audience.sitter(player);
  if (!std::exchange(sitter.ready, true)) news.push_back({Ready{sitter.seat}});
}

void Room::order_start(PlayerId player) {
  if (mode().opening != Opening::on_order) throw Refusal(WrongMode{std::string(mode().name)});
  make_ready(player);
  ordered_ = true;
}

void Room::set_away(PlayerId player, bool away, Instant now) {
  Sitter& sitter = *audience.sitter(player);
  if (std::exchange(sitter.away, away) == away) return;
  sitter.away_since = now;
  news.push_back({away ? Event(Away{sitter.seat}) : Event(Back{sitter.seat})});
}

void Room::review(Instant now) {
  for (const Sitter& sitter : std::vector(audience.sitters)) {
    if (sitter.away && now >= sitter.away_since + longest_absence)
      unseat(sitter.player->id, LeftReason::away);
  }
  const bool full = std::ssize(audience.sitters) == seats;
  if (full && mode().opening == Opening::on_order) ordered_ = true;
  const bool counting = (ordered_ || (full && mode().opening == Opening::when_ready)) && !anyone_away();
  if (!counting) {
    deadline_.reset();
  } else if (!deadline_) {
    deadline_ = now + std::max(terms.clock, mode().shortest_countdown);
    news.push_back({Starting{}});
  }
}

std::optional<Instant> Room::next_review(Instant now) const {
  if (due(now)) return now;
  std::optional<Instant> next = deadline_;
  for (const Sitter& sitter : audience.sitters) {
    if (sitter.away) next = std::min(next.value_or(Instant::max()), sitter.away_since + longest_absence);
  }
  return next;
}

bool Room::due(Instant now) const {
  if (people() == 0 || anyone_away()) return false;
  if (mode().opening == Opening::when_full) return std::ssize(audience.sitters) == seats;
  return deadline_ && (now >= *deadline_ || std::ranges::all_of(audience.sitters, &Sitter::ready));
}

void Room::close(Random& random) {
  if (mode().opening != Opening::on_order) return;
  for (const Sitter& sitter : std::vector(audience.sitters)) {
    if (!sitter.ready) unseat(sitter.player->id, LeftReason::not_ready);
  }
  if (people() == 1 && audience.sitters.size() == 1) seat_bot(bot::Level::normal, random);
}

std::vector<Sitter> Room::lineup() const {
  std::vector<Sitter> players = audience.sitters;
  if (mode().opening == Opening::on_order) {
    Seat next = 0;
    for (Sitter& sitter : players) sitter.seat = next++;
  }
  std::ranges::sort(players, {}, &Sitter::seat);
  return players;
}

}  // namespace naval::hall
