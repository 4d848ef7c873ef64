#include "naval/hall/table.hpp"

#include "naval/base/names.hpp"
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
      Delivery greeting = with_context({party().id, std::nullopt, recap(std::nullopt)}, true, true);
      watcher.session.subscribe(party().id, watchers_);
      watchers_->add(watcher, std::move(greeting));
      services_.store.post(
          {.work = [match = party().id, who = watcher->id](
                       store::Database& database) { store::add_watcher(database, match, who); },
           .undoes_itself = true});
      return {party(), stage(), watcher->id};
    }
  }
  return return_to(watcher);
}

std::optional<HeldGame> Table::game_of(PlayerId player) const {
  const Lock lock(mutex_);
  require_present();
  const Party& here = party();
  const Sitter* sitter = here.sitter(player);
  if (sitter == nullptr || !in_play(*sitter)) return std::nullopt;
  return HeldGame{here.id,
                  std::string(here.rules().name),
                  stage(),
                  sitter->seat,
                  here.seats,
                  here.names(),
                  here.terms.clock,
                  here.terms.code,
                  awaits(*sitter),
                  time_left(),
                  game::if_custom(here.rules())};
}

void Table::admit_reader(Session& asker, std::string_view code) {
  const Lock lock(mutex_);
  require_present();
  require_access(asker, code);
  put_reply_next(asker);
}

// Whoever is out knows things that those in play must not hear, so until the end they count as watchers.
store::Hearers Table::hearers_of(PlayerId speaker) const {
  const Lock lock(mutex_);
  require_present();
  const Sitter* from = party().sitter(speaker);
  const bool for_all = from != nullptr && (in_play(*from) || stage() == Stage::over);
  store::Hearers hearers;
  for (const Sitter& sitter : party().sitters) {
    if (sitter.bot) continue;
    // A tournament pairs even those who block each other.
    const bool apart =
        party().paired() && from != nullptr && kept_apart(*from->who.player, *sitter.who.player);
    const bool hears = !apart && (for_all || (!in_play(sitter) && stage() != Stage::over));
    (hears ? hearers.hear : hearers.do_not).push_back(sitter.who.player->id);
  }
  return hearers;
}

void Table::say(const Player& speaker, const std::string& text, const store::Hearers& hearers) {
  const Lock lock(mutex_);
  require_present();
  const auto line = std::make_shared<const News>(News{{Said{speaker.name(), text, speaker.nick()}}});
  for (const PlayerId hearer : hearers.hear) {
    const Sitter* sitter = party().sitter(hearer);
    if (sitter != nullptr && !sitter->who.player->blocks(speaker.id)) tell_sitter(*sitter, line);
  }
  tell_watchers(line, speaker.id);
}

void Table::announce_name(const Player& player) {
  const Lock lock(mutex_);
  require_present();
  if (const auto seat = party().seat_of(player.id)) tell({{Renamed{*seat, player.name(), player.nick()}}});
}

Scene Table::show(const Asker& asker) {
  const Lock lock(mutex_);
  require_present();
  put_reply_next(asker.session);
  Scene shown = scene(party().seat_of(asker->id));
  shown.host = stage() < Stage::playing && party().is_host(asker->id);
  return shown;
}

void Table::put_reply_next(Session& session) {
  if (session.sits_at(party().id)) return session.link->reply_comes_next();
  if (watchers_ && session.follows(party().id))
    watchers_->in_turn([link = session.link] { link->reply_comes_next(); });
}

void Table::tell(News news) {
  const auto shared = std::make_shared<const News>(std::move(news));
  for (const Sitter& sitter : party().sitters) {
    if (!sitter.bot) tell_sitter(sitter, shared);
  }
  tell_watchers(shared);
}

void Table::tell_watchers(const std::shared_ptr<const News>& news, PlayerId speaker) {
  if (!watchers_ || !watchers_->any()) return;
  if (Delivery delivery(party().id, std::nullopt, news); !delivery.events.empty())
    watchers_->tell(with_context(std::move(delivery), true), speaker);
}

void Table::alert(const Player& player, Event event) const {
  if (!party().slow()) return;
  Delivery delivery(party().id, std::nullopt, News{{std::move(event)}});
  delivery.time_left = time_left();
  for (const SessionPtr& session : player.sessions()) {
    if (session->current() != party().id) session->deliver(delivery);
  }
}

void Table::alert_those_due() const {
  for (const Sitter& sitter : party().sitters) {
    if (!party().slow() || sitter.bot || !awaits(sitter)) continue;
    alert(*sitter.who.player, Due{party().rules().name});
    nudge(sitter.who.player->id, Nudge::Kind::move);
  }
}

void Table::nudge(PlayerId player, Nudge::Kind kind, std::vector<std::string> others) const {
  if (!services_.settings.nudge) return;
  if (const PlayerPtr known = services_.roster.find(player); known && known->is_at(party().id)) return;
  if (others.empty()) {
    for (const Sitter& sitter : party().sitters) {
      if (sitter.bot || sitter.who.player->id != player)
        others.push_back(called(sitter.who.name(), sitter.who.nick()));
    }
  }
  services_.settings.nudge(
      {kind, player, party().id, party().rules().name, party().slow(), std::move(others)});
}

void Table::tell_sitter(const Sitter& sitter, const std::shared_ptr<const News>& news, bool even_nothing) {
  for (const SessionPtr& session : sitter.who.player->sessions()) {
    Delivery delivery(party().id, sitter.seat, news);
    if ((even_nothing || !delivery.events.empty()) && session->follows(party().id))
      session->deliver(with_context(std::move(delivery), session->link->wants_scene()));
  }
}

void Table::greet_sitter(const Asker& sitter) {
  const game::Viewer seat = party().seat_of(sitter->id);
  if (party().terms.tournament != TournamentId{}) sitter.session.in_tournament = true;
  sitter.session.deliver(
      with_context({party().id, seat, recap(seat)}, sitter.session.link->wants_scene(), true));
}

Delivery Table::with_context(Delivery delivery, bool with_scene, bool arrival) {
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
              .code = party().code_for(viewer),
              .clock = party().terms.clock,
              .tournament = party().terms.tournament};
  add_view(scene, viewer);
  return scene;
}

}  // namespace naval::hall
