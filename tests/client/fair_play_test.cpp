#include "naval/client/fair_play.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "told.hpp"

namespace naval::client::test {
namespace {

using Finding = FairPlay::Finding;

game::Shot& first_shot(PlayedMatch& played, game::ShotResult result) {
  for (game::Report& report : played.reports) {
    if (auto* shot = std::get_if<game::Shot>(&report.event); shot && shot->result == result) return *shot;
  }
  throw std::logic_error("this seed has no such shot");
}

game::Over& end_of(PlayedMatch& played) {
  return std::get<game::Over>(played.reports.back().event);
}

FairPlay check(const PlayedMatch& played) {
  return check_fair_play({}, played.record(), played.commit);
}

}  // namespace

TEST_CASE("An honest match is found fair, however it ended") {
  for (const game::Rules& mode : game::modes()) {
    for (int seed = 0; seed < 60; ++seed) {
      const FairPlay found = check(PlayedMatch(mode, seed));
      CAPTURE(mode.name, seed, found.text);
      REQUIRE(found.finding == Finding::fair);
    }
  }
}

TEST_CASE("Any one false answer is found") {
  for (const game::Rules& mode : game::modes()) {
    PlayedMatch played(mode, 2);
    int lies = 0;
    for (game::Report& report : played.reports) {
      auto* shot = std::get_if<game::Shot>(&report.event);
      if (shot == nullptr || lies == 25) continue;
      const game::Shot truth = *shot;
      shot->result =
          truth.result == game::ShotResult::water ? game::ShotResult::bomb : game::ShotResult::water;
      CAPTURE(mode.name, tell(truth));
      REQUIRE(check(played).finding == Finding::foul);
      *shot = truth;
      ++lies;
    }
    CHECK(lies > 5);
  }
}

TEST_CASE("A foul names its cause") {
  PlayedMatch played(game::duel, 2);
  std::string cause;
  SECTION("a hit that was called water") {
    game::Shot& shot = first_shot(played, game::ShotResult::hit);
    shot.result = game::ShotResult::water;
    cause = fmt::format(R"(said "p{0} {1}: water", but the layout gives "p{0} {1}: hit")", shot.seat,
                        game::to_text(shot.cell));
  }
  SECTION("a layout other than the one promised") {
    end_of(played).layout = PlayedMatch(game::duel, 3).layout;
    cause = "does not match the hash";
  }
  SECTION("a promised fleet that was a ship short") {
    end_of(played).layout.fleets[1].pop_back();
    played.commit = game::commitment("5a17", end_of(played).layout);
    cause = "fleet of p1 is not a legal one";
  }
  SECTION("the wrong winner") {
    std::ranges::reverse(end_of(played).places);
    cause = "the end, with places";
  }
  SECTION("a shot out of turn") {
    game::Shot& shot = first_shot(played, game::ShotResult::water);
    shot.seat = 1 - shot.seat;
    cause = "the rules do not allow";
  }
  SECTION("a seat that does not exist") {
    first_shot(played, game::ShotResult::water).seat = 2;
    cause = "an impossible \"shot\"";
  }
  const FairPlay found = check(played);
  CAPTURE(found.text);
  CHECK(found.finding == Finding::foul);
  CHECK(found.text.find(cause) != std::string::npos);
}

TEST_CASE("Without a hash from the start, only the answers are vouched for") {
  CHECK(check_fair_play({}, PlayedMatch(game::minefield, 1).record(), "").finding == Finding::answers_only);
}

TEST_CASE("A match that has not ended is not checked") {
  PlayedMatch played(game::duel, 2);
  played.reports.pop_back();
  CHECK(check(played).finding == Finding::unchecked);
}

TEST_CASE("A true record does not excuse a lie that was told during the match") {
  PlayedMatch played(game::melee, 2);
  const auto true_rows = played.rows();
  for (game::Report& report : played.reports) {
    if (auto* shot = std::get_if<game::Shot>(&report.event); shot && shot->seat == 0) ++shot->points;
  }
  Scripted client;
  client.sign_in();
  client.sit(played);
  client.hear(played.live());
  client.hear(true_rows);
  client.hear({"ok replay"});
  REQUIRE(client.session.fair_play());
  CHECK(client.session.fair_play()->text.find("is not in its record") != std::string::npos);
}

}  // namespace naval::client::test
