#include "archive.hpp"

#include "naval/store/results.hpp"

namespace naval::arena {

MatchId Archive::keep(const Table& table) {
  store::MatchRecord record{
      .terms = {table.rules}, .layout = table.layout(), .salt = system_random().hex(32), .counted = false};
  store::Result result{.rules = table.rules,
                       .places = std::get<game::Over>(table.reports().back().event).places};
  for (game::Seat seat = 0; seat < table.seats(); ++seat) {
    const Chair& chair = table.chairs[seat];
    const bool is_level = chair.player != nullptr && !chair.has_program();
    record.seats.push_back({.name = chair.name(), .bot_level = is_level ? chair.player->name : "arena"});
    result.seats.push_back({.tally = table.state().tally(seat)});
  }
  store_.write([&](store::Database& database) {
    const Timestamp now = system_clock().timestamp();
    record.id = result.match = MatchId{number(store::highest_match_number(database)) + 1};
    store::set_highest_match_number(database, record.id);
    store::add_match(database, record, now);
    for (int count = 0; const game::Action& action : table.actions())
      store::add_action(database, record.id, ++count, action, now);
    store::add_result(database, result, now);
  });
  return record.id;
}

}  // namespace naval::arena
