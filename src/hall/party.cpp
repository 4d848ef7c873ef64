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
  for (const Sitter& one : sitters) plates.push_back({one.seat, one.who.name(), one.ready, one.away});
  std::ranges::sort(plates, {}, &Scene::Nameplate::seat);
  return plates;
}

std::vector<std::string> Party::names() const {
  std::vector<std::string> by_seat;
  for (auto& plate : nameplates()) by_seat.push_back(std::move(plate.name));
  return by_seat;
}

bool Party::opens_with(std::string_view code) const {
  return is_public() || same_secret(terms.code, lower(code));
}

bool Party::may_see(const Player* asker, std::string_view code) const {
  const auto lets_in = [&](const Sitter& one) {
    return one.who.player && (one.who.player.get() == asker || asker->is_friend(one.who.player->id));
  };
  return opens_with(code) || (asker != nullptr && std::ranges::any_of(sitters, lets_in));
}

}  // namespace naval::hall
