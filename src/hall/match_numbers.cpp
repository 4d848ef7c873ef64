#include "naval/hall/match_numbers.hpp"

#include "naval/store/matches.hpp"

namespace naval::hall {
namespace {

constexpr std::int64_t numbers_in_a_block = 100;

}  // namespace

MatchNumbers::MatchNumbers(store::Store& store)
    : store_(store), taken_(number(store.read(store::highest_match_number))), reserved_(taken_) {}

std::optional<MatchId> MatchNumbers::take() {
  const Lock lock(mutex_);
  return taken_ < reserved_ ? std::optional(MatchId{++taken_}) : std::nullopt;
}

void MatchNumbers::reserve() {
  const Lock one_at_a_time(reserving_);
  std::int64_t highest = 0;
  {
    const Lock lock(mutex_);
    if (taken_ < reserved_) return;
    highest = reserved_ + numbers_in_a_block;
  }
  store_.write(
      [&](store::Database& database) { store::set_highest_match_number(database, MatchId{highest}); });
  const Lock lock(mutex_);
  reserved_ = highest;
}

MatchId MatchNumbers::next() {
  for (;; reserve()) {
    if (const auto id = take()) return *id;
  }
}

void MatchNumbers::give_back_unused() {
  const Lock lock(mutex_);
  if (std::exchange(reserved_, taken_) == taken_) return;
  store_.post({[highest = MatchId{taken_}](store::Database& database) {
    store::set_highest_match_number(database, highest);
  }});
}

}  // namespace naval::hall
