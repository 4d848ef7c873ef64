// One thread serves all of a job's programs, so a move passes through no queue and no other thread.
#include "host.hpp"

#include <sched.h>

#include "program.hpp"

namespace naval::arena {
namespace {

// For this thread and the programs that it starts. They take turns, and waking one another across cores takes
// longer than a quick move. The jobs take the cores in order, from the one that the first was given.
void keep_to_one_core() {
  static std::atomic<unsigned> next = ::sched_getcpu();
  cpu_set_t cores;
  if (::sched_getaffinity(0, sizeof cores, &cores) != 0) return;
  unsigned core = next++ % CPU_SETSIZE;
  while (!CPU_ISSET(core, &cores)) core = next++ % CPU_SETSIZE;
  CPU_ZERO(&cores);
  CPU_SET(core, &cores);
  ::sched_setaffinity(0, sizeof cores, &cores);
}

class ProgramHost final : public Host {
 public:
  ProgramHost(const Plan& plan, std::span<Dossier> dossiers, Patience patience) : plan_(plan) {
    for (int number = 0; number < std::ssize(plan.players); ++number) {
      const Player& player = plan.players[number];
      if (!player.shoot) programs_.try_emplace(number, player.name, dossiers[number], patience);
    }
    if (!programs_.empty()) keep_to_one_core();
  }

  void play(const TablePtr& table) override {
    present_.clear();
    for (game::Seat seat = 0; seat < table->seats(); ++seat) {
      if (!table->chairs[seat].has_program()) continue;
      present_.push_back(&programs_.at(table->chairs[seat].number));
      present_.back()->invite(table, seat);
    }
    while (!plan_.stopped()) {
      for (Program* program : present_) program->tell();
      if (table->move_a_computer() || std::ranges::any_of(present_, &Program::serve)) continue;
      const Instant now = system_clock().now();
      if (std::ranges::any_of(present_, [&](Program* program) { return program->review(now); })) continue;
      if (table->over()) break;
      for (Program* program : present_) program->flush(now);
      if (!hear_the_mover()) look_around();
    }
    for (Program* program : present_) program->thank();
  }

  void see_off() override {
    // A program may have something to save.
    constexpr Millis time_to_ask_again{100};
    constexpr Millis time_to_exit{1000};
    const Instant begun = system_clock().now();
    present_.clear();
    for (auto& [number, program] : programs_) present_.push_back(&program);
    for (Instant now = begun; now < begun + time_to_exit && !plan_.stopped(); now = system_clock().now()) {
      std::erase_if(present_,
                    [&](Program* program) { return !program->wind_down(now > begun + time_to_ask_again); });
      if (present_.empty()) return;
      look_around();
    }
  }

 private:
  // Nearly every wait is for one connection's move, which takes a single system call.
  bool hear_the_mover() {
    Wire* only = nullptr;
    for (const Program* program : present_) {
      Wire* mover = program->mover();
      if (mover != nullptr && std::exchange(only, mover) != nullptr) return false;
    }
    return only != nullptr && only->receive();
  }

  void look_around() {
    watched_.clear();
    for (const Program* program : present_) program->add_watched(watched_);
    ::poll(watched_.data(), watched_.size(), glance.count());
    std::span<const pollfd> found = watched_;
    for (Program* program : present_) program->take_watched(found);
  }

  const Plan& plan_;
  std::map<int, Program> programs_;
  std::vector<Program*> present_;
  std::vector<pollfd> watched_;
};

}  // namespace

std::unique_ptr<Host> host_programs(const Plan& plan, std::span<Dossier> dossiers, Patience patience) {
  return std::make_unique<ProgramHost>(plan, dossiers, patience);
}

}  // namespace naval::arena
