#include "naval/client/listing.hpp"

#include <algorithm>
#include <functional>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

constexpr int longest_text = 24;

struct Column {
  enum class Kind {
    number,
    margin,
    modes,
    freedom,
    name,
    title,
    term,
    time,
    players,
    result,
    opponents,
    standing,
    time_left,
    clock,
    text,
    whole_text,
    progress,
    presence,
    sides,
    pairing
  };

  Msgid title;
  std::string_view key;
  Kind kind = Kind::number;
};

std::vector<Column> columns_of(Listing listing) {
  using enum Column::Kind;
  const Column rank{msgid("#"), "rank"};
  const Column player{msgid("Name"), "name", name};
  const Column match{msgid("Match"), "match"};
  const Column mode{msgid("Game"), "mode", title};
  const Column seats{msgid("Seats"), "seats"};
  const Column when{msgid("When"), "at", time};
  const Column rating{msgid("Rating"), "rating"};
  const Column spread{Msgid{"±"}, "margin", margin};
  const Column wins{msgid("Wins"), "wins"};
  const Column played{msgid("Played"), "played"};
  const Column points{msgid("Points"), "points"};
  const Column round{msgid("Round"), "round"};
  const Column table{msgid("of a pairing", "Table"), "table"};
  const Column score{msgid("in a tournament", "Score"), "score"};
  const Column reason{msgid("Reason"), "reason", whole_text};
  switch (listing) {
    case Listing::highscores:
      return {rank, player, {msgid("Shots"), "shots"}, when};
    case Listing::top:
      return {rank, player, rating, spread, wins, played, points};
    case Listing::season:
      return {rank, player, {rating.title, "change"}, wins, played, points};
    case Listing::profile:
      return {mode, rank, rating, spread, wins, played, points};
    case Listing::versus:
      return {mode, {msgid("Level"), "level", term}, wins, played};
    case Listing::programs:
      return {player, rating, spread, {msgid("Now"), "free", freedom}, {msgid("Games"), "modes", modes}};
    case Listing::friends:
      return {player, {msgid("State"), "state", term}, {msgid("Now"), "presence", term}};
    case Listing::blocks:
      return {player};
    case Listing::matches:
      return {match, mode, {msgid("State"), "state", term}, seats, {msgid("Players"), "players", players}};
    case Listing::games:
      return {match,
              mode,
              {msgid("Against"), "players", opponents},
              {msgid("State"), "state", standing},
              {msgid("Time left"), "ms", time_left}};
    case Listing::history:
      return {match, mode, when, {msgid("Result"), "players", result}};
    case Listing::invitations:
      return {match, {msgid("From"), "from", name}, mode, seats, {msgid("Time per move"), "clock", clock}};
    case Listing::tournaments:
      return {{msgid("#"), "tournament"},
              {msgid("Title"), "title", text},
              {msgid("State"), "state", progress},
              {msgid("Format"), "format", term},
              mode};
    case Listing::entrants:
      return {rank,
              player,
              score,
              wins,
              played,
              {msgid("State"), "state", presence},
              {msgid("Label"), "label", text}};
    case Listing::standings:
      return {rank, player, score, wins, played, {msgid("Label"), "label", text}};
    case Listing::pairings:
      return {
          round, table, {msgid("State"), "state", pairing}, {msgid("Players and wins"), "players", sides}};
    case Listing::tournament_games:
      return {match, round, table, {msgid("State"), "state", term}, {msgid("Result"), "players", result}};
    case Listing::reports:
      return {{msgid("#"), "report"},
              when,
              {msgid("From"), "from", name},
              player,
              {msgid("Nickname"), "nick", text},
              {msgid("Chat"), "lines"},
              {msgid("Measure"), "outcome", text},
              reason};
    case Listing::evidence:
      return {match, when, player, {msgid("Chat"), "text", whole_text}};
    case Listing::acts:
      return {when,   {msgid("From"), "by", name},       {msgid("Measure"), "act", text},
              player, {msgid("Detail"), "detail", text}, {msgid("Until"), "until", time},
              reason};
  }
  return {};
}

std::string result_of(Language language, const Modes& modes, const Message& row) {
  const auto mode = modes.find(row.text("mode"));
  if (mode && mode->rules.solitary() && row.text("result") != "aborted")
    return tr_plural(language, "{count} shot", "{count} shots", row.number("points"));
  return describe_places(language, row);
}

