#include "load_generator.hpp"

#include <fmt/core.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>

#include "figures.hpp"
#include "naval/bench/loopback.hpp"

namespace naval::bench {
namespace {

constexpr std::size_t pairs_seated_at_once = 200;
constexpr int moves_in_a_blind_duel = 185;
constexpr std::uint64_t timer_tag = ~std::uint64_t{0};
// The clock is long, so that the first pairs can wait for the last to sit down.
constexpr std::string_view open_duel = "create duel clock=600\n";

char seat_in(std::string_view line) {
  return line.at(line.find(" seat=") + 6);
}

void watch_input(const Descriptor& epoll, const Descriptor& source, std::uint64_t tag) {
  epoll_event wanted{.events = EPOLLIN, .data{.u64 = tag}};
  if (::epoll_ctl(epoll.get(), EPOLL_CTL_ADD, source.get(), &wanted) != 0) throw_errno("cannot use epoll");
}

}  // namespace

Generator::Generator(const Wire& wire, int port, int pairs)
    : wire_(wire),
      epoll_(::epoll_create1(EPOLL_CLOEXEC)),
      timer_(::timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC)) {
  watch_input(epoll_, timer_, timer_tag);
  pairs_.reserve(pairs);
  while (std::ssize(pairs_) < pairs) {
    add_pair(port);
    while (pairs_.size() - holding_ >= pairs_seated_at_once) wait_for_input();
  }
  settle();
}

void Generator::add_pair(int port) {
  auto sockets = wire_.connect_pair(port);
  Pair& pair = pairs_.emplace_back();
  for (int side = 0; side < 2; ++side) {
    pair.sides[side].socket = std::move(sockets[side]);
    watch_input(epoll_, pair.sides[side].socket, 2 * (pairs_.size() - 1) + side);
    if (wire_.has_duels()) wire_.send(pair.sides[side].socket, "set draw=off\nguest\n");
  }
  // The first duel is cut short, so that duels end and start at their steady rate however brief the run.
  if (wire_.has_duels()) pair.moves_until_resigning = 1 + random_.below(moves_in_a_blind_duel);
}

void Generator::begin(std::int64_t pace) {
  phase_ = pace == 0 ? Phase::flat_out : Phase::paced;
  pace_ = pace;
  begun_ = system_clock().now();
  for (Pair& pair : pairs_) move_if_due(pair);
}

void Generator::play_for(Millis time) {
  const Instant end = system_clock().now() + time;
  for (Instant now = system_clock().now(); now < end; now = system_clock().now()) {
    while (phase_ == Phase::paced && due_time(shots_due_) <= now) {
      Pair& pair = pairs_[shots_due_++ % pairs_.size()];
      ++pair.owed;
      move_if_due(pair);
    }
    wait_for_input(phase_ == Phase::paced ? std::min(end, due_time(shots_due_)) : end);
  }
}

void Generator::settle() {
  if (phase_ == Phase::flat_out) phase_ = Phase::holding;
  while (holding_ < pairs_.size()) wait_for_input();
}

void Generator::finish() {
  if (!wire_.has_duels()) return;
  phase_ = Phase::finishing;
  holding_ = 0;
  for (Pair& pair : pairs_) wire_.send(pair.sides[0].socket, "resign\n");
  settle();
}

