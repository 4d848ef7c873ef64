#include "naval/hall/records.hpp"

#include "naval/base/names.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {
namespace {

store::PlayerRecord subject_of(store::Database& database, const Session& asker, std::string_view name) {
  if (name.empty() && !asker.player) throw Refusal(Reason::sign_in);
  auto found =
      name.empty() ? store::find_player(database, asker.player->id) : store::find_player(database, name);
  if (!found) throw Refusal(AboutName::no_such_player, std::string(name));
  return std::move(*found);
}

}  // namespace

std::vector<store::HighScore> Records::high_scores() {
  return services_.store.read(store::high_scores);
}

store::NewHighScore Records::sign(const Acting& player, std::string_view typed) {
  const std::string signature = trim_spaces(nfc(typed));
  store::NewHighScore entry;
  services_.store.write([&](store::Database& database) {
    const auto score = store::unsigned_high_score(database, player->id);
    if (!score) throw Refusal(Reason::nothing_to_sign);
    if (const auto fault = check_signature(signature)) throw Refusal(BadSignature{*fault});
    if (store::is_name_taken(database, trim_spaces(fold(signature)), services_.clock.timestamp())) {
      throw Refusal(AboutName::taken, signature);
    }
    store::sign_score(database, score->match, signature);
    entry = {score->match, score->rank, score->shots, false, store::high_scores(database)};
  });
  return entry;
}

std::vector<store::Standing> Records::top(const game::Rules& mode, store::Measure by, store::Page page) {
  return services_.store.read(
      [&](store::Database& database) { return store::top(database, mode, by, page); });
}

Profile Records::profile(const Session& asker, std::string_view name) {
  return services_.store.read([&](store::Database& database) {
    const auto player = subject_of(database, asker, name);
    return Profile{player.name, player.created_at, store::fewest_shots(database, player.id),
                   store::standings_of(database, player.id)};
  });
}

std::vector<store::PastMatch> Records::history(const Session& asker, std::string_view name,
                                               store::Page page) {
  return services_.store.read([&](store::Database& database) {
    return store::history(database, subject_of(database, asker, name).id, asker.player_id(), page);
  });
}

void Records::replay(const Session& asker, MatchId match, std::string_view code,
                     const std::function<void(const Delivery&)>& use) {
  lobby_.look_up(match)->replay(asker.player.get(), code, use);
}

Records::Lesson Records::analyse(const Session& asker, MatchId id, std::string_view code) {
  const MatchPtr match = lobby_.look_up(id);
  const game::Reports reports = match->full_account(asker.player.get(), code);
  if (!bot::can_analyse(match->mode())) throw Refusal(WrongMode{std::string(match->mode().name)});
  Lesson lesson;
  for (const Sitter& sitter : match->sitters()) lesson.players.push_back(sitter.name());
  if (match->position_of(asker.player_id()).seat) lesson.code = match->terms().code;
  lesson.analysis = coaching_.analysis_of(id, asker.origin, [&] {
    return bot::analyse(match->mode(), static_cast<int>(lesson.players.size()), reports);
  });
  return lesson;
}

}  // namespace naval::hall
