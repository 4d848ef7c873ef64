// Taking a seat, catching up with a match, and checking it when it ends.
#include <algorithm>

#include "naval/client/session.hpp"
#include "naval/game/action.hpp"

namespace naval::client {
namespace {

constexpr int clock_against_computer = 600;  // nobody is kept waiting, so there is time to think
constexpr int most_usual_seats = 4;          // against the computer
constexpr std::size_t most_witnessed_events = 20'000;

bool is_replayed(const Message& event) {
  return event.name == "started" || is_game_event(event.name);
}

}  // namespace

bool Session::hold(const OnReply& on_reply) {
  if (ready() && !holding_) return holding_ = true;
  on_reply({});
  return false;
}

void Session::release() {
  holding_ = false;
  become_ready();
  for (const Message& event : std::exchange(held_, {})) on_match_event(event);
  if (match_ && match_->over() && !fair_play_) check_match();
}

void Session::sit(std::string_view request, const OnReply& on_reply) {
  if (!hold(on_reply)) return;
  ask(request, [this, on_reply](const Reply& reply) {
    reply.ok() ? take_seat(reply.end, "") : release();
    on_reply(reply);
  });
}

void Session::watch(MatchId id, const std::string& code, const OnReply& on_reply) {
  if (!hold(on_reply)) return;
  ask(fmt::format("watch {} {}", number(id), code), [this, code, on_reply](const Reply& reply) {
    reply.ok() ? take_seat(reply.end, code) : release();
    on_reply(reply);
  });
}

int Session::seats_against_computer(const game::Rules& rules) {
  return std::max(rules.fewest_seats, std::min(rules.usual_seats(), most_usual_seats));
}

void Session::play_computer(const ComputerMatch& wish, const OnReply& on_reply) {
  if (!hold(on_reply)) return;
  const bool on_order = wish.mode->rules.opening == game::Rules::Opening::on_order;
  const int seats = wish.seats > 0 ? wish.seats : seats_against_computer(wish.mode->rules);
  const auto request = fmt::format("create {} {} clock={}{}", wish.mode->name, seats, clock_against_computer,
                                   wish.hurried ? " pause=0" : "");
  ask(request, [=, this](const Reply& created) {
    if (!created.ok()) {
      release();
      return on_reply(created);
    }
    const OnReply take_it = [=, this](const Reply& last) {
      if (!last.lost()) take_seat(created.end, "");
      on_reply(last);
    };
    for (int seat = 1; seat < seats; ++seat) {
      ask("bot " + wish.level, [=, this](const Reply& seated) {
        if (seat + 1 < seats) return;
        seated.ok() && on_order ? ask("ready", take_it) : take_it(seated);
      });
    }
  });
}

void Session::take_seat(const Message& ok, const std::string& code) {
  const std::string state = ok.text("state");
  if (ok.fields.flag("resumed") || state == "playing" || state == "over") return catch_up(ok.match(), code);
  auto match = Match::from_reply(modes_, ok);
  if (match && match->code.empty()) match->code = code;
  enter(std::move(match), false);
}

void Session::find_seat_again(const Message& ok) {
  const bool following = match_ && !match_->over();
  const auto then_take_seat = [this, code = following ? match_->code : ""](const Reply& reply) {
    if (reply.ok()) return take_seat(reply.end, code);
    if (!reply.lost()) enter(std::nullopt, true);
  };
  if (following && !match_->seat) {
    return exchange_.ask(fmt::format("watch {} {}", number(match_->id), match_->code), then_take_seat);
  }
  if (following && (ok.match() == match_->id || ok.match("last") == match_->id))
    return catch_up(match_->id, "");
  if (following && match_->rules.solitary()) return exchange_.ask("solo", then_take_seat);
  if (ok.fields.has("match") && (following || !match_)) return catch_up(ok.match(), "");
  const Profile::Noted last = profile_.noted(ok.match("last"));
  if (!match_ && !last.commit.empty() && !last.ending_seen) return catch_up(ok.match("last"), "");
  following ? enter(std::nullopt, true) : release();
}

void Session::catch_up(MatchId id, const std::string& code) {
  exchange_.ask("board", [this, id, code](const Reply& board) {
    if (board.lost()) return;
    if (!board.ok() || board.end.match() != id) return enter(std::nullopt, true);
    const std::string state = board.end.text("state");
    if (state == "playing" || state == "over") return catch_up_from(board.end, code);
    auto match = Match::from_reply(modes_, board.end);
    if (match && match_ && match_->id == id) match->players.resize(std::max(match->seats(), match_->seats()));
    enter(std::move(match), true);
  });
}

void Session::catch_up_from(const Message& board, const std::string& given_code) {
  std::erase_if(held_, is_replayed);
  const std::string code = board.fields.has("code") ? board.text("code") : given_code;
  const Instant asked = clock_.now();
  exchange_.ask(fmt::format("replay {} {}", number(board.match()), code), [=, this](const Reply& replay) {
    if (replay.lost()) return;
    auto match = Match::from_replay(modes_, board.match(), replay.rows, board.seat(game::most_seats));
    if (match) {
      match->code = code;
      match->set_clock(board, asked);
      match->aimed = board.cell("aimed", match->rules.grid);
      // The replay has all that came since the board, but without the clock.
      for (const Message& event : held_) {
        if (event.match() != match->id || (event.name != "turn" && event.name != "round")) continue;
        match->set_clock(event, clock_.now());
        match->aimed.reset();
      }
      if (match->over()) match->deadline.reset();
    }
    std::erase_if(held_, is_replayed);
    enter(std::move(match), true);
  });
}

void Session::enter(std::optional<Match> match, bool caught_up) {
  if (!match) {
    listener_->on_notice(caught_up ? tr(language_, "The match is no longer open.")
                                   : tr(language_, "This client does not know that game."));
    drop_match();
    return release();
  }
  const bool same = match_ && match_->id == match->id;
  const bool again = same && state_ == State::signing_in;
  if (same) {
    match->chat = std::move(match_->chat);
    for (const game::Event& event : match_->events) {
      if (witnessed_.size() < most_witnessed_events) witnessed_.push_back(event);
    }
  } else {
    drop_match();
  }
  const bool fresh = !match->started() && !(same && match_->started());
  match_ = std::move(match);
  forget_invitation(match_->id);
  for (const Message& event : std::exchange(held_, {})) {
    if (event.match() == match_->id) match_->see(event, clock_.now());
  }
  note_match(fresh);
  release();
  listener_->on_entered(again);
}

// A hash counts only if it was seen before the layout was, and a replay never replaces the one seen first.
void Session::note_match(bool fresh) {
  if (!match_->started() || (!fresh && (match_->over() || !saved_commit(match_->id).empty()))) return;
  remember([&] { profile_.note(match_->id, {match_->commit, match_->code}); });
}

void Session::drop_match() {
  match_.reset();
  witnessed_.clear();
  record_.reset();
  fair_play_.reset();
}

void Session::on_match_event(const Message& event) {
  if (!match_ || event.match() != match_->id) return;
  const bool unseated = event.name == "left" && match_->seat && event.seat(match_->seats()) == match_->seat;
  if (!match_->started() && (event.name == "closed" || unseated)) {
    drop_match();
    if (event.text("reason") == "left") return;
    return listener_->on_notice(unseated ? tr(language_, "You lost your seat, for not being ready.")
                                         : tr(language_, "The match was called off."));
  }
  if (!match_->see(event, clock_.now())) return;
  if (event.name == "started") note_match(true);
  listener_->on_match_event(event);
  if (event.name == "over" && match_ && match_->over()) check_match();
}

// The full record is needed, because a melee shows each player only their own bombs.
void Session::check_match() {
  const MatchId id = match_->id;
  fetch_record(id, match_->code, [this, id](std::optional<Match> record, const std::string&) {
    if (!ready() || !match_ || match_->id != id || !match_->over()) return;
    fair_play_ = check_fair_play(language_, *match_, record, saved_commit(id), witnessed_);
    if (record && record->over()) record_ = std::move(record);
    remember([&] { profile_.note(id, {saved_commit(id), match_->code, true}); });
  });
}

void Session::fire(std::string_view cells, const OnReply& on_reply) {
  const auto round = match_ && match_->view ? match_->view->round() : std::nullopt;
  if (!round) return ask(fmt::format("fire {}", cells), on_reply);
  // Naming the round keeps a late shot out of the next one.
  ask(fmt::format("fire {} round={}", cells, *round),
      [this, round, on_reply, cell = game::parse_cell(cells)](const Reply& reply) {
        const bool same_round = match_ && match_->view && match_->view->round() == round;
        if (reply.ok() && same_round && cell && match_->rules.grid.contains(*cell)) match_->aimed = cell;
        on_reply(reply);
      });
}

void Session::leave(const OnReply& on_reply) {
  ask("leave", [this, on_reply, id = match_ ? match_->id : MatchId{}](const Reply& reply) {
    if ((reply.ok() || reply.refused("no-match")) && match_ && match_->id == id) drop_match();
    on_reply(reply);
  });
}

}  // namespace naval::client
