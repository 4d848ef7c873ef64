#include "naval/hall/records.hpp"

#include "naval/base/names.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/membership.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {
namespace {

store::PlayerRecord subject_of(store::Database& database, const Session& asker, std::string_view name) {
  if (name.empty() && !asker.player) throw Refusal(Reason::sign_in);
  auto found =
      name.empty() ? store::find_player(database, asker.player->id) : store::find_player(database, name);
  if (!found) throw Refusal(AboutName::no_such_player, name);
  return std::move(*found);
}

}  // namespace

void require_free_name(const Services& services, store::Database& database, const std::string& name) {
  const Timestamp now = services.clock.timestamp();
  if (store::is_name_taken(database, name, now)) throw Refusal(AboutName::taken, name);
  if (store::looks_taken(database, name, now)) throw Refusal(AboutName::looks_taken, name);
  require_unreserved(services.settings, name);
}

void require_free_signature(const Services& services, store::Database& database, const Player& guest,
                            const std::string& signature) {
  require_voice(services, database, guest);
  if (const auto fault = check_signature(signature)) throw Refusal(BadSignature{*fault});
  require_free_name(services, database, signature);
}

std::vector<store::HighScore> Records::high_scores(game::Among among) {
  return services_.store.read([&](store::Database& database) { return store::high_scores(database, among); });
}

store::NewHighScore Records::sign(const Asker& asker, std::string_view typed) {
  const std::string signature = trim_spaces(nfc(typed));
  const MatchId named = asker.session.addressed;
  store::NewHighScore entry;
  services_.store.write([&](store::Database& database) {
    const auto score = named == MatchId{} ? store::unsigned_high_score(database, asker->id)
                                          : store::guest_high_score(database, asker->id, named);
    if (!score) throw Refusal(Reason::nothing_to_sign);
    require_free_signature(services_, database, *asker.player, signature);
    store::sign_score(database, score->match, signature);
    entry = {score->match, score->rank, score->shots, false, store::high_scores(database)};
  });
  return entry;
}

std::vector<store::Standing> Records::top(const Session& asker, const game::Rules& mode, store::Measure by,
                                          store::Page page, game::Among among) {
  return services_.read_in_turn(
      asker.origin, [&](store::Database& database) { return store::top(database, mode, by, page, among); });
}

std::vector<store::SeasonStanding> Records::season(const Session& asker, const store::Season& season,
                                                   store::Page page) {
  std::vector<store::SeasonStanding> shown;
  const auto take = [&](store::SeasonStanding standing) {
    if (!standing.rank) return false;
    if (page.offset-- <= 0) shown.push_back(std::move(standing));
    return std::ssize(shown) < page.limit;
  };
  const auto read = [&](const auto& query) { services_.store.read(query); };
  services_.lists.run(asker.origin.queue(), [&] { store::rank_season(season, read, take); });
  return shown;
}

Profile Records::profile(const Session& asker, std::string_view name) {
  return services_.store.read([&](store::Database& database) {
    const auto player = subject_of(database, asker, name);
    return Profile{player.name,
                   player.created_at,
                   store::fewest_shots(database, player.id),
                   store::standings_of(database, player.id),
                   store::versus_of(database, player.id),
                   store::is_program(database, player.id)};
  });
}

std::vector<store::PastMatch> Records::history(const Session& asker, std::string_view name,
                                               store::Page page) {
  return services_.read_in_turn(asker.origin, [&](store::Database& database) {
    return store::history(database, subject_of(database, asker, name).id, asker.player_id(), page);
  });
}

RatingHistory Records::ratings(const Session& asker, std::string_view name, const game::Rules& mode) {
  return services_.store.read([&](store::Database& database) {
    const auto player = subject_of(database, asker, name);
    return RatingHistory{player.name, store::rating_history(database, player.id, mode)};
  });
}

MatchPtr Records::started(MatchId match) {
  return rooms_.visit(
      match,
      [](const Room& room) -> MatchPtr {
        room.whereabouts({});  // waits for a start that is being stored
        throw Refusal(Reason::not_started);
      },
      [&] { return rooms_.matches.wake(match); });
}

Delivery Records::replay(Session& asker, MatchId match, std::string_view code) {
  const Transcript transcript = started(match)->transcript(asker, code, true);
  return transcript.retell(transcript.party.seat_of(asker.player_id()));
}

Records::Lesson Records::analyse(Session& asker, MatchId match, std::string_view code) {
  const Transcript transcript = started(match)->transcript(asker, code, false);
  const Party& party = transcript.party;
  if (!transcript.over) throw Refusal(Reason::not_ended);
  if (!bot::can_analyse(party.rules())) throw Refusal(WrongMode{std::string(party.rules().name)});
  return {
      coaching_.analysis_of(party, asker.origin,
                            [&] { return bot::analyse(party.rules(), party.seats, transcript.reports()); }),
      party.names(), party.code_for(party.seat_of(asker.player_id()))};
}

}  // namespace naval::hall
