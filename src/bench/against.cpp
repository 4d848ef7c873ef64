// naval-bench against: what a move and a connection cost in one navald, as ratios to another.
#include <fmt/core.h>

#include "load_trial.hpp"

namespace naval::bench {
namespace {

int run_against(const ReadFlags& read_flags) {
  LoadRig rig;
  Trial trial;
  std::string other;
  std::int64_t pairs = 7;
  read_flags(
      rig.options_after({{"other", "The other navald", Option::Text{&other}},
                         {"--connections", "Two to a duel", Option::Number{&trial.connections, 2, 28'000}},
                         {"--pairs", "How many times to run each", Option::Number{&pairs, 1, 100}}}));

  if (other.empty()) throw std::runtime_error("name the other navald: naval-bench against PATH");
  LoadRig other_rig = rig;
  other_rig.navald = other;
  Runs ours;
  Runs theirs;
  for (int pair = 1; pair <= pairs; ++pair) {
    // They take turns to go first, in case that matters.
    if (pair % 2 == 0) ours.push_back(measure(rig, trial));
    theirs.push_back(measure(other_rig, trial));
    if (pair % 2 != 0) ours.push_back(measure(rig, trial));
    fmt::print(stderr, "pair {} of {}\n", pair, pairs);
  }
  fmt::print("{:<18}{:>9}{:>9}{:>8}  least to most\n", "median", "other", "this", "ratio");
  for (const auto& [what, figure] : {std::pair{"CPU µs a move", &Measured::cpu_us_a_move},
                                     {"KiB a connection", &Measured::kib_a_connection}}) {
    const Range ratio = ratio_of(ours, theirs, figure);
    fmt::print("{:<18}{:>9.1f}{:>9.1f}{:>8.2f}  {:.2f} to {:.2f}\n", what, range_of(theirs, figure).median,
               range_of(ours, figure).median, ratio.median, ratio.least, ratio.most);
  }
  return 0;
}

const Command against_command{"against", "Compare navald's processor time and memory with another's",
                              run_against};

}  // namespace
}  // namespace naval::bench
