#include "naval/hall/audience.hpp"

#include <algorithm>

#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"

namespace naval::hall {

std::string Scene::name_of(Seat seat) const {
  const auto found = std::ranges::find(seats, seat, &Nameplate::seat);
  return found == seats.end() ? "" : found->name;
}

const Sitter* Audience::sitter(PlayerId player) const {
  for (const Sitter& one : sitters) {
    if (one.player && one.player->id == player) return &one;
  }
  return nullptr;
}

Sitter* Audience::sitter(PlayerId player) {
  return const_cast<Sitter*>(std::as_const(*this).sitter(player));
}

game::Viewer Audience::seat_of(PlayerId player) const {
  const Sitter* found = sitter(player);
  return found != nullptr ? game::Viewer(found->seat) : std::nullopt;
}

bool Audience::has_friend_of(const Player& player) const {
  return std::ranges::any_of(
      sitters, [&](const Sitter& one) { return one.player && player.is_friend(one.player->id); });
}

bool Audience::anyone_connected() const {
  const auto here = [&](const PlayerPtr& player) { return follows(player) && player->connected(); };
  return std::ranges::any_of(sitters, here, &Sitter::player) || std::ranges::any_of(watchers, here);
}

std::vector<Scene::Nameplate> Audience::nameplates() const {
  std::vector<Scene::Nameplate> plates;
  plates.reserve(sitters.size());
  for (const Sitter& one : sitters) plates.push_back({one.seat, one.name(), one.ready, one.away});
  std::ranges::sort(plates, {}, &Scene::Nameplate::seat);
  return plates;
}

std::vector<std::string> Audience::names() const {
  std::vector<std::string> by_seat;
  for (auto& plate : nameplates()) by_seat.push_back(std::move(plate.name));
  return by_seat;
}

void Audience::add_watcher(const PlayerPtr& player) {
  std::erase_if(watchers, [&](const PlayerPtr& watcher) { return watcher == player || !follows(watcher); });
  if (sitter(player->id) == nullptr) watchers.push_back(player);
}

void Audience::tell(const News& news, std::optional<Millis> time_left, const SceneFor& scene_for,
                    const Hears& hears) const {
  const auto offer = [&](const PlayerPtr& player, game::Viewer viewer) {
    const auto concerns = [&](const NewsItem& item) { return !item.only_for || item.only_for == viewer; };
    if (follows(player) && std::ranges::any_of(news, concerns) && (!hears || hears(*player, viewer))) {
      deliver(*player, viewer, news, time_left, scene_for, false);
    }
  };
  for (const Sitter& one : sitters) offer(one.player, one.seat);
  for (const PlayerPtr& watcher : watchers) offer(watcher, std::nullopt);
}

void Audience::tell_one(const Player& player, const News& news, std::optional<Millis> time_left,
                        const SceneFor& scene_for, bool arrival) const {
  deliver(player, seat_of(player.id), news, time_left, scene_for, arrival);
}

void Audience::deliver(const Player& player, game::Viewer viewer, const News& news,
                       std::optional<Millis> time_left, const SceneFor& scene_for, bool arrival) const {
  const auto link = player.link();
  if (!link) return;
  std::vector<const Event*> events;
  events.reserve(news.size());
  for (const NewsItem& item : news) {
    if (!item.only_for || item.only_for == viewer) events.push_back(&item.event);
  }
  std::optional<Scene> scene;
  if (link->wants_scene()) scene = scene_for(viewer);
  link->deliver({match_, viewer, time_left, events, scene ? &*scene : nullptr, true, arrival});
}

bool is_code_of(const store::Terms& terms, std::string_view code) {
  return terms.code.empty() || same_secret(terms.code, lower(code));
}

bool may_see(const store::Terms& terms, const Audience& audience, const Player* asker,
             std::string_view code) {
  return is_code_of(terms, code) ||
         (asker != nullptr && (audience.seat_of(asker->id) || audience.has_friend_of(*asker)));
}

}  // namespace naval::hall
