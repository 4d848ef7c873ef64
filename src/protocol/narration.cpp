#include "narration.hpp"

#include <algorithm>

#include "drawing.hpp"
#include "help.hpp"
#include "naval/base/text.hpp"
#include "naval/game/rating.hpp"

namespace naval::protocol {
namespace {

// Portuguese sentences are worded so that they need no grammatical gender for a player.
class Narrator {
 public:
  Narrator(Lines& lines, const hall::Delivery& delivery) : lines_(lines), delivery_(delivery) {}

  void tell() {
    for (const hall::Event* event : delivery_.events) std::visit(*this, *event);
    if (delivery_.scene == nullptr) return;
    // Computer players on their own finish in an instant, and a board for each shot would bury the rest.
    if (delivery_.scene->only_bots_left && !delivery_.arrival && !somebody_out_) return;
    if (board_changed_ || delivery_.arrival) draw_scene(lines_, *delivery_.scene);
    const auto& over = delivery_.scene->view->over();
    if (over && (ended_ || delivery_.arrival)) tell_result(*over);
    if (high_score_ != nullptr) tell_high_score(*high_score_);
    if (rated_ != nullptr) tell_rating(*rated_);
    if (board_changed_ || delivery_.arrival || next_step_changed_ || delivery_.events.empty())
      draw_prompt(lines_, *delivery_.scene);
  }

  void operator()(const game::Dealt&) { board_changed_ = true; }
  void operator()(const game::Turn&) { next_step_changed_ = true; }
  void operator()(const game::Round&) { board_changed_ = true; }

  void operator()(const game::Shot& shot) {
    board_changed_ = true;
    const std::string cell = game::to_text(shot.cell);
    if (shot.seat == delivery_.seat) return lines_.say("{}: {}", "{}: {}", cell, outcome(shot));
    lines_.say("{} fires at {}: {}", "{} atira em {}: {}", name(shot.seat), cell, outcome(shot));
  }

  void operator()(const game::Damage& damage) {
    lines_.say("Your ship on {} was hit.", "O seu navio em {} foi atingido.", game::to_text(damage.cell));
  }

  void operator()(const game::Passed& passed) {
    if (passed.seat == delivery_.seat) {
      return lines_.say("Your time ran out. Three times in a row puts you out.",
                        "O seu tempo acabou. Três vezes seguidas e você sai do jogo.");
    }
    lines_.say("{} ran out of time.", "O tempo de {} acabou.", name(passed.seat));
  }

  void operator()(const game::Out& out) {
    board_changed_ = somebody_out_ = true;
    Phrase why{"no ship left", "ficou sem navios"};
    if (out.reason == game::OutReason::resigned) why = {"resigned", "desistiu"};
    if (out.reason == game::OutReason::timeout)
      why = {"out of time three times", "esgotou o tempo três vezes"};
    const std::string points = points_text(lines_.language(), out.points);
    if (out.seat == delivery_.seat) {
      return lines_.say("You are out ({}), with {}.", "Você está fora ({}), com {}.", lines_.in_language(why),
                        points);
    }
    lines_.say("{} is out ({}), with {}.", "{} está fora ({}), com {}.", name(out.seat),
               lines_.in_language(why), points);
  }

  void operator()(const hall::Revealed&) { board_changed_ = ended_ = true; }

  void operator()(const hall::Seated& seated) {
    next_step_changed_ = true;
    if (seated.seat != delivery_.seat) lines_.say("{} is at the table.", "{} está na mesa.", seated.name);
  }

  void operator()(const hall::Left& left) {
    next_step_changed_ = true;
    if (left.reason != hall::LeftReason::not_ready)
      return lines_.say("{} left the table.", "{} saiu da mesa.", left.name);
    lines_.say("{} was not ready in time, and lost the seat.", "{} não confirmou a tempo e perdeu o lugar.",
               left.name);
  }

  void operator()(const hall::Ready& ready) {
    if (ready.seat == delivery_.seat) return lines_.say("You are ready.", "Você está a postos.");
    lines_.say("{} is ready.", "{} está a postos.", name(ready.seat));
  }

  void operator()(const hall::Starting&) {
    next_step_changed_ = true;
    if (std::ranges::all_of(delivery_.scene->seats, &hall::Scene::Nameplate::ready)) return;
    lines_.say("The match starts in {} s, or as soon as all are ready.",
               "A partida começa em {} s, ou assim que todos estiverem a postos.",
               std::chrono::ceil<Seconds>(delivery_.time_left.value_or(Millis(0))).count());
  }

  void operator()(const hall::Closed&) {
    lines_.say("Match {} was called off.", "A partida {} foi cancelada.", match());
  }

  void operator()(const hall::Started& started) {
    board_changed_ = true;
    lines_.say("Match {} has started: {}.", "A partida {} começou: {}.", match(), started.mode->name);
    lines_.prose(rule_summary(*started.mode).in(lines_.language()));
  }

  void operator()(const hall::Away& away) { lines_.say("{} is away.", "{} está ausente.", name(away.seat)); }

  void operator()(const hall::Back& back) {
    if (back.seat != delivery_.seat) lines_.say("{} is back.", "{} voltou.", name(back.seat));
  }

