#include "help.hpp"

#include "commands.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/catalogue/modes.hpp"

namespace naval::protocol {

void tell_overview(Prose& prose) {
  constexpr int way_in_width = 18;
  constexpr int title_width = 10;
  prose.sentence("Naval is several games of Battleship. Type guest, and then one of these:");
  for (const game::Rules& mode : game::modes()) {
    const std::string way_in = fmt::format("  {}{}", mode.solitary() ? "" : "find ", mode.name);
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
  if (const game::Rules* mode = game::find_mode(subject)) tell_rules(prose, *mode);
}

void tell_rules(Prose& prose, const game::Rules& rules) {
  for (const std::string& rule : describe_mode(rules, prose.language).rules) prose.paragraph(rule);
}

}  // namespace naval::protocol
