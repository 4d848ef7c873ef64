// Taking a seat, catching up with a match, and checking it when it ends.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/session.hpp"
#include "naval/game/action.hpp"
#include "naval/game/ships.hpp"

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
  if (ready() && after_release_) std::exchange(after_release_, nullptr)();
}

void Session::once_entered(std::function<void()> next) {
  if (!holding_) return next();
  after_release_ = std::move(next);
}

void Session::sit(std::string_view request, const OnReply& on_reply) {
  if (!hold(on_reply)) return;
  ask(request, [this, on_reply, request = std::string(request)](const Reply& reply) {
    if (reply.ok()) seated_by_ = {reply.end.match(), request};
    reply.ok() ? take_new_seat(reply.end) : release();
    on_reply(reply);
  });
}

// A slow seat does not become the current one while the player holds a live one, here or elsewhere.
void Session::take_new_seat(const Message& ok) {
  if (!ok.slow()) return take_seat(ok, "");
  open_held(ok.match(), [this, id = ok.match()](const Reply& reply) {
    if (!reply.ok()) listener_->on_notice(tr(language_, "You have a seat in match {match} too.", number(id)));
  });
}

void Session::open(MatchId id, const OnReply& on_reply) {
  if (hold(on_reply)) open_held(id, on_reply);
}

void Session::open_held(MatchId id, const OnReply& on_reply) {
  ask(fmt::format("open {}", number(id)), [=, this](const Reply& reply) {
    // Before its start, stepping away from a live match could cost the seat.
    if (reply.refused("busy") && match_ && match_->started()) {
      listener_->on_notice(tr(language_, "The clock of match {match} is running.", number(match_->id)));
      close();
      return open_held(id, on_reply);
    }
    reply.ok() ? take_seat(reply.end, "") : release();
    on_reply(reply);
  });
}

void Session::close(const OnReply& on_reply) {
  if (shared_) drop_match();
  ask("close", on_reply);
  refresh_games();
}

void Session::unseat(std::string_view who, const OnReply& on_reply) {
  const auto seat = match_ ? match_->seat_called(who) : std::nullopt;
  if (seat) return ask(fmt::format("unseat {}", *seat), on_reply);
  listener_->on_notice(tr(language_, "Nobody here is called \"{name}\".", excerpt(who)));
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
  if (const auto id = wish.takes_up ? unfinished(wish) : std::nullopt) return open(*id, on_reply);
  if (hold(on_reply)) create_against_computer(wish, 0, on_reply);
}

void Session::create_against_computer(const ComputerMatch& wish, int clock, const OnReply& on_reply) {
  const bool on_order = wish.mode->rules.opening == game::Rules::Opening::on_order;
  const int seats = wish.seats > 0 ? wish.seats : seats_against_computer(wish.mode->rules);
  const auto request = fmt::format("create {} {} clock={}{}", wish.mode->arguments(), seats, clock,
                                   wish.hurried ? " pause=0" : "");
  ask(request, [=, this](const Reply& created) {
    // Only the server inside a `naval` plays without a clock.
    if (!created.ok() && clock == 0) return create_against_computer(wish, clock_against_computer, on_reply);
    if (!created.ok()) {
      release();
      return on_reply(created);
    }
    const OnReply take_it = [=, this](const Reply& last) {
      if (!last.lost()) take_seat(created.end, "");
      on_reply(last);
    };
    for (int seat = 1; seat < seats; ++seat) {
      ask("bot " + (wish.level.empty() ? "normal" : wish.level), [=, this](const Reply& seated) {
        if (seat + 1 < seats) return;
        seated.ok() && on_order ? ask("ready", take_it) : take_it(seated);
      });
    }
  });
}

