#include "naval/arena/command.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "../programs/host.hpp"
#include "admin/output.hpp"
#include "archive.hpp"
#include "naval/base/log.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/refusal.hpp"
#include "protocol/errors.hpp"
#include "protocol/without_hall.hpp"
#include "report.hpp"

namespace naval::arena {
namespace {

std::atomic<int> stop_signal = 0;

game::Rules rules_for(const Options& options) {
  try {
    protocol::Arguments arguments(trim(options.mode), options.language);
    return protocol::take_rules(arguments);
  } catch (const protocol::BadRequest& bad) {
    throw std::invalid_argument("--mode: " + bad.text);
  } catch (const game::Refusal&) {
    const auto refusal = protocol::refusal(std::current_exception(), {.language = options.language});
    throw std::invalid_argument("--mode: " + refusal.end.text("text"));
  }
}

Player player_for(const std::string& typed, Language language) {
  if (const auto level = bot::parse_level(typed)) return computer(*level);
  if (typed.find(port_mark) != std::string::npos) return {typed};
  const std::string why =
      tr(language, "'{player}' is not easy, normal or hard, and has no {mark} for the port to connect to.",
         excerpt(typed, 60), port_mark);
  if (split(typed).size() < 2) throw std::invalid_argument(why);
  fmt::print(stderr, "naval: {}\n", why);
  return {typed};
}

Plan plan_for(const Options& options) {
  const Language language = options.language;
  const auto require = [](bool holds, const std::string& why_not) {
    if (!holds) throw std::invalid_argument(why_not);
  };
  const auto drawn_seed = static_cast<std::int64_t>(system_random().next() & largest_seed);
  Plan plan{.rules = rules_for(options),
            .series = {options.games, options.seed < 0 ? drawn_seed : options.seed, options.jobs},
            .worst_kept = options.keep.empty() ? 0 : static_cast<int>(options.worst)};
  plan.versus = options.versus || (!plan.rules.board_each && !plan.rules.solitary());
  require(!options.players.empty(),
          tr(language, "Name a player: easy, normal, hard, or a command in quotes."));
  require(!plan.versus || !plan.rules.solitary(), tr(language, "That game is for one."));
  require(!plan.versus || options.players.size() > 1,
          tr(language, "A match needs two players or more. Add one, such as normal."));
  require(!plan.versus || options.fleets == "random",
          tr(language, "--fleets is not for matches, in which players have their own."));
  if (options.fleets == "rim") plan.targets = rim_fleet;
  if (options.fleets == "hard" && !plan.rules.solitary()) plan.targets = computer(bot::Level::hard).fleet;
  try {
    SeededRandom trial(0);
    plan.targets(plan.rules, trial);
  } catch (const std::domain_error&) {
    require(false, tr(language, "That game's fleet does not fit on the rim."));
  }
  for (const std::string& typed : options.players) plan.players.push_back(player_for(typed, language));
  return plan;
}

void print(const Report& report) {
  const std::string& format = report.options.format;
  if (format == "csv") print_csv(report);
  admin::Output output;
  if (format == "json") output.write(as_json(report));
  if (format == "table") output.write(figures_in_words(report) + notes_in_words(report));
  output.finish();
  if (format != "table") std::fputs(notes_in_words(report).c_str(), stderr);
}

}  // namespace

int run_command(const Options& options) {
  fill_standard_descriptors();
  log::set_level(log::Level::off);
  Plan plan = plan_for(options);
  std::optional<Archive> archive;
  if (!options.keep.empty()) archive.emplace(DataFolder{options.keep});

  std::vector<Dossier> dossiers(plan.players.size());
  for (Dossier& dossier : dossiers)
    dossier.dialect = plan.rules.name == game::melee.name ? Dialect::unknown : Dialect::text;
  plan.make_host = [&] {
    return host_programs(plan, dossiers, {Seconds(options.clock), Seconds(options.wait)});
  };
  plan.stopped = [] { return stop_signal != 0; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // As under nohup.
    const bool ignored = std::signal(signal, [](int caught) { stop_signal = caught; }) == SIG_IGN;
    if (ignored && signal == SIGHUP) std::signal(signal, SIG_IGN);
  }
  std::signal(SIGCHLD, SIG_DFL);

  Report report{options, plan, run(plan)};
  for (int number = 0; number < report.players(); ++number) {
    auto& notes =
        report.notes.emplace_back(Report::Notes{dossiers[number].findings(), dossiers[number].given_up});
    for (const auto& game : report.results.players[number].worst)
      notes.kept.push_back(archive->keep(*game.table));
  }
  print(report);
  if (stop_signal != 0) return 128 + stop_signal;
  return std::ranges::any_of(report.results.players, &Figures::failures) ? 1 : 0;
}

}  // namespace naval::arena
