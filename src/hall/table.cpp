#include "naval/hall/table.hpp"

#include "naval/hall/refusal.hpp"

namespace naval::hall {

void Table::require_present() const {
  if (gone_) throw Gone();
}

void Table::require_access(const Session& asker, std::string_view code) const {
  // Somebody who is watching was let in, whether or not they give the code again.
  if (!asker.follows(party().id) && !party().may_see(asker.player.get(), code))
    throw Refusal(Reason::not_invited);
}

Whereabouts Table::whereabouts(PlayerId player) const {
  const Lock lock(mutex_);
  require_present();
  return {party(), stage(), player};
}

Whereabouts Table::watch(const Asker& watcher, std::string_view code) {
  {
    const Lock lock(mutex_);
    require_present();
    require_access(watcher.session, code);
    prepare_for_watcher();
    if (!party().seat_of(watcher->id)) {
      if (!watchers_) watchers_ = std::make_shared<Watchers>(services_.watchers);
      Delivery greeting = dressed({party().id, std::nullopt, recap(std::nullopt)}, true, true);
      watcher.session.subscribe(party().id, watchers_);
      watchers_->add(watcher, std::move(greeting));
      return {party(), stage(), watcher->id};
    }
  }
  return return_to(watcher);
}

void Table::say(const Player& speaker, const std::string& text) {
  const Lock lock(mutex_);
  require_present();
  services_.count_message(speaker);
  tell({{Said{speaker.name(), text}}}, &speaker);
}

void Table::announce_name(const Player& player) {
  const Lock lock(mutex_);
  require_present();
  if (const auto seat = party().seat_of(player.id)) tell({{Renamed{*seat, player.name()}}});
}

Scene Table::show(const Asker& asker) {
  const Lock lock(mutex_);
  require_present();
  put_reply_next(asker.session);
  return scene(party().seat_of(asker->id));
}

void Table::put_reply_next(Session& session) {
  if (!session.follows(party().id)) return;
  if (party().seat_of(session.player_id())) return session.link->reply_comes_next();
  watchers_->in_turn([link = session.link] { link->reply_comes_next(); });
}

void Table::tell(News news, const Player* speaker) {
  const auto shared = std::make_shared<const News>(std::move(news));
  const game::Viewer from = speaker != nullptr ? party().seat_of(speaker->id) : std::nullopt;
  const bool for_all = speaker == nullptr || (from && talks_with_players(*from));
  for (const Sitter& sitter : party().sitters) {
    if (sitter.bot || (speaker != nullptr && sitter.who.player->blocks(speaker->id))) continue;
    if (for_all || !talks_with_players(sitter.seat)) tell_sitter(sitter, shared);
  }
  if (!watchers_ || !watchers_->any()) return;
  if (Delivery delivery(party().id, std::nullopt, shared); !delivery.events.empty())
    watchers_->tell(dressed(std::move(delivery), true), speaker != nullptr ? speaker->id : PlayerId{});
}

void Table::tell_sitter(const Sitter& sitter, const std::shared_ptr<const News>& news, bool even_nothing) {
  for (const SessionPtr& session : sitter.who.player->sessions()) {
    Delivery delivery(party().id, sitter.seat, news);
    if ((even_nothing || !delivery.events.empty()) && session->follows(party().id))
      session->deliver(dressed(std::move(delivery), session->link->wants_scene()));
  }
}

void Table::greet_sitter(const Asker& sitter) {
  const game::Viewer seat = party().seat_of(sitter->id);
  sitter.session.subscribe(party().id);
  sitter.session.deliver(dressed({party().id, seat, recap(seat)}, sitter.session.link->wants_scene(), true));
}

Delivery Table::dressed(Delivery delivery, bool with_scene, bool arrival) {
  delivery.time_left = time_left();
  if (with_scene) delivery.scene = std::make_shared<const Scene>(scene(delivery.seat));
  delivery.subscribed = true;
  delivery.arrival = arrival;
  return delivery;
}

Scene Table::scene(game::Viewer viewer) {
  Scene scene{.match = party().id,
              .stage = stage(),
              .seats = party().nameplates(),
              .time_left = time_left(),
              .code = party().code_for(viewer)};
  add_view(scene, viewer);
  return scene;
}

}  // namespace naval::hall
