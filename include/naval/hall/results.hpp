// What a move comes to for those who made it: an order's counts, and a match's result and rewards.
#pragma once

#include "naval/hall/move_queue.hpp"
#include "naval/hall/party.hpp"

namespace naval::hall {

// None unless it is a shot.
std::optional<Volley> volley_of(const game::Action& order, const game::State::Step& step);

std::unique_ptr<store::Result> result_of(const Party& party, bool rated, const game::State::Step& last);

// Once the result is stored: notes who has yet to see it, and adds the high score and the ratings to the
// news.
void share_rewards(Party& party, const store::Rewards& rewards, News& news);

}  // namespace naval::hall
