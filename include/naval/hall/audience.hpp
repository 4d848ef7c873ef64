#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "naval/bot/player.hpp"
#include "naval/hall/player.hpp"

namespace naval::hall {

// Whoever has a seat.
struct Sitter {
  Seat seat = 0;
  PlayerPtr player;  // none for a computer player
  std::optional<bot::Level> bot;
  std::string bot_name;
  bool classic = false;
  bool away = false;

  // Before the start.
  bool ready = false;
  bool by_matchmaking = false;
  Instant away_since{};
  game::Fleet fleet;

  // After it.
  bool thinking = false;
  std::optional<store::RatingChange> rating;

  std::string name() const { return player ? player->name() : bot_name; }
};

struct NewsItem {
  Event event;
  std::optional<Seat> only_for;
};
using News = std::vector<NewsItem>;

// The people at one match. Each receives its events for as long as it is their `Player::match`.
// Its owner's lock guards it.
class Audience {
 public:
  using SceneFor = std::function<Scene(game::Viewer)>;
  using Hears = std::function<bool(const Player&, game::Viewer)>;

  explicit Audience(MatchId match) : match_(match) {}

  Sitter* sitter(PlayerId player);
  const Sitter* sitter(PlayerId player) const;
  game::Viewer seat_of(PlayerId player) const;
  bool follows(const PlayerPtr& player) const { return player && player->match == match_; }
  bool has_friend_of(const Player& player) const;
  bool anyone_connected() const;
  std::vector<Scene::Nameplate> nameplates() const;
  std::vector<std::string> names() const;

  // Does nothing for somebody who has a seat.
  void add_watcher(const PlayerPtr& player);

  // Gives each their share of the news, as one delivery.
  void tell(const News& news, std::optional<Millis> time_left, const SceneFor& scene_for,
            const Hears& hears = {}) const;
  // Also with no news, to show the scene.
  void tell_one(const Player& player, const News& news, std::optional<Millis> time_left,
                const SceneFor& scene_for, bool arrival) const;

  std::vector<Sitter> sitters;
  std::vector<PlayerPtr> watchers;

 private:
  void deliver(const Player& player, game::Viewer viewer, const News& news, std::optional<Millis> time_left,
               const SceneFor& scene_for, bool arrival) const;

  MatchId match_;
};

// Who may look at a match.
bool is_code_of(const store::Terms& terms, std::string_view code);
bool may_see(const store::Terms& terms, const Audience& audience, const Player* asker, std::string_view code);

// What a list of matches shows of one.
struct Listing {
  MatchId match{};
  const game::Rules* mode = nullptr;
  Stage stage = Stage::open;
  int seats = 0;
  std::vector<std::string> players;
  bool joinable = false;  // by the asker, without a code
};

}  // namespace naval::hall