void Session::take_seat(const Message& ok, const std::string& code) {
  const std::string state = ok.text("state");
  if (match_ && match_->id != ok.match() && match_->rules.solitary() && match_->in_play())
    listener_->on_notice(tr(language_, "Your solo is set aside, and waits among your matches."));
  if (ok.fields.flag("resumed"))
    listener_->on_notice(tr(language_, "This is your unfinished game, as you left it."));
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
  if (following && (shared_ || ok.match() == match_->id || ok.match("last") == match_->id))
    return go_back(match_->id);
  if (following && match_->rules.solitary()) return exchange_.ask("solo", then_take_seat);
  // After a break, a seat that this client was not at is another device's business.
  const bool returning = !shared_ || ready() || (role_ == Role::player && !was_ready_);
  if (ok.fields.has("match") && returning && (following || !match_)) return go_back(ok.match());
  if (ok.fields.has("match") && shared_)
    listener_->on_notice(
        tr(language_, "You have a seat in match {match} too, which is live.", number(ok.match())));
  const Profile::Noted last = profile_.noted(ok.match("last"));
  if (!match_ && returning && !last.commit.empty() && !last.ending_seen) return go_back(ok.match("last"));
  // For a rematch, or a last word.
  if (match_ && match_->seat && shared_) exchange_.ask(fmt::format("open {}", number(match_->id)));
  following ? enter(std::nullopt, true) : release();
}

// A connection that is not shared is at the player's match already.
void Session::go_back(MatchId id) {
  if (!shared_) return catch_up(id, "");
  exchange_.ask(fmt::format("open {}", number(id)), [this, id](const Reply& reply) {
    if (reply.ok()) return take_seat(reply.end, "");
    if (reply.lost()) return;
    const bool dropped =
        match_ && match_->id == id && match_->live() && !match_->started() && match_->code.empty();
    dropped&& seated_by_.first == id ? regain_seat() : enter(std::nullopt, true);
  });
}

// A seat in a public match that has not started goes with the connection.
void Session::regain_seat() {
  held_.clear();
  exchange_.ask(seated_by_.second, [this](const Reply& seat) {
    if (seat.lost()) return;
    if (!seat.ok()) return enter(std::nullopt, true);
    if (match_->rules.fleet_can_be_placed) exchange_.ask("place " + game::placing_text(match_->fleet));
    const bool was_ready = match_->players.at(match_->seat.value_or(0)).ready;
    exchange_.ask(was_ready ? "ready" : "ping", [this, seat](const Reply& last) {
      if (last.lost()) return;
      seated_by_.first = seat.end.match();
      take_seat(seat.end, "");
    });
  });
}

void Session::catch_up(MatchId id, const std::string& code) {
  exchange_.ask("board", [this, id, code](const Reply& board) {
    if (board.lost()) return;
    if (!board.ok() || board.end.match() != id) return enter(std::nullopt, true);
    const std::string state = board.end.text("state");
    if (state == "playing" || state == "over") return catch_up_from(board, code);
    auto match = Match::from_reply(modes_, board.end);
    if (match && match_ && match_->id == id) match->players.resize(std::max(match->seats(), match_->seats()));
    enter(std::move(match), true);
  });
}

