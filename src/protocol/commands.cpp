#include "commands.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "errors.hpp"
#include "marks.hpp"
#include "measures.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::protocol {
namespace {

// Letters added, dropped, changed, or swapped with their neighbour.
int typing_distance(std::string_view typed, std::string_view word) {
  std::vector<std::vector<int>> cost(typed.size() + 1, std::vector<int>(word.size() + 1));
  std::iota(cost.front().begin(), cost.front().end(), 0);
  for (std::size_t i = 1; i <= typed.size(); ++i) {
    cost[i][0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= word.size(); ++j) {
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (typed[i - 1] == word[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

Reply unknown(std::string_view line, Style style) {
  const std::string_view word = take_word(line);
  return unknown_command(word, suggest_command(word), style);
}

void note_refusal(hall::Hall& hall, const hall::Session& session, const Record& error,
                  std::string_view line = {}) {
  if (session.addressed == MatchId{} && !(session.in_tournament && session.current() != MatchId{})) return;
  hall.refused_lines.note(session.about(), session.player_id(), error.kind, line,
                          line.empty() ? "" : error.text("text"));
}

// Turns `in MATCH REQUEST` into that request, about that match.
Found address(Request& request) {
  const MatchId match = request.arguments.match();
  const Found found = take_addressed_command(request.arguments);
  request.visit = request.hall.attendance.visit(request.session, match);
  request.session.addressed = match;
  return found;
}

}  // namespace

Found take_command(std::string_view& line) {
  std::string_view arguments = line;
  const std::string_view word = take_word(arguments);
  if (looks_like_cell(word.substr(0, word.find(',')))) return find_command("fire");
  line = arguments;
  return find_command(lower(word));
}

Found take_addressed_command(Arguments& arguments) {
  std::string_view inner = arguments.rest("REQUEST");
  const std::string typed = excerpt(split(inner).front());
  const Found found = take_command(inner);
  if (found.command == nullptr || found.command->rights != at_a_match)
    throw BadRequest(tr(arguments.language(), "'{word}' is not a request about one match.", typed));
  arguments = {inner, arguments.language()};
  return found;
}

std::string Command::usage() const {
  return std::string(
      trim(fmt::format("{} {}", name, fmt::format(fmt::runtime(arguments), join(language_codes(), "|")))));
}

hall::Asker Request::asker() const {
  arguments.finish();
  return hall::Asker(session);
}

std::span<const Topic* const> topics() {
  static constexpr std::array all{&play_topic,     &seats_topic,    &games_topic,     &tournaments_topic,
                                  &programs_topic, &accounts_topic, &friends_topic,   &records_topic,
                                  &push_topic,     &club_topic,     &connection_topic};
  return all;
}

Found find_command(std::string_view name) {
  for (const Topic* topic : topics()) {
    for (const Command& command : topic->commands) {
      if (command.name == name) return {topic, &command};
    }
  }
  return {};
}

std::string suggest_command(std::string_view word) {
  const std::string typed = fold_accents(excerpt(word, 16));
  if (const game::Rules* mode = game::find_mode(typed);
      mode != nullptr && find_command(typed).command == nullptr)
    return (mode->is_custom ? "create " : "find ") + typed;
  std::string_view best = "help";
  int least = typed.size() <= 4 ? 2 : 3;
  for (const Topic* topic : topics()) {
    for (const Command& command : topic->commands) {
      if (std::ranges::count(split(command.synonyms), typed) > 0) return std::string(command.name);
      const int distance =
          typed.size() >= 3 && command.name.starts_with(typed) ? 1 : typing_distance(typed, command.name);
      if (distance < least) {
        least = distance;
        best = command.name;
      }
    }
  }
  return std::string(best);
}

MatchId match_shot_at(std::string_view line) {
  if (line.size() < 3 || lower(line.substr(0, 2)) != "in" || take_word(line).size() != 2) return {};
  const auto match = parse_integer(take_word(line));
  const Command* command = take_command(line).command;
  return MatchId{match > 0 && command != nullptr && command->name == "fire" ? *match : 0};
}

Asked summarize(std::string_view line, const hall::Session& session) {
  MatchId match = session.current();
  const Command* command = take_command(line).command;
  if (command != nullptr && command->handle == nullptr) {
    match = MatchId{parse_integer(take_word(line)).value_or(0)};
    command = take_command(line).command;
  }
  return {session.player ? session.player->name() : "", match, command != nullptr ? command->name : ""};
}

Reply answer(std::string_view line, hall::Hall& hall, hall::Session& session, Client& client) {
  const Style style = client.style;
  std::string_view arguments = line;
  Found found = take_command(arguments);
  if (found.command == nullptr) {
    Reply reply = unknown(line, style);
    note_refusal(hall, session, reply.end);
    return reply;
  }
  Request request{hall, session, client, style.language, {arguments, style.language}, line};
  Reply reply;
  try {
    if (found.command->rights != anyone && !session.player) throw hall::Refusal(hall::Reason::sign_in);
    if (!is_utf8(line)) throw BadRequest(tr(style.language, "The line is not UTF-8."));
    session.catch_up();
    if (found.command->handle == nullptr) found = address(request);
    if (found.topic->gathers) client.gather();
    reply = found.command->handle(request);
    reply.end.kind = found.command->name;
    for (Record& row : reply.rows) mark_programs(row, hall.services.roster.programs);
    mark_programs(reply.end, hall.services.roster.programs);
  } catch (const std::exception&) {
    reply = refusal(std::current_exception(), style, found.command->usage());
    add_contact(reply, hall.services.settings.contact, style.language);
    // A password such as a1234567, typed alone, passes for a cell.
    const bool may_be_password = arguments == line && has_password_length(line);
    const bool holds_no_secret =
        (found.command->name == "fire" && !may_be_password) || found.command->name == "place";
    // A client sends these by itself, as after a restart, and they are no fault at the table where it sits.
    const bool looks_elsewhere = found.command->name == "open" || found.command->name == "watch";
    if (!looks_elsewhere) note_refusal(hall, session, reply.end, holds_no_secret ? line : "");
  }
  session.addressed = {};
  if (reply.outcome != Reply::Outcome::later) session.catch_up();
  return reply;
}

}  // namespace naval::protocol
