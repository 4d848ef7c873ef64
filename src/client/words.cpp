#include "naval/client/words.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/game/rating.hpp"

namespace naval::client {
namespace {

constexpr auto terms = std::to_array<std::pair<std::string_view, Phrase>>({
    {"solo", {"Solo", "Solo"}},
    {"duel", {"Duel", "Duelo"}},
    {"minefield", {"Minefield", "Campo minado"}},
    {"melee", {"Melee", "Todos contra todos"}},
    {"easy", {"easy", "fácil"}},
    {"hard", {"hard", "difícil"}},
    {"open", {"open", "aberta"}},
    {"starting", {"starting", "começando"}},
    {"playing", {"playing", "em jogo"}},
    {"over", {"over", "terminada"}},
    {"aborted", {"aborted", "anulada"}},
    {"friends", {"friend", "amigo"}},
    {"asked", {"you asked", "pedido enviado"}},
    {"asking", {"asks you", "pedido recebido"}},
    {"sunk", {"sunk", "afundado"}},
    {"resigned", {"resigned", "desistiu"}},
    {"timeout", {"timed out", "sem tempo"}},
});

std::string describe_shot(Translator tr, const Match& match, const game::Shot& shot) {
  const std::string targets = join(shot.targets, ", ", [&](game::Seat seat) { return match.name(seat); });
  const bool obvious = match.seats() <= 2 && match.rules.pace != game::Rules::Pace::rounds;
  std::string result;
  switch (shot.result) {
    case game::ShotResult::water:
      result = tr("water", "água");
      break;
    case game::ShotResult::bomb:
      result = tr("a bomb!", "bomba!");
      break;
    case game::ShotResult::hit:
      result = obvious ? tr("hit", "certo") : tr("hit ({})", "certo ({})", targets);
      break;
    case game::ShotResult::sunk:
      result = obvious ? tr("sank a ship of {}", "afundou navio de {}", shot.ship.size())
                       : tr("sunk ({})", "afundou ({})", targets);
      break;
  }
  const std::string shooter = match.rules.solitary() ? "" : match.name(shot.seat) + ' ';
  return fmt::format("{}{}: {}", shooter, game::to_text(shot.cell), result);
}

std::string describe_out(Translator tr, const std::string& name, game::OutReason reason) {
  if (reason == game::OutReason::resigned) return tr("{} resigned", "{} desistiu", name);
  if (reason == game::OutReason::timeout) return tr("{} is out: too slow", "{} saiu: sem tempo", name);
  return tr("{} has no ship left", "{} ficou sem navios", name);
}

long percent_of(double share) {
  return std::lround(share * 100);
}

}  // namespace

Language language_of_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0')
      return lower(value).starts_with("pt") ? Language::pt : Language::en;
  }
  return Language::en;
}

std::string term(Translator tr, std::string_view word) {
  for (const auto& [known, text] : terms) {
    if (known == word) return tr(text);
  }
  return std::string(word);
}

std::string rules_in_brief(Translator tr, const game::Rules& mode) {
  if (mode == game::solo) {
    return tr(
        "Sink 11 hidden ships in as few shots as you can, up to three at a time. No two ships touch.",
        "Afunde 11 navios escondidos com o mínimo de tiros, até três de cada vez. Os navios não se tocam.");
  }
  if (mode == game::duel) {
    return tr(
        "The classic for two. Place five ships and take turns: the first to sink the other fleet wins.",
        "O clássico a dois. Posicione cinco navios e atire na sua vez: vence quem afundar a outra frota.");
  }
  if (mode == game::minefield) {
    return tr(
        "Two to four fleets share one sea with seven bombs. A sinking gives 20 points and a bomb costs 5. "
        "The last one afloat wins.",
        "Duas a quatro frotas num só mar com sete bombas. Afundar vale 20 pontos e uma bomba custa 5. "
        "Vence o último à tona.");
  }
  return tr(
      "Up to ten players bomb at once, on maps laid over one another. Each piece destroyed is a point. "
      "The last one afloat wins.",
      "Até dez jogadores bombardeiam ao mesmo tempo, em mapas sobrepostos. Cada peça destruída vale um "
      "ponto. Vence o último à tona.");
}

std::string why_refused(Translator tr, const Reply& reply) {
  if (reply.lost()) return tr("There was no answer from the server.", "Não houve resposta do servidor.");
  // The server's own words would have the password typed where it shows.
  if (reply.refused("guest"))
    return tr("That needs an account: sign in or register first.",
              "Isso exige uma conta: entre ou registre-se primeiro.");
  if (reply.end.fields.has("text")) return reply.end.text("text");
  return tr("The server refused: {}.", "O servidor recusou: {}.", reply.end.name);
}

std::string describe(Translator tr, const Match& match, const game::Event& event) {
  return std::visit(
      Overloaded{
          [&](const game::Shot& shot) { return describe_shot(tr, match, shot); },
          [&](const game::Round& round) { return tr("Round {}", "Rodada {}", round.number); },
          [&](const game::Damage& damage) {
            return tr("{} was hit at {}", "{} perdeu a peça em {}", match.name(damage.seat),
                      game::to_text(damage.cell));
          },
          [&](const game::Passed& passed) {
            return tr("{} ran out of time", "{} deixou passar o tempo", match.name(passed.seat));
          },
          [&](const game::Out& out) { return describe_out(tr, match.name(out.seat), out.reason); },
          [](const auto&) { return std::string(); },
      },
      event);
}

