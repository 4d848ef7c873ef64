// naval-bench compare: navald and its baselines in turn, several times.
#include <fmt/core.h>

#include <map>

#include "compare_chart.hpp"
#include "load_trial.hpp"
#include "naval/base/files.hpp"
#include "naval/base/text.hpp"

namespace naval::bench {
namespace {

// In the order in which they take turns, so that the two sides of a ratio run close together.
enum class Setup { relay, usual, colyseus, stored, few, many, paced };

const std::map<std::string, std::vector<Setup>> setups_of_row{{"relay", {Setup::usual, Setup::relay}},
                                                              {"colyseus", {Setup::usual, Setup::colyseus}},
                                                              {"memory", {Setup::many}},
                                                              {"latency", {Setup::paced}},
                                                              {"scale", {Setup::few, Setup::many}},
                                                              {"stored", {Setup::usual, Setup::stored}},
                                                              {"start", {Setup::many}}};

class Comparison {
 public:
  int run(const ReadFlags& read_flags) {
    read_flags(rig_.options_after(
        {{"--rows", "Which rows to measure; stored is added by --stored", Option::Text{&rows_}},
         {"--runs", "How many times to run each", Option::Number{&runs_, 1, 100}},
         {"--stored", "A data folder full of matches, as records --data makes; the runs add to it",
          Option::Text{&stored_}},
         {"--chart", "Write an SVG chart to this file", Option::Text{&chart_}},
         {"--percent", "Shrink the connections and the pace to this share, for a quick look",
          Option::Number{&percent_, 1, 100}}}));
    choose_setups();
    for (int run = 1; run <= runs_; ++run) {
      syncs_.push_back(disk_sync_ms(rig_.folder));
      for (auto& [setup, results] : results_) {
        results.push_back(measure(rig_, trial_of(setup)));
        fmt::print(stderr, "run {} of {}: {}: {:.0f} moves a second\n", run, runs_, title_of(setup),
                   results.back().moves_a_second);
      }
    }
    print_runs();
    print_measures();
    if (!chart_.empty()) write_chart();
    return 0;
  }

 private:
  void choose_setups() {
    const std::string rows = lower(rows_) + (stored_.empty() ? "" : ",stored");
    for (const std::string_view row : split(rows, ", ")) {
      const auto found = setups_of_row.find(std::string(row));
      if (found == setups_of_row.end()) {
        throw std::runtime_error(
            fmt::format("--rows has no '{}'; choose from {}", row,
                        join(setups_of_row, ", ", [](const auto& entry) { return entry.first; })));
      }
      for (const Setup setup : found->second) results_[setup];
    }
    if (ran(Setup::stored) && (stored_.empty() || !std::filesystem::exists(stored_ + "/naval.db"))) {
      throw std::runtime_error("--stored needs a data folder, such as naval-bench records --data DIR makes");
    }
  }

  std::int64_t scaled(std::int64_t full) const { return full * percent_ / 100; }

