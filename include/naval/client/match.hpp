#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "naval/base/clock.hpp"
#include "naval/client/modes.hpp"
#include "naval/game/progress.hpp"
#include "naval/game/view.hpp"

namespace naval::client {

// What this client has been told of one match.
struct Match {
  enum class Phase { open, starting, playing, over };

  struct Player {
    std::string name;  // empty for a free seat
    bool ready = false;
    bool away = false;
  };
  struct Said {
    std::string name;
    std::string text;
    bool missed = false;  // it was fetched afterwards, and not heard as it was said
  };

  // From an `ok` that names a match and its mode. None if the mode is unknown.
  static std::optional<Match> from_reply(const Modes& modes, const Message& ok);
  // From the rows of a `replay`. None if they have no usable `started`.
  static std::optional<Match> from_replay(const Modes& modes, MatchId id, std::span<const Message> rows,
                                          game::Viewer seat = {});

  // False if the message changed nothing, because it is unknown, out of place or malformed.
  bool see(const Message& message, Instant now);
  void set_clock(const Message& message, Instant now);
  void see_names(const Message& message);
  // From the rows of `chat`, in place of the lines that it has.
  void restore_chat(std::span<const Message> rows);

  int seats() const { return static_cast<int>(players.size()); }
  // To be shown. A guest's nickname comes after a ~, with which no account's name can begin.
  std::string name(game::Seat of) const;
  // With the name behind a nickname, where there is room for both.
  std::string full_name(const std::string& name) const;
  // By name, by nickname or by number, counting from 1.
  game::Viewer seat_called(std::string_view typed) const;
  // The guest with that nickname, or else what was typed.
  std::string name_behind(std::string_view typed) const;
  bool slow() const { return clock > longest_live_clock; }
  // Its player has to stay. Any other match can be put aside.
  bool live() const { return clock > Seconds(0) && !slow(); }
  int seats_taken() const;
  bool started() const { return view.has_value(); }
  bool over() const { return phase == Phase::over; }
  // Seated, and neither out nor finished.
  bool in_play() const;
  bool awaits_shot() const;
  // A turn is several shots, which are named together.
  bool in_salvos() const { return rules.board_each && rules.shots > 1; }

  // The match as one seat, or a watcher, knew it after the first `count` events.
  game::View view_of(game::Viewer viewer, std::size_t count) const;

  MatchId id{};
  std::shared_ptr<const Mode> mode;
  game::Rules rules;  // this match's own, which need not be those of its mode today
  Phase phase = Phase::open;
  Seconds clock{};  // zero for none
  std::string code;
  bool host = false;
  TournamentId tournament{};
  game::Viewer seat;
  std::vector<Player> players;  // by seat
  game::Fleet fleet;            // one's own
  std::optional<Instant> deadline;
  std::optional<game::Cell> aimed;  // in this round
  bool rated = false;
  std::string commit;
  std::string salt;
  std::vector<game::Event> events;  // if `replayed_whole`, these include what the seat never saw
  std::optional<game::View> view;   // from the start on
  bool replayed_whole = false;
  std::string unreadable;  // the name of the first game event that made no sense
  std::vector<Said> chat;
  std::map<std::string, std::string> nicks;  // by name
  std::set<std::string> programs;
  bool counted = true;
  bool unplayed = false;  // why it was not
  std::optional<Message> rating;
  std::optional<Message> highscore;

 private:
  void see_said(const Message& message);
  bool see_start(const Message& message);
  bool see_play(const Message& message, Instant now);
  bool see_lobby(const Message& message, Instant now);
  void see_terms(const Message& message);
  bool see_player(const Message& message);
};

// How much of a fleet is known to be gone.
struct Losses {
  int lost = 0;
  int cells = 0;
};
Losses losses(const game::View& view, game::Seat seat);
game::Progress progress_of(const game::View& solo);

// As game::drawn_mark, but a melee shows nothing of the revealed layout.
char mark_of(const game::View& view, const game::Board& board, game::Cell cell, const game::Layout* revealed);

}  // namespace naval::client
