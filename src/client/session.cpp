// The connection. The account is in session_account.cpp, the match at hand in session_match.cpp, the
// others in session_games.cpp, rules in session_rules.cpp, tournaments in session_tournaments.cpp, and the
// club in session_club.cpp.
#include "naval/client/session.hpp"

#include <system_error>

#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

constexpr std::size_t most_invitations = 100;
constexpr std::size_t most_held_events = 10'000;

}  // namespace

Session::Session(Language language, Profile& profile, const Clock& clock, Role role)
    : language_(language),
      profile_(profile),
      clock_(clock),
      role_(role),
      exchange_([this](const Message& message) { on_message(message); }) {}

void Session::listen(Listener* listener) {
  listener_ = listener == nullptr ? &nobody_ : listener;
}

void Session::connected() {
  if (state_ == State::offline) state_ = State::greeting;
}

void Session::receive(std::string_view bytes) {
  if (state_ == State::offline || state_ == State::ended) return;
  if (!exchange_.receive(bytes) || held_.size() > most_held_events) {
    end(tr(language_, "The server sent far more than the protocol allows."));
  }
}

void Session::disconnected() {
  if (!was_ready_) {
    end(tr(
        language_,
        "The server did not answer in Naval's text protocol. Check the port, and whether it needs --tls."));
  }
  if (state_ != State::ended) state_ = State::offline;
  exchange_.reset();
  holding_ = false;
  held_.clear();
  if (state_ == State::offline && !std::exchange(break_told_, true)) {
    listener_->on_notice(tr(language_, "The connection was lost. Reconnecting..."));
  }
}

void Session::end(std::string why) {
  if (!ended_) ended_ = std::move(why);
  state_ = State::ended;
}

void Session::ask(std::string_view request, OnReply on_reply) {
  if (ready()) return exchange_.ask(request, std::move(on_reply));
  if (on_reply) on_reply({});
}

void Session::on_message(const Message& message) {
  const bool event = message.kind == Message::Kind::event;
  if (state_ == State::ended) return;
  if (event && message.name == "bye") return on_bye(message.text("reason"));
  if (state_ == State::greeting) return on_hello(message);
  if (!event || on_tournament_event(message)) return;

  if (message.name == "said" && is_muted(message.text("name"))) return;
  if (message.name == "notice" && message.fields.has("measure")) return on_measure(message);
  if (message.name == "invite") {
    if (is_muted(message.text("from"))) return;
    forget_invitation(message.match());
    if (invitations_.size() < most_invitations) invitations_.push_back(message);
    return listener_->on_invitation(message);
  }
  if (message.name == "due" || message.name == "ended") {
    looked_up_.erase(message.match());
    refresh_games();
    return listener_->on_other_match(message);
  }
  if (const auto news = describe_news(language_, modes_, message); !news.empty())
    return message.name == "notice" ? listener_->on_announcement(news) : listener_->on_notice(news);
  if (message.name == "closed" || message.name == "uninvited") forget_invitation(message.match());
  if (message.name == "highscore" && message.fields.flag("sign")) score_to_sign_ = true;
  if (holding_) return held_.push_back(message);
  on_match_event(message);
}

void Session::on_hello(const Message& hello) {
  if (hello.name != "hello" || hello.number("protocol") != 1) {
    return end(tr(language_,
                  "That port does not speak version 1 of Naval's text protocol, which is usually on 20002."));
  }
  state_ = State::signing_in;
  name_.clear();
  invitations_.clear();
  // Apart, since an older server may not have this language, or sharing.
  exchange_.ask("set draw=off");
  exchange_.ask("set shared=on", [this](const Reply& reply) {
    if (!reply.lost()) shared_ = reply.ok();
  });
  exchange_.ask(fmt::format("set lang={}", code_of(language_)));
  exchange_.ask("modes", [this](const Reply& reply) {
    Modes offered(reply.rows);
    // The screens count on a game for several.
    if (!offered.all().empty() && !offered.all().back()->rules.solitary()) modes_ = std::move(offered);
  });
  if (role_ == Role::reader) return become_ready();
  holding_ = true;
  resume();
}

void Session::resume() {
  if (profile_.token().empty()) return become_guest();
  exchange_.ask("resume " + profile_.token(), [this](const Reply& reply) {
    if (reply.ok()) {
      take_identity(reply.end);
      find_seat_again(reply.end);
    } else if (reply.refused("bad-token")) {
      // Another terminal has signed out, and this one follows it rather than write over its sign-in.
      if (profile_.adopt_stored_token()) return resume();
      listener_->on_notice(tr(language_, "Your sign-in has lapsed, so you are a guest."));
      become_guest();
    } else if (!reply.lost()) {
      end(why_refused(language_, reply));
    }
  });
}