  void operator()(const hall::Renamed& renamed) {
    lines_.say("The player in seat {} is now called {}.", "Quem está no lugar {} agora se chama {}.",
               renamed.seat, renamed.name);
  }

  void operator()(const hall::Said& said) { lines_.say("<{}> {}", "<{}> {}", said.name, said.text); }

  void operator()(const store::NewHighScore& score) {
    if (!ended_) return tell_high_score(score);
    high_score_ = &score;
  }

  void operator()(const hall::Rated& rated) {
    if (!ended_) return tell_rating(rated);
    rated_ = &rated;
  }

  void operator()(const hall::Invited& invited) {
    lines_.say("{0} invites you to a game of {1} for {2}. Type join {3}, or decline {3}.",
               "{0} convida você para uma partida de {1} com {2} lugares. Digite join {3}, ou decline {3}.",
               invited.from, invited.mode->name, invited.seats, match());
  }

  void operator()(const hall::Declined& declined) {
    lines_.say("{} declined the invitation.", "{} recusou o convite.", declined.name);
  }

  void operator()(const hall::FriendshipChanged& change) {
    if (change.state == store::Friendship::asking) {
      lines_.say("{0} asks to be your friend. Type friend add {0}, or friend remove {0}.",
                 "{0} pediu a sua amizade. Digite friend add {0}, ou friend remove {0}.", change.name);
    } else if (change.state == store::Friendship::friends) {
      lines_.say("You and {} are now friends.", "{} aceitou a sua amizade.", change.name);
    } else {
      lines_.say("There is now no friendship or request between you and {}.",
                 "Já não há amizade nem pedido entre você e {}.", change.name);
    }
  }

  void operator()(const hall::PresenceChanged& change) {
    lines_.say("{} is {}.", "{} está {}.", change.name, lines_.in_language(presence_phrase(change.presence)));
  }

  void operator()(const hall::Notice& notice) { lines_.say("Notice: {}", "Aviso: {}", notice.text); }

 private:
  std::int64_t match() const { return number(delivery_.match); }
  std::string name(game::Seat seat) const { return delivery_.scene->name_of(seat); }

  std::string outcome(const game::Shot& shot) const {
    const Language language = lines_.language();
    if (shot.result == game::ShotResult::water) return phrase(language, "water.", "água.");
    if (shot.result == game::ShotResult::bomb) return phrase(language, "a bomb!", "bomba!");
    if (shot.targets.empty()) return phrase(language, "hit!", "acertou!");
    const bool sunk = shot.result == game::ShotResult::sunk;
    if (shot.targets.front() == delivery_.seat) {
      return sunk ? phrase(language, "sank your ship!", "afundou um navio seu!")
                  : phrase(language, "hit your ship!", "acertou um navio seu!");
    }
    const std::string owners = join(shot.targets, ", ", [&](game::Seat seat) { return name(seat); });
    return sunk ? phrase(language, "sank one of {}'s ships!", "afundou um navio de {}!", owners)
                : phrase(language, "hit {}!", "atingiu {}!", owners);
  }

  void tell_result(const game::Over& over) {
    if (over.aborted()) return lines_.say("The match was aborted.", "A partida foi anulada.");
    if (over.places.size() == 1) {
      return lines_.say("The whole fleet was sunk with {} shots.", "Afundou toda a frota com {} tiros.",
                        over.points.front());
    }
    const bool won = delivery_.seat && game::is_win(over.places, *delivery_.seat);
    won ? lines_.say("You won!", "Você venceu!") : lines_.say("The match is over.", "A partida terminou.");
    for (int place = 1; place <= std::ssize(over.places); ++place) {
      for (game::Seat seat = 0; seat < std::ssize(over.places); ++seat) {
        if (over.places[seat] != place) continue;
        lines_.say("  {}. {}, {}", "  {}.º {}, {}", place, name(seat),
                   points_text(lines_.language(), over.points[seat]));
      }
    }
  }

  void tell_high_score(const store::NewHighScore& score) {
    lines_.say("{} shots is number {} among the high scores!",
               "Com {} tiros, ficou em {}.º lugar nos recordes!", score.shots, score.rank);
    draw_high_scores(lines_, score.table);
    if (score.wants_name) {
      lines_.say(">>> Type sign and your name, such as sign Ana Maria.",
                 ">>> Digite sign e o seu nome, como sign Ana Maria.");
    }
  }

  void tell_rating(const hall::Rated& rated) {
    lines_.say("Your {} rating is now {} ({:+}).", "A sua classificação em {} é agora {} ({:+}).",
               rated.mode->name, rated.rating.rating, rated.rating.change);
  }

  Lines& lines_;
  const hall::Delivery& delivery_;
  bool board_changed_ = false;
  bool next_step_changed_ = false;
  bool somebody_out_ = false;
  // The end, and what follows from it, are told below the last board.
  bool ended_ = false;
  const store::NewHighScore* high_score_ = nullptr;
  const hall::Rated* rated_ = nullptr;
};

}  // namespace

void narrate(Lines& lines, const hall::Delivery& delivery) {
  Narrator(lines, delivery).tell();
}

Phrase presence_phrase(hall::Presence presence) {
  if (presence == hall::Presence::playing) return {"playing", "em jogo"};
  return presence == hall::Presence::online ? Phrase{"online", "online"} : Phrase{"offline", "offline"};
}

}  // namespace naval::protocol
