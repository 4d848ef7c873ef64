#include <array>

#include "commands.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

void tell_welcome(Prose& prose, const Reply& reply) {
  if (reply.end.has("adoptable"))
    prose.sentence("To bring along the games that you ended as a guest, type adopt and the guest's token.");
  if (reply.end.has("ended")) {
    prose.sentence("Ended while you were away: {matches}. Type open and a number.",
                   for_people(reply.end["ended"]));
  }
  if (const auto due = reply.end.integer("due"); due > 0) {
    return prose.paragraph(tr_plural(prose.language, "{count} slow match waits for you. Type games.",
                                     "{count} slow matches wait for you. Type games.", due));
  }
  if (reply.end.has("match") || reply.end.has("last")) return;
  prose.sentence("Welcome, {name}. Type solo to play now, find duel to meet someone, or help.",
                 reply.end.text("name"));
}

Reply welcome(const hall::SignedIn& player, Reply::Teller tell = tell_welcome) {
  Reply reply = ok({{"name", player.name},
                    {"nick", unless_empty(player.nick)},
                    {"token", player.token},
                    {"guest", player.guest},
                    {"due", player.due}},
                   std::move(tell));
  reply.end.add({{"ended", unless_empty(texts_of(player.ended,
                                                 [](MatchId id) { return std::to_string(number(id)); }))}});
  if (player.moderator) reply.end.add({{"moderator", true}});
  if (const auto& mute = player.mute)
    reply.end.add({{"muted", true}, {"reason", unless_empty(mute->reason)}, {"until", mute->until}});
  if (player.adoptable > 0) reply.end.add({{"adoptable", player.adoptable}});
  if (player.seat) reply.end.add({{"match", player.seat->match}, {"code", unless_empty(player.seat->code)}});
  if (player.last) reply.end.add({{"last", player.last->match}, {"code", unless_empty(player.last->code)}});
  return reply;
}

Reply on_guest(Request& request) {
  request.arguments.finish();
  const bool may_play = request.hall.services.settings.guests;
  return welcome(
      request.hall.accounts.add_guest(request.session), [may_play](Prose& prose, const Reply& reply) {
        if (!may_play)
          return prose.sentence("Only members can play here. Type login NAME PASSWORD, or site.");
        prose.sentence("If the connection drops, type resume and the token below to get your seat back.");
        tell_welcome(prose, reply);
      });
}

Reply on_register(Request& request) {
  const auto name = request.arguments.any_word("NAME");
  return welcome(
      request.hall.accounts.add_account(request.session, name, request.arguments.rest("PASSWORD")));
}

Reply on_login(Request& request) {
  const auto name = request.arguments.any_word("NAME");
  return welcome(request.hall.sign_ins.log_in(request.session, name, request.arguments.rest("PASSWORD")));
}

Reply on_resume(Request& request) {
  const auto token = request.arguments.any_word("TOKEN");
  request.arguments.finish();
  return welcome(request.hall.sign_ins.resume(request.session, token));
}

Reply on_nick(Request& request) {
  const auto nick = request.arguments.rest("TEXT");
  return ok({{"nick", request.hall.accounts.set_nick(request.asker(), nick)}});
}

Reply on_adopt(Request& request) {
  const auto token = request.arguments.word("TOKEN");
  return ok({{"matches", request.hall.accounts.adopt(request.asker(), token)}});
}

Reply on_logout(Request& request) {
  request.arguments.finish();
  request.hall.sign_ins.log_out(request.session);
  return ok();
}

Reply on_password(Request& request) {
  request.hall.accounts.change_password(request.session, request.arguments.rest("PASSWORD"));
  return ok({}, [](Prose& prose, const Reply&) {
    prose.sentence("Your password is changed, and your other tokens are revoked.");
  });
}

Reply on_unregister(Request& request) {
  const bool was_program = request.session.player->is_program;
  request.hall.accounts.delete_account(request.session, request.arguments.rest("PASSWORD"));
  if (was_program) request.hall.programs.reload();
  return ok({}, [](Prose& prose, const Reply&) { prose.sentence("Your account is deleted."); });
}

constexpr auto account_commands = std::to_array<Command>({
    {"guest", "", anyone, on_guest,
     msgid("Signs you in without an account. You can register later, and keep your games."),
     "convidado visitante play jogar"},
    {"register", "NAME PASSWORD", anyone, on_register,
     msgid("Makes an account, which has friends and ratings.\nA name has 2 to 24 letters, digits, _ or -. A "
           "password has 8 characters or more."),
     "signup registar registrar cadastrar"},
    {"login", "NAME PASSWORD", anyone, on_login, msgid("Signs in to your account."), "signin entrar"},
    {"resume", "TOKEN", anyone, on_resume,
     msgid("Signs in again with the token that you were given, and takes up your match."),
     "retomar continuar"},
    {"nick", "TEXT", signed_in, on_nick, msgid("Gives a guest a nickname, which is shown beside their name."),
     "apelido alcunha nickname"},
    {"adopt", "TOKEN", signed_in, on_adopt,
     msgid("Moves a guest's ended matches to your history. They count for no standing."), "adotar"},
    {"logout", "", signed_in, on_logout, msgid("Signs out, and revokes this token."), "signout"},
    {"password", "PASSWORD", signed_in, on_password,
     msgid("Sets a new password, and revokes your other tokens. Use login first."), "senha passwd"},
    {"unregister", "PASSWORD", signed_in, on_unregister,
     msgid("Deletes your account, friendships and standings, for good.")},
});

}  // namespace

Reply sign_in_reply(const hall::SignedIn& player) {
  return welcome(player);
}

constinit const Topic accounts_topic{msgid("topic", "Account"), account_commands};

}  // namespace naval::protocol