std::string title_in(Language language, const Modes& modes, const Message& row) {
  const auto mode = row.fields.has("fleet") ? modes.told_in(row.fields, language) : nullptr;
  if (!mode || !mode->rules.is_custom) return modes.title_of(row.text("mode"));
  return fmt::format("{} {}×{}", mode->words.title, mode->rules.grid.rows, mode->rules.grid.cols);
}

std::string opponents_in(const Message& row, std::string_view reader) {
  constexpr int widest = 20;
  auto names = row.marked_players();
  std::erase_if(names, [&](std::string_view name) { return take_word(name) == reader; });
  if (names.empty()) return "-";
  return excerpt(names[0], widest) + (names.size() > 1 ? fmt::format(" +{}", names.size() - 1) : "");
}

// Of a row of `games`, or one of `history`.
std::string standing_in(Language language, const Message& row) {
  if (row.fields.has("result")) return term(language, "over");
  const bool started = row.text("state") == "playing";
  if (row.fields.has("clock") && row.number("clock") == 0) return tr(language, msgid("in a table", "paused"));
  if (row.fields.flag("due"))
    return tr(language, started ? msgid("YOUR TURN") : msgid("in a table", "GET READY"));
  return started ? tr(language, msgid("in a table", "their turn"))
                 : term(language, excerpt(row.text("state")));
}

std::string progress_of(Language language, const Message& tournament) {
  const std::string state = tournament.text("state");
  const Msgid word = state == "open"      ? msgid("tournament", "open")
                     : state == "playing" ? msgid("tournament", "under way")
                     : state == "paused"  ? msgid("tournament", "paused")
                     : state == "over"    ? msgid("tournament", "over")
                                          : msgid("tournament", "cancelled");
  return tr(language, word) + (tournament.fields.flag("entered") ? ", " + tr(language, "with you") : "");
}

std::string presence_of(Language language, std::string_view state) {
  if (state == "here") return "";
  const Msgid word = state == "withdrawn"   ? msgid("entrant", "withdrew")
                     : state == "forfeited" ? msgid("entrant", "not waited for")
                                            : msgid("entrant", "not here");
  return tr(language, word);
}

std::string state_of_pairing(Language language, const Message& row) {
  if (split(row.fields.text("players"), ",").size() == 1) return tr(language, "bye");
  if (row.fields.has("match")) return tr(language, "match {match}", number(row.match()));
  if (row.text("state") == "waiting") return tr(language, "waiting");
  return term(language, row.text("state") == "over" ? "over" : "aborted");
}

std::string wins_in(Language language, const Message& pairing) {
  const auto names = split(pairing.fields.text("players"), ",");
  const auto wins = split(pairing.fields.text("wins"), ",");
  const auto forfeited = split(pairing.fields.text("forfeited"), ",");
  std::vector<std::string> sides = pairing.marked_players();
  for (std::size_t side = 0; names.size() > 1 && side < std::min(names.size(), wins.size()); ++side) {
    sides[side] += fmt::format(" {}", wins[side]);
    if (std::ranges::count(forfeited, names[side]) > 0) sides[side] += " (" + tr(language, "forfeit") + ')';
  }
  return join(sides, " · ");
}

std::string entry_of(Language language, const Modes& modes, const Column& column, const Message& row,
                     std::string_view reader) {
  std::string value = row.text(column.key);
  switch (column.kind) {
    case Column::Kind::number:
      if (column.key == "change" && parse_integer(value) > 0) return '+' + value;
      return value.empty() ? "-" : excerpt(value);
    case Column::Kind::margin:
      return excerpt(value);
    case Column::Kind::modes:
      return join(split(value, ","), ", ", [&](std::string_view mode) { return modes.title_of(mode); });
    case Column::Kind::freedom:
      return tr(language, value == "yes" ? msgid("program", "free") : msgid("presence", "playing"));
    case Column::Kind::name:
      return row.marked_name(column.key);
    case Column::Kind::title:
      return title_in(language, modes, row);
    case Column::Kind::term:
      return term(language, excerpt(value));
    case Column::Kind::time:
      return local_time(value);
    case Column::Kind::players:
      return join(row.marked_players(), ", ");
    case Column::Kind::result:
      return result_of(language, modes, row);
    case Column::Kind::opponents:
      return opponents_in(row, reader);
    case Column::Kind::standing:
      return standing_in(language, row);
    case Column::Kind::time_left:
      return value.empty() ? "-" : describe_time(language, row.time_left());
    case Column::Kind::clock:
      return row.number("clock") == 0 ? "-" : describe_time(language, Seconds(row.number("clock")));
    case Column::Kind::text:
      return excerpt(value, longest_text);
    case Column::Kind::whole_text:
      return value;
    case Column::Kind::progress:
      return progress_of(language, row);
    case Column::Kind::presence:
      return presence_of(language, value);
    case Column::Kind::sides:
      return wins_in(language, row);
    case Column::Kind::pairing:
      return state_of_pairing(language, row);
  }
  return "";
}

}  // namespace

