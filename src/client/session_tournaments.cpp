// Following tournaments, competing in them, and going to their games.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/client/session.hpp"
#include "naval/client/typed_words.hpp"

namespace naval::client {
namespace {

// No event tells of the other tables, of a pause or of who has come.
constexpr Millis time_between_looks{1500};
constexpr Millis time_for_each_row{2};
constexpr Millis longest_look_at_result{6000};

}  // namespace

const Tournament* Session::tournament(TournamentId id) const {
  const auto found = tournaments_.find(id);
  return found == tournaments_.end() ? nullptr : &found->second;
}

void Session::look_up_tournament(std::string_view typed, const OnTournament& on_found,
                                 const OnReply& on_refusal) {
  const std::string named = match_and_code(typed);
  std::string_view rest = named;
  const auto id = parse_integer(trim(take_word(rest), "#"));
  if (!id) return listener_->on_notice(tr(language_, "Which tournament? Give its number, or its link."));
  // Only the answer says whether the next word is a code.
  std::string_view after_code = rest;
  std::string code = lower(take_word(after_code));
  if (code.starts_with("code=")) code.erase(0, code.find('=') + 1);
  if (code.find_first_not_of("0123456789abcdef") != std::string::npos) code.clear();
  // Once the code is known, a label that looks like one is not tried in its place.
  show_tournament(TournamentId{*id}, tournament(TournamentId{*id}) == nullptr ? code : "",
                  [=, rest = std::string(rest), after_code = std::string(after_code)](const Reply& reply) {
                    if (!reply.ok()) return on_refusal(reply);
                    const bool coded = !code.empty() && reply.end.text("code") == code;
                    on_found(TournamentId{*id}, coded ? after_code : rest);
                  });
}

void Session::show_tournament(TournamentId id, std::string code, const OnReply& on_reply) {
  if (code.empty() && tournament(id) != nullptr) code = tournament(id)->code();
  ask(fmt::format("tournament show {} code={}", number(id), code), [=, this](const Reply& reply) {
    if (reply.ok()) {
      Tournament& shown = tournaments_[id];
      shown.see(reply, clock_.now());
      // Another connection has taken over, and a break here must not take the games back from it.
      if (!reply.end.fields.flag("competing")) competing_.erase(id);
      shown.next_look = clock_.now() + time_between_looks + time_for_each_row * std::ssize(reply.rows);
    }
    if (on_reply) on_reply(reply);
  });
}

void Session::keep_up_with(TournamentId id) {
  const auto found = tournaments_.find(id);
  if (!idle() || found == tournaments_.end() || clock_.now() < found->second.next_look) return;
  if (found->second.finished() && found->second.next_look != Instant{}) return;
  found->second.next_look = clock_.now() + time_between_looks;
  show_tournament(id);
}

void Session::join_tournament(TournamentId id, const std::string& label, const OnReply& on_reply) {
  // After the dashes, nothing is an option. Whoever knows that from `nc` has typed them already.
  const std::string literal = label.empty() ? "" : label.starts_with("-- ") ? label : "-- " + label;
  ask(fmt::format("tournament join {} code={} {}", number(id), tournaments_.at(id).code(), literal),
      [=, this](const Reply& reply) { reply.ok() ? compete(id, on_reply) : on_reply(reply); });
}

void Session::compete(TournamentId id, const OnReply& on_reply) {
  ask(fmt::format("compete {}", number(id)), [=, this](const Reply& reply) {
    if (reply.ok() || reply.refused("not-entered") || reply.refused("no-such-tournament"))
      set_competing(id, reply.ok() && !reply.end.fields.has("reason"));
    if (!reply.ok()) return on_reply(reply);
    show_tournament(id, "", [=, this](const Reply& shown) {
      // A game that opened before this has no event.
      if (shown.ok() && !shown.end.slow() && !next_game_ && tournament(id)->step() == Tournament::Step::play)
        next_game_ = *tournament(id)->own_pairing();
      on_reply(shown);
    });
  });
}

void Session::compete_as_before(const OnTournament& on_found) {
  for (const TournamentId id : std::set(profile_.tournaments())) {
    show_tournament(id, "", [=, this](const Reply& shown) {
      if (shown.refused("not-invited") || shown.refused("no-such-tournament")) set_competing(id, false);
      if (!shown.ok()) return;
      // Their program or their browser may have taken over.
      const Message* own = tournament(id)->own_entry();
      if (own != nullptr && own->text("state") == "here") return on_found(id, "");
      compete(id, [=](const Reply& reply) {
        if (!reply.lost()) on_found(id, "");
      });
    });
  }
}

// After a break.
void Session::compete_again() {
  for (const TournamentId id : std::set(competing_)) {
    compete(id, [=, this](const Reply& reply) {
      if (reply.refused("not-entered")) show_tournament(id);
    });
  }
}

void Session::leave_tournament(TournamentId id, const OnReply& on_reply) {
  ask(fmt::format("tournament leave {}", number(id)), [=, this](const Reply& reply) {
    if (!reply.ok()) return on_reply(reply);
    set_competing(id, false);
    show_tournament(id, "", on_reply);
  });
}

void Session::set_competing(TournamentId id, bool competing) {
  competing ? void(competing_.insert(id)) : void(competing_.erase(id));
  remember([&] { profile_.set_competing(id, competing); });
}

// They were another player's.
void Session::forget_tournaments() {
  for (const TournamentId id : std::set(profile_.tournaments())) set_competing(id, false);
  competing_.clear();
  next_game_.reset();
  for (auto& [id, known] : tournaments_) known = {.terms = known.terms};
}

bool Session::on_tournament_event(const Message& event) {
  const bool stops = event.name == "forfeited" || event.name == "removed" || event.name == "tournament-over";
  if (!stops && event.name != "paired" && !event.name.starts_with("tournament-")) return false;
  const auto found = tournaments_.find(event.tournament());
  if (event.name == "paired") {
    next_game_ = event;
    paired_at_ = clock_.now();
  }
  if (found == tournaments_.end()) return true;
  found->second.next_look = {};
  if (stops) {
    set_competing(event.tournament(), false);
    listener_->on_competing_stopped(event.tournament());
  }
  return true;
}

bool Session::next_game_is_due() const {
  if (!next_game_) return false;
  const Tournament* known = tournament(next_game_->tournament());
  if (known == nullptr || !match_ || !match_->over() || !match_->seat) return true;
  // Its clock may be running already.
  const Millis look = std::min(longest_look_at_result, Millis(Seconds(known->terms.number("clock"))) / 4);
  return clock_.now() >= paired_at_ + look;
}

void Session::go_to_next_game() {
  if (!next_game_ || !ready() || holding_) return;
  const Message paired = *std::exchange(next_game_, std::nullopt);
  if (match_ && match_->id == paired.match()) return;
  open(paired.match(), [=, this](const Reply& reply) {
    if (reply.ok() && paired.name == "paired") listener_->on_notice(describe_paired(language_, paired));
  });
}

}  // namespace naval::client
