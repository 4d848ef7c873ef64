#include "narration.hpp"

#include <algorithm>

#include "drawing.hpp"
#include "events.hpp"
#include "help.hpp"
#include "measures.hpp"
#include "naval/base/text.hpp"
#include "naval/catalogue/modes.hpp"
#include "naval/game/rating.hpp"
#include "tournament_records.hpp"

namespace naval::protocol {
namespace {

// Portuguese sentences are worded so that they need no grammatical gender for a player.
class Narrator {
 public:
  Narrator(Prose& prose, const hall::Delivery& delivery) : prose_(prose), delivery_(delivery) {}

  void tell() {
    for (const hall::Event* event : delivery_.events) std::visit(*this, *event);
    if (delivery_.scene == nullptr) return;
    // Computer players on their own finish in an instant, and a board for each shot would bury the rest.
    if (delivery_.scene->only_bots_left && !delivery_.arrival && !somebody_out_) return;
    const auto& over = delivery_.scene->view->over();
    if ((delivery_.arrival || sat_down_) && !over) tell_house_rules(delivery_.scene->view->rules());
    if (board_changed_ || delivery_.arrival) draw_scene(prose_, *delivery_.scene);
    if (over && (ended_ || delivery_.arrival)) {
      tell_result(*over);
      // It counts for its tournament all the same.
      if (!over->aborted() && delivery_.scene->tournament == TournamentId{})
        tell_if_uncounted(delivery_.scene->counted);
    }
    if (high_score_ != nullptr) tell_high_score(*high_score_);
    if (rated_ != nullptr && delivery_.scene->counted == hall::Counted::yes) tell_rating(*rated_);
    if (board_changed_ || delivery_.arrival || next_step_changed_ || delivery_.events.empty())
      draw_prompt(prose_, *delivery_.scene);
  }

  void operator()(const game::Dealt&) { board_changed_ = true; }
  void operator()(const game::Turn&) { next_step_changed_ = true; }
  void operator()(const game::Round&) { board_changed_ = true; }

  void operator()(const game::Shot& shot) {
    board_changed_ = true;
    const std::string cell = game::to_text(shot.cell);
    if (shot.seat == delivery_.seat) return prose_.paragraph(cell + ": " + outcome(shot));
    prose_.sentence("{name} fires at {cell}: {outcome}", name(shot.seat), cell, outcome(shot));
  }

  void operator()(const game::Damage& damage) {
    prose_.sentence("Your ship on {cell} was hit.", game::to_text(damage.cell));
  }

  void operator()(const game::Passed& passed) {
    if (passed.seat == delivery_.seat) {
      return prose_.sentence("Your time ran out. Three times in a row puts you out.");
    }
    prose_.sentence("{name} ran out of time.", name(passed.seat));
  }

  void operator()(const game::Out& out) {
    board_changed_ = somebody_out_ = true;
    Msgid why = msgid("why out", "no ship left");
    if (out.reason == game::OutReason::resigned) why = msgid("why out", "resigned");
    if (out.reason == game::OutReason::timeout) why = msgid("why out", "out of time three times");
    const std::string points = points_text(prose_.language, out.points);
    if (out.seat == delivery_.seat) {
      return prose_.sentence("You are out ({reason}), with {points}.", tr(prose_.language, why), points);
    }
    prose_.sentence("{name} is out ({reason}), with {points}.", name(out.seat), tr(prose_.language, why),
                    points);
  }

  void operator()(const hall::Revealed&) { board_changed_ = ended_ = true; }

  void operator()(const hall::Seated& seated) {
    next_step_changed_ = true;
    if (seated.seat == delivery_.seat) {
      sat_down_ = true;
    } else {
      prose_.sentence("{name} is at the table.", prose_.called(seated.name, seated.nick));
    }
  }

  void operator()(const hall::Left& left) {
    next_step_changed_ = true;
    if (left.reason == hall::LeftReason::unseated)
      return prose_.sentence("The seat of {name} was freed.", prose_.called(left.name));
    if (left.reason != hall::LeftReason::not_ready)
      return prose_.sentence("{name} left the table.", prose_.called(left.name));
    prose_.sentence("{name} was not ready in time, and lost the seat.", prose_.called(left.name));
  }

  void operator()(const hall::Ready& ready) {
    if (ready.seat == delivery_.seat) return prose_.sentence("You are ready.");
    prose_.sentence("{name} is ready.", name(ready.seat));
  }

  void operator()(const hall::Changed& terms) {
    next_step_changed_ = true;
    prose_.sentence("The match now has {seats} seats, and {time} for a move.", terms.seats,
                    time_text(prose_.language, terms.clock));
  }