void Session::on_bye(const std::string& reason) {
  if (reason == "replaced") {
    end(tr(language_,
           "You signed in somewhere else, which replaced this connection. A second player needs --profile "
           "NAME."));
  } else if (reason == "kicked") {
    end(tr(language_, "The server's operator kicked you out."));
  } else if (reason == "banned") {
    end(ban_.empty() ? tr(language_, "You are banned from this server.") : ban_);
  } else if (reason == "deleted") {
    end(tr(language_, "Your account was deleted."));
  } else if (reason == "full" && !was_ready_) {
    end(tr(language_, "The server is full. Try again later."));
  } else if (reason == "shutdown" && was_ready_ && !std::exchange(break_told_, true)) {
    listener_->on_notice(tr(language_, "The server has stopped. Reconnecting..."));
  }
}

void Session::become_guest() {
  exchange_.ask("guest", [this](const Reply& reply) {
    if (reply.lost()) return;
    if (!reply.ok()) return end(why_refused(language_, reply));
    take_identity(reply.end);
    score_to_sign_ = false;
    forget_tournaments();
    drop_match();
    release();
  });
}

void Session::take_identity(const Message& ok) {
  name_ = excerpt(ok.text("name"));
  history_.clear();
  looked_up_.clear();
  guest_ = ok.fields.flag("guest");
  if (!guest_) score_to_sign_ = false;
  if (ok.fields.has("token")) remember([&] { profile_.set_token(ok.text("token")); });
}

void Session::become_ready() {
  if (state_ != State::signing_in) return;
  state_ = State::ready;
  was_ready_ = true;
  if (role_ != Role::reader) refresh_games();
  compete_again();
  if (std::exchange(break_told_, false)) listener_->on_notice(tr(language_, "Connected again."));
}

bool Session::is_muted(std::string_view name) const {
  return muted_.contains(fold(name));
}

void Session::set_block(std::string_view who, bool blocked, const OnReply& on_reply) {
  const std::string name = match_ ? match_->name_behind(who) : std::string(who);
  const auto hide_chat = [this, name, blocked] {
    if (!match_ || !blocked) return;
    std::erase_if(match_->chat, [&](const Match::Said& said) { return fold(said.name) == fold(name); });
  };
  if (!blocked) muted_.erase(fold(name));
  if (!guest_ || name.empty()) {
    return ask(fmt::format("{} {}", blocked ? "block" : "unblock", name), [=](const Reply& reply) {
      if (reply.ok()) hide_chat();
      on_reply(reply);
    });
  }
  if (blocked) muted_.insert(fold(name));
  hide_chat();
  listener_->on_notice(
      tr(language_,
         blocked ? msgid("You will not hear {name} until you quit. With an account, a block lasts.")
                 : msgid("You will hear {name} again."),
         excerpt(name)));
}

void Session::sign(std::string_view signature, const OnReply& on_reply) {
  const std::string game =
      shared_ && match_ && match_->highscore ? fmt::format("in {} ", number(match_->id)) : "";
  ask(fmt::format("{}sign {}", game, signature), [this, on_reply](const Reply& reply) {
    if (reply.ok() || reply.refused("nothing-to-sign")) score_to_sign_ = false;
    on_reply(reply);
  });
}

void Session::decline(MatchId id, const OnReply& on_reply) {
  forget_invitation(id);
  ask(fmt::format("decline {}", number(id)), on_reply);
}

void Session::forget_invitation(MatchId id) {
  std::erase_if(invitations_, [&](const Message& invitation) { return invitation.match() == id; });
}

// A reader who is refused for want of a name signs in, and asks again.
void Session::ask_signed_in(const std::string& request, std::string_view refusal, const OnReply& on_reply) {
  ask(request, [=, this](const Reply& reply) {
    if (!reply.refused(refusal) || !name_.empty() || profile_.token().empty()) return on_reply(reply);
    ask("resume " + profile_.token(), [=, this](const Reply& resumed) {
      if (!resumed.ok()) return on_reply(reply);
      take_identity(resumed.end);
      ask(request, on_reply);
    });
  });
}

void Session::fetch_record(MatchId id, std::string code, const OnRecord& on_record) {
  if (code.empty()) code = profile_.noted(id).code;
  ask_signed_in(fmt::format("replay {} {}", number(id), code), "not-invited", [=, this](const Reply& reply) {
    if (!reply.ok()) return on_record(std::nullopt, why_refused(language_, reply));
    auto record = Match::from_replay(modes_, id, reply.rows);
    if (record) record->code = code;
    on_record(std::move(record),
              tr(language_, "The server has no usable record of match {match}.", number(id)));
  });
}

// A full disk must not stop the game.
void Session::remember(const std::function<void()>& change) {
  try {
    change();
  } catch (const std::system_error& error) {
    listener_->on_notice(tr(language_, "The profile was not saved: {cause}", printable(error.what())));
  }
}

}  // namespace naval::client
