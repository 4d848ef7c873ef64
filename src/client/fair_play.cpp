#include "naval/client/fair_play.hpp"

#include <algorithm>
#include <functional>

#include "naval/base/text.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"

namespace naval::client {
namespace {

using Events = std::span<const game::Event>;

const game::Out* out_by(game::OutReason reason, const game::Event& event) {
  const auto* out = std::get_if<game::Out>(&event);
  return out != nullptr && out->reason == reason ? out : nullptr;
}

// Those who resigned together are told one after another, by seat, just like those who resigned in turn.
// Only the places differ: whoever left in a later action is placed better.
game::Action resignation_at(Events told, const game::Over& over) {
  std::vector<game::Seat> seats;
  for (const game::Event& event : told) {
    const auto* out = out_by(game::OutReason::resigned, event);
    if (out == nullptr || (!seats.empty() && out->seat <= seats.back())) break;
    seats.push_back(out->seat);
  }
  const std::span run(seats);
  const auto place = [&](game::Seat seat) { return over.places[seat]; };
  for (std::size_t count = 1; count < run.size() && !over.aborted(); ++count) {
    const int best_before = place(std::ranges::min(run.first(count), {}, place));
    const int worst_after = place(std::ranges::max(run.subspan(count), {}, place));
    if (worst_after < best_before) return game::Action::resign(run.first(count));
  }
  return game::Action::resign(run);
}

// A round tells who passed before it tells the shots, though the shots were named first.
std::vector<game::Action> round_at(Events told) {
  std::vector<game::Action> actions;
  for (const game::Event& event : told) {
    if (const auto* shot = std::get_if<game::Shot>(&event)) {
      actions.push_back(game::Action::fire(shot->seat, shot->cell));
    } else if (!std::holds_alternative<game::Passed>(event) &&
               out_by(game::OutReason::timeout, event) == nullptr) {
      break;
    }
  }
  if (std::holds_alternative<game::Passed>(told[0])) actions.push_back(game::Action::timeout());
  return actions;
}

// The actions that would make the rules report the first of these events. None if nothing would.
std::vector<game::Action> actions_at(Events told, const game::Rules& mode, const game::Over& over) {
  const bool in_rounds = mode.pace == game::Rules::Pace::rounds;
  const game::Event& first = told[0];
  if (std::holds_alternative<game::Over>(first)) return {game::Action::abort()};
  if (const auto* out = out_by(game::OutReason::resigned, first)) {
    return {in_rounds ? resignation_at(told, over) : game::Action::resign(out->seat)};
  }
  if (in_rounds) return round_at(told);
  if (const auto* shot = std::get_if<game::Shot>(&first)) return {game::Action::fire(shot->seat, shot->cell)};
  if (std::holds_alternative<game::Passed>(first)) return {game::Action::timeout()};
  return {};
}

class Referee {
 public:
  Referee(Translator tr, const Match& record) : tr_(tr), record_(record), over_(*record.view->over()) {}

  // Each of these names what was false, or else is empty.
  std::string check_layout() const {
    game::CellSet taken = over_.layout.bombs;
    for (game::Seat seat = 0; seat < record_.seats(); ++seat) {
      if (record_.mode->deals_on_sitting()) taken = {};  // a sea each
      std::vector<int> sizes;
      bool overlapping = false;
      for (const game::Ship ship : over_.layout.fleets[seat]) {
        sizes.push_back(ship.size());
        overlapping = overlapping || ship.overlaps(taken);
        taken |= ship;
      }
      std::ranges::sort(sizes, std::greater());
      if (overlapping || sizes != record_.mode->ship_sizes(record_.seats())) {
        return tr_("the revealed fleet of {} is not a legal one", "a frota revelada de {} não é válida",
                   record_.name(seat));
      }
    }
    for (const game::Event& event : record_.events) {
      const auto* dealt = std::get_if<game::Dealt>(&event);
      if (dealt != nullptr && dealt->ships != over_.layout.fleets[dealt->seat]) {
        return tr_("the revealed fleet of {} is not the one dealt",
                   "a frota revelada de {} não é a que recebeu", record_.name(dealt->seat));
      }
    }
    return "";
  }

