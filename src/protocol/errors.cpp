#include "errors.hpp"

#include "arguments.hpp"
#include "measures.hpp"
#include "naval/base/log.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/hall/session.hpp"
#include "naval/protocol/text.hpp"
#include "naval/store/objection.hpp"
#include "naval/store/store.hpp"

namespace naval::protocol {
namespace {

struct Wording {
  std::string_view code;
  Msgid text;
  Msgid plain;  // where the text is not fit for somebody who never typed a command
};

Wording wording(game::Fault fault) {
  using enum game::Fault;
  switch (fault) {
    case over:
      return {"no-match", msgid("The match is over.")};
    case out:
      return {"no-match", msgid("You are out of this match.")};
    case one_cell_only:
      return {"bad-request", msgid("In this game a shot is one cell.")};
    case too_many_cells:
      return {"too-many", msgid("An order names three cells at most. Nothing was fired.")};
    case no_such_action:
      break;
  }
  return {"bad-request", msgid("That cannot be done in this game.")};
}

Wording wording(game::BadCell::Why why) {
  using enum game::BadCell::Why;
  switch (why) {
    case off_the_board:
      return {"bad-cell", msgid("{cell} is not on the board. Nothing was fired.")};
    case repeated:
      return {"repeated", msgid("{cell} has been fired at already. Choose another cell.")};
    case named_twice:
      return {"repeated", msgid("The order names {cell} twice. Nothing was fired.")};
    case own_ship:
      break;
  }
  return {"own-ship", msgid("Your own ship is on {cell}. Choose another cell.")};
}

Msgid wording(game::BadShip::Why why) {
  using enum game::BadShip::Why;
  switch (why) {
    case off_the_board:
      return msgid("The ship {ship} runs off the board.");
    case not_straight:
      return msgid("The ship {ship} is neither horizontal nor vertical.");
    case no_shape:
      return msgid("The cells {ship} do not have the shape of any ship.");
    case wrong_shape:
      return msgid("The fleet needs no more ships of the shape of {ship}.");
    case touches:
      return msgid("The ship {ship} touches another. By these rules, not even corners may meet.");
    case wrong_size:
      return msgid("The ship {ship} has length {length}, and the fleet needs no more of that length.");
    case overlaps:
      break;
  }
  return msgid("The ship {ship} overlaps another.");
}

// With the option that is at fault.
std::pair<Msgid, std::string_view> wording(game::BadRules::Why why) {
  using enum game::BadRules::Why;
  switch (why) {
    case size:
      return {msgid("'{word}' is not a size. Give rows by columns, each from 5 to 16, such as 8x12."),
              "size"};
    case ship:
      return {msgid("'{word}' is not a ship. A ship is a length from 1 to 8, T or V."), "fleet"};
    case ship_count:
      return {msgid("A fleet has from 1 to 20 ships."), "fleet"};
    case ship_too_long:
      return {msgid("A ship of length {length} does not fit on this board."), "fleet"};
    case no_room:
      return {msgid("The fleet does not fit: it has more cells than the board."), "fleet"};
    case no_room_apart:
      return {msgid("The fleet does not fit on this board unless ships may touch."), "fleet"};
    case too_tight:
      return {msgid("The fleet does not fit on this board, or too tightly to be dealt. Take a ship "
                    "away, or make the board larger."),
              "fleet"};
    case touch:
      return {msgid("Whether ships may touch is yes or no, not '{word}'."), "touch"};
    case shots:
      return {msgid("The shots of a turn are from 1 to 5, or ships, not '{word}'."), "shots"};
    case again:
      return {msgid("Whether a hit keeps the turn is yes or no, not '{word}'."), "again"};
    case again_in_a_salvo:
      break;
  }
  return {msgid("A hit can keep the turn only with one shot a turn."), "again"};
}

Wording wording(hall::Reason reason) {
  using enum hall::Reason;
  switch (reason) {
    case sign_in:
      return {"sign-in", msgid("Sign in first: type guest, or login NAME PASSWORD."),
              msgid("Sign in first.")};
    case prove_password:
      return {"sign-in", msgid("Give your password first: login NAME PASSWORD."),
              msgid("Give your password first.")};
    case accounts_only:
      return {"guest", msgid("That needs an account: type register NAME PASSWORD."),
              msgid("That needs an account.")};
    case programs_only:
      return {"not-program",
              msgid("That is for programs. To mark this account as one, for good, type program on."),
              msgid("That is for programs.")};
    case bad_password:
      return {"bad-password", msgid("A password has 8 to 256 bytes."),
              msgid("A password needs at least 8 characters, and must not be very long.")};
    case bad_login:
      return {"bad-login", msgid("Wrong name or password.")};
    case bad_token:
      return {"bad-token", msgid("That token is unknown, revoked or lapsed."),
              msgid("You were signed out. Sign in again.")};
    case not_a_guests_token:
      return {"bad-token", msgid("No guest has that token."),
              msgid("That guest's games can no longer be brought along.")};
    case banned:
      return {"banned", msgid("This player is banned from the server.")};
    case oneself:
      return {"bad-request", msgid("That is you.")};
    case too_many_friends:
      return {"too-many",
              msgid("You have 1,000 friends and open requests, which is the most. Remove one first.")};
    case too_many_blocks:
      return {"too-many", msgid("You have 1,000 blocks, which is the most. Lift one first.")};
    case nothing_to_restore:
      return {"not-friend", msgid("That can no longer be undone. Ask to be friends again.")};
    case no_match:
      return {"no-match", msgid("You are not playing a match. Try solo, or find duel."),
              msgid("You are not playing a match.")};
    case not_started:
      return {"not-started", msgid("The match has not started yet.")};
    case not_ended:
      return {"not-open", msgid("The match has not ended yet.")};
    case not_invited:
      return {"not-invited", msgid("That needs an invitation, or the match's code."),
              msgid("This match is private. Ask a player for its whole link, or its code.")};
    case not_open:
      return {"not-open", msgid("The match is not open to that any more.")};
    case already_ready:
      return {"not-open", msgid("You are ready, so your fleet stays as it is.")};
    case others_are_waiting:
      return {"bad-request",
              msgid("Other people are waiting in this public match, so it takes no computer player.")};
    case nothing_to_repeat:
      return {"no-match", msgid("You have not played a match yet.")};
    case nothing_to_sign:
      return {"nothing-to-sign", msgid("You have no high score that wants a name.")};
    case bad_chat:
      return {"bad-request", msgid("A message has 300 characters at most, and none that are control, "
                                   "line-break or direction-changing.")};
    case too_many_slow_seats:
      return {"too-many", msgid("You have 50 slow matches, which is the most. Finish or leave one first.")};
    case too_many_matches:
      return {"too-many", msgid("The server has as many matches as it can hold. Try again later.")};
    case too_many_matches_from_here:
      return {
          "too-many",
          msgid("Too many matches that were opened from your network have not ended yet. Try again later.")};
    case too_many_invitations:
      return {"too-many", msgid("This match has 100 open invitations, which is the most.")};
    case too_many_devices:
      return {"too-many", msgid("This player already has 8 shared connections, which is the most."),
              msgid("You are signed in on 8 tabs or devices, which is the most. Close one first.")};
    case share_first:
      return {"signed-in", msgid("Whether a connection is shared is set before it signs in.")};
    case guests_only:
      return {"bad-request", msgid("Only guests have nicknames. An account has its name.")};
    case not_host:
      return {"bad-request", msgid("Only the host of a private match can do that.")};
    case no_such_sitter:
      return {"bad-request", msgid("Nobody has that seat.")};
    case clock_is_agreed:
      return {"not-open",
              msgid("Others have joined, so a live match stays live, and a slow one keeps its clock.")};
    case seat_is_paired:
      return {"busy",
              msgid("A tournament or the ladder gave you this seat. You can resign once the match starts.")};
    case bad_title:
      return {"bad-request", msgid("A title has 1 to 80 characters, all of them printable.")};
    case bad_label:
      return {"bad-request", msgid("A label has 80 characters at most, all of them printable.")};
    case too_many_tournaments:
      return {"too-many",
              msgid("You have five unfinished tournaments, which is the most. Finish or cancel one first.")};
    case too_many_reports:
      return {"too-many", msgid("You have 20 reports that wait for a moderator, which is the most.")};
    case classic_match_running:
      break;
  }
  return {"not-open", msgid("A match is under way.")};
}

Wording wording(const hall::AboutName& about) {
  using enum hall::AboutName::Why;
  switch (about.why) {
    case signed_in:
      return {"signed-in", msgid("You are already signed in as {name}."),
              about.name.starts_with("guest-")
                  ? msgid("Finish or leave your match before signing in to an account.")
                  : Msgid()};
    case taken:
      return {"name-taken", msgid("The name {name} is taken.")};
    case looks_taken:
      return {"name-taken", msgid("The name {name} looks too much like one that is taken.")};
    case reserved:
      return {"bad-name", msgid("The name {name} is reserved here.")};
    case renamed:
      return {"bad-login", msgid("Your name was changed to {name}. Sign in with that name.")};
    case no_such_player:
      return {"no-such-player", msgid("There is no player called {name}.")};
    case is_a_guest:
      return {"no-such-player", msgid("{name} is a guest, and only accounts can be friends.")};
    case unblock_first:
      return {"bad-request", msgid("You have blocked {name}: type unblock {name} first."),
              msgid("You have blocked {name}. Lift the block first.")};
    case has_too_many_friends:
      return {"too-many", msgid("{name} has 1,000 friends and open requests, which is the most.")};
    case not_an_entrant:
      return {"no-such-player", msgid("{name} is not in this tournament.")};
    case takes_no_challenges:
      return {"not-friend", msgid("{name} takes no challenges just now.")};
    case plays_other_modes:
      return {"bad-request", msgid("{name} takes no challenges in that game.")};
    case not_friend:
      break;
  }
  return {"not-friend",
          msgid("{name} is not your friend. Anyone can join with the match's number and code.")};
}

Wording wording(hall::AboutMatch::Why why) {
  using enum hall::AboutMatch::Why;
  switch (why) {
    case busy:
      return {"busy", msgid("You already have a seat in match {match}.")};
    case under_way:
      return {"busy", msgid("Match {match} has started. To give it up, type resign."),
              msgid("Match {match} has started, so you can only give it up.")};
    case ended:
      return {"not-open", msgid("Match {match} has ended. To see it: replay {match}"),
              msgid("Match {match} has ended.")};
    case no_seat:
      return {"no-match", msgid("You have no seat in match {match}.")};
    case not_of_a_tournament:
      return {"no-such-match", msgid("Match {match} is not part of a tournament.")};
    case no_such_match:
      break;
  }
  return {"no-such-match", msgid("There is no match {match}."),
          msgid("There is no such match. It may have closed before it started.")};
}

Wording wording(hall::AboutTournament::Why why) {
  using enum hall::AboutTournament::Why;
  switch (why) {
    case is_private:
      return {"not-invited", msgid("Tournament {tournament} is private, so it needs its code.")};
    case not_organiser:
      return {"not-organiser", msgid("Only the organiser of tournament {tournament} can do that.")};
    case not_entered:
      return {"not-entered",
              msgid("You are not in tournament {tournament}. To enter: tournament join {tournament}"),
              msgid("You are not in tournament {tournament}.")};
    case removed:
      return {"not-invited", msgid("The organiser removed you from tournament {tournament}.")};
    case too_late:
      return {"not-open", msgid("It is too late to join. Only Swiss and heats take late entrants, until half "
                                "the rounds have begun.")};
    case too_few:
      return {"too-few", msgid("A tournament needs at least two entrants.")};
    case not_started:
      return {"not-started", msgid("Tournament {tournament} has not started yet.")};
    case started:
      return {"not-open", msgid("Tournament {tournament} has already started.")};
    case ended:
      return {"not-open", msgid("Tournament {tournament} has ended.")};
    case not_for_classic:
      return {"bad-request", msgid("The classic protocol plays only live matches of melee, and tournament "
                                   "{tournament} has others.")};
    case no_such_tournament:
      break;
  }
  return {"no-such-tournament", msgid("There is no tournament {tournament}.")};
}

Wording wording(hall::MembersOnly why) {
  using enum hall::MembersOnly;
  switch (why) {
    case guests:
      return {"members-only", msgid("Only members can play here. Type login NAME PASSWORD, or site."),
              msgid("Only members can play here.")};
    case code:
      return {"members-only", msgid("Signing up needs the club's code: type set code=CODE first."),
              msgid("Signing up needs the club's code.")};
    case wrong_code:
      return {"members-only", msgid("That is not the club's code.")};
    case closed:
      break;
  }
  return {"members-only", msgid("Signing up is closed.")};
}

Wording wording(store::Objection::Why why) {
  using enum store::Objection::Why;
  switch (why) {
    case not_a_moderator:
      return {"not-moderator", msgid("Only moderators can do that.")};
    case is_a_moderator:
      return {"protected", msgid("{name} is a moderator, so only the operator can do that.")};
    case no_such_player:
      return wording(hall::AboutName{hall::AboutName::no_such_player});
    case not_banned:
      return {"not-open", msgid("{name} is not banned.")};
    case not_muted:
      return {"not-open", msgid("{name} is not muted.")};
    case no_standing:
      return {"not-open", msgid("{name} has no standing to reset.")};
    case no_score:
      return {"no-such-match", msgid("Match {match} has no score to remove.")};
    case no_such_tournament:
      return wording(hall::AboutTournament::no_such_tournament);
    case tournament_ended:
      return wording(hall::AboutTournament::ended);
    case no_such_report:
      return {"no-such-report", msgid("There is no report {report}, or it is about somebody else.")};
    case report_closed:
      return {"not-open", msgid("Report {report} is already closed.")};
    case name_taken:
      return {"name-taken", msgid("The name {name} is taken, or looks too much like one that is.")};
    case bad_reason:
      break;
  }
  return {"bad-request", msgid("A reason has 300 characters at most, all of them printable.")};
}

class Refuser {
 public:
  explicit Refuser(Style style) : style_(style), language_(style.language) {}