Instant Generator::due_time(std::int64_t shot) const {
  return begun_ + Seconds(shot / pace_) + std::chrono::nanoseconds(shot % pace_ * 1'000'000'000 / pace_);
}

void Generator::wait_for_input(std::optional<Instant> until) {
  if (until != std::exchange(timer_set_for_, until)) {
    const std::int64_t at = std::chrono::nanoseconds(until.value_or(Instant()).time_since_epoch()).count();
    const itimerspec setting{.it_value{.tv_sec = at / 1'000'000'000, .tv_nsec = at % 1'000'000'000}};
    ::timerfd_settime(timer_.get(), TFD_TIMER_ABSTIME, &setting, nullptr);
  }
  std::array<epoll_event, 256> events;
  const int count = ::epoll_wait(epoll_.get(), events.data(), events.size(), until ? -1 : 60'000);
  if (count == 0) throw std::runtime_error("the server has not answered for a minute");
  for (int index = 0; index < count; ++index) {
    const std::uint64_t tag = events[index].data.u64;
    if (tag != timer_tag) read(pairs_[tag / 2], static_cast<int>(tag % 2));
  }
}

void Generator::read(Pair& pair, int side) {
  Side& self = pair.sides[side];
  receive_more(self.socket, self.unread);
  std::string_view input = self.unread;
  for (std::string_view lines; !(lines = wire_.take_lines(self.socket, input)).empty();) {
    for (std::size_t end = 0; (end = lines.find('\n')) != std::string_view::npos;) {
      hear(pair, side, lines.substr(0, end));
      lines.remove_prefix(end + 1);
    }
  }
  self.unread.erase(0, self.unread.size() - input.size());
}

void Generator::hear(Pair& pair, int side, std::string_view line) {
  if (line.starts_with("* shot ")) {
    if (seat_in(line) == pair.sides[side].seat) return;
    ++moves_;
    latencies_.push_back(1000 * seconds_since(pair.due));
  } else if (line.starts_with("* turn ")) {
    if (seat_in(line) != pair.sides[side].seat) return;
    pair.to_move = side;
    ++holding_;
    move_if_due(pair);
  } else if (line != "ok fire") {
    hear_of_seats(pair, side, line);
  }
}

void Generator::hear_of_seats(Pair& pair, int side, std::string_view line) {
  Side& self = pair.sides[side];
  if (line.starts_with("ok guest ")) {
    if (++pair.signed_in == 2) wire_.send(pair.sides[0].socket, open_duel);
  } else if (line.starts_with("ok create ")) {
    const Fields ticket(line);
    wire_.send(self.socket, "ready\n");
    wire_.send(pair.sides[1].socket,
               fmt::format("join {} {}\nready\n", ticket.text("match"), ticket.text("code")));
  } else if (line.starts_with("* started ")) {
    // A stride that shares no factor with 100 visits every cell once.
    constexpr std::array last_digits{1, 3, 7, 9};
    self.seat = seat_in(line);
    self.cell = random_.below(100);
    self.stride = 10 * random_.below(10) + last_digits.at(random_.below(4));
  } else if (line.starts_with("* over ")) {
    if (++pair.told_of_end % 2 != 0) return;
    ++duels_ended_;
    pair.moves_until_resigning.reset();
    if (phase_ == Phase::finishing) {
      ++holding_;
    } else {
      wire_.send(pair.sides[0].socket, open_duel);
    }
  } else if (line.starts_with("err ") || line.starts_with("* bye ") || line.starts_with("* passed ")) {
    throw std::runtime_error(fmt::format("the server said: {}", line));
  }
}

void Generator::move_if_due(Pair& pair) {
  const bool resigns = pair.moves_until_resigning == 0;
  if (!pair.to_move || !(resigns || phase_ == Phase::flat_out || pair.owed > 0)) return;
  Side& self = pair.sides.at(*std::exchange(pair.to_move, std::nullopt));
  --holding_;
  if (resigns) return wire_.send(self.socket, "resign\n");

  if (pair.moves_until_resigning) --*pair.moves_until_resigning;
  if (pair.owed > 0) {
    --pair.owed;
    pair.due = due_time(pair.fired++ * std::ssize(pairs_) + (&pair - pairs_.data()));
  } else {
    pair.due = system_clock().now();
  }
  self.cell = (self.cell + self.stride) % 100;
  wire_.send(self.socket,
             fmt::format("fire {}{}\n", static_cast<char>('A' + self.cell / 10), self.cell % 10 + 1));
}

}  // namespace naval::bench
