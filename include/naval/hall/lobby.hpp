#pragma once

#include <map>
#include <set>

#include "naval/hall/game_table.hpp"
#include "naval/hall/match_numbers.hpp"
#include "naval/hall/room.hpp"
#include "naval/hall/session.hpp"
#include "naval/store/standings.hpp"

namespace naval::hall {

// Where a player is.
struct Ticket {
  MatchId match{};
  const game::Rules* mode = nullptr;
  int seats = 0;
  game::Viewer seat;
  std::string code;
  Stage stage = Stage::open;
  bool resumed = false;
};

// Who sits where. One lock guards all open matches and every move of a player from one match to another,
// which is what makes "one seat at a time" and "one player a seat" simple. Shots never take it, and
// nobody holds it while waiting for the disk.
class Lobby {
 public:
  struct Wish {
    const game::Rules* mode = nullptr;
    int seats = 0;
    std::optional<Seconds> clock;
    std::optional<Millis> bot_pause;
  };

  Lobby(Services& services, GameTable& table);

  // Taking a seat, and getting ready: lobby_seating.cpp.
  Ticket solo(const Acting& player);
  Ticket find(const Acting& player, const game::Rules& mode, int seats);
  Ticket create(const Acting& player, const Wish& wish);
  Ticket join(const Acting& player, MatchId match, std::string_view code);
  void seat_classic(const Acting& player);
  // The ticket has the computer player's seat.
  Ticket add_bot(const Acting& player, bot::Level level);
  // No ships stands for a random fleet.
  void place(const Acting& player, std::span<const game::ShipEnds> ships);
  void ready(const Acting& player);
  void start(const Acting& player);
  void leave(const Acting& player);
  // False if they have no seat in a match that is yet to start.
  bool give_up_open_seat(const Player& player, LeftReason reason = LeftReason::left);

  // lobby_invitations.cpp.
  void invite(const Acting& player, std::string_view name);
  void decline(const Acting& player, MatchId match);
  Ticket rematch(const Acting& player);

  // Coming, going and looking on: lobby_attendance.cpp. Hold the player's `requests` for the first three.
  // `arrive` returns the match that the player was at, if it is still in memory.
  std::optional<Ticket> arrive(const PlayerPtr& player, std::shared_ptr<Link> link, std::string token);
  void depart(const PlayerPtr& player);
  // Puts the player back at a match in which they have a seat, loading it if need be.
  Ticket return_to(const PlayerPtr& player, MatchId match);
  void repeat_invitations(const Player& player);
  Ticket watch(const Acting& player, MatchId match, std::string_view code);
  std::vector<Listing> list(const Player& asker, const game::Rules* mode, store::Page page);
  void show(const Player& player, const std::function<void(const Scene&)>& use);
  void say(const Player& speaker, const std::string& text);
  void announce_name(const Player& player);

  // lobby.cpp.
  // The started match that a player is at. Throws Refusal (no_match, not_started).
  MatchPtr match_of(const Player& player);
  // The seat that the player holds, if they are in play or waiting for the start.
  std::optional<Ticket> seat_of(const Player& player);
  // Whether they hold a seat in anything but a solo.
  bool is_busy(const Player& player);
  // From memory, or else a copy from the store that is only for reading. Throws Refusal.
  MatchPtr look_up(MatchId match);
  // Takes up the matches that were under way when the server stopped.
  void recover();
  // Ends an open or running match, which then counts for nothing. Throws Refusal.
  void abort(MatchId match);
  // The caller holds the owner's `requests`.
  void abort_solo(MatchId match);
  std::vector<Listing> open_matches();
  // From now on, those who leave are not missed: their seats are for the next start to deal with.
  void freeze() { frozen_ = true; }
  bool frozen() const { return frozen_; }
  void give_back_numbers() { numbers_.give_back_unused(); }

