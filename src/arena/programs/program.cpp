#include "program.hpp"

#include <sys/socket.h>

#include <boost/algorithm/string/replace.hpp>

#include "naval/base/unicode.hpp"

namespace naval::arena {
namespace {

// Between two moves. One that draws cells until it finds an untried one needs a few hundred.
constexpr int most_requests = 10'000;
constexpr std::size_t most_connections = 64;
constexpr int timeouts_in_solo = 3;
// A program is given up after so many in a row. A failure that had to be waited for counts as several.
constexpr int most_strikes = 12;
constexpr int strikes_for_a_wait = 4;

}  // namespace

Program::Program(const std::string& command, Dossier& dossier, Patience patience)
    : listeners_(net::listen_tcp({"localhost"}, 0)),
      command_(boost::replace_all_copy(command, port_mark, std::to_string(listeners_.port))),
      dossier_(dossier),
      patience_(patience) {}

void Program::invite(const TablePtr& table, game::Seat seat) {
  visit_ = std::make_shared<Visit>(table, seat, patience_.clock);
  guessed_twice_ = false;
  if (dossier_.given_up) end_life();
  if (!life_) return;
  life_->visit = visit_;
  life_->requests = 0;
  awaited_since_ = system_clock().now();
}

void Program::thank() {
  tell();
  flush(system_clock().now());
  if (visit_->chair().failed || !life_) return;
  strikes_ = 0;
  dossier_.has_played = true;
  life_->games += visit_->playing() ? 1 : 0;
  process_->read_output();
  if (lingers_) end_life();
}

void Program::begin_life() {
  // Whatever the last run left at the door.
  for (const Descriptor& listener : listeners_.sockets) {
    for (pollfd waiting{listener.get(), POLLIN}; ::poll(&waiting, 1, 0) > 0;) {
      if (!Descriptor(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC))) break;
    }
  }
  visit_->rise();
  const Dialect known = dossier_.dialect;
  life_.emplace(Life{dossier_, known == Dialect::unknown ? guess_ : known, visit_});
  process_.emplace(command_);
  awaited_since_ = system_clock().now();
  connected_at_.reset();
  gone_ = false;
}

void Program::end_life(std::optional<Fault> fault) {
  if (!process_) return;
  process_->end();
  if (fault) note(*fault);
  dossier_.note([&](Findings& findings) { findings.processor_time += process_->processor_time(); });
  conversations_.clear();
  life_.reset();
  process_.reset();
}

void Program::note(Fault fault) {
  dossier_.note([&](Findings& findings) {
    Findings::Trouble& trouble = findings.troubles[fault];
    if (trouble.times++ > 0) return;
    trouble = {1, visit_->table->match, process_->status(), process_->last_lines()};
    for (const std::string& line : life_->last_lines) trouble.sent.push_back(excerpt(line, 80));
  });
}

void Program::fail(Fault fault) {
  const bool never_came = fault == Fault::never_connected || fault == Fault::never_asked;
  if (never_came && !dossier_.has_played) strikes_ = most_strikes;
  strikes_ += never_came || fault == Fault::hung ? strikes_for_a_wait : fault == Fault::left ? 0 : 1;
  if (strikes_ >= most_strikes) dossier_.given_up = true;
  if (fault == Fault::left) {
    process_->read_output();
    note(fault);
    life_->left = false;
    ++life_->games;
  } else {
    end_life(fault);
  }
  visit_->table->fail(visit_->seat);
}

bool Program::serve() {
  if (!attended()) return false;
  for (auto& conversation : conversations_) {
    if (life_->left || life_->requests > most_requests || !conversation->serve()) continue;
    if (conversation->handed_over) conversation = converse_in_classic(conversation->wire, *life_);
    if (life_->understood && dossier_.dialect == Dialect::unknown) dossier_.dialect = life_->dialect;
    return true;
  }
  return false;
}

void Program::tell() {
  for (const auto& conversation : conversations_) conversation->tell();
}

bool Program::review(Instant now) {
  if (visit_->chair().failed) return false;
  if (life_ && life_->left) {
    fail(Fault::left);
    return true;
  }
  if (visit_->playing() && !visit_->rules().solitary() &&
      visit_->table->state().tally(visit_->seat).out == game::OutReason::timeout) {
    fail(Fault::hung);
    return true;
  }
  if (visit_->finished()) return false;
  if (!process_) {
    dossier_.given_up ? visit_->table->fail(visit_->seat) : begin_life();
    return true;
  }
  const auto floods = [](const auto& conversation) { return conversation->wire->flooded(); };
  if (life_->requests > most_requests || conversations_.size() > most_connections ||
      std::ranges::any_of(conversations_, floods)) {
    fail(Fault::flooded);
    return true;
  }
  const auto closed = std::erase_if(conversations_, [](const auto& conversation) {
    if (conversation->wire->done()) conversation->wire->flush();
    return conversation->wire->done();
  });
  if (closed > 0) return true;
  if (dossier_.dialect != life_->dialect && connected_at_ && try_other_dialect(now)) return true;
  if (gone_) {
    review_exit();
  } else if (visit_->stage() == Visit::Stage::absent && now > awaited_since_ + patience_.wait) {
    lingers_ = life_->games == 1;
    lingers_ ? end_life() : fail(connected_at_ ? Fault::never_asked : Fault::never_connected);
  } else if (visit_->stage() == Visit::Stage::seated && now > visit_->since() + patience_.clock) {
    visit_->get_ready();
  } else if (visit_->chair().asked_at && visit_->due() && now > *visit_->chair().asked_at + patience_.clock) {
    run_out_of_time();
  } else {
    return false;
  }
  return true;
}

