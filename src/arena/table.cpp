#include "naval/arena/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

namespace naval::arena {
namespace {

// Processor time, which other work on the machine does not add to.
std::chrono::nanoseconds thread_time() {
  timespec now{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

}  // namespace

void Effort::add(const Effort& other) {
  moves += other.moves;
  time += other.time;
  slowest = std::max(slowest, other.slowest);
  refusals += other.refusals;
  timeouts += other.timeouts;
}

std::string Chair::name() const {
  if (player == nullptr) return "bot-target";
  return has_program() ? fmt::format("program-{}", number + 1)
                       : fmt::format("bot-{}-{}", player->name, number + 1);
}

Table::Table(const game::Rules& rules, MatchId match, game::Layout layout, std::vector<Chair> chairs)
    : rules(rules), match(match), chairs(std::move(chairs)), layout_(std::move(layout)) {
  for (game::Seat seat = 0; seat < seats(); ++seat) onlookers_.push_back({{rules, seats(), seat}});
  start_if_ready();
}

void Table::set_ready(game::Seat seat) {
  chairs.at(seat).ready = true;
  start_if_ready();
}

void Table::fail(game::Seat seat) {
  chairs.at(seat).failed = true;
  if (!started()) return start_if_ready();
  if (!over() && state_->is_in(seat)) take(game::Action::resign(seat));
}

void Table::start_if_ready() {
  const auto awaited = [](const Chair& chair) {
    return chair.has_program() && !chair.ready && !chair.failed;
  };
  if (started() || std::ranges::any_of(chairs, awaited)) return;
  state_ = game::begin(rules, layout_);
  reports_ = state_->opening();
  for (game::Seat seat = 0; seat < seats(); ++seat) {
    if (chairs[seat].failed) fail(seat);
  }
}

void Table::take(const game::Action& action) {
  game::State::Step step = state_->after(action);
  state_ = std::move(step.next);
  actions_.push_back(action);
  std::ranges::move(step.reports, std::back_inserter(reports_));
}

bool Table::move_a_computer() {
  for (game::Seat seat = 0; started() && seat < seats(); ++seat) {
    Chair& chair = chairs[seat];
    if (chair.has_program() || !state_->awaits(seat)) continue;
    const game::View& known = view(seat);
    const auto before = thread_time();
    const auto order = chair.player->shoot(known, chair.random);
    chair.effort.add_move(thread_time() - before);
    take(game::Action::fire(seat, order));
    return true;
  }
  return false;
}

const game::View& Table::view(game::Seat seat) {
  auto& [view, seen] = onlookers_.at(seat);
  for (; seen < reports_.size(); ++seen) {
    if (reports_[seen].visible_to(seat)) view.see(reports_[seen].event);
  }
  return view;
}

int Table::place_of(game::Seat seat) const {
  const auto& end = std::get<game::Over>(reports_.back().event);
  return end.aborted() || chairs.at(seat).failed ? seats() + 1 : end.places.at(seat);
}

}  // namespace naval::arena
