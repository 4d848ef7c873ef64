#include "naval/client/tournament.hpp"

#include <algorithm>
#include <functional>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

bool is_listed(const Message& row, std::string_view key, std::string_view name) {
  return std::ranges::count(split(row.fields.text(key), ","), name) > 0;
}

class Herald {
 public:
  Herald(Language language, const Tournament& tournament, std::optional<Instant> now)
      : language_(language), tournament_(tournament), terms_(tournament.terms), now_(now) {}

  std::string of_tournament() const {
    const std::string state = terms_.text("state");
    const std::string reason = terms_.text("reason");
    if (state == "open") return before_start();
    if (state == "paused") return tr(language_, "The organiser has paused it in round {round}.", round());
    if (reason.empty())
      return tr(language_, "Round {round} of {last}", round(), terms_.number("rounds")) + '.';
    if (state == "cancelled") return tr(language_, "The tournament was cancelled.");
    if (reason == "too-few") return tr(language_, "It ended early: fewer than two entrants were left.");
    if (reason == "no-new-pairings")
      return tr(language_, "It ended early: another round would have repeated a pairing or a bye.");
    return tr(language_, "The tournament is over.");
  }

  std::string of_player() const {
    const Message* own = tournament_.own_entry();
    if (tournament_.removed()) return tr(language_, "The organiser removed you.");
    if (own == nullptr || (tournament_.finished() && terms_.text("state") != "over")) return "";
    if (tournament_.finished()) {
      return tr(language_, "You are number {rank} of {entrants}, with a score of {score}.",
                own->number("rank"), tournament_.entrants.size(), own->text("score"));
    }
    if (!tournament_.entered()) return tr(language_, "You have withdrawn.");
    if (own->text("state") == "forfeited")
      return tr(language_, "You were away or too slow, so you forfeit your games until you compete again.");
    if (tournament_.step() == Tournament::Step::compete)
      return tr(language_, "You are in, but not competing here.");
    if (round() == 0) return tr(language_, "You are in, and your matches will come to you.");
    const Message* pairing = tournament_.own_pairing();
    if (pairing != nullptr) return of_pairing(*pairing, own->text("name"));
    return terms_.text("format") == "knockout" ? tr(language_, "You are knocked out.")
                                               : tr(language_, "You play from the next round on.");
  }

 private:
  int round() const { return terms_.number("round"); }

  bool is_away(std::string_view name) const {
    return std::ranges::any_of(tournament_.entrants, [&](const Message& row) {
      return row.text("name") == name && row.text("state") == "away";
    });
  }

  std::string time_left(const Message& row) const {
    const auto passed = std::chrono::floor<Millis>(now_.value_or(tournament_.seen_at) - tournament_.seen_at);
    return describe_time(language_, std::max(Millis(0), row.time_left() - passed));
  }

  std::string before_start() const {
    if (!terms_.fields.has("start"))
      return tr(language_, "It starts when {name} starts it.", terms_.marked_name("organiser"));
    if (terms_.time_left() == Millis(0)) return tr(language_, "It starts once it has two entrants.");
    return tr(language_, "It starts at {time}.",
              local_time(terms_.text("start")) + (now_ ? " (" + time_left(terms_) + ')' : ""));
  }

  std::string of_pairing(const Message& pairing, const std::string& own_name) const {
    auto others = split(pairing.fields.text("players"), ",");
    std::erase(others, own_name);
    const std::string names = join(others, ", ", std::identity());
    if (others.empty()) return tr(language_, "You have a bye.") + ' ' + of_other_tables();
    if (pairing.fields.has("match")) return tr(language_, "Your game against {names} is on.", names);
    if (pairing.text("state") == "waiting") {
      std::erase_if(others, [this](std::string_view name) { return !is_away(name); });
      if (terms_.text("state") == "paused" || others.empty())
        return tr(language_, "Next, you play {names}.", names);
      return tr(language_, "Waiting for {name}.", join(others, ", ", std::identity())) +
             (now_ && pairing.fields.has("ms")
                  ? ' ' + tr(language_, "Whoever is not here in {time} forfeits.", time_left(pairing))
                  : "");
    }
    const bool walkover =
        std::ranges::all_of(others, [&](auto name) { return is_listed(pairing, "forfeited", name); });
    return (is_listed(pairing, "forfeited", own_name) ? tr(language_, "You forfeited this round.")
            : walkover ? tr(language_, "You win by forfeit against {names}.", names)
                       : tr(language_, "You have played this round.")) +
           ' ' + of_other_tables();
  }

