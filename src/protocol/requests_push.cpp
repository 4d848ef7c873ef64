#include <array>

#include "commands.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/push/pusher.hpp"

namespace naval::protocol {
namespace {

Reply push_state(const Request& request, bool on) {
  const push::Pusher* pusher = request.client.pusher;
  if (pusher == nullptr) return ok({{"state", "unavailable"}});
  return ok({{"state", on ? "on" : "off"}, {"key", pusher->public_key()}});
}

void require_deliverable(const Request& request, const store::PushSubscription& subscription) {
  const auto refusal = [&](std::string_view code, Msgid why) {
    return BadRequest(tr(request.language, why), {}, code);
  };
  if (request.client.pusher == nullptr)
    throw refusal("no-push", msgid("This server sends no notifications."));
  const push::Verdict verdict = request.client.pusher->check(subscription);
  if (verdict == push::Verdict::unknown_service)
    throw refusal("bad-endpoint", msgid("This server does not post to that push service."));
  if (verdict == push::Verdict::bad_keys)
    throw refusal("bad-request", msgid("Those are not a subscription's keys."));
}

Reply turn_push_on(Request& request) {
  const store::PushSubscription subscription{.endpoint = std::string(request.arguments.any_word("ENDPOINT")),
                                             .public_key = std::string(request.arguments.any_word("P256DH")),
                                             .auth = std::string(request.arguments.any_word("AUTH")),
                                             .language = std::string(code_of(request.language))};
  const hall::Asker asker = request.asker();
  require_deliverable(request, subscription);
  request.hall.services.store.write([&](store::Database& database) {
    store::add_push_subscription(database, asker->id, request.session.token(), subscription);
  });
  return push_state(request, true);
}

Reply on_push(Request& request) {
  const auto word = request.arguments.optional_word();
  if (lower(word) == "on") return turn_push_on(request);
  if (!word.empty() && lower(word) != "off") throw BadRequest(tr(request.language, not_understood));
  const hall::Asker asker = request.asker();
  const std::string token = request.session.token();
  store::Store& store = request.hall.services.store;
  if (!word.empty())
    store.write([&](store::Database& database) { store::end_push_subscription(database, token); });
  return push_state(request, store.read([&](store::Database& database) {
    return store::has_push_subscription(database, token);
  }));
}

constexpr auto push_commands = std::to_array<Command>({
    {"push", "[on ENDPOINT P256DH AUTH | off]", signed_in, on_push,
     msgid("Turns a browser's notifications on or off for this sign-in. The page does it for you.")},
});

}  // namespace

constinit const Topic push_topic{msgid("topic", "Alerts"), push_commands};

}  // namespace naval::protocol
