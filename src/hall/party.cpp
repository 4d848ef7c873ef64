#include "naval/hall/party.hpp"

#include <algorithm>

#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"

namespace naval::hall {

const Sitter* Party::sitter(PlayerId player) const {
  for (const Sitter& one : sitters) {
    if (one.who.player && one.who.player->id == player) return &one;
  }
  return nullptr;
}

Sitter* Party::sitter(PlayerId player) {
  return const_cast<Sitter*>(std::as_const(*this).sitter(player));
}

game::Viewer Party::seat_of(PlayerId player) const {
  const Sitter* found = sitter(player);
  return found != nullptr ? game::Viewer(found->seat) : std::nullopt;
}

std::vector<Scene::Nameplate> Party::nameplates() const {
  std::vector<Scene::Nameplate> plates;
  plates.reserve(sitters.size());
  for (const Sitter& one : sitters)
    plates.push_back({one.seat, one.who.name(), one.ready, one.away, one.who.nick()});
  std::ranges::sort(plates, {}, &Scene::Nameplate::seat);
  return plates;
}

std::vector<std::string> Party::names() const {
  std::vector<std::string> by_seat;
  for (auto& plate : nameplates()) by_seat.push_back(std::move(plate.name));
  return by_seat;
}

bool Party::is_host(PlayerId player) const {
  const auto first = std::ranges::find_if(sitters, [](const Sitter& one) { return !one.bot; });
  return !is_public() && !paired() && first != sitters.end() && first->who.player->id == player;
}

bool Party::opens_with(std::string_view code) const {
  return is_public() || same_secret(terms.code, lower(code));
}

bool Party::may_see(const Player* asker, std::string_view code) const {
  const auto lets_in = [&](const Sitter& one) {
    return one.who.player && (one.who.player.get() == asker || asker->is_friend(one.who.player->id));
  };
  return opens_with(code) ||
         (asker != nullptr && (asker->id == terms.organiser || std::ranges::any_of(sitters, lets_in)));
}

store::SeatRecord record_of(const Sitter& sitter) {
  return {sitter.bot ? PlayerId{} : sitter.who.player->id, sitter.who.name(),
          std::string(sitter.bot ? bot::to_text(*sitter.bot) : ""), !sitter.can_return};
}

Sitter sitter_from(const store::SeatRecord& record, Seat seat, const Party& party, Roster& roster) {
  Sitter sitter{.seat = seat, .can_return = !record.classic, .rating = record.rating};
  if (record.bot_level.empty()) {
    sitter.who.player = roster.obtain(record.player, record.name, record.nick);
    sitter.away = party.live();
  } else {
    sitter.who.bot_name = record.name;
    sitter.bot = bot::parse_level(record.bot_level).value_or(bot::Level::normal);
  }
  return sitter;
}

}  // namespace naval::hall