// In both protocols a client may wait for the server to speak first, so only trying tells which it speaks.
bool Program::try_other_dialect(Instant now) {
  constexpr Seconds time_to_speak{1};
  const Dialect other = life_->dialect == Dialect::text ? Dialect::classic : Dialect::text;
  if (life_->spoke_otherwise && dossier_.dialect == Dialect::unknown) dossier_.dialect = other;
  if (dossier_.dialect == Dialect::unknown) {
    if (guessed_twice_ || (!gone_ && now < *connected_at_ + time_to_speak)) return false;
    guessed_twice_ = true;
  }
  guess_ = other;
  visit_->chair().effort = {};
  dossier_.note([](Findings& findings) { findings.first_refusal.clear(); });
  end_life();
  return true;
}

void Program::review_exit() {
  process_->end();
  const bool clean = process_->status() == 0;
  // One that competes is seated at the next game before it can be seen to exit.
  const bool between_games =
      visit_->stage() == Visit::Stage::absent || (clean && visit_->chair().effort.moves == 0);
  if (!connected_at_) return fail(Fault::exited_at_once);
  if (life_->games == 0 || !between_games) return fail(Fault::exited);
  end_life(clean ? std::nullopt : std::optional(Fault::exited_between_games));
}

void Program::run_out_of_time() {
  Table& table = *visit_->table;
  for (game::Seat seat = 0; seat < table.seats(); ++seat) {
    if (!table.state().awaits(seat)) continue;
    ++table.chairs[seat].effort.timeouts;
    table.chairs[seat].asked_at.reset();
  }
  if (!table.rules.solitary()) return table.take(game::Action::timeout());
  if (visit_->chair().effort.timeouts == timeouts_in_solo) fail(Fault::hung);
}

void Program::flush(Instant now) {
  if (visit_ && visit_->due() && !visit_->chair().asked_at) visit_->chair().asked_at = now;
  for (const auto& conversation : conversations_) conversation->wire->flush();
}

Wire* Program::mover() const {
  const Conversation* holder = visit_->due() ? visit_->holder : nullptr;
  return holder != nullptr && holder->wire->wants_input() ? holder->wire.get() : nullptr;
}

void Program::add_watched(std::vector<pollfd>& watched) const {
  if (!attended()) return;
  watched.push_back({process_->output(), POLLIN});
  watched.push_back({process_->lifeline(), 0});
  for (const auto& conversation : conversations_)
    watched.push_back({conversation->wire->wants_input() ? conversation->wire->descriptor() : -1, POLLIN});
  for (const Descriptor& listener : listeners_.sockets) watched.push_back({listener.get(), POLLIN});
}

void Program::take_watched(std::span<const pollfd>& watched) {
  if (!attended()) return;
  const auto next_is_ready = [&] { return std::exchange(watched, watched.subspan(1)).front().revents != 0; };
  if (next_is_ready()) process_->read_output();
  // What it sent before it ended is served first.
  gone_ = next_is_ready();
  for (const auto& conversation : conversations_) {
    if (next_is_ready() && conversation->wire->receive()) gone_ = false;
  }
  for (const Descriptor& listener : listeners_.sockets) {
    if (next_is_ready()) accept_from(listener.get());
  }
}

void Program::accept_from(int listener) {
  Descriptor socket(::accept4(listener, nullptr, nullptr, SOCK_CLOEXEC));
  if (!socket) return;
  gone_ = false;
  if (!connected_at_) connected_at_ = system_clock().now();
  const auto converse = life_->dialect == Dialect::classic ? converse_in_classic : converse_in_text;
  conversations_.push_back(converse(std::make_shared<Wire>(std::move(socket)), *life_));
}

bool Program::wind_down(bool impatient) {
  visit_.reset();
  if (gone_) end_life();
  if (!process_) return false;
  life_->visit.reset();
  while (serve()) {
  }
  for (const auto& conversation : conversations_) {
    if (impatient || conversation->eager || conversation->wire->holds_a_line()) conversation->say_goodbye();
  }
  flush({});
  std::erase_if(conversations_, [](const auto& conversation) { return conversation->wire->done(); });
  return true;
}

}  // namespace naval::arena
