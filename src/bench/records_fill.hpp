#pragma once

#include <cstdint>
#include <string>

#include "naval/base/data_folder.hpp"

namespace naval::bench {

// The first accounts, who have fifty friends and a hundred matches or more in a store of any size.
inline constexpr int regular_players = 51;
inline constexpr std::string_view sample_password = "correct horse battery";

std::string sample_name(std::int64_t player);

// Makes a store of accounts and finished, rated matches, by the same calls as the server. A match is two
// shots and a resignation. The passwords have Argon2id's lowest cost, so that a login times all but the hash.
void fill_store(const DataFolder& folder, std::int64_t players, std::int64_t matches);

}  // namespace naval::bench
