#include <algorithm>

#include "support/catch.hpp"
#include "told.hpp"

namespace naval::client::test {
namespace {

std::vector<std::string> first(std::vector<std::string> lines, std::size_t count) {
  lines.resize(count);
  return lines;
}

}  // namespace

TEST_CASE("The first visit is as a guest, and the next one resumes") {
  Scripted client;
  CHECK(client.greet() == "guest\n");
  client.hear({"ok guest name=guest-1 token=secret guest=yes"});
  CHECK(client.session.idle());
  client.session.disconnected();
  CHECK(client.greet() == "resume secret\n");

  SECTION("a token that has lapsed gives way to a new guest") {
    client.hear({"err bad-token"});
    CHECK(client.session.take_output() == "guest\n");
  }
  SECTION("a passing fault does not cost the token") {
    client.hear({R"(err unavailable text="The disk is full.")"});
    CHECK(client.session.ended() == "The disk is full.");
    CHECK(client.profile.token() == "secret");
  }
}

TEST_CASE("Only a break that nobody meant is mended") {
  const auto [reason, final] = GENERATE(table<const char*, bool>({{"replaced", true},
                                                                  {"kicked", true},
                                                                  {"banned", true},
                                                                  {"deleted", true},
                                                                  {"shutdown", false},
                                                                  {"slow", false},
                                                                  {"failed", false},
                                                                  {"new-reason", false}}));
  Scripted client;
  client.sign_in();
  client.hear({fmt::format("* bye reason={}", reason)});
  client.session.disconnected();
  CHECK(client.session.ended().has_value() == final);
  CHECK(client.notices.size() == (final ? 0 : 1));
}

TEST_CASE("Another protocol is named as such") {
  Scripted client;
  client.session.connected();
  client.hear({"5"});
  CHECK(client.session.ended().value_or("").find("text protocol") != std::string::npos);
}

TEST_CASE("Events that come before the reply to find are not lost") {
  Scripted client;
  client.sign_in();
  client.session.sit("find duel", [](const Reply&) {});
  client.hear({"* seated match=7 seat=0 name=ana", "* seated match=7 seat=1 name=p0",
               "* seated match=6 seat=0 name=other", "* starting match=7 ms=90000",
               "ok find match=7 mode=duel seats=2 seat=1"});
  const Match& match = *client.session.match();
  CHECK(match.name(0) == "ana");
  CHECK(match.seat == 1);
  CHECK(match.deadline == Instant{} + Seconds(90));
}

TEST_CASE("Every game is followed to its end, and checked") {
  for (const game::Rules& mode : game::modes()) {
    const PlayedMatch played(mode, 5);
    Scripted client;
    client.sign_in();
    client.sit(played);
    client.hear(played.live());
    CHECK(client.session.take_output() == "replay 7 \n");
    client.hear(played.rows());
    client.hear({"ok replay"});
    CHECK(client.session.match()->view->boards() ==
          game::View(mode, played.seats, 0, played.reports).boards());
    CHECK(client.session.fair_play()->finding == FairPlay::Finding::fair);
  }
}

TEST_CASE("After a break the match is caught up with") {
  PlayedMatch played(game::duel, 2);
  Scripted client;
  client.sign_in();
  client.sit(played);
  client.hear(first(played.live(), 6));
  bool lost = false;
  client.session.fire("A1", [&](const Reply& reply) { lost = reply.lost(); });
  client.session.disconnected();
  CHECK(lost);
  client.greet();

  SECTION("and what comes meanwhile counts once, with its clock") {
    const auto live = played.live();
    client.hear({"ok resume name=p0 guest=yes match=7",
                 "ok board match=7 mode=duel state=playing seat=0 ms=1000", live[7], live[8] + " ms=30000",
                 "* said match=7 name=p1 text=hi"});
    CHECK_FALSE(client.session.ready());
    client.hear(first(played.rows(), 10));
    client.hear({"ok replay"});
    const Match& match = *client.session.match();
    CHECK(client.session.idle());
    CHECK(match.events.size() == 9);
    CHECK(match.deadline == Instant{} + Seconds(30));
    CHECK(match.chat.size() == 1);
    CHECK(match.view->boards()[1].own.empty());
  }
  SECTION("and a hash that has changed meanwhile is a foul") {
    const PlayedMatch other(game::duel, 3);
    client.hear({"ok resume name=p0 guest=yes last=7", "ok board match=7 mode=duel state=over seat=0"});
    for (int asked = 0; asked < 2; ++asked) {
      client.hear(other.rows());
      client.hear({"ok replay"});
    }
    CHECK(client.session.fair_play()->text.find("does not match the hash") != std::string::npos);
  }
  SECTION("unless it is gone") {
    client.hear({"ok resume name=p0 guest=yes"});
    CHECK_FALSE(client.session.match());
    CHECK(client.session.idle());
  }
}

TEST_CASE("An older server is asked for nothing that it lacks, and gives the computer's game a clock") {
  Scripted client;
  client.sign_in();
  client.session.refresh_games();
  client.session.play_computer({client.session.modes().find("duel")}, [](const Reply&) {});
  client.hear({"err bad-request", "ok create match=7 mode=duel seats=2 seat=0", "ok bot"});
  CHECK(client.session.take_output() == "create duel 2 clock=0\ncreate duel 2 clock=600\nbot normal\n");
  CHECK(client.session.match()->live());
}

TEST_CASE("Chat that is fetched again has each line once, and marks those that were missed") {
  Match match;
  match.see(Message("* said name=ana text=hi"), {});
  const std::vector rows{Message("= said name=ana text=hi"), Message("= said name=guest-2 nick=ana text=hi")};
  match.restore_chat(rows);
  REQUIRE(match.chat.size() == 2);
  CHECK_FALSE(match.chat[0].missed);
  CHECK(match.chat[1].missed);
  CHECK(match.full_name(match.chat[1].name) == "~ana (guest-2)");
}

TEST_CASE("A reader signs in only for a private record") {
  Scripted client(Session::Role::reader);
  client.profile.set_token("secret");
  CHECK(client.greet().empty());
  client.session.fetch_record(MatchId{7}, "", [](const auto&, const auto&) {});
  client.hear({"err not-invited"});
  CHECK(client.session.take_output() == "replay 7 \nresume secret\n");
}

TEST_CASE("A line end in somebody's text does not make a second request") {
  Scripted client;
  client.sign_in();
  client.session.ask("say hi\r\nresign");
  CHECK(client.session.take_output() == "say hi  resign\n");
}

TEST_CASE("A line without an end is not kept for ever") {
  Scripted client;
  client.sign_in();
  for (int piece = 0; piece < 100; ++piece) client.session.receive(std::string(1000, 'x'));
  CHECK(client.session.ended());
}

}  // namespace naval::client::test
