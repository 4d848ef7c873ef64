#include <array>

#include "commands.hpp"
#include "help.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {
namespace {

void on_help(Request& request) {
  // As in `help friend add`, the first word is the one that matters.
  const auto subject = request.arguments.optional_word();
  if (subject.empty()) {
    write_overview(request.lines);
  } else if (!write_help(request.lines, subject)) {
    throw BadRequest(phrase(request.lines.language(), "There is no command '{}'. Did you mean {}?",
                            "O comando '{}' não existe. Quis dizer {}?", excerpt(subject),
                            suggest_command(subject)));
  }
  request.ok();
}

void on_set(Request& request) {
  if (request.arguments.empty()) request.arguments.word("draw= / lang=");
  Style style = request.link.style();
  if (const auto draw = request.arguments.choice_option("draw", {"off", "on"})) style.draw = *draw == 1;
  if (const auto language = request.arguments.choice_option("lang", {"en", "pt"}))
    style.language = static_cast<Language>(*language);
  request.arguments.finish();
  request.link.set_style(style);
  request.ok().add("draw", style.draw ? "on" : "off").add("lang", Phrase{"en", "pt"}.in(style.language));
}

void on_ping(Request& request) {
  request.arguments.finish();
  request.ok();
}

void on_quit(Request& request) {
  request.arguments.finish();
  // Signed out first, so that whoever has read the reply finds the player gone.
  request.hall.accounts.disconnect(request.session, [] { return true; });
  request.ok();
  request.link.stream().close(request.lines.text());
}

constexpr auto connection_commands = std::to_array<Command>({
    {"help",
     "help [COMMAND]",
     Command::Rights::anyone,
     {"Lists the commands, or explains one command or one game.",
      "Lista os comandos, ou explica um comando ou um jogo."},
     on_help,
     "ajuda ? h rules regras"},
    {"set",
     "set draw=on|off lang=en|pt",
     Command::Rights::anyone,
     {"Turns boards and sentences on or off, and chooses the language.",
      "Liga ou desliga os tabuleiros e as frases, e escolhe o idioma."},
     on_set,
     "lang idioma pt portugues"},
    {"ping",
     "ping",
     Command::Rights::anyone,
     {"Checks that the server is there.", "Verifica se o servidor responde."},
     on_ping},
    {"quit",
     "quit",
     Command::Rights::anyone,
     {"Closes the connection. A seat in a match under way is kept, and its clock runs.",
      "Fecha a conexão. O lugar numa partida em curso fica guardado, e o relógio não para."},
     on_quit,
     "exit bye sair q"},
});

}  // namespace

constinit const Topic connection_topic{{"Other", "Outros"}, connection_commands};

}  // namespace naval::protocol
