#include "naval/client/listing.hpp"

#include <algorithm>
#include <ctime>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

struct Column {
  enum class Kind { number, name, term, time, players, result };

  Phrase title;
  std::string_view key;
  Kind kind = Kind::number;
};

std::vector<Column> columns_of(Listing listing) {
  using enum Column::Kind;
  const Column rank{{"#", "#"}, "rank"};
  const Column player{{"Name", "Nome"}, "name", name};
  const Column match{{"Match", "Partida"}, "match"};
  const Column mode{{"Game", "Jogo"}, "mode", term};
  const Column seats{{"Seats", "Lugares"}, "seats"};
  const Column when{{"When", "Quando"}, "at", time};
  const Column rating{{"Rating", "Rating"}, "rating"};
  const Column wins{{"Wins", "Vitórias"}, "wins"};
  const Column played{{"Played", "Partidas"}, "played"};
  const Column points{{"Points", "Pontos"}, "points"};
  switch (listing) {
    case Listing::highscores:
      return {rank, player, {{"Shots", "Tiros"}, "shots"}, when};
    case Listing::top:
      return {rank, player, rating, wins, played, points};
    case Listing::profile:
      return {mode, rank, rating, wins, played, points};
    case Listing::friends:
      return {player, {{"State", "Estado"}, "state", term}, {{"Now", "Agora"}, "presence", term}};
    case Listing::blocks:
      return {player};
    case Listing::matches:
      return {match,
              mode,
              {{"State", "Estado"}, "state", term},
              seats,
              {{"Players", "Jogadores"}, "players", players}};
    case Listing::history:
      return {match, mode, when, {{"Result", "Resultado"}, "players", result}};
    case Listing::invitations:
      return {match, {{"From", "De"}, "from", name}, mode, seats};
  }
  return {};
}

std::string local_time(const std::string& iso) {
  std::tm parts{};
  if (::strptime(iso.c_str(), "%Y-%m-%dT%H:%M:%SZ", &parts) == nullptr) return "";
  const std::time_t instant = ::timegm(&parts);
  ::localtime_r(&instant, &parts);
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday,
                     parts.tm_hour, parts.tm_min);
}

std::string result_of(Translator tr, const Message& row) {
  if (row.text("result") == "aborted") return term(tr, "aborted");
  if (row.text("mode") == "solo") return tr("{} shots", "{} tiros", row.number("points"));
  const auto names = split(row.fields.text("players"), ",");
  const auto places = split(row.fields.text("places"), ",");
  std::vector<std::pair<std::int64_t, std::string_view>> ranked;
  for (std::size_t seat = 0; seat < std::min(names.size(), places.size()); ++seat) {
    ranked.emplace_back(parse_integer(places[seat]).value_or(0), names[seat]);
  }
  std::ranges::sort(ranked);
  return join(ranked, "  ",
              [](const auto& entry) { return fmt::format("{}. {}", entry.first, entry.second); });
}

std::string entry_of(Translator tr, const Column& column, const Message& row) {
  const std::string value = row.text(column.key);
  switch (column.kind) {
    case Column::Kind::number:
      return value.empty() ? "-" : excerpt(value);
    case Column::Kind::name:
      return excerpt(value);
    case Column::Kind::term:
      return term(tr, excerpt(value));
    case Column::Kind::time:
      return local_time(value);
    case Column::Kind::players:
      return join(split(value, ","), ", ", [](std::string_view name) { return name; });
    case Column::Kind::result:
      return result_of(tr, row);
  }
  return "";
}

}  // namespace

std::vector<std::string> tabulate(Translator tr, Listing listing, std::span<const Message> rows) {
  std::vector<std::string> lines(rows.size() + 1);
  const auto columns = columns_of(listing);
  for (const Column& column : columns) {
    std::vector<std::string> entries{tr(column.title)};
    for (const Message& row : rows) entries.push_back(entry_of(tr, column, row));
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

std::string when_empty(Translator tr, Listing listing) {
  switch (listing) {
    case Listing::highscores:
      return tr("No high scores yet.", "Ainda não há recordes.");
    case Listing::top:
    case Listing::profile:
      return tr("No standings yet: they count matches between people.",
                "Ainda sem classificação: contam as partidas entre pessoas.");
    case Listing::friends:
      return tr("No friends yet.", "Ainda não tem amigos aqui.");
    case Listing::blocks:
      return tr("Nobody is blocked.", "Ninguém está bloqueado.");
    case Listing::matches:
      return tr("No match is open or under way.", "Não há partidas abertas nem em jogo.");
    case Listing::history:
      return tr("No match has ended yet.", "Ainda não terminou nenhuma partida.");
    case Listing::invitations:
      return tr("No invitations.", "Não há convites.");
  }
  return "";
}

}  // namespace naval::client
