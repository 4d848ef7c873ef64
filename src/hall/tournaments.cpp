#include "naval/hall/tournaments.hpp"

#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/membership.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

using store::EntrantRecord;
using store::TournamentRecord;

TournamentRecord require_tournament(store::Database& database, TournamentId id) {
  auto record = store::find_tournament(database, id);
  if (!record) throw Refusal(AboutTournament{AboutTournament::no_such_tournament, id});
  return std::move(*record);
}

void require_admitted(store::Database& database, const TournamentRecord& record, PlayerId asker,
                      std::string_view code) {
  if (record.code.empty() || record.organiser == asker || same_secret(record.code, lower(code))) return;
  const auto entrant = store::find_entrant(database, record.id, asker);
  if (!entrant || entrant->state == EntrantRecord::State::removed)
    throw Refusal(AboutTournament{AboutTournament::is_private, record.id});
}

EntrantRecord require_entrant(store::Database& database, TournamentId id, PlayerId player) {
  auto entrant = store::find_entrant(database, id, player);
  if (!entrant || entrant->state != EntrantRecord::State::in)
    throw Refusal(AboutTournament{AboutTournament::not_entered, id});
  return std::move(*entrant);
}

void require_unfinished(const TournamentRecord& record) {
  if (record.finished()) throw Refusal(AboutTournament{AboutTournament::ended, record.id});
}

void require_classic_matches(const TournamentRecord& record) {
  if (record.mode != game::melee.name || store::is_slow(record.clock))
    throw Refusal(AboutTournament{AboutTournament::not_for_classic, record.id});
  require_unfinished(record);
}

void admit(store::Database& database, const TournamentRecord& record, const store::Entry& entry) {
  require_unfinished(record);
  switch (store::enter_tournament(database, record.id, entry)) {
    case store::Admission::closed:
      throw Refusal(AboutTournament{AboutTournament::too_late, record.id});
    case store::Admission::full:
      throw Refusal(TournamentFull{tournament::most_entrants(record.terms.format)});
    case store::Admission::removed:
      throw Refusal(AboutTournament{AboutTournament::removed, record.id});
    case store::Admission::entered:
      break;
  }
}

std::string tidied(std::string_view typed, int longest, Reason otherwise) {
  std::string text = trim_spaces(nfc(typed));
  if (!is_printable(text) || count_characters(text) > longest) throw Refusal(otherwise);
  return text;
}

}  // namespace

TournamentRecord Tournaments::create(const Asker& asker, TournamentRecord wish, bool is_private) {
  if (!asker->is_account) throw Refusal(Reason::accounts_only);
  wish.title = tidied(wish.title, store::longest_title, Reason::bad_title);
  if (fold(wish.title).empty()) throw Refusal(Reason::bad_title);
  wish.organiser = asker->id;
  if (is_private) wish.code = services_.new_code();
  services_.store.write([&](store::Database& database) {
    require_voice(services_, database, *asker.player);
    if (store::count_unfinished_tournaments(database, asker->id) >= most_unfinished)
      throw Refusal(Reason::too_many_tournaments);
    wish = require_tournament(database, store::add_tournament(database, wish, services_.clock.timestamp()));
  });
  arbiters_.advance_soon(wish.id);
  return wish;
}

void Tournaments::change(Session& session, TournamentId id, const Change& work) {
  {
    const Asker asker(session);
    if (!asker->is_account) throw Refusal(Reason::accounts_only);
    services_.store.write(
        [&](store::Database& database) { work(database, require_tournament(database, id)); });
  }
  arbiters_.advance(id);
}

void Tournaments::organise(Session& session, TournamentId id, const Change& work) {
  change(session, id, [&](store::Database& database, const TournamentRecord& record) {
    if (record.organiser != session.player_id())
      throw Refusal(AboutTournament{AboutTournament::not_organiser, id});
    require_unfinished(record);
    work(database, record);
  });
}

void Tournaments::join(Session& session, TournamentId id, std::string_view code, std::string_view label) {
  const store::Entry entry{session.player_id(), "", tidied(label, store::longest_label, Reason::bad_label)};
  change(session, id, [&](store::Database& database, const TournamentRecord& record) {
    require_admitted(database, record, entry.player, code);
    admit(database, record, entry);
  });
}

void Tournaments::leave(Session& session, TournamentId id) {
  change(session, id, [&](store::Database& database, const TournamentRecord& record) {
    require_unfinished(record);
    store::withdraw_entrant(database, require_entrant(database, id, session.player_id()).id,
                            EntrantRecord::State::left);
  });
  // A connection that cannot return is there for nothing else.
  if (const auto who = services_.competitors.release(id, session.player_id());
      who && !who.session->can_return)
    who.session->deliver({{}, std::nullopt, News{{Removed{id}}}});
}

