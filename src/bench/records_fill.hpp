#pragma once

#include <cstdint>
#include <string>

#include "naval/base/data_folder.hpp"

namespace naval::bench {

// The first accounts, who have fifty friends and a hundred matches or more in a store of any size.
inline constexpr int regular_players = 51;
inline constexpr std::string_view sample_password = "correct horse battery";

// The last matches of a store ended last month, and are the same ones in a store of any size.
inline constexpr int matches_of_the_month = 5000;
inline constexpr int players_of_the_month = 1000;

std::string sample_name(std::int64_t player);

// Makes a store of accounts and finished, rated matches, by the same calls as the server. A match is two
// shots and a resignation. The passwords have Argon2id's lowest cost, so that a login times all but the hash.
void fill_store(const DataFolder& folder, std::int64_t players, std::int64_t matches);

// The first accounts, two by two, of a store of slow duels. Each duel waits for the first of its pair.
inline constexpr int regular_pairs = 10;
inline constexpr int slow_duels_of_a_pair = 50;

// Makes a store of slow duels under way, with twenty shots each and none at J10. Those of the regular pairs
// are spread evenly among the others, whose players have five each.
void fill_with_slow_duels(const DataFolder& folder, std::int64_t matches);

}  // namespace naval::bench
