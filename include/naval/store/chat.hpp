// What was said at each match, and who could hear it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// Of those who have a seat. Watchers hear every line.
struct Hearers {
  std::vector<PlayerId> hear;
  std::vector<PlayerId> do_not;
};

struct ChatLine {
  std::string name;
  std::string nick;
  std::string text;
  Timestamp at;
};

// Whoever has blocked the speaker by now will never read it.
void add_line(Database& database, MatchId match, PlayerId speaker, std::string_view text, Hearers hearers,
              Timestamp now);
// From now on they may read what watchers hear.
void add_watcher(Database& database, MatchId match, PlayerId watcher);

// The last few that the reader could hear, oldest first, without those of anyone whom they now block.
std::vector<ChatLine> chat_of(Database& database, MatchId match, PlayerId reader, int most);

// Of a room that had no match. It is kept like an ended match's, so that it can be reported.
void close_chat(Database& database, MatchId room, Timestamp now);
// Of matches and rooms that ended by then. True if there may be more than it deleted.
bool clear_old_chat(Database& database, Timestamp ended_by, int most);
// The rooms, up to this number, that had chat or watchers and were lost with a server that stopped.
std::set<MatchId> lost_rooms(Database& database, MatchId highest);

}  // namespace naval::store