std::string describe_places(Language language, const Message& row) {
  if (row.text("result") == "aborted") return term(language, "aborted");
  const auto names = row.marked_players();
  const auto places = split(row.fields.text("places"), ",");
  if (places.empty()) return join(names, ", ", std::identity());
  std::vector<std::pair<std::int64_t, std::string_view>> ranked;
  for (std::size_t seat = 0; seat < std::min(names.size(), places.size()); ++seat) {
    ranked.emplace_back(parse_integer(places[seat]).value_or(0), names[seat]);
  }
  std::ranges::sort(ranked);
  return join(ranked, "  ",
              [](const auto& entry) { return fmt::format("{}. {}", entry.first, entry.second); });
}

std::vector<Message> rows_for(Listing listing, std::span<const Message> rows) {
  std::vector<Message> own;
  std::ranges::copy_if(rows, std::back_inserter(own), [&](const Message& row) {
    return (row.name == "versus") == (listing == Listing::versus);
  });
  return own;
}

std::vector<std::string> tabulate(Language language, const Modes& modes, Listing listing,
                                  std::span<const Message> rows, std::string_view reader) {
  std::vector<std::string> lines(rows.size() + 1);
  auto columns = columns_of(listing);
  // These columns are there only if some row has them.
  for (const std::string_view key : {"label", "margin", "modes", "nick", "outcome", "detail", "until"}) {
    if (std::ranges::none_of(rows, [&](const Message& row) { return row.fields.has(key); }))
      std::erase_if(columns, [&](const Column& column) { return column.key == key; });
  }
  for (const Column& column : columns) {
    std::vector<std::string> entries{tr(language, column.title)};
    for (const Message& row : rows) entries.push_back(entry_of(language, modes, column, row, reader));
    int width = 0;
    for (const auto& entry : entries) width = std::max(width, display_width(entry));
    const bool last = &column == &columns.back();
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const std::string& entry = entries[line];
      if (column.kind == Column::Kind::number) {
        lines[line] += std::string(width - display_width(entry), ' ') + entry;
      } else {
        lines[line] += last ? entry : padded(entry, width);
      }
      if (!last) lines[line] += "  ";
    }
  }
  return lines;
}

std::string when_empty(Language language, Listing listing) {
  switch (listing) {
    case Listing::highscores:
      return tr(language, "No high scores yet.");
    case Listing::top:
    case Listing::profile:
      return tr(language, "No standings yet: they count matches between people.");
    case Listing::versus:
      return tr(language, "No match against the computer has ended yet.");
    case Listing::programs:
      return tr(language, "No program takes challenges just now.");
    case Listing::season:
      return tr(language, "No match counts in this period.");
    case Listing::friends:
      return tr(language, "No friends yet.");
    case Listing::blocks:
      return tr(language, "Nobody is blocked.");
    case Listing::matches:
      return tr(language, "No match is open or under way.");
    case Listing::games:
      return tr(language, "You have no match under way.");
    case Listing::history:
      return tr(language, "No match has ended yet.");
    case Listing::invitations:
      return tr(language, "No invitations.");
    case Listing::tournaments:
      return tr(language, "No tournaments yet.");
    case Listing::entrants:
    case Listing::standings:
      return tr(language, "Nobody has joined yet.");
    case Listing::pairings:
    case Listing::tournament_games:
      return tr(language, "No game has started yet.");
    case Listing::reports:
      return tr(language, "No reports.");
    case Listing::evidence:
      return tr(language, "Nothing has been said.");
    case Listing::acts:
      return tr(language, "No measures.");
  }
  return "";
}

}  // namespace naval::client
