// The log of what operators and moderators have done, which also holds the mutes and bans that are in force.
#pragma once

#include "naval/store/standings.hpp"

namespace naval::store {

inline constexpr std::chrono::days acts_kept{365};

struct Act {
  std::int64_t id = 0;
  Timestamp at;
  std::string kind;      // an order's name
  PlayerId moderator{};  // none for the operator
  PlayerId player{};
  std::string detail;
  std::string reason;
  std::optional<Timestamp> until;
  std::int64_t report = 0;
  bool in_force = false;
  bool untold = false;
  // These two are looked up, so they are today's.
  std::string moderator_name;
  std::string name;
};

// Returns its number.
std::int64_t add_act(Database& database, const Act& act);

struct ActFilter {
  PlayerId player{};  // done to them or by them
  bool only_in_force = false;
  bool for_a_moderator = false;  // without addresses, and the dismissed reports of moderators
};
// Newest first.
std::vector<Act> list_acts(Database& database, ActFilter filter, Page page);

std::optional<Act> mute_on(Database& database, PlayerId player, Timestamp now);
// Of a player who is marked as banned. None if its time is up.
std::optional<Act> ban_on(Database& database, PlayerId player, Timestamp now);
void set_banned(Database& database, PlayerId player, std::optional<Timestamp> since);
// False if there was none of that kind.
bool end_measure(Database& database, PlayerId player, std::string_view kind);
void end_lapsed_measures(Database& database, Timestamp now);
std::optional<Timestamp> next_end_of_a_ban(Database& database);

// Oldest first.
std::vector<Act> untold_acts(Database& database, PlayerId player);
void note_acts_told(Database& database, PlayerId player, std::int64_t up_to);

// True if there may be more than it deleted.
bool clear_old_acts(Database& database, Timestamp now, int most);

bool is_moderator(Database& database, PlayerId player);
std::vector<PlayerId> moderators(Database& database);

}  // namespace naval::store