  void operator()(const hall::Starting&) {
    next_step_changed_ = true;
    if (std::ranges::all_of(delivery_.scene->seats, &hall::Scene::Nameplate::ready)) return;
    prose_.sentence("The match starts in {time}, or as soon as all are ready.", time_left());
  }

  void operator()(const hall::Closed&) { prose_.sentence("Match {match} was called off.", match()); }

  void operator()(const hall::Started& started) {
    board_changed_ = true;
    prose_.sentence("Match {match} has started: {mode}.", match(), started.rules.name);
    tell_rules(prose_, started.rules);
  }

  void operator()(const hall::Away& away) { prose_.sentence("{name} is away.", name(away.seat)); }

  void operator()(const hall::Back& back) {
    if (back.seat != delivery_.seat) prose_.sentence("{name} is back.", name(back.seat));
  }

  void operator()(const hall::Renamed& renamed) {
    prose_.sentence("The player in seat {seat} is now called {name}.", renamed.seat,
                    prose_.called(renamed.name, renamed.nick));
  }

  void operator()(const hall::Said& said) {
    prose_.paragraph(fmt::format("<{}> {}", prose_.called(said.name, said.nick), said.text));
  }

  void operator()(const store::NewHighScore& score) {
    if (!ended_) return tell_high_score(score);
    high_score_ = &score;
  }

  void operator()(const hall::Rated& rated) {
    if (!ended_) return tell_rating(rated);
    rated_ = &rated;
  }

  void operator()(const hall::Invited& invited) {
    prose_.sentence(
        "{name} invites you to a game of {mode} for {seats}. Type join {match}, or decline {match}.",
        prose_.called(invited.from, invited.nick), invited.mode, invited.seats, match(), match());
    if (invited.custom) tell_rules(prose_, *invited.custom);
    if (invited.rematch_of != MatchId{}) prose_.sentence("It is a rematch.");
    if (store::is_slow(invited.clock))
      prose_.sentence("It is a slow match, with {time} for each move.",
                      time_text(prose_.language, invited.clock));
  }

  void operator()(const hall::Uninvited&) {
    prose_.sentence("The invitation to match {match} no longer stands.", match());
  }

  void operator()(const hall::Due& due) {
    prose_.sentence("Match {match} ({mode}) waits for you, for {time}. Type games.", match(), due.mode,
                    time_left());
  }

  void operator()(const hall::Ended&) { prose_.sentence("Match {match} has ended.", match()); }

  void operator()(const hall::Declined& declined) {
    prose_.sentence("{name} declined the invitation.", prose_.called(declined.name, declined.nick));
  }

  void operator()(const hall::FriendshipChanged& change) {
    if (change.state == store::Friendship::asking) {
      prose_.sentence("{name} asks to be your friend. Type friend add {name}, or friend remove {name}.",
                      prose_.called(change.name), change.name, change.name);
    } else if (change.state == store::Friendship::friends) {
      prose_.sentence("You and {name} are now friends.", prose_.called(change.name));
    } else {
      prose_.sentence("There is now no friendship or request between you and {name}.",
                      prose_.called(change.name));
    }
  }

  void operator()(const hall::PresenceChanged& change) {
    if (!change.former_name.empty())
      return prose_.sentence("{former} is now called {name}.", change.former_name, change.name);
    prose_.sentence("{name} is {presence}.", prose_.called(change.name),
                    tr(prose_.language, presence_phrase(to_text(change.presence))));
  }

  void operator()(const hall::Notice& notice) { prose_.sentence("Notice: {text}", notice.text); }
  void operator()(const hall::Measured& measured) {
    prose_.paragraph(measure_record(measured, prose_.language).text("text"));
  }
  void operator()(const hall::Reported& news) {
    prose_.sentence("A player was reported. Type moderate report {report}.", news.report);
  }

  void operator()(const hall::Paired& paired) {
    if (paired.tournament == TournamentId{}) return prose_.sentence("The ladder has a match for you.");
    prose_.sentence("Round {round}, table {table}: game {game} of {games}.", paired.round, paired.table,
                    paired.game, paired.games);
  }

  void operator()(const hall::RoundBegun& begun) {
    prose_.sentence("Round {round} of {rounds} has begun.", begun.round, begun.rounds);
    if (begun.players.empty()) return prose_.sentence("You have no game in this round.");
    if (begun.players.size() == 1) return prose_.sentence("You have a bye.");
    prose_.sentence("At your table: {names}. The game opens once all are here.", join(begun.players, ", "));
  }

  void operator()(const hall::Forfeited& gone) {
    prose_.sentence("You forfeit your games until you type compete {tournament} again.",
                    to_text(tournament_or_ladder(gone.tournament)));
  }

