#pragma once

#include "naval/base/ids.hpp"
#include "naval/base/period.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// Those of a period, in the order in which they ended, a slice at a time and from an index alone.
class FinishedMatches {
 public:
  explicit FinishedMatches(Period period) : left_(period) {}

  bool done() const { return done_; }

  std::vector<MatchId> next(Database& database, int most) {
    // Two halves, because SQLite does not seek by a pair whose second member is the rowid.
    Rows rows = database.query(R"(
        SELECT ended_at, id FROM matches WHERE state = 'finished' AND ended_at = ?1 AND id > ?2
        UNION ALL SELECT ended_at, id FROM matches WHERE state = 'finished' AND ended_at > ?1 AND ended_at < ?3
        ORDER BY 1, 2 LIMIT ?4)",
                               left_.first, last_, left_.next, most);
    std::vector<MatchId> slice;
    while (rows.next()) {
      left_.first = rows.time(0);
      slice.push_back(last_ = rows.id<MatchId>(1));
    }
    done_ = std::ssize(slice) < most;
    return slice;
  }

 private:
  Period left_;
  MatchId last_{};
  bool done_ = false;
};

}  // namespace naval::store
