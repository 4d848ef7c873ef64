#include "classic_link.hpp"

#include "classic_lines.hpp"
#include "naval/base/log.hpp"
#include "naval/base/metrics.hpp"
#include "naval/base/text.hpp"

namespace naval::protocol {

void ClassicLink::open() {
  const Lock lock(mutex_);
  open_ = true;
  flush();
}

void ClassicLink::name_player(std::string name) {
  const Lock lock(mutex_);
  player_ = std::move(name);
}

void ClassicLink::log_received(std::string_view line) {
  if (!log::enabled(log::Level::debug)) return;
  const Lock lock(mutex_);
  log_lines("received", line);
}

void ClassicLink::deliver(hall::Deliveries deliveries) {
  const Lock lock(mutex_);
  for (const hall::Delivery* delivery : deliveries) tell(*delivery);
  flush();
}

void ClassicLink::tell(const hall::Delivery& delivery) {
  if (said_last_) return;
  if (match_ == MatchId{} && delivery.scene == nullptr) return tell_unseated(delivery);
  // An account also hears of its friends, its invitations and its other matches.
  if (match_ != MatchId{} && delivery.match != match_) return;
  if (delivery.scene == nullptr) {
    // With no scene, these are about a seat that the client no longer has.
    for (const hall::Event* event : delivery.events) {
      const auto* left = std::get_if<hall::Left>(event);
      if (left != nullptr && left->reason == hall::LeftReason::not_ready)
        say_last(classic_error("não disse pronto a tempo"));
      if (holds_alternative<hall::Closed>(*event)) say_last(classic_error("jogo cancelado"));
    }
    return;
  }
  const game::View& view = *delivery.scene->view;
  const auto& own = view.seats().at(*delivery.seat);
  if (std::exchange(match_, delivery.match) == MatchId{}) {
    draw(classic_opening(view));
    bell_.ring();
  }
  if (view.over() || own.out) {
    draw(classic_map(view));
    say_last(classic_end(view));
  } else if (view.round() > round_) {
    if (round_ > 0) draw(classic_map(view));
    say(classic_prompt);
    if (std::exchange(round_, *view.round()) == 0) bell_.ring();
    changed_.notify_one();
  }
}

void ClassicLink::tell_unseated(const hall::Delivery& delivery) {
  for (const hall::Event* event : delivery.events) {
    if (holds_alternative<hall::TournamentOver>(*event)) return say_last(classic_error("torneio encerrado"));
    if (holds_alternative<hall::Removed>(*event)) return say_last(classic_error("fora do torneio"));
    if (holds_alternative<hall::Forfeited>(*event)) return say_last(classic_error("perdeu por W.O."));
  }
}

void ClassicLink::dismiss(hall::Dismissal why) {
  if (why == hall::Dismissal::failed) return turn_away("falha no servidor");
  turn_away(why == hall::Dismissal::banned ? "banido deste servidor" : "desligado pelo operador");
}

void ClassicLink::complain(std::string_view reason) {
  metrics::counts().refusals.add("classic");
  const Lock lock(mutex_);
  if (said_last_) return;
  say(classic_error(reason) + std::string(round_ > 0 ? classic_prompt : ""));
  flush();
}

void ClassicLink::turn_away(std::string_view reason) {
  const Lock lock(mutex_);
  if (said_last_) return;
  say_last(classic_error(reason));
  flush();
}

MatchId ClassicLink::match() {
  const Lock lock(mutex_);
  return match_;
}

int ClassicLink::round() {
  const Lock lock(mutex_);
  return round_;
}

bool ClassicLink::wait_for_round_after(int round) {
  // The transport closes a connection without a word to this link, so it is looked at now and then.
  constexpr Millis time_between_looks{250};
  const Lock lock(mutex_);
  while (round_ <= round && !stream_->connection().closing()) changed_.wait_for(mutex_, time_between_looks);
  return !stream_->connection().closing();
}

void ClassicLink::draw(const std::string& map) {
  // It shows the fleet, and the log has none from the text door.
  if (door_ == Door::classic) log_lines("sent", map);
  unsent_ += map;
}

void ClassicLink::say(std::string_view lines) {
  log_lines("sent", lines);
  unsent_ += lines;
}

void ClassicLink::say_last(std::string_view lines) {
  say(lines);
  said_last_ = true;
}

void ClassicLink::flush() {
  if (!open_ || unsent_.empty()) return;
  if (!said_last_) return stream_->send(std::exchange(unsent_, {}));
  stream_->close(std::exchange(unsent_, {}));
  bell_.ring();
  changed_.notify_one();
}

void ClassicLink::log_lines(std::string_view direction, std::string_view lines) const {
  const net::Connection& connection = stream_->connection();
  if (!log::enabled(log::Level::debug) || connection.closing()) return;
  for (const auto line : split(lines, "\n")) {
    log::debug("classic", {{"peer", connection.peer().text()},
                           {"connection", connection.number()},
                           {"player", player_},
                           {"match", match_},
                           {direction, line}});
  }
}

}  // namespace naval::protocol
