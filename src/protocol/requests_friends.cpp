#include <array>

#include "commands.hpp"
#include "events.hpp"
#include "narration.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {
namespace {

std::vector<Field> friend_fields(const hall::Friends::Entry& entry) {
  const Value presence = entry.presence ? to_value(to_text(*entry.presence)) : Value();
  return {{"name", entry.name}, {"state", store::to_text(entry.state)}, {"presence", presence}};
}

void tell_friend(Prose& prose, const Reply& reply) {
  const std::string name = reply.end.text("name");
  if (reply.end.text("state") == "asked")
    prose.sentence("You have asked {name} to be your friend.", prose.called(name));
  if (reply.end.text("state") == "friends") prose.sentence("You and {name} are friends.", prose.called(name));
}

Reply on_friend(Request& request) {
  const std::string verb = lower(request.arguments.word("add / remove"));
  if (verb != "add" && verb != "remove" && verb != "restore") {
    throw BadRequest(tr(request.language, "'{word}' is neither add nor remove.", excerpt(verb)),
                     tr(request.language, not_understood));
  }
  const auto name = request.arguments.word("NAME");
  hall::Friends& friends = request.hall.friends;
  const auto entry = verb == "add"      ? friends.add(request.asker(), name)
                     : verb == "remove" ? friends.remove(request.asker(), name)
                                        : friends.restore(request.asker(), name);
  return ok(friend_fields(entry), tell_friend);
}

void tell_friends(Prose& prose, const Reply& reply) {
  const auto state = [&](const Record& row) {
    if (row.has("presence")) return tr(prose.language, presence_phrase(row.text("presence")));
    const bool asked = row.text("state") == "asked";
    return tr(prose.language, asked ? msgid("has not answered yet") : msgid("asks to be your friend"));
  };
  prose.table({{msgid("heading", "friend"), "name"}, {msgid("heading", "state"), {}, state}}, reply.rows,
              msgid("No friends yet. Type friend add NAME."));
}

Reply on_friends(Request& request) {
  std::vector<Record> rows;
  for (const auto& entry : request.hall.friends.list(request.asker()))
    rows.push_back({"friend", friend_fields(entry)});
  return ok({}, tell_friends, std::move(rows));
}

template <bool blocked>
Reply on_block(Request& request) {
  const auto typed = request.arguments.word("NAME");
  return ok({{"name", request.hall.friends.set_block(request.asker(), typed, blocked)}});
}

Reply on_blocks(Request& request) {
  Reply reply = ok({}, [](Prose& prose, const Reply& blocks) {
    if (blocks.rows.empty()) prose.sentence("You have blocked nobody.");
  });
  for (const auto& other : request.hall.friends.blocks(request.asker()))
    reply.rows.push_back({"block", {{"name", other.name}}});
  return reply;
}

constexpr auto friend_commands = std::to_array<Command>({
    {"friend", "add|remove|restore NAME", signed_in, on_friend,
     msgid("add asks for a friendship, or accepts one. remove ends, withdraws or declines it.\nrestore takes "
           "back, within a minute, your ending of a friendship."),
     "amigo amiga"},
    {"friends", "", signed_in, on_friends, msgid("Lists your friends, who is online, and open requests."),
     "amigos who"},
    {"block", "NAME", signed_in, on_block<true>,
     msgid("Ends a friendship, drops that player's requests and chat, and keeps you two apart."),
     "bloquear ignore mute"},
    {"unblock", "NAME", signed_in, on_block<false>, msgid("Lifts a block."), "desbloquear"},
    {"blocks", "", signed_in, on_blocks, msgid("Lists whom you have blocked."), "bloqueios"},
});

}  // namespace

constinit const Topic friends_topic{msgid("topic", "Friends"), friend_commands};

}  // namespace naval::protocol
