#include "help.hpp"

#include "commands.hpp"
#include "modes.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/catalogue/modes.hpp"

namespace naval::protocol {
namespace {

void tell_rule_options(Prose& prose) {
  prose.line(fmt::format("create custom {}", example_of_rules));
  prose.sentence("size is rows by columns, each from 5 to 16.");
  prose.sentence("fleet is up to 20 ships: a length from 1 to 8, T for a carrier, or V for a seaplane.");
  prose.sentence("touch=no keeps ships apart, even at their corners.");
  prose.sentence("shots is from 1 to 5 a turn, or ships: one for each ship afloat.");
  prose.sentence("again=yes lets a hit keep the turn, with shots=1.");
  prose.sentence("What you leave out is as in duel.");
}

}  // namespace

void tell_overview(Prose& prose) {
  constexpr int way_in_width = 18;
  constexpr int title_width = 10;
  prose.sentence("Naval is several games of Battleship. Type guest, and then one of these:");
  for (const game::Rules& mode : game::modes()) {
    const std::string way_in = fmt::format("  {}{}",
                                           mode.solitary()  ? ""
                                           : mode.is_custom ? "create "
                                                            : "find ",
                                           mode.name);
    prose.paragraph(padded(way_in, way_in_width) + describe_mode(mode, prose.language).brief, way_in_width);
  }
  prose.sentence("While you wait, bot normal seats a computer player. To fire, type a cell: D4.");
  prose.line("");
  for (const Topic* topic : topics()) {
    prose.paragraph(padded(tr(prose.language, topic->title), title_width) +
                        join(topic->commands, " ", [](const Command& command) { return command.name; }),
                    title_width);
  }
  prose.line("");
  prose.sentence("help COMMAND and help MODE tell more.");
  for (const Language other : languages()) {
    // Translators: name your own language. This is shown to those who are reading another.
    if (other != prose.language) prose.line(tr(other, "For English: set lang={code}", code_of(other)));
  }
}

void tell_help(Prose& prose, std::string_view subject) {
  if (const Command* command = find_command(subject).command) {
    prose.paragraph(command->usage(), 4);
    const std::string summary = tr(prose.language, command->summary);
    for (const auto line : split(summary, "\n")) prose.paragraph("  " + std::string(line));
  }
  const game::Rules* mode = game::find_mode(subject);
  if (mode != nullptr) mode->is_custom ? tell_rule_options(prose) : tell_rules(prose, *mode);
}

void tell_rules(Prose& prose, const game::Rules& rules) {
  for (const std::string& rule : describe_mode(rules, prose.language).rules) prose.paragraph(rule);
}

}  // namespace naval::protocol
