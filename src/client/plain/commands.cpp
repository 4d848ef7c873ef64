// The commands of line mode. Each has a name in both languages, and either name works in either.
#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "shell.hpp"

namespace naval::client {
namespace {

// The protocol's word for an argument that may have been typed in Portuguese.
std::string protocol_word(std::string_view typed) {
  constexpr auto words = std::to_array<Phrase>({
      {"duel", "duelo"},
      {"minefield", "minado"},
      {"melee", "todos"},
      {"easy", "facil"},
      {"hard", "dificil"},
      {"random", "acaso"},
      {"add", "adicionar"},
      {"remove", "remover"},
  });
  std::string bare = fold_accents(typed);
  const auto known = std::ranges::find(words, bare, &Phrase::pt);
  return known == words.end() ? bare : std::string(known->en);
}

std::string protocol_words(std::string_view typed) {
  return join(split(typed), " ", protocol_word);
}

}  // namespace

std::span<const Shell::Command> Shell::commands() {
  using Text = const std::string&;
  const auto playing = [](const game::Rules& mode) {
    return [&mode](Shell& shell, Text text) { shell.play(mode, text); };
  };
  const auto sitting = [](const char* verb) {
    return [=](Shell& shell, Text text) { shell.session_.sit(verb + (' ' + text), shell.checked()); };
  };
  const auto opening = [](const char* verb) {
    return [=](Shell& shell, Text text) {
      shell.session_.sit(verb + (' ' + protocol_words(text)), shell.checked());
    };
  };
  const auto sending = [](const char* verb, Phrase done = {}) {
    return [=](Shell& shell, Text text) {
      shell.session_.ask(verb + (' ' + text),
                         done.en.empty() ? shell.checked() : shell.confirmed(shell.tr_(done)));
    };
  };
  const auto listing = [](const char* verb, Listing kind) {
    return [=](Shell& shell, Text text) { shell.list(verb + (' ' + text), kind); };
  };
  const auto signing_out = [](Shell& shell, Text request) {
    shell.session_.sign_out(request, shell.confirmed(shell.tr_("Signed out: you are a guest.",
                                                               "Sessão encerrada: agora é visitante.")));
  };
  constexpr Phrase name{"NAME", "NOME"};
  constexpr Phrase maybe_name{"[NAME]", "[NOME]"};
  constexpr Phrase match{"MATCH [CODE]", "PARTIDA [CÓDIGO]"};
  constexpr Phrase maybe_match{"[MATCH [CODE]]", "[PARTIDA [CÓDIGO]]"};
  constexpr Phrase level{"[LEVEL]", "[NÍVEL]"};
  constexpr Phrase seats_and_level{"[SEATS] [LEVEL]", "[LUGARES] [NÍVEL]"};
  constexpr Phrase game_and_seats{"GAME [SEATS]", "JOGO [LUGARES]"};
  constexpr Phrase done{"Done.", "Feito."};

  static const std::vector<Command> table{
      {{"solo", "solo"}, {}, {"sink a hidden fleet", "afundar uma frota escondida"}, playing(game::solo)},
      {{"duel", "duelo"}, level, {"the classic for two", "o clássico a dois"}, playing(game::duel)},
      {{"minefield", "minado"},
       seats_and_level,
       {"one sea, with bombs", "um só mar, com bombas"},
       playing(game::minefield)},
      {{"melee", "todos"},
       seats_and_level,
       {"everyone fires at once", "todos contra todos"},
       playing(game::melee)},
      {{"find", "procurar"},
       game_and_seats,
       {"wait for people to play", "esperar por outras pessoas"},
       opening("find")},
      {{"create", "criar"},
       game_and_seats,
       {"open a private match", "abrir uma partida privada"},
       opening("create")},
      {{"invite", "convidar"},
       name,
       {"invite a friend to it", "convidar um amigo"},
       sending("invite", {"Invited.", "Convite enviado."})},
      {{"bot", "bot"},
       level,
       {"seat a computer player", "chamar o computador"},
       [](Shell& shell, Text text) {
         shell.session_.ask("bot " + (text.empty() ? "normal" : protocol_words(text)), shell.checked());
       }},
      {{"matches", "partidas"},
       {},
       {"matches to join or watch", "partidas abertas ou em jogo"},
       [](Shell& shell, Text text) { shell.list("matches " + protocol_words(text), Listing::matches); }},
      {{"join", "juntar"}, match, {"take a seat", "ocupar um lugar"}, sitting("join")},
      {{"decline", "recusar"},
       {"MATCH", "PARTIDA"},
       {"turn an invitation down", "recusar um convite"},
       [done](Shell& shell, Text text) {
         shell.session_.decline(MatchId{parse_integer(text).value_or(0)}, shell.confirmed(shell.tr_(done)));
       }},
      {{"watch", "assistir"}, match, {"follow a match", "acompanhar uma partida"}, &Shell::watch},
      {{"place", "posicionar"},
       {"random | A1-A5 ...", "acaso | A1-A5 ..."},
       {"place your fleet in a duel", "posicionar a frota no duelo"},
       [](Shell& shell, Text text) { shell.session_.ask("place " + protocol_words(text), shell.checked()); }},
      {{"ready", "pronto"}, {}, {"say that you are ready", "dizer que está a postos"}, sending("ready")},
      {{"start", "iniciar"}, {}, {"start a melee", "começar um todos contra todos"}, sending("start")},
      {{"fire", "atirar"},
       {"CELL", "CASA"},
       {"or just the cell, as in B7", "ou só a casa, como B7"},
       &Shell::fire},
      {{"board", "tabuleiro"},
       {},
       {"show the board again", "mostrar o tabuleiro"},
       [](Shell& shell, Text) { shell.show_match(); }},
      {{"say", "dizer"}, {"TEXT", "TEXTO"}, {"talk to the table", "falar com a mesa"}, sending("say")},
      {{"leave", "deixar"},
       {},
       {"leave before the start, or stop watching", "deixar a mesa, ou parar de assistir"},
       [done](Shell& shell, Text) {
         shell.session_.leave(shell.checked([&shell, done](const Reply&) {
           shell.ending_ = Ending::done;
           shell.console_.print(shell.tr_(done));
         }));
       }},
      {{"resign", "desistir"}, {}, {"give the match up", "desistir da partida"}, sending("resign")},
      {{"rematch", "revanche"},
       {},
       {"play the same people again", "jogar de novo com os mesmos"},
       sitting("rematch")},
      {{"replay", "rever"},
       maybe_match,
       {"every shot, with the coach", "todos os tiros, com o treinador"},
       [](Shell& shell, Text text) { shell.read_record(text, false); }},
      {{"verify", "verificar"},
       maybe_match,
       {"check that play was fair", "verificar o jogo limpo"},
       [](Shell& shell, Text text) { shell.read_record(text, true); }},
      {{"highscores", "recordes"},
       {},
       {"the best five in solo", "os cinco melhores no solo"},
       listing("highscores", Listing::highscores)},
      {{"sign", "assinar"},
       name,
       {"name a guest's high score", "dar nome ao recorde de visitante"},
       [done](Shell& shell, Text text) { shell.session_.sign(text, shell.confirmed(shell.tr_(done))); }},
      {{"top", "ranking"},
       {"[GAME]", "[JOGO]"},
       {"the ranking", "a classificação"},
       [](Shell& shell, Text text) {
         shell.list("top " + (text.empty() ? "duel" : protocol_words(text)), Listing::top);
       }},
      {{"profile", "perfil"},
       maybe_name,
       {"a player's standings", "os resultados de um jogador"},
       listing("profile", Listing::profile)},
      {{"history", "histórico"},
       maybe_name,
       {"ended matches", "partidas terminadas"},
       listing("history", Listing::history)},
      {{"register", "registrar"},
       name,
       {"make an account", "criar uma conta"},
       [](Shell& shell, Text text) { shell.sign_in("register", text); },
       true},
      {{"login", "entrar"},
       name,
       {"sign in", "entrar na conta"},
       [](Shell& shell, Text text) { shell.sign_in("login", text); },
       true},
      {{"password", "senha"},
       {},
       {"change it, after login", "trocar a senha, depois de entrar"},
       [done](Shell& shell, Text text) {
         shell.with_password(text, true, [&shell, done](Text password) {
           shell.session_.ask("password " + password, shell.confirmed(shell.tr_(done)));
         });
       },
       true},
      {{"logout", "encerrar"},
       {},
       {"sign out", "encerrar a sessão"},
       [=](Shell& shell, Text) { signing_out(shell, "logout"); }},
      {{"unregister", "apagar-conta"},
       {},
       {"delete your account for good", "apagar a conta para sempre"},
       [=](Shell& shell, Text text) {
         shell.with_password(text, false, [&shell, signing_out](Text password) {
           signing_out(shell, "unregister " + password);
         });
       },
       true},
      {{"friends", "amigos"},
       {},
       {"your friends, and who is on", "os amigos, e quem está online"},
       listing("friends", Listing::friends)},
      {{"friend", "amigo"},
       {"[remove] NAME", "[remover] NOME"},
       {"ask, accept or remove", "pedir, aceitar ou remover"},
       &Shell::befriend},
      {{"block", "bloquear"},
       name,
       {"hear no more from a player", "não ouvir mais um jogador"},
       sending("block", done)},
      {{"unblock", "desbloquear"}, name, {"undo that", "desfazer o bloqueio"}, sending("unblock", done)},
      {{"blocks", "bloqueios"},
       {},
       {"who is blocked", "quem está bloqueado"},
       listing("blocks", Listing::blocks)},
      {{"help", "ajuda"}, {}, {"this list", "esta lista"}, [](Shell& shell, Text) { shell.help(); }},
      {{"quit", "sair"},
       {},
       {"stop; a game under way is kept", "sair; o jogo em curso fica salvo"},
       [](Shell& shell, Text) { shell.status_ = exit_ok; }},
  };
  return table;
}

const Shell::Command* Shell::find_command(std::string_view word) {
  const std::string bare = fold_accents(word);
  for (const Command& command : commands()) {
    if (command.name.en == bare || fold_accents(command.name.pt) == bare) return &command;
  }
  return nullptr;
}

void Shell::help() {
  for (const Command& command : commands()) {
    console_.print(padded(tr_(command.name) + ' ' + tr_(command.arguments), 32) + tr_(command.help));
  }
  console_.print(tr_("A LEVEL is easy, normal or hard, and means a game against the computer.",
                     "Um NÍVEL é fácil, normal ou difícil, e pede um jogo contra o computador."));
}

void Shell::play(const game::Rules& mode, const std::string& arguments) {
  if (mode.solitary()) return session_.sit("solo", checked());
  ComputerMatch wish{.mode = &mode, .hurried = !console_.interactive()};
  bool computer = connection_.endpoint().embedded();
  for (const auto typed : split(arguments)) {
    const std::string word = protocol_word(typed);
    if (const auto seats = parse_integer(word);
        seats && *seats >= mode.fewest_seats && *seats <= mode.most_seats) {
      wish.seats = static_cast<int>(*seats);
    } else if (word == "easy" || word == "normal" || word == "hard") {
      wish.level = word;
      computer = true;
    } else {
      return refuse(tr_("\"{}\" is neither a level nor a number of seats from {} to {}.",
                        "\"{}\" não é um nível nem um número de lugares de {} a {}.", excerpt(typed),
                        mode.fewest_seats, mode.most_seats));
    }
  }
  if (computer) return session_.play_computer(wish, checked());
  session_.sit(fmt::format("find {} {}", mode.name, wish.seats > 0 ? std::to_string(wish.seats) : ""),
               checked());
}

void Shell::watch(const std::string& arguments) {
  std::string_view code = arguments;
  const auto id = parse_integer(take_word(code));
  if (!id)
    return refuse(
        tr_("Which match? Type matches to see them.", "Qual partida? Digite partidas para vê-las."));
  session_.watch(MatchId{*id}, std::string(code), checked());
}

void Shell::read_record(const std::string& arguments, bool verify) {
  std::string_view code = arguments;
  auto id = parse_integer(take_word(code));
  if (arguments.empty() && session_.match()) id = number(session_.match()->id);
  if (!id)
    return refuse(
        tr_("Which match? Type history to see yours.", "Qual partida? Digite histórico para ver as suas."));
  const bool last = obeying_arguments_;
  session_.fetch_record(
      MatchId{*id}, std::string(code), [=, this](std::optional<Match> record, const std::string& why_not) {
        if (!record) return refuse(why_not);
        if (verify) {
          const FairPlay check = check_fair_play(
              tr_, *record,
              last && !options_.commit.empty() ? options_.commit : session_.saved_commit(record->id));
          if (check.finding == FairPlay::Finding::unchecked) return refuse(check.text);
          console_.print(check.text);
          foul_ = foul_ || check.finding == FairPlay::Finding::foul;
          if (last) status_ = exit_ok;
          return;
        }
        // Not every game has a coach, so a refusal only means a replay without one.
        session_.ask(fmt::format("analyse {} {}", *id, record->code),
                     [this, last, record](const Reply& analysis) {
                       print(tell_record(tr_, *record, analysis.rows));
                       if (last) status_ = exit_ok;
                     });
      });
}

void Shell::show_match() {
  if (!session_.match()) return refuse(tr_("You are in no match.", "Não está em nenhuma partida."));
  console_.print(legend_line(tr_, *session_.match()));
  board_due_ = true;
}

void Shell::list(const std::string& request, Listing listing) {
  session_.ask(
      request, checked([this, listing](const Reply& reply) {
        if (reply.end.fields.has("best")) {
          console_.print(tr_("Best solo: {} shots", "Melhor solo: {} tiros", reply.end.number("best")));
        }
        print(reply.rows.empty() ? Lines{when_empty(tr_, listing)} : tabulate(tr_, listing, reply.rows));
      }));
}

void Shell::befriend(const std::string& arguments) {
  std::string_view name = arguments;
  const std::string verb = split(name).size() > 1 ? protocol_word(take_word(name)) : "add";
  session_.ask(
      fmt::format("friend {} {}", verb, name), checked([this, name = std::string(name)](const Reply& reply) {
        const std::string state = reply.end.text("state");
        console_.print(state == "friends" ? tr_("You and {} are friends.", "Você e {} são amigos.", name)
                       : state == "asked"
                           ? tr_("You asked {} to be your friend.", "Pediu a amizade de {}.", name)
                           : tr_("Done.", "Feito."));
      }));
}

void Shell::sign_in(const std::string& verb, const std::string& arguments) {
  if (arguments.empty()) {
    question_ = {tr_("Name: ", "Nome: "), false, [this, verb](const std::string& name) {
                   if (!name.empty()) sign_in(verb, name);
                 }};
    return;
  }
  std::string_view password = arguments;
  const std::string name(take_word(password));
  with_password(std::string(password), verb == "register", [this, verb, name](const std::string& given) {
    session_.sign_in(fmt::format("{} {} {}", verb, name, given), checked([this](const Reply&) {
                       console_.print(tr_("You are {}.", "Você é {}.", session_.name()));
                     }));
  });
}

void Shell::with_password(const std::string& given, bool is_new,
                          const std::function<void(const std::string&)>& then) {
  if (!given.empty() && console_.interactive()) {
    console_.print(tr_("That password is now on the screen. Leave it out, and it is asked for unseen.",
                       "Essa senha ficou à vista na tela. Se a omitir, ela é pedida sem aparecer."));
  }
  if (!given.empty()) return then(given);
  question_ = {tr_("Password: ", "Senha: "), true, [this, is_new, then](const std::string& password) {
                 if (!is_new || !console_.interactive()) return then(password);
                 question_ = {tr_("Password again: ", "Senha outra vez: "), true,
                              [this, password, then](const std::string& again) {
                                again == password ? then(password)
                                                  : refuse(tr_("The two differ.", "As duas são diferentes."));
                              }};
               }};
}

}  // namespace naval::client
