#include <regex>

#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"
#include "protocol/errors.hpp"
#include "protocol/fixture.hpp"

namespace naval::protocol {
namespace {

template <typename Enum>
std::vector<Enum> up_to(Enum last) {
  std::vector<Enum> values;
  for (int value = 0; value <= static_cast<int>(last); ++value) values.push_back(static_cast<Enum>(value));
  return values;
}

std::vector<std::exception_ptr> every_refusal() {
  using namespace game;
  using namespace hall;
  std::vector<game::Refusal::Cause> of_game{NotYourTurn{1, "bia"}, AlreadyAimed{},   WrongRound{2},
                                            MissingShip{Shape{3}}, MissingShip{vee}, WrongCount{1, true},
                                            WrongCount{3}};
  for (const auto why : up_to(BadRules::again_in_a_salvo)) of_game.emplace_back(BadRules{why, "9"});
  for (const auto fault : up_to(Fault::too_many_cells)) of_game.emplace_back(fault);
  for (const auto why : up_to(BadCell::own_ship)) of_game.emplace_back(BadCell{why});
  for (const auto why : up_to(BadShip::overlaps)) of_game.emplace_back(BadShip{why});
  std::vector<hall::Refusal::Cause> of_hall{WrongMode{"duel"}, SlowDown{Millis(1)}, TooManySeats{2},
                                            TooManySeats{50}, AboutName{AboutName::signed_in, "guest-1"}};
  for (const auto reason : up_to(Reason::classic_match_running)) of_hall.emplace_back(reason);
  for (const auto why : up_to(AboutName::not_friend)) of_hall.emplace_back(AboutName{why, "bia"});
  for (const auto why : up_to(AboutMatch::no_such_match)) of_hall.emplace_back(AboutMatch{why});
  for (const auto why : up_to(AboutTournament::no_such_tournament))
    of_hall.emplace_back(AboutTournament{why});
  of_hall.emplace_back(TournamentFull{100});
  for (const auto why : up_to(MembersOnly::closed)) of_hall.emplace_back(why);
  for (const auto how : up_to(Restrained::banned)) of_hall.emplace_back(Restrained{how, "nabo"});
  for (const auto fault : up_to(NameFault::reserved))
    of_hall.insert(of_hall.end(), {BadName{fault}, BadSignature{fault}});

  std::vector all{std::make_exception_ptr(Stopped())};
  for (const auto& cause : of_game) all.push_back(std::make_exception_ptr(game::Refusal(cause)));
  for (const auto& cause : of_hall) all.push_back(std::make_exception_ptr(hall::Refusal(cause)));
  for (const auto why : up_to(store::Objection::bad_reason))
    all.push_back(std::make_exception_ptr(store::Objection(why, "bia")));
  return all;
}

void check_fit_for_anyone(const Reply& reply, Language language) {
  static const std::regex for_typists(R"(\b([Tt]ype|Usage|[A-Z]{3,}|ms)\b|[{}=])");
  const std::string shown = reply.end.text(reply.end.has("plain") ? "plain" : "text");
  CAPTURE(shown);
  CHECK(reply.outcome == Reply::Outcome::refused);
  CHECK_FALSE(shown.empty());
  CHECK_FALSE(std::regex_search(shown, for_typists));
  // Commands are English words, so only another language shows them up.
  if (language == Language::en) return;
  for (const auto word : split(shown, " .,:")) {
    if (word != "solo") CHECK(find_command(word).command == nullptr);
  }
}

}  // namespace

TEST_CASE("every refusal has words for somebody who never typed a command, in every language") {
  for (const auto& failure : every_refusal()) {
    const Reply english = refusal(failure, {});
    CHECK_FALSE(english.end.has("plain"));
    for (const Language language : languages()) {
      const Reply reply = refusal(failure, {false, language});
      check_fit_for_anyone(reply, language);
      CHECK((reply.end.text("text") == english.end.text("text")) == (language == Language::en));
    }
  }
}

TEST_CASE("so has every request that is not understood") {
  Visitor visitor;
  visitor.ask("guest");
  for (const Language language : languages()) {
    visitor.ask(fmt::format("set draw=off lang={}", code_of(language)));
    for (const auto* line : {"xyzzy",
                             "gest",
                             "help xyzzy",
                             "register",
                             "register ana",
                             "say",
                             "set",
                             "set lang=xx",
                             "ping x",
                             "find chess",
                             "find solo",
                             "find duel 3",
                             "find minefield 9",
                             "join x",
                             "top solo",
                             "friend hug ana",
                             "bot smart",
                             "place x",
                             "fire x",
                             "tournament x",
                             "tournament create",
                             "tournament create mode=duel format=x",
                             "tournament create mode=duel format=heats",
                             "tournament create mode=duel format=swiss start=x",
                             "compete x"}) {
      CAPTURE(line);
      check_fit_for_anyone(visitor.ask(line), language);
    }
  }
  visitor.ask("set lang=en");
  CHECK(visitor.read("register ana") ==
        "err bad-request text=\"PASSWORD is missing. Usage: register NAME PASSWORD\" plain=\"A password is "
        "missing.\"\n");
}

TEST_CASE("a refusal's facts come before its words, and a wait is in seconds") {
  const auto line = [](const hall::Refusal& refused) {
    return render(refusal(std::make_exception_ptr(refused), {false}), {});
  };
  CHECK(line(hall::Refusal(hall::SlowDown{Millis(40348)})) ==
        "err slow-down retry_ms=40348 text=\"Too many of those. Try again in 41 seconds.\"\n");
  CHECK_THAT(line(hall::Refusal(hall::SlowDown{Millis(5)})), Catch::Contains("in 1 second."));
  CHECK(line({hall::AboutMatch::busy, MatchId{7}}) ==
        "err busy match=7 text=\"You already have a seat in match 7.\"\n");
}

}  // namespace naval::protocol
