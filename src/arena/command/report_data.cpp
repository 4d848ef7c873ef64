// The report for other programs. Its names are in docs/bots.md.
#include <nlohmann/json.hpp>

#include "admin/formats.hpp"
#include "report.hpp"

namespace naval::arena {
namespace {

using Json = nlohmann::ordered_json;

Json rounded(double value) {
  return std::isnan(value) ? Json() : Json(std::round(value * 1e6) / 1e6);
}

Json flat_figures(const Report& report, int number) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  const Figures& figures = report.results.players[number];
  const Player& player = report.plan.players[number];
  Json flat{{"player", player.name},
            {"games", figures.games()},
            {"shots", rounded(figures.shots.mean())},
            {"error", rounded(figures.shots.error())},
            {"median", figures.shots.percentile(50)},
            {"refusals", figures.effort.refusals},
            {"timeouts", figures.effort.timeouts},
            {"failures", figures.failures}};
  if (report.plan.versus) {
    flat.update({{"wins", figures.winners.count(1)},
                 {"draws", figures.games() - figures.winners.count(0) - figures.winners.count(1)},
                 {"win_rate", rounded(figures.win_rate())},
                 {"win_low", rounded(figures.win_interval().low)},
                 {"win_high", rounded(figures.win_interval().high)}});
  }
  const std::chrono::duration<double> spent =
      player.shoot ? figures.effort.time : report.notes[number].findings.processor_time;
  flat.update({{"moves", rounded(figures.moves.mean())},
               {"move_ms", rounded(Milliseconds(figures.time_a_move()).count())},
               {"slowest_ms", rounded(Milliseconds(figures.effort.slowest).count())},
               {"cpu_seconds", rounded(spent.count())},
               {"mode", report.plan.rules.name},
               {"seed", report.plan.series.seed}});
  return flat;
}

Json comparison(const Pair& pair) {
  constexpr std::array verdicts{"better", "worse", "unclear"};
  const Interval range = pair.interval().value_or(Interval{NAN, NAN});
  return {{pair.versus ? "ahead" : "difference", rounded(pair.estimate())},
          {"low", rounded(range.low)},
          {"high", rounded(range.high)},
          {"verdict", verdicts.at(static_cast<std::size_t>(pair.verdict()))}};
}

Pair pair_of(const Results& results, int first, int second) {
  for (const Pair& pair : results.pairs) {
    if (pair.first == first && pair.second == second) return pair;
    if (pair.first == second && pair.second == first) return pair.reversed();
  }
  return {first, second, results.versus};
}

store::Value cell_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_number_integer()) return value.get<std::int64_t>();
  return value.is_null() ? store::Value() : value.get<double>();
}

}  // namespace

std::string as_json(const Report& report) {
  Json all = Json::array();
  for (int number = 0; number < report.players(); ++number) {
    Json player = flat_figures(report, number);
    player["histogram"] = Json::object();
    for (const auto& [shots, games] : report.results.players[number].shots.counts())
      player["histogram"][std::to_string(shots)] = games;
    player["against"] = Json::array();
    for (int other = 0; other < report.players(); ++other) {
      if (other == number) continue;
      Json against{{"player", report.plan.players[other].name}};
      against.update(comparison(pair_of(report.results, number, other)));
      player["against"].push_back(std::move(against));
    }
    if (!report.options.keep.empty()) player["kept"] = report.notes[number].kept;
    all.push_back(std::move(player));
  }
  return all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void print_csv(const Report& report) {
  admin::Output output;
  const auto writer = admin::make_writer({.format = admin::Format::csv}, output);
  for (int number = 0; number < report.players(); ++number) {
    Json flat = flat_figures(report, number);
    flat.update(comparison(pair_of(report.results, number, 0)));
    if (number == 0) flat["verdict"] = nullptr;
    std::vector<std::string> columns;
    store::Row row;
    for (const auto& field : flat.items()) {
      columns.push_back(field.key());
      row.push_back(cell_of(field.value()));
    }
    if (number == 0) writer->begin(columns);
    writer->add(row);
  }
  output.finish();
}

}  // namespace naval::arena
