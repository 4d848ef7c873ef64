#include "help.hpp"

#include "commands.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {

void write_overview(Lines& lines) {
  lines.prose(Phrase{R"(Naval is four games of Battleship. Type guest, and then one of these:
  solo              sink a hidden fleet in as few shots as you can
  find duel         the classic game for two
  find minefield 3  2 to 4 fleets on one sea, with bombs
  find melee        up to 10 players, all bombing at once
While you wait, bot normal seats a computer player. To fire, type a cell: D4.
)",
                     R"(Naval são quatro jogos de batalha naval. Digite guest, e depois um destes:
  solo              afunde uma frota escondida com o mínimo de tiros
  find duel         o jogo clássico, para dois
  find minefield 3  de 2 a 4 frotas no mesmo mar, com bombas
  find melee        até 10 jogadores, e todos atiram de uma vez
Enquanto espera, bot normal chama o computador. Para atirar, digite D4.
)"}
                  .in(lines.language()));
  constexpr int title_width = 10;
  for (const Topic* topic : topics()) {
    lines.paragraph(padded(topic->title.in(lines.language()), title_width) +
                        join(topic->commands, " ", [](const Command& command) { return command.name; }),
                    title_width);
  }
  lines.prose(Phrase{"\nhelp COMMAND and help MODE tell more. Para português: set lang=pt",
                     "\nhelp COMANDO e help MODO explicam mais. For English: set lang=en"}
                  .in(lines.language()));
}

bool write_help(Lines& lines, std::string_view subject) {
  const Command* command = find_command(lower(subject)).command;
  const game::Rules* mode = game::find_mode(subject);
  if (command != nullptr) {
    lines.prose(command->usage);
    for (const auto line : split(command->summary.in(lines.language()), "\n"))
      lines.paragraph("  " + std::string(line));
  }
  if (mode != nullptr) lines.prose(rule_summary(*mode).in(lines.language()));
  return command != nullptr || mode != nullptr;
}

Phrase rule_summary(const game::Rules& mode) {
  if (mode == game::solo) {
    return {
        "Eleven ships are hidden, none touching: a T of 5 cells, and ships of 4, 3, 3,\n"
        "2, 2, 2, 1, 1, 1 and 1. Hit all 25 cells with as few shots as you can.",
        "Há onze navios escondidos, que não se tocam: um T de 5 casas e navios de 4, 3,\n"
        "3, 2, 2, 2, 1, 1, 1 e 1. Acerte nas 25 casas com o mínimo de tiros."};
  }
  if (mode == game::minefield) {
    return {
        "All fleets share one sea with 7 bombs. Sinking a ship gives 20 points, and a\n"
        "bomb costs 5. The last player afloat wins.",
        "As frotas estão todas no mesmo mar, com 7 bombas. Afundar um navio vale 20\n"
        "pontos, e uma bomba custa 5. Vence quem for o último a ter navios."};
  }
  if (mode == game::melee) {
    return {
        "All bomb at once, and a bomb hits everyone else's piece on that cell, for a\n"
        "point each. The last player afloat wins.",
        "Todos bombardeiam ao mesmo tempo, e a bomba destrói as peças dos outros nessa\n"
        "casa, a um ponto cada. Vence quem for o último a ter navios."};
  }
  if (mode != game::duel) return {};
  return {"Take turns, one shot each. Whoever sinks the other's ships first wins.",
          "Cada um dá um tiro na sua vez. Vence quem afundar primeiro a frota do outro."};
}

}  // namespace naval::protocol