TournamentRecord Tournaments::compete(const Asker& asker, TournamentId id) {
  if (!asker->is_account) throw Refusal(Reason::accounts_only);
  TournamentRecord record;
  services_.store.write([&](store::Database& database) {
    record = require_tournament(database, id);
    if (!asker.session.can_return) require_classic_matches(record);
    store::set_awaited(database, require_entrant(database, id, asker->id).id, true);
  });
  services_.competitors.add(asker, id);
  arbiters_.advance_soon(id);  // which also tells them if it has ended
  return record;
}

void Tournaments::start(Session& session, TournamentId id) {
  organise(session, id, [&](store::Database& database, const TournamentRecord& record) {
    if (record.state != TournamentRecord::State::open)
      throw Refusal(AboutTournament{AboutTournament::started, id});
    if (record.entrants < tournament::fewest_entrants)
      throw Refusal(AboutTournament{AboutTournament::too_few, id});
    store::start_tournament(database, record, services_.clock.timestamp());
  });
}

void Tournaments::set_state(Session& session, TournamentId id, TournamentRecord::State state) {
  bool changed = false;
  organise(session, id, [&](store::Database& database, const TournamentRecord& record) {
    if (record.state == TournamentRecord::State::open)
      throw Refusal(AboutTournament{AboutTournament::not_started, id});
    changed = record.state != state;
    if (changed) store::set_tournament_state(database, id, state, services_.clock.timestamp());
  });
  if (changed)
    services_.competitors.tell_all(id, TournamentPaused{id, state == TournamentRecord::State::paused});
}

void Tournaments::cancel(Session& session, TournamentId id) {
  organise(session, id, [&](store::Database& database, const TournamentRecord& /*record*/) {
    store::set_tournament_state(database, id, TournamentRecord::State::cancelled, services_.clock.timestamp(),
                                "organiser");
  });
}

std::string Tournaments::add_bot(Session& session, TournamentId id, bot::Level level) {
  std::string name;
  organise(session, id, [&](store::Database& database, const TournamentRecord& record) {
    admit(database, record, {.bot_level = std::string(bot::to_text(level))});
    name = store::newest_bot_name(database, id);
  });
  return name;
}

std::string Tournaments::remove(Session& session, TournamentId id, std::string_view name) {
  std::optional<EntrantRecord> entrant;
  organise(session, id, [&](store::Database& database, const TournamentRecord& /*record*/) {
    entrant = store::find_entrant(database, id, name);
    if (!entrant) throw Refusal(AboutName::not_an_entrant, name);
    store::withdraw_entrant(database, entrant->id, EntrantRecord::State::removed);
  });
  if (const auto who = services_.competitors.release(id, entrant.value().player))
    who.session->deliver({{}, std::nullopt, News{{Removed{id}}}});
  return entrant.value().name;
}

Tournaments::Report Tournaments::show(const Session& asker, TournamentId id, std::string_view code) {
  Report report = services_.read_in_turn(asker.origin, [&](store::Database& database) {
    require_admitted(database, require_tournament(database, id), asker.player_id(), code);
    const auto own = store::find_entrant(database, id, asker.player_id());
    return Report{.file = past_rounds_.load_tournament(database, id),
                  .asker_removed = own && own->state == EntrantRecord::State::removed};
  });
  report.standings = tournament::standings(report.file.progress);
  report.waits = arbiters_.waits(id);
  for (EntrantRecord& entrant : report.file.entrants) {
    if (report.file.record.organiser != asker.player_id()) entrant.label.clear();
    report.here.push_back(!entrant.bot_level.empty() || services_.competitors.find(id, entrant.player));
  }
  return report;
}

std::vector<Tournaments::Listed> Tournaments::list(const Session& asker, store::Page page) {
  return services_.read_in_turn(asker.origin, [&](store::Database& database) {
    std::vector<Listed> listed;
    for (TournamentRecord& record : store::list_tournaments(database, asker.player_id(), page)) {
      const auto own = store::find_entrant(database, record.id, asker.player_id());
      listed.push_back({std::move(record), own && own->state == EntrantRecord::State::in});
    }
    return listed;
  });
}

std::vector<store::GameRecord> Tournaments::games(const Session& asker, TournamentId id,
                                                  std::string_view code, int round, int table,
                                                  store::Page page) {
  return services_.read_in_turn(asker.origin, [&](store::Database& database) {
    require_admitted(database, require_tournament(database, id), asker.player_id(), code);
    return store::games_of_tournament(database, id, round, table, page);
  });
}

}  // namespace naval::hall
