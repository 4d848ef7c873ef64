// The halves of requests that need no hall: reading their arguments, and wording their replies. The arena
// answers with them too.
#pragma once

#include "arguments.hpp"
#include "lines.hpp"
#include "naval/hall/move_queue.hpp"
#include "naval/hall/sign_ins.hpp"

namespace naval::protocol {

struct Order {
  boost::container::small_vector<game::Cell, game::most_cells_in_an_order> cells;
  std::optional<int> round;
};

// Called before house rules are checked, which takes some milliseconds.
using CountWork = std::function<void()>;

Order take_order(Arguments& arguments);
// A mode and its options, with nothing else.
game::Rules take_rules(Arguments& arguments, const CountWork& count_work = {});
// None for `random`.
std::vector<game::NamedShip> take_ships(Arguments& arguments);
// With whatever `set` changes of it.
Style take_style(Arguments& arguments, Style style);

std::string greeting(const hall::Settings& settings);
Reply sign_in_reply(const hall::SignedIn& player);
Reply fired(const std::optional<hall::Volley>& volley);
Reply board_reply(const std::shared_ptr<const hall::Scene>& scene);
Reply replay_reply(const hall::Delivery& story);
Reply games_reply(const std::vector<hall::HeldGame>& games);
Reply help_reply(Arguments& arguments);
Reply modes_reply(Arguments& arguments, const CountWork& count_work = {});

}  // namespace naval::protocol
