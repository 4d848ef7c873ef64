#include "errors.hpp"

#include "arguments.hpp"
#include "naval/base/log.hpp"
#include "naval/base/names.hpp"
#include "naval/base/overloaded.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/store.hpp"

namespace naval::protocol {
namespace {

// In the text, {0} is the refusal's subject and {1} its number.
struct Explanation {
  std::string_view code;
  Phrase text;
  std::string_view number_field;
};

Explanation explain(game::Fault fault) {
  using enum game::Fault;
  switch (fault) {
    case over:
      return {"no-match", {"The match is over.", "A partida já terminou."}};
    case out:
      return {"no-match", {"You are out of this match.", "Você já está fora desta partida."}};
    case no_such_action:
      break;
    case one_cell_only:
      return {"bad-request", {"In this game a shot is one cell.", "Neste jogo, cada tiro é uma só casa."}};
    case too_many_cells:
      return {"too-many",
              {"An order names three cells at most. Nothing was fired.",
               "Cada ordem tem no máximo três casas. Nada foi disparado."}};
  }
  return {"bad-request", {"That cannot be done in this game.", "Isso não é possível neste jogo."}};
}

Explanation explain(game::BadCell::Why why) {
  using enum game::BadCell::Why;
  switch (why) {
    case off_the_board:
      return {
          "bad-cell",
          {"{0} is not on the board. Nothing was fired.", "{0} fica fora do tabuleiro. Nada foi disparado."}};
    case repeated:
      return {"repeated",
              {"{0} has been fired at already. Choose another cell.",
               "{0} já levou um tiro. Escolha outra casa."}};
    case own_ship:
      break;
  }
  return {"own-ship",
          {"Your own ship is on {0}. Choose another cell.", "Em {0} está um navio seu. Escolha outra casa."}};
}

Explanation explain(game::BadShip::Why why) {
  using enum game::BadShip::Why;
  switch (why) {
    case off_the_board:
      return {"bad-fleet", {"The ship {0} runs off the board.", "O navio {0} sai do tabuleiro."}};
    case not_straight:
      return {"bad-fleet",
              {"The ship {0} is neither horizontal nor vertical.",
               "O navio {0} não está na horizontal nem na vertical."}};
    case wrong_size:
      return {"bad-fleet",
              {"The ship {0} has length {1}, and the fleet needs no more of that length.",
               "O navio {0} tem comprimento {1}, e a frota não precisa de mais nenhum assim."}};
    case overlaps:
      break;
  }
  return {"bad-fleet", {"The ship {0} overlaps another.", "O navio {0} fica por cima de outro."}};
}

Phrase explain(NameFault fault, bool signature) {
  switch (fault) {
    case NameFault::length:
      return signature
                 ? Phrase{"A signature has 1 to 32 characters.", "A assinatura tem de 1 a 32 caracteres."}
                 : Phrase{"A name has 2 to 24 characters.", "O nome tem de 2 a 24 caracteres."};
    case NameFault::first_character:
      return {"A name starts with a letter.", "O nome tem de começar com uma letra."};
    case NameFault::character:
      return signature ? Phrase{"A signature may hold only printable characters.",
                                "A assinatura só pode ter caracteres visíveis."}
                       : Phrase{"A name may hold only visible letters, digits, _ and -.",
                                "O nome só pode ter letras visíveis, algarismos, _ e -."};
    case NameFault::mixed_scripts:
      return {"The letters of a name must be of one writing system.",
              "As letras do nome têm de ser todas do mesmo alfabeto."};
    case NameFault::reserved:
      break;
  }
  return {"Names that start with guest-, bot- or deleted- are reserved.",
          "Os nomes que começam com guest-, bot- ou deleted- são reservados."};
}

Explanation explain(const hall::Refusal& refusal) {
  using enum hall::Reason;
  switch (refusal.reason) {
    case sign_in:
      return {"sign-in",
              {"Sign in first: type guest, or login NAME PASSWORD.",
               "Identifique-se primeiro: digite guest, ou login NOME SENHA."}};
    case prove_password:
      return {"sign-in",
              {"Give your password first: login NAME PASSWORD.",
               "Confirme primeiro a sua senha: login NOME SENHA."}};
    case signed_in:
      return {"signed-in", {"You are already signed in as {0}.", "Você já entrou como {0}."}};
    case accounts_only:
      return {"guest",
              {"That needs an account: type register NAME PASSWORD.",
               "Isso exige uma conta: digite register NOME SENHA."}};
    case name_taken:
      return {"name-taken", {"The name {0} is taken.", "O nome {0} já tem dono."}};
    case bad_name:
    case bad_signature:
      return {"bad-name", explain(static_cast<NameFault>(refusal.number), refusal.reason == bad_signature)};
    case bad_password:
      return {"bad-password", {"A password has 8 to 256 bytes.", "A senha tem de 8 a 256 bytes."}};
    case bad_login:
      return {"bad-login", {"Wrong name or password.", "Nome ou senha errados."}};
    case bad_token:
      return {"bad-token",
              {"That token is unknown, revoked or lapsed.",
               "Esse token é desconhecido, foi revogado ou expirou."}};
    case banned:
      return {"banned", {"This player is banned from the server.", "Este jogador foi banido do servidor."}};
    case no_such_player:
      return {"no-such-player", {"There is no player called {0}.", "Não há ninguém chamado {0}."}};
    case is_a_guest:
      return {"no-such-player",
              {"{0} is a guest, and only accounts can be friends.",
               "{0} não tem conta, e só há amizades entre contas."}};
    case oneself:
      return {"bad-request", {"That is you.", "Esse nome é o seu."}};
    case unblock_first:
      return {"bad-request",
              {"You have blocked {0}: type unblock {0} first.",
               "Você bloqueou {0}: digite primeiro unblock {0}."}};
    case too_many_friends:
      return {"too-many",
              {"You have 1,000 friends and open requests, which is the most. Remove one first.",
               "Você já tem 1000 amigos e pedidos pendentes, que é o máximo. Remova algum primeiro."}};
    case has_too_many_friends:
      return {"too-many",
              {"{0} has 1,000 friends and open requests, which is the most.",
               "{0} já tem 1000 amigos e pedidos pendentes, que é o máximo."}};
    case too_many_blocks:
      return {"too-many",
              {"You have 1,000 blocks, which is the most. Lift one first.",
               "Você já tem 1000 bloqueios, que é o máximo. Retire algum primeiro."}};
    case not_friend:
      return {"not-friend",
              {"{0} is not your friend. Anyone can join with the match's number and code.",
               "{0} não está entre os seus amigos. Qualquer pessoa pode entrar com o número e o código da "
               "partida."}};
    case busy:
      return {
          "busy", {"You already have a seat in match {1}.", "Você já tem lugar na partida {1}."}, "match"};
    case under_way:
      return {"busy",
              {"Match {1} has started. To give it up, type resign.",
               "A partida {1} já começou. Para desistir, digite resign."},
              "match"};
    case no_match:
      return {"no-match",
              {"You are not playing a match. Try solo, or find duel.",
               "Você não está em nenhuma partida. Experimente solo, ou find duel."}};
    case not_started:
      return {"not-started", {"The match has not started yet.", "A partida ainda não começou."}};
    case not_ended:
      return {"not-open", {"The match has not ended yet.", "A partida ainda não terminou."}};
    case ended:
      return {"not-open",
              {"Match {1} has ended. To see it: replay {1}",
               "A partida {1} já terminou. Para vê-la: replay {1}"}};
    case no_such_match:
      return {"no-such-match", {"There is no match {1}.", "A partida {1} não existe."}};
    case not_invited:
      return {"not-invited",
              {"That needs an invitation, or the match's code.",
               "Para isso é preciso um convite, ou o código da partida."}};
    case not_open:
      return {"not-open",
              {"The match is not open to that any more.", "A partida já não está aberta para isso."}};
    case already_ready:
      return {"not-open",
              {"You are ready, so your fleet stays as it is.",
               "Você já confirmou, por isso a frota fica como está."}};
    case wrong_mode:
      return {"bad-request",
              {"That is not part of {0}. Type help {0}.", "Isso não faz parte de {0}. Digite help {0}."}};
    case others_are_waiting:
      return {"bad-request",
              {"Other people are waiting in this public match, so it takes no computer player.",
               "Há outras pessoas nesta partida pública, por isso o computador não pode entrar."}};
    case nothing_to_repeat:
      return {"no-match", {"You have not played a match yet.", "Você ainda não jogou nenhuma partida."}};
    case nothing_to_sign:
      return {"nothing-to-sign",
              {"You have no high score that wants a name.", "Você não tem nenhum recorde para assinar."}};
    case bad_chat:
      return {"bad-request",
              {"A message has 300 characters at most, and none that are control, line-break or "
               "direction-changing.",
               "A mensagem tem no máximo 300 caracteres, e nenhum de controle, de quebra de linha ou de "
               "mudança de direção."}};
    case slow_down:
      return {"slow-down",
              {"Too many of those. Try again in {1} ms.", "Muitas tentativas. Tente de novo daqui a {1} ms."},
              "retry_ms"};
    case classic_match_running:
      break;
  }
  return {"not-open", {"A match is under way.", "Há um jogo em andamento."}};
}

void write_explained(Lines& lines, const Explanation& explanation, std::string_view subject,
                     std::int64_t number) {
  auto fields = lines.err(explanation.code);
  if (!explanation.number_field.empty()) fields.add(explanation.number_field, number);
  fields.add("text",
             fmt::format(fmt::runtime(explanation.text.in(lines.language())), excerpt(subject), number));
}

void write_refusal(Lines& lines, const game::Refusal& refusal) {
  using namespace game;
  std::visit(
      Overloaded{
          [&](Fault fault) { write_explained(lines, explain(fault), {}, 0); },
          [&](const NotYourTurn& turn) {
            write_explained(lines, {"not-your-turn", {"It is {0}'s turn.", "É a vez de {0}."}}, turn.name, 0);
          },
          [&](AlreadyAimed aimed) {
            write_explained(
                lines,
                {"not-your-turn",
                 {"You have already named {0} in this round.", "Você já escolheu {0} nesta rodada."}},
                to_text(aimed.cell), 0);
          },
          [&](WrongRound round) {
            write_explained(lines,
                            {"not-your-turn", {"The running round is {1}.", "A rodada em curso é a {1}."}},
                            {}, round.running);
          },
          [&](BadCell bad) { write_explained(lines, explain(bad.why), to_text(bad.cell), 0); },
          [&](BadShip bad) { write_explained(lines, explain(bad.why), bad.ends.text(), bad.ends.length()); },
          [&](MissingShip ship) {
            write_explained(
                lines,
                {"bad-fleet", {"A ship of length {1} is missing.", "Falta um navio de comprimento {1}."}}, {},
                ship.size);
          },
      },
      refusal.cause);
}

void write_unavailable(Lines& lines) {
  lines.err("unavailable")
      .add("text", lines.in_language(
                       {"The server cannot store anything just now, so nothing changed. Try again shortly.",
                        "O servidor não consegue gravar neste momento, por isso nada mudou. Tente de novo "
                        "daqui a pouco."}));
}

}  // namespace

void write_error(Lines& lines, const std::exception_ptr& failure, std::string_view usage) {
  try {
    std::rethrow_exception(failure);
  } catch (const game::Refusal& refusal) {
    write_refusal(lines, refusal);
  } catch (const hall::Refusal& refusal) {
    write_explained(lines, explain(refusal), refusal.subject, refusal.number);
  } catch (const BadRequest& bad) {
    // Clients show a bad cell's text to people who never typed `fire`.
    const bool plain = usage.empty() || std::string_view(bad.code) == "bad-cell";
    lines.err(bad.code).add(
        "text", plain ? bad.text : phrase(lines.language(), "{} Usage: {}", "{} Uso: {}", bad.text, usage));
  } catch (const store::Unavailable&) {
    write_unavailable(lines);
  } catch (const Stopped&) {
    write_unavailable(lines);
  } catch (const std::exception& surprise) {
    log::error("a request failed", {{"cause", surprise.what()}});
    write_unavailable(lines);
  }
}

}  // namespace naval::protocol
