#include "embeds.hpp"

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/catalogue/modes.hpp"
#include "prose.hpp"
#include "season_requests.hpp"
#include "tournament_records.hpp"

namespace naval::protocol {
namespace {

std::string html_text(std::string_view text) {
  return join(text, "", [](char byte) {
    const bool special = std::string_view("&<>\"'").find(byte) != std::string_view::npos;
    return special ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  });
}

std::string name_cell(const Record& row, Language language) {
  constexpr std::string_view guest = "guest-";
  std::string name = row.text("name");
  if (name.starts_with(guest)) name = tr(language, "guest-{number}", name.substr(guest.size()));
  std::string note;
  if (row.has("program")) note = tr(language, "Program");
  if (row.text("state") == "withdrawn") note = tr(language, msgid("entrant", "withdrew"));
  return fmt::format("<bdi>{}</bdi>{}", html_text(name),
                     note.empty() ? "" : fmt::format(" <small>{}</small>", html_text(note)));
}

struct Figure {
  Msgid heading;
  std::string_view key;
};

// The ranks and names, and then the figures that any row has. Narrow frames keep only that of `main_key`.
std::string html_table(std::span<const Record> rows, std::vector<Figure> figures, std::string_view main_key,
                       Msgid if_empty, const EmbedAsked& asked) {
  const auto phrase = [&](Msgid id) { return html_text(tr(asked.language, id)); };
  if (rows.empty()) return fmt::format("<p>{}</p>", phrase(if_empty));
  rows = rows.first(std::min<std::size_t>(rows.size(), asked.limit.value_or(std::ssize(rows))));
  std::erase_if(figures, [&](const Figure& figure) {
    return std::ranges::none_of(rows, [&](const Record& row) { return row.has(figure.key); });
  });
  const auto cells = [&](std::string_view tag, const auto& text_of) {
    return join(figures, "", [&](const Figure& figure) {
      return fmt::format(R"(<{0} class="{1}">{2}</{0}>)", tag, figure.key == main_key ? "main" : "more",
                         text_of(figure));
    });
  };
  std::string html = fmt::format("<table><thead><tr><th>#</th><th>{}</th>{}</tr></thead><tbody>\n",
                                 phrase(msgid("heading", "name")),
                                 cells("th", [&](const Figure& figure) { return phrase(figure.heading); }));
  for (const Record& row : rows) {
    html += fmt::format(R"(<tr><td><span class="rank rank-{0}">{0}</span></td><td>{1}</td>{2}</tr>)"
                        "\n",
                        for_people(row["rank"]), name_cell(row, asked.language),
                        cells("td", [&](const Figure& figure) {
                          return figure.key == "change" ? change_text(row) : for_people(row[figure.key]);
                        }));
  }
  return html + "</tbody></table>";
}

std::string mode_title(std::string_view mode, Language language) {
  const game::Rules* rules = game::find_mode(mode);
  return rules == nullptr ? std::string(mode) : describe_mode(*rules, language).title;
}

}  // namespace

std::vector<std::string_view> embed_options(EmbedMaker& maker) {
  if (&maker == &embed_rankings) return {"theme", "refresh"};
  return {"theme", "refresh", "limit"};
}

void EmbedAsked::take_options(Arguments arguments) {
  const std::vector<std::string> themes{"auto", "light", "dark"};
  theme = themes.at(arguments.choice_option("theme", themes).value_or(0));
  if (const auto seconds = arguments.integer_option("refresh", 5, 86'400)) refresh = Seconds(*seconds);
  limit = arguments.integer_option("limit", 1, 1000);
}

Embed embed_rankings(const Reply& reply, const EmbedAsked& asked) {
  const game::Rules& mode = *game::find_mode(asked.subject);
  const std::string period = period_text(asked.language, reply.end);
  std::string by = asked.option("by");
  if (by.empty()) by = mode.rated && period.empty() ? "rating" : "wins";
  if (by == "rating" && !period.empty()) by = "change";
  return {mode_title(mode.name, asked.language), period.empty() ? tr(asked.language, "Rankings") : period,
          html_table(reply.rows,
                     {{msgid("heading", "rating"), "rating"},
                      {msgid("heading", "rating"), "change"},
                      {msgid("heading", "wins"), "wins"},
                      {msgid("heading", "points"), "points"},
                      {msgid("heading", "played"), "played"}},
                     by,
                     period.empty() ? msgid("No match between people counts here yet.")
                                    : msgid("No match counts in this period."),
                     asked),
          fmt::format("rankings/{}", mode.name)};
}

Embed embed_high_scores(const Reply& reply, const EmbedAsked& asked) {
  return {tr(asked.language, "Solo high scores"), "",
          html_table(reply.rows, {{msgid("heading", "date"), "at"}, {msgid("heading", "shots"), "shots"}},
                     "shots", msgid("No high scores yet."), asked),
          "rankings/solo"};
}

Embed embed_tournament(const Reply& reply, const EmbedAsked& asked) {
  const Record& end = reply.end;
  const std::string state = tr(asked.language, tournament_state_phrase(end.text("state")));
  const bool under_way = end.integer("round") > 0 && !end.has("reason");
  const std::string stage = under_way ? tr(asked.language, "Round {round} of {rounds}: {state}.",
                                           end.integer("round"), end.integer("rounds"), state)
                                      : state;
  const auto pairings = std::ranges::find(reply.rows, "pairing", &Record::kind);
  return {end.text("title"),
          mode_title(end.text("mode"), asked.language) + " · " + std::string(trim(stage, ".")),
          html_table({reply.rows.begin(), pairings},
                     {{msgid("heading", "score"), "score"},
                      {msgid("heading", "wins"), "wins"},
                      {msgid("heading", "played"), "played"}},
                     "score", msgid("Nobody has joined yet."), asked),
          // The page of a private one would ask for its code.
          end.has("code") ? "" : "tournament/" + end.text("tournament")};
}

Embed embed_refusal(const Reply& reply, const EmbedAsked& asked) {
  return {asked.site, "",
          fmt::format("<p>{}</p>", html_text(reply.end.text(reply.end.has("plain") ? "plain" : "text")))};
}

net::HttpResponse embed_response(int status, const Embed& embed, const EmbedAsked& asked) {
  constexpr std::string_view page = R"(<!doctype html>
<html lang="{language}" data-theme="{theme}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">{refresh}
<title>{title}</title>
<link rel="stylesheet" href="{root}/embed.css">
<header><h1>{title}</h1><p>{subtitle}</p></header>
<main tabindex="0">{html}</main>
<footer><a href="{root}/{page}" target="_blank" rel="noopener"><img src="{root}/icon.svg" alt="">{site}</a></footer>
)";
  using fmt::arg;
  const std::string refresh =
      asked.refresh ? fmt::format(R"(<meta http-equiv="refresh" content="{}">)", asked.refresh->count()) : "";
  // With no frame-ancestors, any page may frame it, even one that is opened from a file.
  return {status,
          {{"Content-Type", "text/html; charset=utf-8"},
           {"Content-Security-Policy",
            "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'"}},
          fmt::format(page, arg("language", code_of(asked.language)), arg("theme", asked.theme),
                      arg("refresh", refresh), arg("title", html_text(embed.title)),
                      arg("subtitle", html_text(embed.subtitle)), arg("html", embed.html),
                      arg("root", html_text(asked.base_path)), arg("page", embed.page),
                      arg("site", html_text(asked.site)))};
}

}  // namespace naval::protocol
