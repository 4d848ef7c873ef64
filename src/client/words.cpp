#include "naval/client/words.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/game/rating.hpp"

namespace naval::client {
namespace {

constexpr auto terms = std::to_array<std::pair<std::string_view, Msgid>>({
    {"easy", msgid("in a table", "easy")},         {"normal", msgid("in a table", "normal")},
    {"hard", msgid("in a table", "hard")},         {"open", msgid("in a table", "open")},
    {"starting", msgid("in a table", "starting")}, {"playing", msgid("in a table", "playing")},
    {"over", msgid("in a table", "over")},         {"finished", msgid("in a table", "over")},
    {"aborted", msgid("in a table", "aborted")},   {"friends", msgid("in a table", "friend")},
    {"asked", msgid("in a table", "you asked")},   {"asking", msgid("in a table", "asks you")},
    {"online", msgid("in a table", "online")},     {"offline", msgid("in a table", "offline")},
    {"sunk", msgid("in a table", "sunk")},         {"resigned", msgid("in a table", "resigned")},
    {"timeout", msgid("in a table", "timed out")}, {"round-robin", msgid("in a table", "round robin")},
    {"swiss", msgid("in a table", "Swiss")},       {"knockout", msgid("in a table", "knockout")},
    {"heats", msgid("in a table", "heats")},
});

std::string describe_shot(Language language, const Match& match, const game::Shot& shot) {
  const std::string targets = join(shot.targets, ", ", [&](game::Seat seat) { return match.name(seat); });
  const bool obvious = match.seats() <= 2 && match.rules.pace != game::Rules::Pace::rounds;
  std::string result;
  switch (shot.result) {
    case game::ShotResult::water:
      result = tr(language, "water");
      break;
    case game::ShotResult::bomb:
      result = tr(language, "a bomb!");
      break;
    case game::ShotResult::hit:
      result = obvious ? tr(language, "hit") : tr(language, "hit ({names})", targets);
      break;
    case game::ShotResult::sunk:
      result = obvious ? tr(language, "sank a ship of {size}", shot.ship.size())
                       : tr(language, "sunk ({names})", targets);
      break;
  }
  const std::string shooter = match.rules.solitary() ? "" : match.name(shot.seat) + ' ';
  return fmt::format("{}{}: {}", shooter, game::to_text(shot.cell), result);
}

std::string describe_out(Language language, const std::string& name, game::OutReason reason) {
  if (reason == game::OutReason::resigned) return tr(language, "{name} resigned", name);
  if (reason == game::OutReason::timeout) return tr(language, "{name} is out: too slow", name);
  return tr(language, "{name} has no ship left", name);
}

std::optional<std::tm> in_own_zone(const std::string& utc, const char* format) {
  std::tm parts{};
  if (::strptime(utc.c_str(), format, &parts) == nullptr) return std::nullopt;
  const std::time_t instant = ::timegm(&parts);
  ::localtime_r(&instant, &parts);
  return parts;
}

long percent_of(double share) {
  return std::lround(share * 100);
}

}  // namespace

std::string term(Language language, std::string_view word) {
  for (const auto& [known, text] : terms) {
    if (known == word) return tr(language, text);
  }
  return std::string(word);
}

std::string why_refused(Language language, const Reply& reply, std::string_view wording) {
  if (reply.lost()) return tr(language, "There was no answer from the server.");
  // The server's own words would have the password typed where it shows.
  if (reply.refused("guest")) return tr(language, "That needs an account: sign in or register first.");
  if (reply.refused("unknown-command")) return tr(language, "This server is too old for that.");
  // The clients ask for a password or the code in their own way.
  if (reply.refused("members-only")) wording = "plain";
  for (const std::string_view key : {wording, std::string_view("text")}) {
    if (reply.end.fields.has(key)) return with_local_time(reply.end, key);
  }
  return tr(language, "The server refused: {cause}.", reply.end.name);
}

std::string describe_time(Language language, Millis time) {
  using std::chrono::round;
  if (const auto seconds = round<Seconds>(time).count(); seconds < 120 && seconds != 60)
    return fmt::format("{} s", seconds);
  const auto minutes = round<std::chrono::minutes>(time).count();
  if (minutes < 60) return fmt::format("{} min", minutes);
  const auto and_then = [](auto count, const char* unit) {
    return count == 0 ? "" : fmt::format(" {} {}", count, unit);
  };
  if (minutes / 60 < 24) return fmt::format("{} h{}", minutes / 60, and_then(minutes % 60, "min"));
  const auto hours = round<std::chrono::hours>(time).count();
  return tr_plural(language, "{count} day", "{count} days", hours / 24) + and_then(hours % 24, "h");
}

std::string local_time(const std::string& iso) {
  const auto local = in_own_zone(iso, "%Y-%m-%dT%H:%M:%SZ");
  return local ? fmt::format("{:%F %R}", *local) : "";
}

std::string with_local_time(const Message& measure, std::string_view key) {
  constexpr std::string_view form = "2027-03-01 18:00 UTC";
  std::string text = measure.text(key);
  const auto zone = text.find(" UTC");
  if (!measure.fields.has("until") || zone == std::string::npos || zone < form.find(" UTC")) return text;
  const auto start = zone - form.find(" UTC");
  const auto local = in_own_zone(text.substr(start), "%Y-%m-%d %H:%M UTC");
  return local ? text.replace(start, form.size(), fmt::format("{:%F %R} {}", *local, local->tm_zone)) : text;
}

std::string describe_site(Language language, const Message& site) {
  std::vector<std::string> facts;
  if (site.text("guests") == "no") facts.push_back(tr(language, "Only members can play here."));
  if (site.text("sign_up") == "code") facts.push_back(tr(language, "Signing up needs the club's code."));
  if (site.text("sign_up") == "closed") facts.push_back(tr(language, "Signing up is closed."));
  if (site.fields.has("contact")) facts.push_back(tr(language, "Contact: {contact}", site.text("contact")));
  return join(facts, " ");
}

bool is_for_members(const Reply& reply) {
  return reply.refused("members-only") && reply.end.text("why") == "guests";
}

bool lacks_code(const Reply& reply) {
  return reply.refused("members-only") && reply.end.text("why").ends_with("code");
}

std::string describe(Language language, const Match& match, const game::Event& event) {
  return std::visit(
      Overloaded{
          [&](const game::Shot& shot) { return describe_shot(language, match, shot); },
          [&](const game::Round& round) { return tr(language, "Round {round}", round.number); },
          [&](const game::Damage& damage) {
            return tr(language, "{name} was hit at {cell}", match.name(damage.seat),
                      game::to_text(damage.cell));
          },
          [&](const game::Passed& passed) {
            return tr(language, "{name} ran out of time", match.name(passed.seat));
          },
          [&](const game::Out& out) { return describe_out(language, match.name(out.seat), out.reason); },
          [](const auto&) { return std::string(); },
      },
      event);
}

std::string describe_table_event(Language language, const Match& match, const Message& event) {
  const auto seat = event.seat(match.seats());
  const std::string name =
      seat && !event.fields.has("name") ? match.name(*seat) : match.full_name(event.text("name"));
  const std::string& kind = event.name;
  if (kind == "seated") return tr(language, "{name} sat down.", name);
  if (kind == "left") return tr(language, "{name} left.", name);
  if (kind == "renamed" && seat)
    return tr(language, "The player in seat {seat} is now {name}.", *seat + 1, name);
  if (kind == "ready") return tr(language, "{name} is ready.", name);
  if (kind == "away") return tr(language, "{name} lost the connection.", name);
  if (kind == "back") return tr(language, "{name} is back.", name);
  if (kind == "changed") {
    return tr(language, "The match now has {seats} seats, and {time} for a move.", match.seats(),
              describe_time(language, match.clock));
  }
  if (kind == "starting") {
    return tr(language, "The match starts when all are ready, or in {time}.",
              describe_time(language, event.time_left()));
  }
  return "";
}

std::string describe_news(Language language, const Modes& modes, const Message& event) {
  const std::string name = event.marked_name();
  const std::string& kind = event.name;
  if (kind == "notice") return tr(language, "From the server: {text}", event.text("text"));
  if (kind == "reported")
    return tr(language, "Report {report} waits for a moderator.", event.number("report"));
  if (kind == "declined") return tr(language, "{name} declined the invitation.", name);
  if (kind == "presence") {
    if (event.fields.has("was"))
      return tr(language, "{former} is now called {name}.", event.text("was"), name);
    if (event.text("presence") == "offline") return tr(language, "{name} is offline.", name);
    if (event.text("presence") == "playing") return tr(language, "{name} is playing.", name);
    return tr(language, "{name} is online.", name);
  }
  const auto match = number(event.match());
  std::string game =
      kind == "invite" ? describe_game(language, modes, event.fields) : modes.title_of(event.text("mode"));
  if (kind == "invite") {
    if (event.slow())
      game += ", " + tr(language, "{time} a move", describe_time(language, Seconds(event.number("clock"))));
    const std::string host = event.fields.has("nick")
                                 ? fmt::format("~{} ({})", event.text("nick"), event.text("from"))
                                 : event.marked_name("from");
    return tr(language, "{name} invites you to match {match} ({game}).", host, match, game) +
           (event.fields.has("rematch") ? ' ' + tr(language, "It is a rematch.") : "");
  }
  if (kind == "due") {
    return tr(language, "Match {match} ({game}) waits for you.", match, game) + ' ' +
           tr(language, "Time left: {time}.", describe_time(language, event.time_left()));
  }
  if (kind == "ended") return tr(language, "Match {match} has ended.", match);
  if (kind != "friend") return "";
  if (event.text("state") == "asking") return tr(language, "{name} asks to be your friend.", name);
  if (event.text("state") == "friends") return tr(language, "You and {name} are friends.", name);
  return "";
}

std::vector<std::string> outline_rules(Language language, const game::Rules& rules) {
  std::vector<std::string> facts{
      fmt::format("{}×{}", rules.grid.rows, rules.grid.cols),
      tr_plural(language, "{count} ship", "{count} ships", rules.fleet.size()),
      tr(language, rules.touch ? msgid("Ships may touch") : msgid("No touching")),
      rules.shot_per_ship ? tr(language, "A shot for each ship")
                          : tr_plural(language, "{count} shot a turn", "{count} shots a turn", rules.shots)};
  if (rules.again) facts.push_back(tr(language, "A hit fires again"));
  return facts;
}

std::string describe_game(Language language, const Modes& modes, const Fields& fields) {
  const auto mode = modes.told_in(fields, language);
  if (!mode || !mode->rules.is_custom) return modes.title_of(fields.text("mode"));
  return mode->words.title + ": " + join(outline_rules(language, mode->rules), " · ");
}

std::vector<std::string> rules_of(Language language, const Match& match) {
  return match.rules.is_custom ? describe_mode(match.rules, language).rules : match.mode->words.rules;
}

std::string describe_slow_room(Language language, const Match& match) {
  return tr(
      language,
      "A slow match: {time} a move. You can quit: your seat is kept, and it starts even if you are away.",
      describe_time(language, match.clock));
}

std::string describe_order(Language language, const Message& ok) {
  return tr(language, "Result: hits: {hits}, water: {misses}", ok.number("hits"), ok.number("water"));
}

std::string describe_repeat(Language language, game::Cell cell) {
  return tr(language, "Ignored: {cell} is a repeated shot", game::to_text(cell));
}

std::string describe_total(Language language, game::Progress progress) {
  return tr_plural(language, "Total: {shots}, {count} hit ({percent}%)",
                   "Total: {shots}, {count} hits ({percent}%)", progress.hits,
                   tr_plural(language, "{count} shot", "{count} shots", progress.shots), progress.accuracy());
}

std::string describe_afloat(Language language, game::Progress progress) {
  return tr(language, "Still to sink: {percent}% of the fleet", progress.afloat());
}

std::string describe_outcome(Language language, const Match& match) {
  const game::Over& over = *match.view->over();
  if (over.aborted()) return tr(language, "The match was aborted");
  if (match.rules.solitary()) {
    if (!match.seat)
      return tr_plural(language, "{name} sank the fleet in {count} shot",
                       "{name} sank the fleet in {count} shots", over.points[0], match.name(0));
    return tr_plural(language, "You sank the whole fleet in {count} shot",
                     "You sank the whole fleet in {count} shots", over.points[0]);
  }
  if (match.seat && game::is_win(over.places, *match.seat)) return tr(language, "You win!");
  std::vector<std::string> first;
  for (game::Seat seat = 0; seat < match.seats(); ++seat) {
    if (over.places[seat] == 1) first.push_back(match.name(seat));
  }
  if (first.size() == 1) return tr(language, "{name} wins", first[0]);
  return tr(language, "A draw: {names}", join(first, ", "));
}

std::string describe_standing(Language language, const Match& match) {
  if (match.tournament != TournamentId{}) return "";  // it counts there
  if (!match.counted && !match.view->over()->aborted()) {
    return match.unplayed ? tr(language, "Not counted: fewer than two players fired.")
                          : tr(language, "Not counted for rankings or high scores.");
  }
  if (!match.rating) return "";
  return tr(language, "Rating: {rating} ({change})", match.rating->number("rating"),
            fmt::format("{:+}", std::lround(match.rating->decimal("change"))));
}

std::string describe_move(Language language, const Message& move) {
  const double chance = move.decimal("chance");
  const double best = move.decimal("best_chance");
  if (percent_of(chance) >= percent_of(best)) {
    return tr(language, "Best shot: a {percent}% chance of a hit.", percent_of(chance));
  }
  const Msgid graded =
      chance >= 0.8 * best   ? msgid("Good shot: a {percent}% chance, where {cell} had {best}%.")
      : chance >= 0.5 * best ? msgid("Fair shot: a {percent}% chance, where {cell} had {best}%.")
      : chance > 0           ? msgid("Weak shot: a {percent}% chance, where {cell} had {best}%.")
                             : msgid("Wasted shot: a {percent}% chance, where {cell} had {best}%.");
  return tr(language, graded, percent_of(chance), move.text("best"), percent_of(best));
}

std::string describe_salvo(Language language, std::span<const Message> moves) {
  const auto sum = [&](std::string_view key) {
    double hits = 0;
    for (const Message& move : moves) hits += move.decimal(key);
    return fmt::format("{:.2f}", hits);
  };
  return tr(language, "Hits to expect: {hits} from this salvo, {best} from the {marked} cells.",
            sum("chance"), sum("best_chance"), "{ }");
}

std::string explain_verdicts(Language language) {
  return tr(language, "Accuracy: chances taken, against the best. Luck: hits beyond those chances.");
}

std::string describe_verdict(Language language, const Match& match, const Message& verdict) {
  const auto seat = verdict.seat(match.seats());
  if (!seat) return "";
  return tr(language, "{name}: accuracy {percent}%, luck {luck} hits", match.name(*seat),
            verdict.number("accuracy"), fmt::format("{:+.1f}", verdict.decimal("luck")));
}

}  // namespace naval::client
