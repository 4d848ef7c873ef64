#include "naval/client/fair_play.hpp"

#include <algorithm>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/game/referee.hpp"

namespace naval::client {
namespace {

using enum FairPlay::Finding;

std::string quote(Translator tr, const Match& record, const game::Event& event) {
  if (const auto* turn = std::get_if<game::Turn>(&event))
    return tr("turn of seat {}", "vez do lugar {}", turn->seat);
  if (const auto* dealt = std::get_if<game::Dealt>(&event)) return game::fleet_text(dealt->ships);
  if (const auto* over = std::get_if<game::Over>(&event)) {
    return tr("the end, with places {} and points {}", "fim, com lugares {} e pontos {}",
              over->aborted() ? "-" : join(over->places), join(over->points));
  }
  try {
    return describe(tr, record, event);
  } catch (const std::out_of_range&) {
    return tr("a move by a player who has since vanished", "uma jogada de alguém que desapareceu");
  }
}

std::string accuse(Translator tr, const Match& record, const game::Foul& found) {
  const auto quoted = [&](const game::Event& event) { return quote(tr, record, event); };
  return std::visit(
      Overloaded{
          [&](game::IllegalFleet fleet) {
            return tr("FOUL PLAY: the revealed fleet of {} is not a legal one.",
                      "JOGO SUJO: a frota revelada de {} não é válida.", record.name(fleet.seat));
          },
          [&](game::IllegalBombs) {
            return tr("FOUL PLAY: the revealed bombs are not legal ones.",
                      "JOGO SUJO: as bombas reveladas não são válidas.");
          },
          [&](game::NotAsDealt fleet) {
            return tr("FOUL PLAY: the revealed fleet of {} is not the one dealt.",
                      "JOGO SUJO: a frota revelada de {} não é a que recebeu.", record.name(fleet.seat));
          },
          [&](const game::NotAllowed& step) {
            return tr("FOUL PLAY: the rules do not allow \"{}\".",
                      "JOGO SUJO: as regras não permitem \"{}\".", quoted(step.told));
          },
          [&](const game::FalseAnswer& answer) {
            if (quoted(answer.told) == quoted(answer.due))
              return tr("FOUL PLAY: the points or ships told with \"{}\" are wrong.",
                        "JOGO SUJO: os pontos ou navios ditos com \"{}\" estão errados.",
                        quoted(answer.told));
            return tr("FOUL PLAY: the server said \"{}\", but the layout gives \"{}\".",
                      "JOGO SUJO: o servidor disse \"{}\", mas as posições dão \"{}\".", quoted(answer.told),
                      quoted(answer.due));
          },
      },
      found);
}

FairPlay check(Translator tr, const Match& record, std::string_view commit, bool whole) {
  if (!record.over()) {
    return {unchecked,
            tr("Match {} has not ended, so it cannot be checked yet.",
               "A partida {} não terminou, por isso ainda não pode ser verificada.", number(record.id))};
  }
  if (!record.unreadable.empty()) {
    return {foul, tr("FOUL PLAY: the server sent an impossible \"{}\" event.",
                     "JOGO SUJO: o servidor enviou um evento \"{}\" impossível.", record.unreadable)};
  }
  if (game::commitment(record.salt, record.view->over()->layout) !=
      lower(commit.empty() ? record.commit : commit)) {
    return {foul, tr("FOUL PLAY: the revealed layout does not match the hash from the start.",
                     "JOGO SUJO: as posições reveladas não batem com o hash do início.")};
  }
  const auto found = whole ? game::check_record(record.rules, record.events)
                           : game::check_view_of_rounds(record.rules, record.events, record.seat);
  if (found) return {foul, accuse(tr, record, *found)};
  if (!whole) {
    return {partial, tr("Nothing that you were told is false. Without the match's record, the others' bombs "
                        "and the places could not be checked.",
                        "Nada do que lhe foi dito é falso. Sem o registro da partida, não foi possível "
                        "verificar as bombas dos outros nem os lugares.")};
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

}  // namespace

FairPlay check_fair_play(Translator tr, const Match& record, std::string_view commit) {
  return check(tr, record, commit, true);
}

FairPlay check_fair_play(Translator tr, const Match& told, const std::optional<Match>& record,
                         std::string_view commit, std::span<const game::Event> earlier) {
  // A replay that stops short must not spare the server the check.
  const bool replayed = record && record->over() && told.unreadable.empty();
  const Match& checked = replayed ? *record : told;
  FairPlay verdict = check(tr, checked, commit,
                           replayed || told.replayed_whole || told.rules.pace != game::Rules::Pace::rounds);
  if (verdict.finding == foul || verdict.finding == unchecked) return verdict;
  if (checked.rules != told.rules) {
    return {foul, tr("FOUL PLAY: the rules from the start are not those in the record.",
                     "JOGO SUJO: as regras do início não são as do registro.")};
  }
  for (const auto events : {earlier, std::span(told.events)}) {
    for (const game::Event& event : events) {
      if (std::ranges::find(checked.events, event) != checked.events.end()) continue;
      return {foul, tr("FOUL PLAY: \"{}\" was told during the match, but is not in its record.",
                       "JOGO SUJO: \"{}\" foi dito durante a partida, mas não está no registro.",
                       quote(tr, checked, event))};
    }
  }
  return verdict;
}

}  // namespace naval::client
