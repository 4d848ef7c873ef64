#include "records_fill.hpp"

#include <fmt/core.h>
#include <sodium.h>
#include <unistd.h>

#include <array>

#include "naval/base/period.hpp"
#include "naval/game/replay.hpp"
#include "naval/game/ships.hpp"
#include "naval/store/friendships.hpp"
#include "naval/store/players.hpp"
#include "naval/store/results.hpp"
#include "naval/store/schema.hpp"
#include "naval/store/slow_matches.hpp"

namespace naval::bench {
namespace {

std::string cheapest_hash() {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 || crypto_pwhash_str(hash.data(), sample_password.data(), sample_password.size(),
                                             crypto_pwhash_OPSLIMIT_MIN, crypto_pwhash_MEMLIMIT_MIN) != 0) {
    throw std::runtime_error("cannot hash a password");
  }
  return hash.data();
}

class Filler {
 public:
  Filler(const DataFolder& folder, std::int64_t players, std::int64_t matches)
      : database_(store::open_for_writing(folder.database())), players_(players), matches_(matches) {}

  // Calls `add` with each number from 1 to `count`.
  void repeat(std::string_view what, std::int64_t count, void (Filler::*add)(std::int64_t)) {
    constexpr std::int64_t in_a_transaction = 100'000;
    for (std::int64_t done = 0; done < count;) {
      store::load_in_bulk(database_, [&] {
        for (const std::int64_t last = std::min(count, done + in_a_transaction); done < last;)
          (this->*add)(++done);
      });
      if (::isatty(STDERR_FILENO) != 0)
        fmt::print(stderr, "\r{} of {} {}{}", done, count, what, done == count ? "\n" : "");
    }
  }

  void add_player(std::int64_t player) {
    const PlayerId id = store::add_guest(database_, now_).id;
    store::make_account(database_, id, sample_name(player), password_hash_);
    const std::int64_t first_friend =
        player <= regular_players ? 1 : std::max<std::int64_t>(player - 1, regular_players + 1);
    for (std::int64_t other = first_friend; other < player; ++other) {
      store::set_friendship(database_, id, PlayerId{other}, store::Friendship::friends);
    }
  }

  void add_match(std::int64_t match) {
    const bool of_the_regulars = match <= 60 * std::int64_t{regular_players};
    const std::int64_t left = matches_ - match;
    const bool of_the_month = left < matches_of_the_month && !of_the_regulars;
    if (left + 1 == matches_of_the_month) random_.emplace(2);
    const game::Rules& mode = left % 2 == 0 ? game::duel : game::minefield;
    int pool = of_the_regulars ? regular_players : static_cast<int>(players_);
    if (of_the_month) pool = std::min(pool, players_of_the_month);
    // Far apart in a large store, as the members who still play would be.
    const std::int64_t spacing = of_the_month ? players_ / pool : 1;
    const int one = random_->below(pool);
    const int other = (one + 1 + random_->below(pool - 1)) % pool;
    const store::MatchRecord record{
        .id = MatchId{match},
        .terms = {mode, mode.public_clock},
        .rated = true,
        .layout = game::deal_layout(mode, 2, *random_),
        .salt = random_->hex(32),
        .seats = {{PlayerId{one * spacing + 1}}, {PlayerId{other * spacing + 1}}}};
    const auto hit_by = [&](game::Seat seat) {
      return game::Action::fire(seat,
                                game::random_cell(game::cells_of(record.layout.fleets[1 - seat]), *random_));
    };
    const std::array actions{hit_by(record.layout.first), hit_by(1 - record.layout.first),
                             game::Action::resign(random_->below(2))};
    const auto [end, reports] = game::replay(mode, record.layout, actions);

    now_ += Seconds(1);
    if (of_the_month) now_ = std::max(now_, month_begins_);
    store_match(record, actions);
    store::add_result(database_,
                      {record.id,
                       mode,
                       true,
                       std::get<game::Over>(reports.back().event).places,
                       {{record.seats[0].player, end->tally(0)}, {record.seats[1].player, end->tally(1)}}},
                      now_);
  }

  void add_slow_duel(std::int64_t match) {
    constexpr int regular_duels = regular_pairs * slow_duels_of_a_pair;
    const std::int64_t spacing = matches_ / regular_duels;
    const bool regular = match % spacing == 0 && match / spacing <= regular_duels;
    const std::int64_t pair =
        regular ? match / spacing % regular_pairs : regular_pairs + match % (players_ / 2 - regular_pairs);
    store::MatchRecord record{.id = MatchId{match},
                              .terms = {game::duel, std::chrono::days(3)},
                              .layout = game::deal_layout(game::duel, 2, *random_),
                              .salt = random_->hex(32),
                              .seats = {{PlayerId{2 * pair + 1}}, {PlayerId{2 * pair + 2}}}};
    record.layout.first = 0;
    constexpr int shots = 20;
    std::vector<game::Action> actions;
    actions.reserve(shots);
    for (int shot = 0; shot < shots; ++shot)
      actions.push_back(game::Action::fire(shot % 2, game::Cell(0, shot / 2)));

    now_ = system_clock().timestamp() - Seconds(random_->below(86'400));
    store_match(record, actions);
    store::SlowStanding standing(*game::replay(game::duel, record.layout, actions).state, 0);
    standing.start_clock(now_, record.terms.clock);
    store::set_slow_standing(database_, record.id, standing);
  }

 private:
  void store_match(const store::MatchRecord& record, std::span<const game::Action> actions) {
    store::add_match(database_, record, now_);
    int number = 0;
    for (const game::Action& action : actions)
      store::add_action(database_, record.id, ++number, action, now_);
  }

  store::Database database_;
  const std::int64_t players_;
  const std::int64_t matches_;
  const std::string password_hash_ = cheapest_hash();
  std::optional<SeededRandom> random_{std::in_place, 1};
  const Timestamp month_begins_ = parse_season("last-month", system_clock().timestamp()).value().first;
  Timestamp now_ = system_clock().timestamp() - std::chrono::days(365);
};

}  // namespace

std::string sample_name(std::int64_t player) {
  return fmt::format("player{}", player);
}

void fill_store(const DataFolder& folder, std::int64_t players, std::int64_t matches) {
  const FolderLock lock(folder);
  Filler filler(folder, players, matches);
  filler.repeat("players", players, &Filler::add_player);
  filler.repeat("matches", matches, &Filler::add_match);
}

void fill_with_slow_duels(const DataFolder& folder, std::int64_t matches) {
  const std::int64_t players = 2 * (regular_pairs + matches / 5);
  const FolderLock lock(folder);
  Filler filler(folder, players, matches);
  filler.repeat("players", players, &Filler::add_player);
  filler.repeat("matches", matches, &Filler::add_slow_duel);
}

}  // namespace naval::bench
