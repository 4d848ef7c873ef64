#include <array>

#include "classic_game.hpp"
#include "commands.hpp"
#include "help.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"
#include "requests_programs.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

Reply on_help(Request& request) {
  return help_reply(request.arguments);
}

Reply on_set(Request& request) {
  const Style style = take_style(request.arguments, request.client.style);
  hall::Session& session = request.session;
  const bool shared = request.arguments.choice_option("shared", {"off", "on"}).value_or(session.shared) == 1;
  const auto seats = request.arguments.integer_option("seats", 1, hall::Session::most_live_seats);
  const auto challenges = take_challenges(request);
  const auto code = request.arguments.option("code");
  request.arguments.finish();
  if (shared != session.shared && session.player) throw hall::Refusal(hall::Reason::share_first);
  if (!session.player) session.shared = shared;
  if (code) session.sign_up_code = *code;
  request.client.style = style;
  if (challenges) session.challenges = *challenges;
  session.most_seats = static_cast<int>(seats.value_or(session.most_seats.load()));
  if (seats && session.player) request.hall.attendance.follow_live_seats(request.asker());
  return ok({{"draw", style.draw ? "on" : "off"},
             {"lang", code_of(style.language)},
             {"seats", session.most_seats.load()},
             {"shared", shared ? "on" : "off"},
             {"challenges", challenges_value(session.challenges)}});
}

Reply on_ping(Request& request) {
  request.arguments.finish();
  return ok();
}

Reply on_quit(Request& request) {
  request.arguments.finish();
  // Signed out first, so that whoever has read the reply finds the player gone.
  request.hall.sign_ins.disconnect(request.session, [] { return true; });
  return {.outcome = Reply::Outcome::goodbye};
}

constexpr auto connection_commands = std::to_array<Command>({
    {"help", "[COMMAND]", anyone, on_help, msgid("Lists the commands, or explains one command or one game."),
     "ajuda ? h rules regras"},
    {"set", "draw=on|off lang={} seats=N shared=on|off challenges=on|off code=CODE", anyone, on_set,
     msgid("Turns boards and sentences on or off, and chooses the language.\nseats is how many live matches "
           "you may play at once (1 to 50). With shared=on, before signing in, your other connections stay."),
     "lang idioma pt portugues"},
    {"classic", "[tournament=ID]", signed_in, on_classic,
     msgid("For programs: from here on, this connection plays one melee in the classic protocol.")},
    {"ping", "", anyone, on_ping, msgid("Checks that the server is there.")},
    {"quit", "", anyone, on_quit,
     msgid("Closes the connection. A seat in a match under way is kept, and its clock runs."),
     "exit bye sair q"},
});

}  // namespace

Reply help_reply(Arguments& arguments) {
  // As in `help friend add`, the first word is the one that matters.
  const auto typed = arguments.optional_word();
  const std::string subject = lower(typed);
  if (!subject.empty() && find_command(subject).command == nullptr && game::find_mode(subject) == nullptr) {
    throw BadRequest(tr(arguments.language(), "There is no command '{word}'. Did you mean {suggestion}?",
                        excerpt(typed), suggest_command(typed)),
                     tr(arguments.language(), not_understood));
  }
  const auto tell = [subject](Prose& prose, const Reply&) {
    subject.empty() ? tell_overview(prose) : tell_help(prose, subject);
  };
  return {.tell = tell, .outcome = Reply::Outcome::help};
}

Style take_style(Arguments& arguments, Style style) {
  if (arguments.empty()) arguments.word("draw= / lang=");
  if (const auto draw = arguments.choice_option("draw", {"off", "on"})) style.draw = *draw == 1;
  if (const auto language = arguments.choice_option("lang", language_codes()))
    style.language = languages().at(*language);
  return style;
}

constinit const Topic connection_topic{msgid("topic", "Other"), connection_commands};

}  // namespace naval::protocol