  Reply refuse(Record record, const std::string& text, const std::string& plain = {}) const {
    record.add({{"text", text}, {"plain", style_.draw || plain == text ? Value() : unless_empty(plain)}});
    return {.end = std::move(record), .outcome = Reply::Outcome::refused};
  }
  template <typename... Facts>
  Reply worded(const Wording& words, const Facts&... facts) const {
    return refuse({words.code}, tr(language_, words.text, facts...), tr(language_, words.plain, facts...));
  }

  Reply operator()(game::Fault fault) const { return worded(wording(fault)); }
  Reply operator()(const game::NotYourTurn& turn) const {
    return worded({"not-your-turn", msgid("It is {name}'s turn.")}, turn.name);
  }
  Reply operator()(game::AlreadyAimed aimed) const {
    return worded({"not-your-turn", msgid("You have already named {cell} in this round.")},
                  game::to_text(aimed.cell));
  }
  Reply operator()(game::WrongRound round) const {
    return worded({"not-your-turn", msgid("The running round is {round}.")}, round.running);
  }
  Reply operator()(game::BadCell bad) const { return worded(wording(bad.why), game::to_text(bad.cell)); }
  Reply operator()(game::WrongCount count) const {
    return refuse({count.too_many ? "too-many" : "too-few", {{"shots", count.due}}},
                  tr_plural(language_, "This turn is one shot. Nothing was fired.",
                            "This turn is {count} shots, all named at once. Nothing was fired.", count.due));
  }
  Reply operator()(const game::BadShip& bad) const {
    return worded({"bad-fleet", wording(bad.why)}, excerpt(bad.name), bad.length);
  }
  Reply operator()(game::MissingShip ship) const {
    return worded(
        {"bad-fleet", ship.shape > game::longest_straight ? msgid("A ship shaped like a {letter} is missing.")
                                                          : msgid("A ship of length {length} is missing.")},
        game::to_text(ship.shape));
  }
  Reply operator()(const game::BadRules& bad) const {
    const auto [text, option] = wording(bad.why);
    return refuse({"bad-rules", {{"field", option}}}, tr(language_, text, excerpt(bad.word)));
  }

