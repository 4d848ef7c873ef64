#include "naval/hall/refused_lines.hpp"

#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

void RefusedLines::note(MatchId match, PlayerId player, std::string_view error, std::string_view line,
                        std::string_view cause) {
  const Key key(match, player);
  store::RefusedLine refused{printable(line), std::string(error), std::string(cause),
                             services_.clock.timestamp()};
  {
    const Lock lock(mutex_);
    Batch& batch = unstored_[key];
    if (++batch.count <= store::refused_lines_kept) batch.first.push_back(std::move(refused));
    if (batch.count > 1) return;
  }
  services_.store.post({[this, key](store::Database& database) {
                          const Batch batch = take(key);
                          store::add_refused_lines(database, key.first, key.second, batch.count, batch.first);
                        },
                        [this, key](const std::exception_ptr& failure) {
                          if (failure) take(key);
                        }});
}

RefusedLines::Batch RefusedLines::take(const Key& key) {
  const Lock lock(mutex_);
  auto entry = unstored_.extract(key);
  return entry ? std::move(entry.mapped()) : Batch();
}

std::vector<store::SeatRefusal> RefusedLines::of(const Session& asker, MatchId match) {
  // Behind those that have just been noted.
  if (services_.store.writable()) services_.store.write([](store::Database& /*database*/) {});
  return services_.store.read([&](store::Database& database) {
    store::Terms terms;
    store::load_tournament_terms(database, match, terms);
    if (terms.tournament == TournamentId{}) throw Refusal(AboutMatch::not_of_a_tournament, match);
    auto lines = store::refused_lines_of(database, match);
    if (terms.organiser != asker.player_id() || !store::game_has_ended(database, match))
      std::erase_if(lines, [&](const store::SeatRefusal& one) { return one.player != asker.player_id(); });
    return lines;
  });
}

}  // namespace naval::hall
