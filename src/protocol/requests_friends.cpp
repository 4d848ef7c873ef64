#include <array>

#include "commands.hpp"
#include "narration.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "wire.hpp"

namespace naval::protocol {
namespace {

void write_friend(FieldWriter fields, const hall::Friends::Entry& entry) {
  fields.add("name", entry.name).add("state", store::to_text(entry.state));
  if (entry.presence) fields.add("presence", to_text(*entry.presence));
}

void on_friend(Request& request) {
  const std::string verb = lower(request.arguments.word("add / remove"));
  if (verb != "add" && verb != "remove") {
    throw BadRequest(phrase(request.lines.language(), "'{}' is neither add nor remove.",
                            "'{}' não é add nem remove.", excerpt(verb)));
  }
  const auto name = request.arguments.word("NAME");
  hall::Friends& friends = request.hall.friends;
  const auto entry = verb == "add" ? friends.add(request.act(), name) : friends.remove(request.act(), name);
  if (entry.state == store::Friendship::asked) {
    request.lines.say("You have asked {} to be your friend.", "Você pediu a amizade de {}.", entry.name);
  } else if (entry.state == store::Friendship::friends) {
    request.lines.say("You and {} are friends.", "{} está na sua lista de amigos.", entry.name);
  }
  write_friend(request.ok(), entry);
}

void on_friends(Request& request) {
  std::vector<std::vector<std::string>> table;
  for (const auto& entry : request.hall.friends.list(request.act())) {
    write_friend(request.lines.row("friend"), entry);
    Phrase state{"asks to be your friend", "pediu a sua amizade"};
    if (entry.state == store::Friendship::asked) state = {"has not answered yet", "ainda não respondeu"};
    table.push_back(
        {entry.name, request.lines.in_language(entry.presence ? presence_phrase(*entry.presence) : state)});
  }
  request.lines.table(
      {{"friend", "nome"}, {"state", "estado"}}, std::move(table),
      {"No friends yet. Type friend add NAME.", "Ainda não tem amigos. Digite friend add NOME."});
  request.ok();
}

template <bool blocked>
void on_block(Request& request) {
  const auto typed = request.arguments.word("NAME");
  const std::string name = request.hall.friends.set_block(request.act(), typed, blocked);
  request.ok().add("name", name);
}

void on_blocks(Request& request) {
  const auto blocked = request.hall.friends.blocks(request.act());
  for (const auto& other : blocked) request.lines.row("block").add("name", other.name);
  if (blocked.empty()) request.lines.say("You have blocked nobody.", "Você não bloqueou ninguém.");
  request.ok();
}

constexpr auto friend_commands = std::to_array<Command>({
    {"friend",
     "friend add|remove NAME",
     Command::Rights::signed_in,
     {"add asks for a friendship, or accepts one. remove ends, withdraws or declines it.",
      "add pede uma amizade, ou aceita um pedido. remove desfaz, retira ou recusa."},
     on_friend,
     "amigo amiga"},
    {"friends",
     "friends",
     Command::Rights::signed_in,
     {"Lists your friends, who is online, and open requests.",
      "Lista os seus amigos, quem está online e os pedidos pendentes."},
     on_friends,
     "amigos who"},
    {"block",
     "block NAME",
     Command::Rights::signed_in,
     {"Ends a friendship, drops that player's requests and chat, and keeps you two apart.",
      "Desfaz a amizade, ignora os pedidos e as mensagens dessa pessoa, e evita que joguem juntos."},
     on_block<true>,
     "bloquear ignore mute"},
    {"unblock",
     "unblock NAME",
     Command::Rights::signed_in,
     {"Lifts a block.", "Retira um bloqueio."},
     on_block<false>,
     "desbloquear"},
    {"blocks",
     "blocks",
     Command::Rights::signed_in,
     {"Lists whom you have blocked.", "Lista quem você bloqueou."},
     on_blocks,
     "bloqueios"},
});

}  // namespace

constinit const Topic friends_topic{{"Friends", "Amigos"}, friend_commands};

}  // namespace naval::protocol