  Reply operator()(hall::Reason reason) const { return worded(wording(reason)); }
  Reply operator()(const hall::AboutName& about) const {
    Reply reply = worded(wording(about), excerpt(about.name));
    if (about.why == hall::AboutName::renamed)
      reply.end.fields.insert(reply.end.fields.begin(), {"name", about.name});
    return reply;
  }
  Reply operator()(hall::MembersOnly why) const {
    constexpr std::array names{"guests", "code", "wrong-code", "closed"};
    Reply reply = worded(wording(why));
    reply.end.fields.insert(reply.end.fields.begin(), {"why", names.at(static_cast<std::size_t>(why))});
    return reply;
  }
  Reply operator()(const hall::Restrained& by) const {
    const bool muted = by.how == hall::Restrained::muted;
    return refuse(
        {muted ? "muted" : "banned", {{"reason", unless_empty(by.reason)}, {"until", by.until}}},
        measure_text({.kind = muted ? "mute" : "ban", .reason = by.reason, .until = by.until}, language_));
  }
  Reply operator()(hall::AboutMatch about) const {
    Reply reply = worded(wording(about.why), number(about.match));
    if (reply.end.kind == "busy") reply.end.fields.insert(reply.end.fields.begin(), {"match", about.match});
    return reply;
  }
  Reply operator()(hall::AboutTournament about) const {
    return worded(wording(about.why), number(about.tournament));
  }
  Reply operator()(hall::TournamentFull full) const {
    return worded({"too-many", msgid("This tournament has {most} entrants, the most for its format.")},
                  full.most);
  }
  Reply operator()(hall::BadName bad) const { return worded({"bad-name", wording(bad.fault)}); }
  Reply operator()(hall::BadSignature bad) const {
    Msgid text = wording(bad.fault);
    if (bad.fault == NameFault::length) text = msgid("A signature has 1 to 32 characters.");
    if (bad.fault == NameFault::character) text = msgid("A signature may hold only printable characters.");
    return worded({"bad-name", text});
  }
  Reply operator()(const hall::WrongMode& wrong) const {
    return worded({"bad-request", msgid("That is not part of {mode}. Type help {mode}."),
                   wording(game::Fault::no_such_action).text},
                  wrong.mode);
  }
  Reply operator()(hall::TooManySeats full) const {
    // Below the most, it is this connection's own choice that makes it busy.
    return refuse(
        full.most < hall::Session::most_live_seats ? Record{"busy", {{"match", full.one_held}}}
                                                   : Record{"too-many"},
        tr_plural(language_, "You already have {count} live match, the most for this connection.",
                  "You already have {count} live matches, the most for this connection.", full.most));
  }
  Reply operator()(hall::SeatsOutOfRange range) const {
    return worded({"bad-request", msgid("This match can now have from {least} to {most} seats.")},
                  range.least, range.most);
  }
  Reply operator()(hall::SlowDown slow) const {
    return refuse({"slow-down", {{"retry_ms", slow.wait}}},
                  tr_plural(language_, "Too many of those. Try again in {count} second.",
                            "Too many of those. Try again in {count} seconds.",
                            std::chrono::ceil<Seconds>(slow.wait).count()));
  }

