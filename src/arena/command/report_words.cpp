// The report for people. Players go by their numbers, as a command may be too long for a column.
#include <array>
#include <cmath>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/bot/coach.hpp"
#include "report.hpp"

namespace naval::arena {
namespace {

using Cells = std::vector<std::string>;

// Aligned right, but for the last column.
std::string columns(const std::vector<Cells>& rows) {
  std::vector<int> widths(rows.front().size());
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at + 1 < row.size(); ++at)
      widths[at] = std::max(widths[at], display_width(row[at]));
  }
  std::string text;
  for (const Cells& row : rows) {
    for (std::size_t at = 0; at + 1 < row.size(); ++at)
      text += std::string(widths[at] - display_width(row[at]), ' ') + row[at] + "  ";
    text += row.back();
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string decimal(double value, int places = 2) {
  return std::isnan(value) ? "-" : fmt::format("{:.{}f}", value, places);
}

std::string percent(double share) {
  return std::isnan(share) ? "-" : decimal(100 * share, 1) + '%';
}

std::string duration_text(std::chrono::duration<double, std::micro> time) {
  return time.count() < 1000 ? decimal(time.count(), time.count() < 10 ? 1 : 0) + " µs"
                             : decimal(time.count() / 1000, 1) + " ms";
}

std::string quoted_lines(const std::vector<std::string>& lines) {
  return join(lines, "", [](const std::string& line) { return "    " + line + '\n'; });
}

// As one word of a shell.
std::string shell_word(const std::string& text) {
  if (text.find_first_of(" \t'\"\\$`&|;<>()*?[]#~!{}") == std::string::npos) return text;
  return '\'' + join(text, "", [](char byte) { return byte == '\'' ? "'\\''" : std::string(1, byte); }) +
         '\'';
}

class Wording {
 public:
  explicit Wording(const Report& report)
      : report_(report), plan_(report.plan), results_(report.results), language_(report.options.language) {}

  std::string figures() const {
    std::string text = title();
    if (results_.rounds == 0) return text;
    text += '\n' + table();
    if (!plan_.versus) text += '\n' + histogram();
    if (!results_.pairs.empty()) text += '\n';
    for (const Pair& pair : results_.pairs)
      text += verdict(pair.verdict() == Pair::Verdict::worse ? pair.reversed() : pair);
    return text;
  }

  std::string notes() const {
    std::string text;
    for (int number = 0; number < report_.players(); ++number) {
      const std::string about = troubles(number) + kept(number);
      if (!about.empty())
        text += fmt::format("\n{} {}\n{}", label(number), printable(plan_.players[number].name), about);
    }
    return text;
  }

 private:
  static std::string label(int number) { return fmt::format("#{}", number + 1); }

  std::string title() const {
    const std::string mode = printable(report_.options.mode);
    std::string text = plan_.versus
                           ? tr_plural(language_, "{mode}: {count} match at each table, seed {seed}",
                                       "{mode}: {count} matches at each table, seed {seed}", results_.rounds,
                                       mode, plan_.series.seed)
                           : tr_plural(language_, "{mode}: {count} fleet, seed {seed}",
                                       "{mode}: the same {count} fleets for each player, seed {seed}",
                                       results_.rounds, mode, plan_.series.seed);
    if (results_.rounds < plan_.series.games)
      text +=
          '\n' + tr(language_, "Interrupted after {done} of {total}.", results_.rounds, plan_.series.games);
    return text + '\n';
  }

  std::string table() const {
    const auto heading = [&](Msgid words) { return tr(language_, words); };
    std::vector<Cells> rows{
        {"", heading(plan_.versus ? msgid("arena", "won") : msgid("arena", "mean shots")),
         heading(plan_.versus ? msgid("arena", "95% interval") : msgid("arena", "median")),
         heading(msgid("arena", "a move")), heading(msgid("arena", "refusals")),
         heading(msgid("arena", "timeouts")), heading(msgid("arena", "failed")),
         heading(msgid("arena", "player"))}};
    for (int number = 0; number < report_.players(); ++number) {
      const Figures& one = results_.players[number];
      rows.push_back({label(number),
                      plan_.versus ? percent(one.win_rate())
                                   : decimal(one.shots.mean()) + " ± " + decimal(one.shots.error()),
                      plan_.versus
                          ? percent(one.win_interval().low) + " – " + percent(one.win_interval().high)
                          : std::to_string(one.shots.percentile(50)),
                      one.effort.moves == 0 ? "-" : duration_text(one.time_a_move()),
                      std::to_string(one.effort.refusals), std::to_string(one.effort.timeouts),
                      std::to_string(one.failures), printable(plan_.players[number].name)});
    }
    return columns(rows);
  }

  std::string histogram() const {
    constexpr int most_rows = 16;
    int least = std::numeric_limits<int>::max();
    int most = 0;
    for (const Figures& one : results_.players) {
      least = std::min(least, one.shots.percentile(0));
      most = std::max(most, one.shots.percentile(100));
    }
    int step = 1;
    for (const int wider : {2, 5, 10, 20}) step = most / step - least / step < most_rows ? step : wider;
    std::map<int, std::vector<std::int64_t>> bins;
    for (int bin = least / step; bin <= most / step; ++bin) bins[bin].resize(report_.players());
    std::int64_t tallest = 0;
    for (int number = 0; number < report_.players(); ++number) {
      for (const auto& [shots, games] : results_.players[number].shots.counts())
        tallest = std::max(tallest, bins[shots / step][number] += games);
    }

    const int width = std::clamp(70 / report_.players() - 1, 4, 24);
    std::vector<Cells> rows{{tr(language_, msgid("arena", "shots")), ""}};
    for (int number = 0; number < report_.players(); ++number)
      rows.back().back() += padded(label(number), width + 1);
    for (const auto& [bin, counts] : bins) {
      const int from = bin * step;
      const int to = std::min(from + step - 1, most);
      rows.push_back({from == to ? std::to_string(from) : fmt::format("{}-{}", from, to), ""});
      for (const std::int64_t games : counts)
        rows.back().back() +=
            padded(bar(static_cast<double>(games * width) / static_cast<double>(tallest)), width + 1);
    }
    return columns(rows);
  }

  static std::string bar(double length) {
    constexpr std::array parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    auto eighths = static_cast<std::size_t>(std::ceil(length * parts.size()));
    std::string text;
    for (; eighths >= parts.size(); eighths -= parts.size()) text += "█";
    return text + parts.at(eighths);
  }

  // The better one comes first.
  std::string verdict(const Pair& pair) const {
    const std::string first = label(pair.first);
    const std::string second = label(pair.second);
    const auto range = pair.interval();
    if (!range) return tr(language_, "{first} and {second}: too few games to tell.", first, second) + '\n';
    std::string text =
        pair.verdict() == Pair::Verdict::better
            ? tr(language_, "{first} is better than {second}:", first, second)
            : tr(language_, "No clear difference between {first} and {second}:", first, second);
    text += ' ';
    if (pair.versus) {
      text += tr(language_,
                 "{player} was ahead in {share} of the decided matches (95% interval: {low} to {high}).",
                 first, percent(pair.estimate()), percent(range->low), percent(range->high));
    } else {
      const auto with_sign = [](double shots) { return fmt::format("{:+.2f}", shots); };
      text += tr(language_, "{difference} shots (95% interval: {low} to {high}).", with_sign(pair.estimate()),
                 with_sign(range->low), with_sign(range->high));
    }
    if (results_.players[pair.first].failures + results_.players[pair.second].failures > 0)
      text += ' ' + tr(language_, "Failed games are part of that.");
    return text + '\n';
  }

  std::string what_happened(Fault fault, int status) const {
    const Options& options = report_.options;
    switch (fault) {
      case Fault::never_connected:
        return tr(language_, "It did not connect within {seconds} s (see --wait).", options.wait);
      case Fault::never_asked:
        return tr(language_, "It asked for no game within {seconds} s (see --wait).", options.wait);
      case Fault::exited_at_once:
        return tr(language_, "It exited with status {status} without having connected.", status);
      case Fault::exited:
        return tr(language_, "It exited with status {status} before its game was over.", status);
      case Fault::hung:
        return tr(language_, "It hung: three times it made no move within {seconds} s (see --clock).",
                  options.clock);
      case Fault::flooded:
        return tr(language_,
                  "It flooded: too many requests or connections, too long a line, or it read nothing.");
      case Fault::left:
        return tr(language_, "It left its game unfinished.");
      case Fault::exited_between_games:
        break;
    }
    return tr(language_, "It exited with status {status} after a game, which still counts.", status);
  }

  std::string troubles(int number) const {
    const auto& [findings, given_up, kept] = report_.notes[number];
    std::string text;
    const auto say = [&](const std::string& sentence) { text += "  " + sentence + '\n'; };
    const auto quote = [&](const std::string& heading, const std::vector<std::string>& lines) {
      if (!lines.empty()) text += "  " + heading + '\n' + quoted_lines(lines);
    };
    if (const auto failures = results_.players[number].failures; failures > 0) {
      say(plan_.versus ? tr_plural(language_, "{count} game failed, and counts as lost.",
                                   "{count} games failed, and count as lost.", failures)
                       : tr_plural(language_, "{count} game failed, and counts as {shots} shots.",
                                   "{count} games failed, and count as {shots} shots each.", failures,
                                   plan_.rules.grid.cells().size()));
    }
    if (given_up) say(tr(language_, "It kept failing, so its remaining games were not tried."));
    if (!findings.other_mode.empty())
      say(tr(language_, "It asked for {asked}, and was given {mode} (see --mode).", findings.other_mode,
             plan_.rules.name));
    quote(tr(language_, "Its first refusal:"), findings.first_refusal);
    for (const auto& [fault, trouble] : findings.troubles) {
      say(what_happened(fault, trouble.status) + ' ' +
          tr_plural(language_, "That happened {count} time, in game {game}.",
                    "That happened {count} times, first in game {game}.", trouble.times,
                    naval::number(trouble.match)));
      quote(tr(language_, "The last that it sent:"), trouble.sent);
      quote(tr(language_, "The last that it printed:"), trouble.printed);
    }
    return text;
  }

  std::string kept(int number) const {
    std::vector<std::string> commands;
    for (const MatchId match : report_.notes[number].kept)
      commands.push_back(printable(
          fmt::format("naval --data {} replay {}", shell_word(report_.options.keep), naval::number(match))));
    if (commands.empty()) return "";
    const std::string heading = bot::can_analyse(plan_.rules)
                                    ? tr(language_, "Its worst games, with the coach:")
                                    : tr(language_, "Its worst games:");
    return "  " + heading + '\n' + quoted_lines(commands);
  }

  const Report& report_;
  const Plan& plan_;
  const Results& results_;
  Language language_;
};

}  // namespace

std::string figures_in_words(const Report& report) {
  return Wording(report).figures();
}

std::string notes_in_words(const Report& report) {
  return Wording(report).notes();
}

}  // namespace naval::arena
