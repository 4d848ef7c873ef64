// Signing in and out, also when the answer is lost with the connection.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/client/session.hpp"

namespace naval::client {

void Session::sign_in(std::string_view request, const OnReply& on_reply) {
  if (!hold(on_reply)) return;
  std::string_view credentials = request;
  take_word(credentials);
  ask(request, [this, on_reply, credentials = std::string(credentials)](const Reply& reply) {
    if (reply.lost()) return try_after_break(credentials, on_reply);
    const bool other_player = reply.ok() && reply.end.name == "login" && reply.end.text("name") != name_;
    if (other_player) guest_token_ = profile_.token();
    if (other_player) forget_tournaments();
    if (reply.ok()) take_identity(reply.end);
    on_reply(reply);
    if (!other_player) return release();
    drop_match();
    find_seat_again(reply.end);
    refresh_games();
  });
}

void Session::change_password(const std::string& password, const OnReply& on_reply) {
  if (!ready()) return on_reply({});
  ask("password " + password, [=, this](const Reply& reply) {
    reply.lost() ? try_after_break(name_ + ' ' + password, on_reply) : on_reply(reply);
  });
}

// A request that was to make these credentials work has been carried out if they do.
void Session::try_after_break(const std::string& credentials, const OnReply& on_reply) {
  after_release_ = [=, this] {
    sign_in("login " + credentials,
            [on_reply](const Reply& tried) { on_reply(tried.ok() ? tried : Reply{}); });
  };
}

void Session::sign_out(std::string_view request, const OnReply& on_reply) {
  if (!ready()) return on_reply({});
  ask(request, [this, on_reply, request = std::string(request), before = name_](const Reply& reply) {
    if (reply.lost()) {
      after_release_ = [=, this] {
        name_ == before ? sign_out(request, on_reply) : on_reply({Message("ok")});
      };
      return;
    }
    if (reply.ok() && ready()) {
      remember([&] { profile_.set_token(""); });
      invitations_.clear();
      guest_token_.clear();
      state_ = State::signing_in;
      become_guest();
    }
    on_reply(reply);
  });
}

std::string Session::cost_of_leaving(bool for_good) const {
  const auto lost = std::ranges::count_if(games_, [&](const Message& game) {
    return game.name == "game" && game.number("clock") > 0 && (for_good || !game.slow());
  });
  if (lost == 0) return "";
  if (!for_good) return tr(language_, "You are in a match, and its clock will go on running.");
  return tr_plural(language_, "This also gives up your match.", "This also gives up your {count} matches.",
                   lost);
}

void Session::adopt(const OnReply& on_reply) {
  if (!guest_token_.empty()) return ask("adopt " + guest_token_, on_reply);
  listener_->on_notice(tr(language_, "That is for a guest who has just signed in to an account."));
}

}  // namespace naval::client
