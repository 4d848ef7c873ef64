#include "naval/client/fair_play.hpp"

#include <filesystem>
#include <fstream>
#include <map>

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

// The match as it is known from these events alone.
std::optional<Match> follow(const std::vector<std::string>& events) {
  if (events.empty()) return std::nullopt;
  auto match = Match::from_reply(Modes(Language::en), Message(events.front()));
  for (const std::string& event : events) match->see(Message(event), {});
  return match;
}

FairPlay check(const PlayedMatch& played) {
  return check_fair_play({}, played.record(), played.commit);
}

}  // namespace

TEST_CASE("An honest match is found fair, however it ended") {
  for (const game::Rules& mode : game::modes()) {
    for (int seed = 0; seed < (mode.board_each ? 20 : 60); ++seed) {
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

TEST_CASE("A false answer is quoted beside the true one") {
  PlayedMatch played(game::duel, 2);
  game::Shot& shot = first_shot(played, game::ShotResult::hit);
  shot.result = game::ShotResult::water;
  CHECK(check(played).text ==
        fmt::format(R"(FOUL PLAY: the server said "p{0} {1}: water", but the layout gives "p{0} {1}: hit".)",
                    shot.seat, game::to_text(shot.cell)));
}

TEST_CASE("One seat's view of an honest melee holds nothing false") {
  for (int seed = 0; seed < 100; ++seed) {
    const auto lines = PlayedMatch(game::melee, seed).live();
    const FairPlay found = check_fair_play({}, *follow(lines), std::nullopt, "");
    CAPTURE(seed, found.text);
    REQUIRE(found.finding == Finding::partial);
  }
}

TEST_CASE("Each of the shared records gets its verdict, for its cause") {
  const std::map<std::string, Finding> verdicts{{"fair", Finding::fair},
                                                {"answers-only", Finding::answers_only},
                                                {"partial", Finding::partial},
                                                {"unchecked", Finding::unchecked},
                                                {"foul", Finding::foul}};
  const std::map<std::string, std::string> causes{{"", ".*"},
                                                  {"impossible", ".*an impossible.*"},
                                                  {"hash", ".*match the hash.*"},
                                                  {"layout", ".*not (a )?legal.*"},
                                                  {"dealt", ".*not the one dealt.*"},
                                                  {"play", ".*(do not allow|layout gives|are wrong).*"},
                                                  {"record", ".*not .*record.*"}};
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(FAIR_PLAY_RECORDS)) {
    if (file.path().extension() != ".txt") continue;
    Fields expected;
    std::vector<std::string> live;
    std::vector<Message> rows;
    std::ifstream lines(file.path());
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("verdict")) expected = Fields(line);
      if (line.starts_with('*')) live.push_back(line);
      if (line.starts_with('=')) rows.emplace_back(line);
    }
    const auto told = follow(live);
    const auto record = Match::from_replay(Modes(Language::en), {}, rows);
    const FairPlay found =
        told ? check_fair_play({}, *told, record, told->commit) : check_fair_play({}, record.value(), "");
    CAPTURE(file.path().filename());
    CHECK(found.finding == verdicts.at(std::string(expected.text("verdict"))));
    CHECK_THAT(found.text, Catch::Matches(causes.at(std::string(expected.text("cause")))));
    ++count;
  }
  CHECK(count > 80);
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
