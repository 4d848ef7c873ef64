#include "classic_link.hpp"

#include <fmt/core.h>

#include "naval/base/log.hpp"
#include "naval/base/metrics.hpp"
#include "naval/base/text.hpp"

namespace naval::protocol {
namespace {

constexpr std::string_view classic_prompt = "coordenadas?\n";

std::string classic_map(const game::View& view) {
  std::string map;
  for (int row = 0; row < view.rules().grid.rows; ++row) {
    map += join(view.row_marks(view.boards().front(), row), " ",
                [](char mark) { return mark == '~' ? 'x' : mark; }) +
           '\n';
  }
  return map;
}

}  // namespace

void ClassicLink::deliver(hall::Deliveries deliveries) {
  const Lock lock(mutex_);
  for (const hall::Delivery* delivery : deliveries) tell(*delivery);
}

void ClassicLink::tell(const hall::Delivery& delivery) {
  if (delivery.scene == nullptr) {
    // With no scene, these are about a seat that the client no longer has.
    for (const hall::Event* event : delivery.events) {
      const auto* left = std::get_if<hall::Left>(event);
      if (left != nullptr && left->reason == hall::LeftReason::not_ready)
        close(classic_error("não disse pronto a tempo"));
      if (holds_alternative<hall::Closed>(*event)) close(classic_error("jogo cancelado"));
    }
    return;
  }
  const game::View& view = *delivery.scene->view;
  const auto& own = view.seats().at(*delivery.seat);
  if (!std::exchange(greeted_, true))
    send(fmt::format("{}\n{}\n{}", view.rules().grid.rows, view.rules().grid.cols, classic_map(view)));
  if (view.over() || own.out) {
    close(fmt::format("{}fim\nscore {}\n", classic_map(view), own.points));
  } else if (view.round() > round_) {
    send((round_ == 0 ? "" : classic_map(view)) + std::string(classic_prompt));
    if (std::exchange(round_, *view.round()) == 0) bell_.ring();
    changed_.notify_one();
  }
}

void ClassicLink::dismiss(hall::Dismissal why) {
  if (why == hall::Dismissal::failed) return turn_away("falha no servidor");
  turn_away(why == hall::Dismissal::banned ? "banido deste servidor" : "desligado pelo operador");
}

void ClassicLink::complain(std::string_view reason) {
  metrics::counts().refusals.add("classic");
  const Lock lock(mutex_);
  send(classic_error(reason) + std::string(round_ > 0 ? classic_prompt : ""));
}

void ClassicLink::turn_away(std::string_view reason) {
  const Lock lock(mutex_);
  close(classic_error(reason));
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

void ClassicLink::send(const std::string& lines) {
  log_classic_lines(stream_->connection(), "sent", lines);
  stream_->send(lines);
}

void ClassicLink::close(const std::string& lines) {
  log_classic_lines(stream_->connection(), "sent", lines);
  stream_->close(lines);
  bell_.ring();
  changed_.notify_one();
}

std::string classic_error(std::string_view reason) {
  return fmt::format("erro: {}\n", reason);
}

void log_classic_lines(const net::Connection& connection, std::string_view direction,
                       std::string_view lines) {
  if (!log::enabled(log::Level::debug) || connection.closing()) return;
  for (const auto line : split(lines, "\n")) {
    log::debug(
        "classic",
        {{"peer", connection.peer().text()}, {"connection", connection.descriptor()}, {direction, line}});
  }
}

}  // namespace naval::protocol