  void operator()(const hall::Removed& gone) {
    prose_.sentence("The organiser removed you from tournament {tournament}.", number(gone.tournament));
  }

  void operator()(const hall::TournamentPaused& change) {
    prose_.sentence(change.paused
                        ? msgid("The tournament is paused. Games under way go on, and no other opens.")
                        : msgid("The tournament goes on."));
  }

  void operator()(const hall::TournamentOver& over) {
    if (over.cancelled) return prose_.sentence("The tournament was cancelled.");
    prose_.sentence(
        "The tournament is over. You are number {rank}, with a score of {score}. For the table, type "
        "tournament show {tournament}.",
        over.rank, to_text(score_of(over.score)), number(over.tournament));
  }

 private:
  std::int64_t match() const { return number(delivery_.match); }
  std::string time_left() const {
    return time_text(prose_.language, delivery_.time_left.value_or(Millis(0)));
  }
  std::string name(game::Seat seat) const { return prose_.called(delivery_.scene->name_of(seat)); }

  std::string outcome(const game::Shot& shot) const {
    const Language language = prose_.language;
    if (shot.result == game::ShotResult::water) return tr(language, "water.");
    if (shot.result == game::ShotResult::bomb) return tr(language, "a bomb!");
    if (shot.targets.empty()) return tr(language, "hit!");
    const bool sunk = shot.result == game::ShotResult::sunk;
    if (shot.targets.front() == delivery_.seat) {
      return sunk ? tr(language, "sank your ship!") : tr(language, "hit your ship!");
    }
    const std::string owners = join(shot.targets, ", ", [&](game::Seat seat) { return name(seat); });
    return sunk ? tr(language, "sank one of {names}'s ships!", owners) : tr(language, "hit {names}!", owners);
  }

  // The start tells any rules, but that is too late to place a fleet by them, and a latecomer misses it.
  void tell_house_rules(const game::Rules& rules) {
    if (rules.board_each && !rules.solitary() && rules.name != game::duel.name) tell_rules(prose_, rules);
  }

  void tell_result(const game::Over& over) {
    if (over.aborted()) return prose_.sentence("The match was aborted.");
    if (over.places.size() == 1) {
      return prose_.paragraph(tr_plural(prose_.language, "The whole fleet was sunk with {count} shot.",
                                        "The whole fleet was sunk with {count} shots.", over.points.front()));
    }
    const bool won = delivery_.seat && game::is_win(over.places, *delivery_.seat);
    won ? prose_.sentence("You won!") : prose_.sentence(msgid("just now", "The match is over."));
    for (int place = 1; place <= std::ssize(over.places); ++place) {
      for (game::Seat seat = 0; seat < std::ssize(over.places); ++seat) {
        if (over.places[seat] != place) continue;
        prose_.sentence("  {place}. {name}, {points}", place, name(seat),
                        points_text(prose_.language, over.points[seat]));
      }
    }
    const std::string ranking = describe_mode(delivery_.scene->view->rules(), prose_.language).ranking;
    if (!ranking.empty()) prose_.paragraph(ranking);
  }

  void tell_if_uncounted(hall::Counted counted) {
    if (counted == hall::Counted::unplayed) prose_.sentence("Not counted: fewer than two players fired.");
    if (counted == hall::Counted::no) prose_.sentence("Not counted for rankings or high scores.");
  }

  void tell_high_score(const store::NewHighScore& score) {
    prose_.paragraph(tr_plural(prose_.language, "{count} shot is number {rank} among the high scores!",
                               "{count} shots is number {rank} among the high scores!", score.shots,
                               score.rank));
    draw_high_scores(prose_, high_score_rows(score.table));
    if (score.wants_name) {
      prose_.sentence(">>> Type sign and your name, such as sign Ana Maria.");
    }
  }

  void tell_rating(const hall::Rated& rated) {
    prose_.sentence("Your {mode} rating is now {rating} ({change}).", rated.mode, rated.rating.rating,
                    fmt::format("{:+}", rated.rating.change));
  }

  Prose& prose_;
  const hall::Delivery& delivery_;
  bool board_changed_ = false;
  bool next_step_changed_ = false;
  bool somebody_out_ = false;
  bool sat_down_ = false;
  // The end, and what follows from it, are told below the last board.
  bool ended_ = false;
  const store::NewHighScore* high_score_ = nullptr;
  const hall::Rated* rated_ = nullptr;
};

}  // namespace

void narrate(Prose& prose, const hall::Delivery& delivery) {
  Narrator(prose, delivery).tell();
}

Msgid presence_phrase(std::string_view presence) {
  if (presence == "playing") return msgid("presence", "playing");
  return presence == "online" ? msgid("presence", "online") : msgid("presence", "offline");
}

}  // namespace naval::protocol