  std::string of_other_tables() const {
    if (!now_) return "";
    const auto left = std::ranges::count_if(tournament_.pairings,
                                            [](const Message& row) { return row.text("state") != "over"; });
    return left == 0
               ? ""
               : tr_plural(language_, "Waiting for {count} table.", "Waiting for {count} tables.", left);
  }

  Language language_;
  const Tournament& tournament_;
  const Message& terms_;
  std::optional<Instant> now_;
};

}  // namespace

void Tournament::see(const Reply& shown, Instant now) {
  terms = shown.end;
  entrants.clear();
  pairings.clear();
  for (const Message& row : shown.rows) (row.name == "entrant" ? entrants : pairings).push_back(row);
  std::ranges::stable_sort(pairings, std::greater(), [](const Message& row) { return row.number("round"); });
  seen_at = now;
}

bool Tournament::entered() const {
  return own_entry() != nullptr && own_entry()->text("state") != "withdrawn";
}

const Message* Tournament::own_entry() const {
  const auto found =
      std::ranges::find_if(entrants, [](const Message& row) { return row.fields.flag("own"); });
  return found == entrants.end() ? nullptr : &*found;
}

const Message* Tournament::own_pairing() const {
  const Message* own = own_entry();
  const auto found = std::ranges::find_if(pairings, [&](const Message& row) {
    return own != nullptr && row.number("round") == terms.number("round") &&
           is_listed(row, "players", own->text("name"));
  });
  return found == pairings.end() ? nullptr : &*found;
}

Tournament::Step Tournament::step() const {
  if (finished() || removed()) return Step::none;
  if (!entered()) return terms.fields.flag("join") ? Step::join : Step::none;
  const std::string state = own_entry()->text("state");
  if (state == "forfeited" || (!terms.slow() && !terms.fields.flag("competing"))) return Step::compete;
  return own_pairing() != nullptr && own_pairing()->fields.has("match") ? Step::play : Step::none;
}

std::string describe_terms(Language language, const Modes& modes, const Tournament& tournament) {
  const Message& terms = tournament.terms;
  std::vector<std::string> parts{term(language, terms.text("format")), modes.title_of(terms.text("mode"))};
  if (terms.number("games") > 1)
    parts.push_back(
        tr_plural(language, "{count} game a round", "{count} games a round", terms.number("games")));
  parts.push_back(tr(language, "{time} a move", describe_time(language, Seconds(terms.number("clock")))));
  parts.push_back(tr(language, "by {name}", terms.marked_name("organiser")));
  return join(parts, " · ");
}

std::string describe_wait(Language language, const Tournament& tournament, std::optional<Instant> now) {
  const Herald herald(language, tournament, now);
  return trim_spaces(herald.of_tournament() + ' ' + herald.of_player());
}

std::string describe_paired(Language language, const Message& paired) {
  return tr(language, "Round {round}, table {table}: game {game} of {games}.", paired.number("round"),
            paired.number("table"), paired.number("game"), paired.number("games"));
}

std::vector<std::string> describe_refusals(Language language, std::span<const Message> rows) {
  if (rows.empty()) return {tr(language, "There is no refused line for you to see.")};
  std::vector<std::string> lines;
  const auto line_of = [](const Message& row) {
    return row.fields.has("line")
               ? fmt::format("{}: {} → {}", row.text("name"), row.text("line"), row.text("text"))
               : fmt::format("{}: ({})", row.text("name"), row.text("code"));
  };
  // A broken program repeats itself.
  for (auto row = rows.begin(); row != rows.end();) {
    const std::string line = line_of(*row);
    const auto next =
        std::find_if(row, rows.end(), [&](const Message& each) { return line_of(each) != line; });
    lines.push_back(next - row == 1 ? line : fmt::format("{} (×{})", line, next - row));
    row = next;
  }
  return lines;
}

std::string warn_of_withdrawal(Language language, const Tournament& tournament) {
  return tournament.terms.number("round") == 0 ? "" : tr(language, "You will forfeit your remaining games.");
}

}  // namespace naval::client
