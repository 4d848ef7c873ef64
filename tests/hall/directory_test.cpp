#include "naval/hall/directory.hpp"

#include "support/catch.hpp"

namespace naval::hall {
namespace {

TEST_CASE("every page of the directory is that part of the whole list") {
  SeededRandom random(GENERATE(1, 2, 3, 4, 5));
  const std::array players{std::make_shared<Player>(PlayerId{1}, "asker"),
                           std::make_shared<Player>(PlayerId{2}, "friend"),
                           std::make_shared<Player>(PlayerId{3}, "stranger")};
  players[0]->set_friend(players[1]->id, true);
  Directory directory;
  std::map<MatchId, Listing, std::greater<>> all;
  for (int change = 0; change < 150; ++change) {
    const Party party{MatchId{1 + random.below(60)},
                      {.rules = random.below(2) == 0 ? game::duel : game::melee,
                       .code = random.below(2) == 0 ? "" : "secret"},
                      2,
                      {{.who = {players.at(random.below(3))}}}};
    all.erase(party.id);
    if (random.below(5) == 0) {
      directory.remove(party.id);
    } else {
      directory.put(
          all.try_emplace(party.id, party, static_cast<Stage>(random.below(3)), false).first->second);
    }
  }

  for (const std::string_view mode : {"", "duel", "solo"}) {
    std::vector<MatchId> whole;
    for (const bool open : {true, false}) {
      for (const auto& [id, listing] : all) {
        const bool visible = listing.is_public || listing.occupants.front().player != players[2];
        if (visible && (mode.empty() || mode == listing.mode) && open == (listing.stage == Stage::open))
          whole.push_back(id);
      }
    }
    for (const int limit : {1, 7, 100}) {
      for (std::int64_t offset = 0; offset < 70; ++offset) {
        std::vector<MatchId> page;
        for (const Listing& listing : directory.list(*players[0], mode, {limit, offset}))
          page.push_back(listing.match);
        const auto at = [&](std::int64_t index) {
          return whole.begin() + std::min(index, std::ssize(whole));
        };
        REQUIRE(page == std::vector(at(offset), at(offset + limit)));
      }
    }
  }
}

}  // namespace
}  // namespace naval::hall