void Session::catch_up_from(const Reply& scene, const std::string& given_code) {
  const Message& board = scene.end;
  std::erase_if(held_, is_replayed);
  const std::string code = board.fields.has("code") ? board.text("code") : given_code;
  const Instant asked = clock_.now();
  exchange_.ask(fmt::format("replay {} {}", number(board.match()), code), [=, this](const Reply& replay) {
    if (replay.lost()) return;
    auto match = Match::from_replay(modes_, board.match(), replay.rows, board.seat(game::most_seats));
    if (match) {
      match->code = code;
      match->tournament = board.tournament();
      for (const Message& row : scene.rows) match->see_names(row);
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
  if (match_ && match_->id == match->id) match->chat = match_->chat;
  if (!shared_) return sit_down(std::move(*match));
  exchange_.ask(fmt::format("chat {}", number(match->id)), [this, match](const Reply& chat) mutable {
    if (chat.lost()) return;
    if (chat.ok()) {
      std::erase_if(held_, [](const Message& event) { return event.name == "said"; });
      match->restore_chat(chat.rows);
      std::erase_if(match->chat, [this](const Match::Said& said) { return is_muted(said.name); });
    }
    sit_down(std::move(*match));
  });
}

void Session::sit_down(Match match) {
  const bool same = match_ && match_->id == match.id;
  const bool again = same && state_ == State::signing_in;
  if (same) {
    for (const game::Event& event : match_->events) {
      if (witnessed_.size() < most_witnessed_events) witnessed_.push_back(event);
    }
  } else {
    drop_match();
  }
  const bool fresh = !match.started() && !(same && match_->started());
  match_ = std::move(match);
  forget_invitation(match_->id);
  for (const Message& event : std::exchange(held_, {})) {
    if (event.match() == match_->id) match_->see(event, clock_.now());
  }
  note_match(fresh);
  refresh_games();
  release();
  listener_->on_entered(again);
}

// A hash counts only if it was seen before the layout was, and a replay never replaces the one seen first.
void Session::note_match(bool fresh) {
  if (!match_->started() || (!fresh && (match_->over() || !saved_commit(match_->id).empty()))) return;
  remember([&] {
    profile_.note(match_->id, {match_->commit, match_->code, false, match_->slow() && match_->seat});
  });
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
  if (!match_->started() && (event.name == "closed" || unseated)) return lose_seat(event.text("reason"));
  if (!match_->see(event, clock_.now())) return;
  if (event.name == "left" && shared_ && match_->seat && !match_->host) {
    // Whoever left may have been the host.
    ask("board", [this](const Reply& board) {
      if (match_ && board.end.match() == match_->id) match_->host = board.end.fields.flag("host");
    });
  }
  if (event.name == "started") note_match(true);
  listener_->on_match_event(event);
  if (event.name == "over" && match_ && match_->over()) check_match();
}

void Session::lose_seat(const std::string& reason) {
  drop_match();
  refresh_games();
  if (leaving_) return;
  Msgid news = msgid("You lost your seat, for not being ready.");
  if (reason.empty()) news = msgid("The match was called off.");
  if (reason == "left") news = msgid("You gave up your seat on another device.");
  if (reason == "unseated") news = msgid("The host has freed your seat.");
  listener_->on_notice(tr(language_, news));
}

// The full record is needed, because a melee shows each player only their own bombs.
void Session::check_match() {
  const MatchId id = match_->id;
  fetch_record(id, match_->code, [this, id](std::optional<Match> record, const std::string&) {
    if (!ready() || !match_ || match_->id != id || !match_->over()) return;
    fair_play_ = check_fair_play(language_, *match_, record, saved_commit(id), witnessed_);
    if (record && record->over()) record_ = std::move(record);
    remember([&] { profile_.note(id, {saved_commit(id), match_->code, true}); });
    if (shared_ && match_->seat) ask(fmt::format("seen {}", number(id)));
    refresh_games();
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
        if (reply.refused("not-your-turn")) refresh_aim();
        on_reply(reply);
      });
}

// No event tells of a cell that was named on another device.
void Session::refresh_aim() {
  if (!shared_ || !match_ || !match_->awaits_shot() || !match_->view->round()) return;
  ask("board", [this](const Reply& board) {
    if (match_ && match_->view && board.end.match() == match_->id &&
        board.end.number("round") == match_->view->round())
      match_->aimed = board.end.cell("aimed", match_->rules.grid);
  });
}

void Session::leave(const OnReply& on_reply) {
  leaving_ = true;
  ask("leave", [this, on_reply, id = match_ ? match_->id : MatchId{}](const Reply& reply) {
    leaving_ = false;
    refresh_games();
    if ((reply.ok() || reply.refused("no-match")) && match_ && match_->id == id) drop_match();
    on_reply(reply);
  });
}

}  // namespace naval::client