 private:
  // A start that is being stored. Its room is not to be touched until it is done.
  struct Launch {
    Launch(Room room, store::MatchRecord record, Instant at)
        : room(std::move(room)), record(std::move(record)), at(at) {}

    Room room;  // as it will be
    store::MatchRecord record;
    Instant at;
    Condition settled;
    bool done = false;
    std::exception_ptr failure;
  };
  struct OpenMatch {
    Room room;
    std::shared_ptr<Launch> launch;
    std::optional<Scheduler::Timer> timer;
  };

  // The life of an open match: lobby_rooms.cpp.
  // These may let go of the lock while they wait: `settled_room` for a launch, `new_room` for numbers (and
  // then it returns none, since all may have changed), and `apply` for the start that a change brings.
  const Room* settled_room(MatchId id) REQUIRES(mutex_);
  std::optional<Room> new_room(const Wish& wish, bool is_private) REQUIRES(mutex_);
  Ticket apply(Room changed, const Player& asker) REQUIRES(mutex_);
  // For a change that stands even if the start that it brings has to wait.
  void apply_regardless(Room changed) REQUIRES(mutex_);

  OpenMatch& entry_for(const Room& room) REQUIRES(mutex_);
  void adopt(Room changed, Instant now) REQUIRES(mutex_);
  void drop(MatchId id) REQUIRES(mutex_);
  Room forget(MatchId id) REQUIRES(mutex_);
  void index(const Room& room, bool present) REQUIRES(mutex_);
  void arm(OpenMatch& open, Instant not_before) REQUIRES(mutex_);
  void on_timer(MatchId id);
  std::shared_ptr<Launch> launch(Room due, Instant now) REQUIRES(mutex_);
  void on_launched(Launch& start, std::exception_ptr failure);
  void begin_match(Launch& start) REQUIRES(mutex_);
  static void tell(const Room& room, const News& news, Instant now, const Audience::Hears& hears = {});
  void recap(const Room& room, const Player& player) const;
  std::string new_code() const;

  Room own_room(const Player& player) REQUIRES(mutex_);
  Ticket take_public_seat(const Sitter& sitter, const game::Rules& mode, int seats) REQUIRES(mutex_);
  Ticket open_alone(const Sitter& sitter, const Wish& wish, bool is_private) REQUIRES(mutex_);
  void send_invitation(const Room& room, PlayerId guest) REQUIRES(mutex_);
  MatchPtr match_to_repeat(const Player& player);
  void visit(const Player& player, const std::function<void(const Room&)>& if_open,
             const std::function<void(Match&)>& if_started);

  std::optional<Ticket> held_seat(const Player& player) REQUIRES(mutex_);
  void require_free(const Player& player);
  void refuse_if_busy(const Player& player) REQUIRES(mutex_);
  void move_to(const PlayerPtr& player, MatchId match) REQUIRES(mutex_);
  void update_presence(Player& player) REQUIRES(mutex_);
  void let_go_if_idle(Match& match) REQUIRES(mutex_);
  void on_match_changed(Match& match);
  MatchPtr load(MatchId id);
  MatchPtr match_from(store::MatchRecord record);
  static Ticket ticket(const Room& room, const Player& player);
  static Ticket ticket(const Match& match, const Player& player);

  Services& services_;
  GameTable& table_;
  MatchNumbers numbers_;
  const Match::Observer observer_;
  std::atomic<bool> frozen_ = false;

  Mutex mutex_;
  std::map<MatchId, OpenMatch> open_ GUARDED_BY(mutex_);
  // These three are indexes of `open_`.
  std::set<MatchId> public_rooms_ GUARDED_BY(mutex_);
  std::set<std::pair<PlayerId, MatchId>> invitations_ GUARDED_BY(mutex_);
  std::set<std::pair<MatchId, MatchId>> rematches_ GUARDED_BY(mutex_);
  // The matches with a classic seat that take no more newcomers, and are not over.
  std::set<MatchId> classic_under_way_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