  std::string check_answers() const {
    std::vector<game::Event> told;
    std::ranges::copy_if(record_.events, std::back_inserter(told), is_answer);
    game::Layout layout = over_.layout;
    if (const auto* turn = std::get_if<game::Turn>(&told.front())) layout.first = turn->seat;

    auto [state, reports] = game::replay(*record_.mode, layout, {});
    for (Events left = told;;) {
      for (const game::Report& report : reports) {
        if (!is_answer(report.event)) continue;
        if (!agree(left.front(), report.event)) return mismatch(left.front(), report.event);
        // Both lists end with the one `over`.
        left = left.subspan(1);
        if (left.empty()) return "";
      }
      reports.clear();
      try {
        for (const game::Action& action : actions_at(left, *record_.mode, over_)) {
          auto step = state->after(action);
          state = std::move(step.next);
          reports.insert(reports.end(), step.reports.begin(), step.reports.end());
        }
      } catch (const game::Refusal&) {
        reports.clear();
      }
      if (reports.empty()) {
        return tr_("the rules do not allow \"{}\"", "as regras não permitem \"{}\"", quote(left.front()));
      }
    }
  }

  std::string check_witnessed(Events witnessed) const {
    for (const game::Event& event : witnessed) {
      if (std::ranges::find(record_.events, event) == record_.events.end()) {
        return tr_("\"{}\" was told during the match, but is not in its record",
                   "\"{}\" foi dito durante a partida, mas não está no registro", quote(event));
      }
    }
    return "";
  }

 private:
  static bool is_answer(const game::Event& event) { return !std::holds_alternative<game::Dealt>(event); }

  static bool agree(const game::Event& told, const game::Event& due) {
    const auto* told_end = std::get_if<game::Over>(&told);
    const auto* due_end = std::get_if<game::Over>(&due);
    if (told_end == nullptr || due_end == nullptr) return told == due;
    return told_end->places == due_end->places && told_end->points == due_end->points;
  }

  std::string mismatch(const game::Event& told, const game::Event& due) const {
    if (quote(told) == quote(due)) {
      return tr_("the points or ships told with \"{}\" are wrong",
                 "os pontos ou navios ditos com \"{}\" estão errados", quote(told));
    }
    return tr_("the server said \"{}\", but the layout gives \"{}\"",
               "o servidor disse \"{}\", mas as posições dão \"{}\"", quote(told), quote(due));
  }

  std::string quote(const game::Event& event) const {
    if (const auto* turn = std::get_if<game::Turn>(&event))
      return tr_("turn of seat {}", "vez do lugar {}", turn->seat);
    if (const auto* dealt = std::get_if<game::Dealt>(&event)) return game::fleet_text(dealt->ships);
    if (const auto* over = std::get_if<game::Over>(&event)) {
      return tr_("the end, with places {} and points {}", "fim, com lugares {} e pontos {}",
                 over->aborted() ? "-" : join(over->places), join(over->points));
    }
    try {
      return describe(tr_, record_, event);
    } catch (const std::out_of_range&) {
      return tr_("a move by a player who has since vanished", "uma jogada de alguém que desapareceu");
    }
  }

  Translator tr_;
  const Match& record_;
  const game::Over& over_;
};

std::string find_foul(Translator tr, const Match& record, std::string_view commit, Events witnessed) {
  if (!record.unreadable.empty()) {
    return tr("the server sent an impossible \"{}\" event", "o servidor enviou um evento \"{}\" impossível",
              record.unreadable);
  }
  const std::string revealed = game::commitment(record.salt, record.view->over()->layout);
  if (revealed != lower(commit.empty() ? record.commit : commit)) {
    return tr("the revealed layout does not match the hash from the start",
              "as posições reveladas não batem com o hash do início");
  }
  const Referee referee(tr, record);
  std::string foul = referee.check_layout();
  if (foul.empty()) foul = referee.check_answers();
  return foul.empty() ? referee.check_witnessed(witnessed) : foul;
}

}  // namespace

FairPlay check_fair_play(Translator tr, const Match& record, std::string_view commit, Events witnessed) {
  using enum FairPlay::Finding;
  if (!record.over()) {
    return {unchecked,
            tr("Match {} has not ended, so it cannot be checked yet.",
               "A partida {} não terminou, por isso ainda não pode ser verificada.", number(record.id))};
  }
  if (const auto cause = find_foul(tr, record, commit, witnessed); !cause.empty()) {
    return {foul, tr("FOUL PLAY: {}.", "JOGO SUJO: {}.", cause)};
  }
  if (commit.empty()) {
    return {answers_only,
            tr("Every answer fits the revealed layout. With no hash from the start, only the answers could "
               "be checked.",
               "Todas as respostas batem com as posições reveladas. Sem o hash do início, só foi possível "
               "verificar as respostas.")};
  }
  return {fair, tr("Fair play: every answer was true, and nothing moved.",
                   "Jogo limpo: todas as respostas foram verdadeiras, e nada mudou de lugar.")};
}

}  // namespace naval::client
