#include "modes.hpp"

#include "events.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/bot/coach.hpp"
#include "naval/catalogue/modes.hpp"
#include "naval/game/ships.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

Record mode_row(const game::Rules& mode, Language language) {
  Texts fleets;
  for (int seats = mode.fewest_seats; seats <= mode.most_seats; ++seats)
    fleets.push_back(game::to_text(mode.fleet_for(seats)));
  const ModeWords words = describe_mode(mode, language);
  Record row{"mode", {{"mode", mode.name}}};
  row.add(rules_fields(mode, mode.usual_seats()))
      .add({{"min_seats", mode.fewest_seats},
            {"max_seats", mode.most_seats},
            {"seats", mode.usual_seats()},
            {"fleets", fleets.front() == fleets.back() ? Value() : join(fleets, "/")},
            {"bombs", mode.bombs > 0 ? mode.bombs : Value()},
            {"pace", game::to_text(mode.pace)},
            {"opening", game::to_text(mode.opening)},
            {"boards", mode.board_each ? "each" : "shared"},
            {"placing", mode.fleet_can_be_placed},
            {"rated", mode.rated},
            {"coach", bot::can_analyse(mode)},
            {"title", words.title},
            {"brief", words.brief},
            {"rules", join(words.rules, " | ")},
            {"ranking", unless_empty(words.ranking)}});
  if (!mode.is_custom) return row;
  return row.add({{"custom", true},
                  {"min_side", game::smallest_side},
                  {"max_side", game::largest_side},
                  {"max_ships", game::Shapes::most},
                  {"max_length", int{game::longest_straight}},
                  {"shapes", Texts{game::to_text(game::tee), game::to_text(game::vee)}},
                  {"max_shots", game::most_cells_in_an_order}});
}

game::Rules checked_rules(const game::Rules& mode, const game::RuleOptions& options, Language language,
                          const CountWork& count_work) {
  if (options == game::RuleOptions{}) return mode;
  if (!mode.is_custom) {
    throw BadRequest(tr(language, "The rules of {mode} are fixed. For your own, choose custom.", mode.name));
  }
  if (count_work) count_work();
  return game::customise(options);
}

CountWork work_counter(const Request& request) {
  return [&] { request.hall.services.rule_checks.take(request.session.origin); };
}

Reply all_modes(Language language) {
  Reply reply = ok({}, [](Prose& prose, const Reply& modes) {
    for (const Record& row : modes.rows) prose.paragraph(row.text("mode") + ": " + row.text("brief"));
  });
  for (const game::Rules& mode : game::modes()) reply.rows.push_back(mode_row(mode, language));
  return reply;
}

}  // namespace

game::RuleOptions take_rule_options(Arguments& typed) {
  return {typed.option("size"), typed.list_option("fleet"), typed.option("touch"), typed.option("shots"),
          typed.option("again")};
}

game::Rules rules_for(const Request& request, const game::Rules& mode, const game::RuleOptions& options) {
  return checked_rules(mode, options, request.language, work_counter(request));
}

void refuse_stray_rules(Arguments left, const game::Rules& mode) {
  if (!mode.is_custom || left.empty()) return;
  const auto words = left.rest({});
  if (parse_integer(words)) return;
  throw BadRequest(tr(left.language(), "'{word}' does not belong here. Rules are written as in {example}.",
                      excerpt(words), example_of_rules));
}

void refuse_custom(const Request& request, const game::Rules& mode) {
  if (!mode.is_custom) return;
  throw BadRequest(tr(request.language, "Custom rules have no public matches or rankings. Type help custom."),
                   tr(request.language, "Custom rules have no public matches or rankings."));
}

game::Rules take_rules(Arguments& arguments, const CountWork& count_work) {
  const game::RuleOptions options = take_rule_options(arguments);
  const game::Rules& named = arguments.mode();
  refuse_stray_rules(arguments, named);
  arguments.finish();
  return checked_rules(named, options, arguments.language(), count_work);
}

Reply modes_reply(Arguments& arguments, const CountWork& count_work) {
  if (arguments.empty()) return all_modes(arguments.language());
  const game::Rules rules = take_rules(arguments, count_work);
  Record row = mode_row(rules, arguments.language());
  row.add({{"sample", texts_of(game::sample_fleet(rules), game::ship_text)}});
  const auto tell = [](Prose& prose, const Reply& reply) {
    const std::string paragraphs = reply.rows.front().text("rules");
    for (const auto paragraph : split(paragraphs, "|")) prose.paragraph(trim(paragraph));
  };
  return ok({}, tell, {std::move(row)});
}

Reply on_modes(Request& request) {
  return modes_reply(request.arguments, work_counter(request));
}

}  // namespace naval::protocol
