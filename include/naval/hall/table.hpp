#pragma once

#include "naval/hall/party.hpp"
#include "naval/hall/services.hpp"
#include "naval/hall/watchers.hpp"
#include "naval/store/chat.hpp"

namespace naval::hall {

// What a room and a match have in common: people sit at it or watch it, and each is told their share.
class Table {
 public:
  // Thrown by a room that has started or closed since it was looked up.
  struct Gone : std::exception {};

  virtual ~Table() = default;

  Whereabouts whereabouts(PlayerId player) const;
  // Subscribes the session of somebody who has a seat here. Throws Refusal if they have none.
  virtual Whereabouts return_to(const Asker& sitter) = 0;
  // Throws Refusal.
  Whereabouts watch(const Asker& watcher, std::string_view code);
  // After one of the player's sessions has unsubscribed.
  virtual void notice_absence(const Player& player) = 0;

  // None unless they are in play, or waiting for the start.
  std::optional<HeldGame> game_of(PlayerId player) const;
  // Throws Refusal unless they may see this match. Its later events then follow the reply.
  void admit_reader(Session& asker, std::string_view code);

  store::Hearers hearers_of(PlayerId speaker) const;
  void say(const Player& speaker, const std::string& text, const store::Hearers& hearers);
  void announce_name(const Player& player);
  // Exactly up to the events that come before the reply.
  Scene show(const Asker& asker);

 protected:
  Table(Services& services, std::shared_ptr<Watchers> watchers)
      : services_(services), watchers_(std::move(watchers)) {}

  virtual const Party& party() const REQUIRES(mutex_) = 0;
  virtual Stage stage() const REQUIRES(mutex_) = 0;
  virtual std::optional<Millis> time_left() const REQUIRES(mutex_) = 0;
  // Fills in the view, and whatever else is particular to a room or a match.
  virtual void add_view(Scene& scene, game::Viewer viewer) REQUIRES(mutex_) = 0;
  // What somebody who has just come needs to hear.
  virtual News recap(game::Viewer viewer) const REQUIRES(mutex_) = 0;
  // Throws if it is not to be watched now.
  virtual void prepare_for_watcher() REQUIRES(mutex_) = 0;
  virtual bool in_play(const Sitter& /*sitter*/) const REQUIRES(mutex_) { return true; }
  // Whether a running clock waits for them.
  virtual bool awaits(const Sitter& sitter) const REQUIRES(mutex_) = 0;

  void require_present() const REQUIRES(mutex_);
  void require_access(const Session& asker, std::string_view code) const REQUIRES(mutex_);
  void tell(News news) REQUIRES(mutex_);
  // Even with no news, since the scene may have changed.
  void tell_sitter(const Sitter& sitter, const std::shared_ptr<const News>& news, bool even_nothing = false)
      REQUIRES(mutex_);
  void greet_sitter(const Asker& sitter) REQUIRES(mutex_);
  // Of a slow match, to the player's connections that are elsewhere.
  void alert(const Player& player, Event event) const REQUIRES(mutex_);
  void alert_those_due() const REQUIRES(mutex_);
  // Unless the player is here. `others` are the other players unless given.
  void nudge(PlayerId player, Nudge::Kind kind, std::vector<std::string> others = {}) const REQUIRES(mutex_);
  void put_reply_next(Session& session) REQUIRES(mutex_);

  Services& services_;
  mutable Mutex mutex_;
  std::shared_ptr<Watchers> watchers_ GUARDED_BY(mutex_);  // none until the first comes
  bool gone_ GUARDED_BY(mutex_) = false;

 private:
  void tell_watchers(const std::shared_ptr<const News>& news, PlayerId speaker = {}) REQUIRES(mutex_);
  Scene scene(game::Viewer viewer) REQUIRES(mutex_);
  Delivery with_context(Delivery delivery, bool with_scene, bool arrival = false) REQUIRES(mutex_);
};

}  // namespace naval::hall