std::string describe_table_event(Translator tr, const Match& match, const Message& event) {
  const auto seat = event.seat(match.seats());
  const std::string name = seat && !event.fields.has("name") ? match.name(*seat) : event.text("name");
  const std::string& kind = event.name;
  if (kind == "seated") return tr("{} sat down.", "{} entrou.", name);
  if (kind == "left") return tr("{} left.", "{} saiu.", name);
  if (kind == "ready") return tr("{} is ready.", "{} está a postos.", name);
  if (kind == "away") return tr("{} lost the connection.", "{} perdeu a conexão.", name);
  if (kind == "back") return tr("{} is back.", "{} voltou.", name);
  if (kind == "starting") {
    return tr("The match starts when all are ready, or in {} s.",
              "A partida começa com todos a postos, ou em {} s.", (event.number("ms") + 500) / 1000);
  }
  return "";
}

std::string describe_news(Translator tr, const Message& event) {
  const std::string name = event.text("name");
  const std::string& kind = event.name;
  if (kind == "notice") return tr("From the server: {}", "Aviso do servidor: {}", event.text("text"));
  if (kind == "declined") return tr("{} declined the invitation.", "{} recusou o convite.", name);
  if (kind == "presence") return tr("{} is {}.", "{} está {}.", name, term(tr, event.text("presence")));
  if (kind == "invite") {
    return tr("{} invites you to match {} ({}).", "{} convida você para a partida {} ({}).",
              event.text("from"), event.text("match"), term(tr, event.text("mode")));
  }
  if (kind != "friend") return "";
  if (event.text("state") == "asking")
    return tr("{} asks to be your friend.", "{} pede a sua amizade.", name);
  if (event.text("state") == "friends") return tr("You and {} are friends.", "Você e {} são amigos.", name);
  return "";
}

std::string describe_order(Translator tr, const Message& ok) {
  return tr("Result: hits: {}, water: {}", "Resultado: certos: {}, água: {}", ok.number("hits"),
            ok.number("water"));
}

std::string describe_repeat(Translator tr, game::Cell cell) {
  return tr("Ignored: {} is a repeated shot", "Ignorado: {} é um tiro repetido", game::to_text(cell));
}

std::string describe_total(Translator tr, game::Progress progress) {
  return tr("Total: {} shots, {} hits ({}%)", "Total: {} tiros, {} certos ({}%)", progress.shots,
            progress.hits, progress.accuracy());
}

std::string describe_afloat(Translator tr, game::Progress progress) {
  return tr("Still to sink: {}% of the fleet", "Falta afundar {}% da frota", progress.afloat());
}

std::string describe_outcome(Translator tr, const Match& match) {
  const game::Over& over = *match.view->over();
  if (over.aborted()) return tr("The match was aborted", "A partida foi anulada");
  if (match.rules.solitary()) {
    if (!match.seat)
      return tr("{} sank the fleet in {} shots", "{} afundou a frota com {} tiros", match.name(0),
                over.points[0]);
    return tr("You sank the whole fleet in {} shots", "Afundou toda a frota com {} tiros", over.points[0]);
  }
  if (match.seat && game::is_win(over.places, *match.seat)) return tr("You win!", "Você venceu!");
  std::vector<std::string> first;
  for (game::Seat seat = 0; seat < match.seats(); ++seat) {
    if (over.places[seat] == 1) first.push_back(match.name(seat));
  }
  if (first.size() == 1) return tr("{} wins", "{} venceu", first[0]);
  return tr("A draw: {}", "Empate: {}", join(first, ", "));
}

std::string describe_rating(Translator tr, const Message& rating) {
  return tr("Rating: {} ({:+})", "Novo rating: {} ({:+})", rating.number("rating"),
            std::lround(rating.decimal("change")));
}

std::string describe_move(Translator tr, const Message& move) {
  const double chance = move.decimal("chance");
  const double best = move.decimal("best_chance");
  if (percent_of(chance) >= percent_of(best)) {
    return tr("Best shot: a {}% chance of a hit.", "Melhor tiro: {}% de chance de acertar.",
              percent_of(chance));
  }
  const std::string grade = chance >= 0.8 * best   ? tr("Good shot", "Bom tiro")
                            : chance >= 0.5 * best ? tr("Fair shot", "Tiro razoável")
                            : chance > 0           ? tr("Weak shot", "Tiro fraco")
                                                   : tr("Wasted shot", "Tiro perdido");
  return tr("{}: a {}% chance, where {} had {}%.", "{}: {}% de chance, e {} tinha {}%.", grade,
            percent_of(chance), move.text("best"), percent_of(best));
}

std::string describe_verdict(Translator tr, const Match& match, const Message& verdict) {
  const auto seat = verdict.seat(match.seats());
  if (!seat) return "";
  return tr("{}: accuracy {}%, luck {:+.1f} hits", "{}: precisão {}%, sorte {:+.1f} acertos",
            match.name(*seat), verdict.number("accuracy"), verdict.decimal("luck"));
}

}  // namespace naval::client