 private:
  Style style_;
  Language language_;
};

}  // namespace

std::vector<std::string_view> error_codes() {
  return split(
      "bad-cell bad-endpoint bad-fleet bad-login bad-name bad-password bad-request bad-rules bad-token "
      "banned busy classic guest members-only muted name-taken no-match no-push no-such-match "
      "no-such-player no-such-report no-such-tournament not-entered not-friend not-invited not-moderator "
      "not-open not-organiser not-program not-started not-your-turn nothing-to-sign own-ship protected "
      "repeated sign-in signed-in slow-down too-few too-many unavailable unknown-command");
}

Reply refusal(const std::exception_ptr& failure, Style style, std::string_view usage) {
  const Refuser refuser(style);
  try {
    std::rethrow_exception(failure);
  } catch (const game::Refusal& refused) {
    return std::visit(refuser, refused.cause);
  } catch (const hall::Refusal& refused) {
    return std::visit(refuser, refused.cause);
  } catch (const store::Objection& objection) {
    return refuser.worded(wording(objection.why), objection.subject);
  } catch (const BadRequest& bad) {
    // Released clients show a bad cell's text to people who never typed `fire`.
    if (bad.code == "bad-cell") return refuser.refuse({bad.code}, bad.text);
    if (!bad.usage.empty()) usage = bad.usage;
    return refuser.refuse(
        {bad.code}, usage.empty() ? bad.text : tr(style.language, "{cause} Usage: {usage}", bad.text, usage),
        bad.plain.empty() ? bad.text : bad.plain);
  } catch (const store::Unavailable&) {  // the store logs its own troubles
  } catch (const Stopped&) {
  } catch (const std::exception& surprise) {
    log::error("a request failed", {{"cause", surprise.what()}});
  }
  return refuser.worded(
      {"unavailable",
       msgid("The server cannot store anything just now, so nothing changed. Try again shortly.")});
}

Reply unknown_command(std::string_view word, const std::string& suggestion, Style style) {
  const Msgid text = suggestion == "help" ? msgid("There is no command '{word}'. Type help.")
                                          : msgid("There is no command '{word}'. Did you mean {suggestion}?");
  return Refuser(style).refuse({"unknown-command", {{"suggestion", suggestion}}},
                               tr(style.language, text, excerpt(word), suggestion),
                               tr(style.language, not_understood));
}

}  // namespace naval::protocol
