#include "naval/hall/chat.hpp"

#include "naval/base/unicode.hpp"
#include "naval/hall/membership.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

void Chat::say(const Asker& asker, std::string_view text) {
  // A mute waits for the player's `requests` before it is answered, so no line comes after it.
  services_.store.read([&](store::Database& database) { require_voice(services_, database, *asker.player); });
  const std::string line = nfc(text);
  if (!is_printable(line) || count_characters(line) > longest_line) throw Refusal(Reason::bad_chat);
  const MatchId match = asker.session.about();
  const Lock in_order(order_of(match));
  const store::Hearers hearers =
      rooms_.at_current_table(asker.session, [&](const Table& table) { return table.hearers_of(asker->id); });
  services_.count_message(*asker.player);
  if (services_.settings.limit_messages) lines_.take(asker.session.origin);
  services_.store.write([&](store::Database& database) {
    store::add_line(database, match, asker->id, line, hearers, services_.clock.timestamp());
  });
  rooms_.if_in_memory(match, [&](Table& table) { table.say(*asker.player, line, hearers); });
}

std::vector<store::ChatLine> Chat::recall(const Asker& asker, std::optional<MatchId> match,
                                          std::string_view code) {
  const MatchId id = match.value_or(asker.session.about());
  if (!match && id == MatchId{}) throw Refusal(Reason::no_match);
  std::vector<store::ChatLine> lines;
  // The lock is other addresses' too, so it is taken only once this one's turn has come.
  services_.lists.run(asker.session.origin.queue(), [&] {
    const Lock in_order(order_of(id));
    rooms_.at_table(id, [&](Table& table) { table.admit_reader(asker.session, code); });
    lines = services_.store.read(
        [&](store::Database& database) { return store::chat_of(database, id, asker->id, lines_recalled); });
  });
  return lines;
}

}  // namespace naval::hall
