// naval-bench against: what a move and a connection cost in one navald, as ratios to another.
#include <fmt/core.h>

#include "load_trial.hpp"

namespace naval::bench {
namespace {

class AgainstCommand final : public Command {
 public:
  std::string name() const override { return "against"; }
  std::string summary() const override { return "Compare navald's processor time and memory with another's"; }

  std::vector<Option> options() override {
    return rig_.options_after(
        {{"other", "The other navald", Option::Text{&other_}},
         {"--connections", "Two to a duel", Option::Number{&trial_.connections, 2, 28'000}},
         {"--pairs", "How many times to run each", Option::Number{&pairs_, 1, 100}}});
  }

  int run() override {
    if (other_.empty()) throw std::runtime_error("name the other navald: naval-bench against PATH");
    LoadRig other_rig = rig_;
    other_rig.navald = other_;
    Runs ours;
    Runs theirs;
    for (int pair = 1; pair <= pairs_; ++pair) {
      // They take turns to go first, in case that matters.
      if (pair % 2 == 0) ours.push_back(measure(rig_, trial_));
      theirs.push_back(measure(other_rig, trial_));
      if (pair % 2 != 0) ours.push_back(measure(rig_, trial_));
      fmt::print(stderr, "pair {} of {}\n", pair, pairs_);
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

 private:
  LoadRig rig_;
  Trial trial_;
  std::string other_;
  std::int64_t pairs_ = 7;
};

const Listed<AgainstCommand> against_command;

}  // namespace
}  // namespace naval::bench
