// What a match shows and tells, and to whom.
#include <algorithm>

#include "naval/game/replay.hpp"
#include "naval/hall/match.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

Started Match::started() const {
  return {game::find_mode(terms_.rules.name), audience_.names(), terms_.clock, rated_,
          game::commitment(salt_, state_->layout())};
}

game::Reports Match::all_reports() const {
  return game::replay(mode(), state_->layout(), actions_).reports;
}

const game::View& Match::view_of(game::Viewer viewer) {
  const auto known = views_.find(viewer);
  if (known != views_.end()) return known->second;
  return views_.try_emplace(viewer, mode(), state_->seats(), viewer, all_reports()).first->second;
}

Scene Match::scene(game::Viewer viewer, Instant now) {
  return {id_,
          state_->over() ? Stage::over : Stage::playing,
          &view_of(viewer),
          audience_.nameplates(),
          time_left(now),
          viewer ? state_->aim(*viewer) : std::nullopt,
          viewer ? terms_.code : "",
          !state_->over() && !people_in_play()};
}

Audience::SceneFor Match::scenes(Instant now) {
  return [this, now](game::Viewer viewer) REQUIRES(mutex_) { return scene(viewer, now); };
}

void Match::tell(const News& news, Instant now, const Audience::Hears& hears) {
  audience_.tell(news, time_left(now), scenes(now), hears);
}

void Match::require_access(const Player* asker, std::string_view code) const {
  // Somebody who is watching was let in, whether or not they give the code again.
  const bool here = asker != nullptr && asker->match == id_;
  if (!here && !may_see(terms_, audience_, asker, code)) throw Refusal(Reason::not_invited);
}

Match::Position Match::position_of(PlayerId player) const {
  const Lock lock(mutex_);
  const game::Viewer seat = audience_.seat_of(player);
  return {seat, seat && state_->is_in(*seat) && !state_->over(), state_->over()};
}

bool Match::over() const {
  const Lock lock(mutex_);
  return state_->over();
}

std::vector<Sitter> Match::sitters() const {
  const Lock lock(mutex_);
  return audience_.sitters;
}

std::optional<Listing> Match::listing_for(const Player& asker) const {
  const Lock lock(mutex_);
  if (state_->over() || !may_see(terms_, audience_, &asker, {})) return std::nullopt;
  const Sitter& first = audience_.sitters.front();
  if (mode().solitary() && (!audience_.follows(first.player) || !first.player->connected()))
    return std::nullopt;
  return Listing{id_, game::find_mode(terms_.rules.name), Stage::playing, state_->seats(), audience_.names()};
}

void Match::welcome(const PlayerPtr& player) {
  const Lock lock(mutex_);
  News news;
  if (!state_->over() && !mode().solitary()) {
    for (const Sitter& sitter : audience_.sitters) {
      if (sitter.away && state_->is_in(sitter.seat)) news.push_back({Away{sitter.seat}});
    }
  }
  const Instant now = services_.clock.now();
  audience_.tell_one(*player, news, time_left(now), scenes(now), true);
}

void Match::set_away(const Player& player, bool away) {
  const Lock lock(mutex_);
  Sitter* sitter = audience_.sitter(player.id);
  if (sitter == nullptr || std::exchange(sitter->away, away) == away) return;
  if (state_->over() || !state_->is_in(sitter->seat) || mode().solitary()) return;
  tell({{away ? Event(Away{sitter->seat}) : Event(Back{sitter->seat})}}, services_.clock.now());
}

void Match::admit_watcher(const PlayerPtr& player, std::string_view code) {
  const Lock lock(mutex_);
  require_access(player.get(), code);
  if (state_->over()) throw Refusal(AboutMatch::ended, id_);
  audience_.add_watcher(player);
}

void Match::announce_name(const Player& player) {
  const Lock lock(mutex_);
  if (const auto seat = audience_.seat_of(player.id))
    tell({{Renamed{*seat, player.name()}}}, services_.clock.now());
}

void Match::say(const Player& speaker, const std::string& text) {
  const Lock lock(mutex_);
  // Whoever is out knows things that those in play must not hear, so until the end they count as watchers.
  const game::State& state = *state_;
  const auto at_the_table = [&](game::Viewer seat) { return seat && (state.over() || state.is_in(*seat)); };
  const bool for_all = at_the_table(audience_.seat_of(speaker.id));
  tell({{Said{speaker.name(), text}}}, services_.clock.now(), [&](const Player& listener, game::Viewer seat) {
    return (for_all || !at_the_table(seat)) && !listener.blocks(speaker.id);
  });
}

void Match::show(const Player& player, const std::function<void(const Scene&)>& use) {
  const Lock lock(mutex_);
  use(scene(audience_.seat_of(player.id), services_.clock.now()));
}

void Match::replay(const Player* asker, std::string_view code,
                   const std::function<void(const Delivery&)>& use) {
  const Lock lock(mutex_);
  require_access(asker, code);
  const game::Viewer viewer = asker != nullptr ? audience_.seat_of(asker->id) : std::nullopt;
  const game::Reports reports = all_reports();

  std::vector<Event> story{started()};
  for (const game::Report& report : reports) {
    if (state_->over() || report.visible_to(viewer)) story.push_back(told(report.event, salt_));
  }
  if (const auto rating = viewer ? audience_.sitters.at(*viewer).rating : std::nullopt) {
    story.emplace_back(Rated{game::find_mode(terms_.rules.name), *rating});
  }
  std::vector<const Event*> events;
  events.reserve(story.size());
  for (const Event& event : story) events.push_back(&event);
  const game::View view(mode(), state_->seats(), viewer, reports);
  const Scene end{.match = id_,
                  .stage = state_->over() ? Stage::over : Stage::playing,
                  .view = &view,
                  .seats = audience_.nameplates(),
                  .code = viewer ? terms_.code : ""};
  use({id_, viewer, std::nullopt, events, &end});
}

game::Reports Match::full_account(const Player* asker, std::string_view code) const {
  const Lock lock(mutex_);
  require_access(asker, code);
  if (!state_->over()) throw Refusal(Reason::not_ended);
  return all_reports();
}

}  // namespace naval::hall
