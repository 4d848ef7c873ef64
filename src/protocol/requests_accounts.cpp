#include <array>

#include "commands.hpp"

namespace naval::protocol {
namespace {

void reply_signed_in(Request& request, const hall::SignedIn& player) {
  if (!player.seat && !player.last) {
    request.lines.say("Welcome, {}. Type solo to play now, find duel to meet someone, or help.",
                      "Olá, {}. Digite solo para jogar já, find duel para encontrar alguém, ou help.",
                      player.name);
  }
  auto fields = request.ok().add("name", player.name).add("token", player.token).flag("guest", player.guest);
  if (player.seat) fields.add("match", player.seat->match).add_unless_empty("code", player.seat->code);
  if (player.last) fields.add("last", player.last->match).add_unless_empty("code", player.last->code);
}

void on_guest(Request& request) {
  request.arguments.finish();
  const auto guest = request.hall.accounts.add_guest(request.session);
  request.lines.say("If the connection drops, type resume and the token below to get your seat back.",
                    "Se a conexão cair, digite resume e o token abaixo para recuperar o seu lugar.");
  reply_signed_in(request, guest);
}

void on_register(Request& request) {
  const auto name = request.arguments.word("NAME");
  reply_signed_in(
      request, request.hall.accounts.add_account(request.session, name, request.arguments.rest("PASSWORD")));
}

void on_login(Request& request) {
  const auto name = request.arguments.word("NAME");
  reply_signed_in(request,
                  request.hall.accounts.log_in(request.session, name, request.arguments.rest("PASSWORD")));
}

void on_resume(Request& request) {
  const auto token = request.arguments.word("TOKEN");
  request.arguments.finish();
  reply_signed_in(request, request.hall.accounts.resume(request.session, token));
}

void on_logout(Request& request) {
  request.arguments.finish();
  request.hall.accounts.log_out(request.session);
  request.ok();
}

void on_password(Request& request) {
  request.hall.accounts.change_password(request.session, request.arguments.rest("PASSWORD"));
  request.lines.say("Your password is changed, and your other tokens are revoked.",
                    "A senha foi alterada, e os seus outros tokens foram revogados.");
  request.ok();
}

void on_unregister(Request& request) {
  request.hall.accounts.delete_account(request.session, request.arguments.rest("PASSWORD"));
  request.lines.say("Your account is deleted.", "A sua conta foi apagada.");
  request.ok();
}

constexpr auto account_commands = std::to_array<Command>({
    {"guest",
     "guest",
     Command::Rights::anyone,
     {"Signs you in without an account. You can register later, and keep your games.",
      "Entra sem conta. Pode criar uma mais tarde, sem perder as suas partidas."},
     on_guest,
     "convidado visitante play jogar"},
    {"register",
     "register NAME PASSWORD",
     Command::Rights::anyone,
     {"Makes an account, which has friends and ratings.\nA name has 2 to 24 letters, digits, _ or -. A "
      "password has 8 characters or more.",
      "Cria uma conta, que tem amigos e classificação.\nO nome tem de 2 a 24 letras, algarismos, _ ou -. A "
      "senha tem 8 caracteres ou mais."},
     on_register,
     "signup registar registrar cadastrar"},
    {"login",
     "login NAME PASSWORD",
     Command::Rights::anyone,
     {"Signs in to your account.", "Entra na sua conta."},
     on_login,
     "signin entrar"},
    {"resume",
     "resume TOKEN",
     Command::Rights::anyone,
     {"Signs in again with the token that you were given, and takes up your match.",
      "Volta a entrar com o token que recebeu, e retoma a sua partida."},
     on_resume,
     "retomar continuar"},
    {"logout",
     "logout",
     Command::Rights::signed_in,
     {"Signs out, and revokes this token.", "Sai da conta e revoga este token."},
     on_logout,
     "signout"},
    {"password",
     "password PASSWORD",
     Command::Rights::signed_in,
     {"Sets a new password, and revokes your other tokens. Use login first.",
      "Define uma senha nova e revoga os outros tokens. Use login primeiro."},
     on_password,
     "senha passwd"},
    {"unregister",
     "unregister PASSWORD",
     Command::Rights::signed_in,
     {"Deletes your account, friendships and standings, for good.",
      "Apaga para sempre a sua conta, as amizades e a classificação."},
     on_unregister},
});

}  // namespace

constinit const Topic accounts_topic{{"Account", "Conta"}, account_commands};

}  // namespace naval::protocol
