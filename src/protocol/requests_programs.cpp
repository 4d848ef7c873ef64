#include "requests_programs.hpp"

#include <array>

#include "naval/base/text.hpp"
#include "naval/game/ladder.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::protocol {
namespace {

const game::Rules& take_ladder_mode(Request& request) {
  const game::Rules& mode = request.arguments.empty() ? game::duel : request.arguments.mode();
  request.arguments.finish();
  if (game::has_ladder(mode)) return mode;
  std::vector<std::string> choices;
  for (const game::Rules& each : game::modes()) {
    if (game::has_ladder(each)) choices.emplace_back(each.name);
  }
  throw BadRequest(
      tr(request.language, "{mode} has no ladder. These have: {modes}.", mode.name, join(choices, ", ")),
      tr(request.language, "That game has no ladder."));
}

// None where it is all of them.
Texts names_unless_all(hall::ModeSet modes) {
  Texts names;
  for (const game::Rules& mode : game::modes()) {
    if (!modes.all() && (modes & hall::only(mode)).any()) names.emplace_back(mode.name);
  }
  return names;
}

Reply on_program(Request& request) {
  const auto typed = request.arguments.word("on");
  if (lower(typed) != "on") throw BadRequest(tr(request.language, "An account that is a program stays one."));
  const hall::Asker asker = request.asker();
  request.hall.programs.mark(asker);
  return ok({{"name", asker->name()}}, [](Prose& prose, const Reply&) {
    prose.sentence("This account is a program. For rated matches without end, type compete ladder.");
  });
}

void tell_programs(Prose& prose, const Reply& reply) {
  const auto state = [&](const Record& row) {
    return tr(prose.language,
              get<bool>(row["free"]) ? msgid("program", "free") : msgid("presence", "playing"));
  };
  prose.table({{msgid("heading", "name"), "name"},
               {msgid("heading", "rating"), "rating"},
               {msgid("heading", "state"), {}, state}},
              reply.rows, msgid("No program takes challenges just now."));
  if (reply.rows.empty()) return;
  const Record& best = reply.rows.front();
  prose.sentence("To play one, type challenge {name} {mode}.", best.text("name"),
                 best.has("modes") ? get<Texts>(best["modes"]).front() : reply.end.text("mode"));
}

Reply on_programs(Request& request) {
  const store::Page page = request.arguments.page();
  const game::Rules* mode = request.arguments.empty() ? nullptr : &request.arguments.mode();
  request.arguments.finish();
  Reply reply = ok({{"mode", (mode != nullptr ? *mode : game::duel).name}}, tell_programs);
  for (const auto& offer : page.of(request.hall.programs.offers(request.session, mode))) {
    Record& row = reply.rows.emplace_back(Record{"program", {{"name", offer.name}}});
    if (offer.rating) row.add({{"rating", offer.rating->shown()}, {"margin", offer.rating->margin()}});
    row.add({{"free", offer.free}, {"modes", unless_empty(names_unless_all(offer.modes))}});
  }
  return reply;
}

void tell_ratings(Prose& prose, const Reply& reply) {
  constexpr std::size_t most_shown = 12;
  const std::size_t shown = std::min(most_shown, reply.rows.size());
  std::vector<Record> rows;
  for (std::size_t row = 1; row <= shown; ++row)
    rows.push_back(reply.rows[row * reply.rows.size() / shown - 1]);
  prose.table({{msgid("heading", "date"), "at"},
               {msgid("heading", "played"), "played"},
               {msgid("heading", "rating"), {}, rating_text}},
              rows, msgid("Only a program that has played rated matches has such a history."));
}

Reply on_ratings(Request& request) {
  const std::string name(request.arguments.word("NAME"));
  const game::Rules& mode = take_ladder_mode(request);
  const auto history = request.hall.records.ratings(request.session, name, mode);
  Reply reply = ok({{"name", history.name}, {"mode", mode.name}}, tell_ratings);
  for (const auto& [played, rating, at] : history.ratings) {
    reply.rows.push_back(
        {"point", {{"played", played}, {"rating", rating.shown()}, {"margin", rating.margin()}, {"at", at}}});
  }
  return reply;
}

constexpr auto program_commands = std::to_array<Command>({
    {"programs", "[MODE] [limit=N] [offset=N]", anyone, on_programs,
     msgid("Lists the programs that take challenges. For their ranking, type top duel among=programs."),
     "programas bots ladder"},
    {"program", "on", signed_in, on_program,
     msgid(
         "Marks this account as a program, for good. It is then ranked among programs, and find seats it "
         "only with them.\nAfter that, compete ladder gives rated matches, and set challenges=on lets anyone "
         "challenge it."),
     "programa"},
    {"ratings", "NAME [MODE]", anyone, on_ratings, msgid("Shows how a program's rating has gone.")},
});

}  // namespace

constinit const Topic programs_topic{msgid("topic", "Programs"), program_commands};

Reply compete_on_ladder(Request& request) {
  const game::Rules& mode = take_ladder_mode(request);
  request.hall.ladder.compete(request.asker(), mode);
  return ok({{"tournament", "ladder"}, {"mode", mode.name}, {"clock", hall::Ladder::clock.count()}},
            [](Prose& prose, const Reply& reply) {
              prose.sentence(
                  "Stay connected, and rated matches will come one after another. For the table, type top "
                  "{mode} among=programs.",
                  reply.end.text("mode"));
            });
}

std::optional<hall::ModeSet> take_challenges(Request& request) {
  const auto typed = request.arguments.option("challenges");
  if (!typed) return std::nullopt;
  hall::ModeSet modes;
  if (lower(*typed) == "off") return modes;
  const hall::PlayerPtr& player = request.session.player;
  if (player && !player->is_program) throw hall::Refusal(hall::Reason::programs_only);
  if (lower(*typed) == "on") return modes.set();
  for (const auto word : split(*typed, ",")) {
    const game::Rules* mode = game::find_mode(word);
    if (mode == nullptr || mode->solitary())
      throw request.arguments.not_among("challenges", {"on", "off", "MODE,..."}, word);
    modes |= hall::only(*mode);
  }
  if (modes.none()) throw request.arguments.not_among("challenges", {"on", "off", "MODE,..."}, *typed);
  return modes;
}

Value challenges_value(hall::ModeSet modes) {
  if (modes.none()) return {};
  return modes.all() ? "on" : join(names_unless_all(modes), ",");
}

std::string rating_text(const Record& row) {
  return for_people(row["rating"]) + (row.has("margin") ? " ±" + row.text("margin") : "");
}

}  // namespace naval::protocol