  Trial trial_of(Setup setup) const {
    if (setup == Setup::few) return {.connections = scaled(1000)};
    if (setup == Setup::many) return {.connections = scaled(10'000), .restart = true};
    if (setup == Setup::paced) return {.connections = scaled(10'000), .pace = scaled(5000)};
    Trial trial{.connections = scaled(2000)};
    if (setup == Setup::relay) trial.server = "relay";
    if (setup == Setup::colyseus) trial.server = "colyseus";
    if (setup == Setup::stored) trial.data = stored_;
    return trial;
  }

  std::string title_of(Setup setup) const {
    const Trial trial = trial_of(setup);
    return fmt::format("{} {}{}{}", trial.server, trial.connections, trial.pace > 0 ? " paced" : "",
                       trial.data.empty() ? "" : " stored");
  }

  bool ran(Setup setup) const { return results_.contains(setup); }

  void print_runs() const {
    const Range sync(syncs_);
    fmt::print("Medians of {} runs of {} s, {}. A disk sync takes {:.3f} ms ({:.3f} to {:.3f}).\n\n", runs_,
               rig_.seconds, rig_.unpinned ? "unpinned" : "server and generator on a core each", sync.median,
               sync.least, sync.most);
    fmt::print(
        "| server, connections | moves a second | least to most | median ms | 99th ms | worst ms | "
        "server CPU | generator CPU | MiB |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (const auto& entry : results_) {
      const auto of = [&](Figure which) { return range_of(entry.second, which).median; };
      const Range moves = range_of(entry.second, &Measured::moves_a_second);
      fmt::print(
          "| {:<18} | {:>6.0f} | {:>6.0f} to {:>6.0f} | {:>7.2f} | {:>7.2f} | {:>7.2f} | {:>3.0f}% | "
          "{:>3.0f}% | {:>5.1f} |\n",
          title_of(entry.first), moves.median, moves.least, moves.most, of(&Measured::median_ms),
          of(&Measured::p99_ms), of(&Measured::worst_ms), 100 * of(&Measured::server_cpu),
          100 * of(&Measured::generator_cpu), of(&Measured::resident_kib) / 1024);
    }
  }

  static void print_measure(std::string_view measure, std::string_view unit, const Range& got) {
    fmt::print("| {:<62} | {:.2f}{} | {:.2f} to {:.2f} |\n", measure, got.median, unit, got.least, got.most);
  }

  void print_figure(std::string_view measure, std::string_view unit, Setup setup, Figure which) const {
    if (ran(setup)) print_measure(measure, unit, range_of(results_.at(setup), which));
  }

  void print_ratio(std::string_view measure, Setup ours, Setup other, Figure which) const {
    if (ran(ours) && ran(other))
      print_measure(measure, "×", ratio_of(results_.at(ours), results_.at(other), which));
  }

  void print_measures() const {
    constexpr Figure moves = &Measured::moves_a_second;
    const std::int64_t many = scaled(10'000);
    const std::string at_usual = fmt::format("at {} connections, against", scaled(2000));
    const std::string at_pace = fmt::format("at {} connections and {} moves a second", many, scaled(5000));
    fmt::print("\n| measure | median | least to most |\n|---|--:|--:|\n");
    print_ratio("moves a second " + at_usual + " the relay", Setup::usual, Setup::relay, moves);
    print_ratio("moves a second " + at_usual + " Colyseus", Setup::usual, Setup::colyseus, moves);
    print_ratio("resident memory " + at_usual + " Colyseus", Setup::usual, Setup::colyseus,
                &Measured::resident_kib);
    print_figure(fmt::format("memory for each of {} connections in play", many), " KiB", Setup::many,
                 &Measured::kib_a_connection);
    print_figure("median latency " + at_pace, " ms", Setup::paced, &Measured::median_ms);
    print_figure("99th percentile " + at_pace, " ms", Setup::paced, &Measured::p99_ms);
    print_ratio(fmt::format("moves a second at {} connections, against {}", many, scaled(1000)), Setup::many,
                Setup::few, moves);
    print_ratio("moves a second with matches stored, against none", Setup::stored, Setup::usual, moves);
    print_figure(fmt::format("from start to ready, with {} matches under way", many / 2), " s", Setup::many,
                 &Measured::restart_seconds);
  }

  void write_chart() const {
    const auto panel = [&](std::string_view title, Figure which, double divisor) {
      Panel made{fmt::format(fmt::runtime(title), scaled(2000))};
      for (const auto& [setup, label] : {std::pair{Setup::usual, "Naval, every move on disk"},
                                         {Setup::colyseus, "Colyseus, storing nothing"},
                                         {Setup::relay, "Bare relay, no rules or storage"}}) {
        if (ran(setup))
          made.bars.push_back({range_of(results_.at(setup), which, divisor), label, setup == Setup::usual});
      }
      return made;
    };
    replace_file(
        std::filesystem::absolute(chart_),
        bar_chart({panel("Moves a second at {} connections (more is better)", &Measured::moves_a_second, 1),
                   panel("Resident MiB at {} connections (less is better)", &Measured::resident_kib, 1024)},
                  fmt::format("Median and range of {} runs of {} s. A disk sync takes {:.2f} ms.", runs_,
                              rig_.seconds, quantile(syncs_, 0.5))));
  }

  LoadRig rig_;
  std::string rows_ = "relay,colyseus,memory,latency,scale,start";
  std::int64_t runs_ = 3;
  std::int64_t percent_ = 100;
  std::string stored_;
  std::string chart_;
  std::map<Setup, Runs> results_;
  std::vector<double> syncs_;
};

const Command compare_command{"compare", "Run load on navald and its baselines, and compare them",
                              [](const ReadFlags& read_flags) { return Comparison().run(read_flags); }};

}  // namespace
}  // namespace naval::bench
