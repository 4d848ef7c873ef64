#pragma once

#include "naval/hall/usher.hpp"

namespace naval::hall {

// Does whatever is due in one tournament. All that it goes by is stored, but for how long it has waited, so
// it may be asked at any time, and again after any failure.
class Arbiter {
 public:
  static constexpr std::chrono::days longest_standstill{14};

  // Until when each table of the latest round waits for its players.
  struct Waits {
    int round = 0;
    std::map<int, Instant> until;
  };

  // No wait ends before `earliest_forfeit`.
  Arbiter(TournamentId id, Services& services, Rooms& rooms, Usher& usher, Instant earliest_forfeit)
      : id_(id), services_(services), rooms_(rooms), usher_(usher), earliest_forfeit_(earliest_forfeit) {}

  // For one thread at a time. Waits for the disk. Returns when to look again if nothing happens meanwhile, or
  // none once there is nothing left to do.
  std::optional<Instant> advance();
  // The same, when all that has happened since is that those games ended. It leaves the other tables alone.
  std::optional<Instant> advance_after(const std::vector<MatchId>& ended);
  const Waits& waits() const { return waits_; }

 private:
  using File = store::TournamentFile;

  File load(store::Rounds rounds) const;
  bool write_if_still(const File& file, const store::Store::Work& work);
  void look_again_by(Instant when) { next_look_ = std::min(next_look_, when); }

  // Each of these returns true if it changed what is stored.
  bool step(const File& file);
  bool tend_open_games(const File& file);
  bool start_if_due(const File& file);
  bool cancel_if_lapsed(const File& file, Timestamp since);
  bool tend_pairings(const File& file);
  bool begin_round();

  void open_games(const File& file, std::span<const tournament::Pairing* const> pairings);
  void tell_end();
  void resign_for_the_withdrawn(const File& file, const store::OpenGame& game, const std::vector<int>& gone);
  // Those who forfeit now, or none if it is to wait. With nobody named, the game can be opened.
  std::optional<std::vector<int>> defaulters(const File& file, const tournament::Pairing& pairing);

  const TournamentId id_;
  Services& services_;
  Rooms& rooms_;
  Usher& usher_;
  const Instant earliest_forfeit_;
  Waits waits_;
  Instant next_look_{};
  std::uint64_t failures_seen_ = 0;
};

}  // namespace naval::hall
