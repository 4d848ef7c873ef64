// The commands of line mode. Their spellings in other languages are in typed_words.cpp.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/typed_words.hpp"
#include "shell.hpp"

namespace naval::client {
namespace {

constexpr Msgid done = msgid("Done.");

std::string with_among(std::string_view arguments) {
  return join(split(arguments), " ",
              [](std::string_view word) { return word == "programs" ? "among=programs" : word; });
}

// The duel, if there is nothing but options.
std::string with_game(const std::string& arguments) {
  const auto is_option = [](std::string_view word) { return word.find('=') != std::string_view::npos; };
  return std::ranges::all_of(split(arguments), is_option) ? "duel " + arguments : arguments;
}

}  // namespace

std::string Shell::in_english(std::string_view typed) const {
  return join(split(typed), " ", [&](std::string_view word) { return english_word(language_, word); });
}

std::span<const Shell::Command> Shell::commands() {
  using Text = const std::string&;
  const auto opening = [](const char* verb) {
    return [=](Shell& shell, Text text) {
      shell.session_.sit(verb + (' ' + shell.in_english(text)), shell.checked());
    };
  };
  const auto sending = [](const char* verb, Msgid said = {}) {
    return [=](Shell& shell, Text text) {
      shell.session_.ask(verb + (' ' + text), said.english.empty() ? shell.checked() : shell.confirmed(said));
    };
  };
  const auto listing = [](const char* verb, Listing kind) {
    return [=](Shell& shell, Text text) { shell.list(verb + (' ' + text), kind); };
  };
  const auto signing_out = [](Shell& shell, Text request) {
    shell.warn(shell.session_.cost_of_leaving(request != "logout"), [&shell, request] {
      shell.session_.sign_out(request, shell.confirmed(msgid("Signed out: you are a guest.")));
    });
  };
  constexpr Msgid nothing;
  constexpr Msgid name = msgid("NAME");
  constexpr Msgid maybe_name = msgid("[NAME]");
  constexpr Msgid match = msgid("MATCH [CODE]");
  constexpr Msgid maybe_match = msgid("[MATCH [CODE]]");
  constexpr Msgid maybe_id = msgid("[ID]");
  constexpr Msgid game_and_seats = msgid("GAME [SEATS]");

  static const std::vector<Command> table{
      {"rules", msgid("[GAME]"), msgid("the duel's other rules, or one game's in full"), &Shell::show_rules},
      {"games", nothing, msgid("your matches, first those that wait for you"),
       [](Shell& shell, Text) { shell.list_games(); }},
      {"open", msgid("MATCH"), msgid("go to one of them"), &Shell::open},
      {"next", nothing, msgid("go to the next that waits for you"),
       [](Shell& shell, Text) { shell.open_next(); }},
      {"close", nothing, msgid("put this one aside, and keep the seat"),
       [](Shell& shell, Text) { shell.session_.close(shell.left()); }},
      {"find", game_and_seats, msgid("wait for people to play"), opening("find")},
      {"create", game_and_seats, msgid("open a private match"), opening("create")},
      {"invite", name, msgid("invite a friend to it"), sending("invite", msgid("Invited."))},
      {"programs", msgid("[GAME]"), msgid("programs that you can challenge"),
       [](Shell& shell, Text text) { shell.list("programs " + shell.in_english(text), Listing::programs); }},
      {"challenge", msgid("NAME [GAME]"), msgid("play a friend, or such a program"), &Shell::challenge},
      {"bot", msgid("[LEVEL]"), msgid("seat a computer player"),
       [](Shell& shell, Text text) {
         shell.session_.ask("bot " + (text.empty() ? "normal" : shell.in_english(text)), shell.checked());
       }},
      {"unseat", name, msgid("free a seat in your private match"),
       [](Shell& shell, Text text) { shell.session_.unseat(text, shell.checked()); }},
      {"change", msgid("seats=N clock=TIME"), msgid("change its seats or its clock"), sending("change")},
      {"matches", nothing, msgid("matches to join or watch"),
       [](Shell& shell, Text text) { shell.list("matches " + shell.in_english(text), Listing::matches); }},
      {"join", match, msgid("take a seat"),
       [](Shell& shell, Text text) {
         if (is_tournament_link(text)) return shell.enter_tournament(text);
         shell.session_.sit("join " + match_and_code(text), shell.checked());
       }},
      {"decline", msgid("MATCH"), msgid("turn an invitation down"),
       [](Shell& shell, Text text) {
         shell.session_.decline(MatchId{parse_integer(text).value_or(0)}, shell.confirmed(done));
       }},
      {"watch", match, msgid("follow a match"), &Shell::watch},
      {"place", msgid("random | A1-A5 ..."), msgid("place your fleet in a duel"),
       [](Shell& shell, Text text) {
         shell.session_.ask("place " + shell.in_english(text), shell.checked());
       }},
      {"ready", nothing, msgid("say that you are ready"), sending("ready")},
      {"start", nothing, msgid("start a melee"), sending("start")},
      {"fire", msgid("CELL ..."), msgid("or just the cells, as in B7"), &Shell::fire},
      {"board", nothing, msgid("show the board again"), [](Shell& shell, Text) { shell.show_match(); }},
      {"say", msgid("TEXT"), msgid("talk to the table"), sending("say")},
      {"chat", nothing, msgid("all that was said"), [](Shell& shell, Text) { shell.show_chat(); }},
      {"leave", nothing, msgid("leave before the start, or stop watching"),
       [](Shell& shell, Text) { shell.session_.leave(shell.left()); }},
      {"resign", nothing, msgid("give the match up"), sending("resign")},
      {"rematch", nothing, msgid("play the same people again"), opening("rematch")},
      {"replay", maybe_match, msgid("every shot, with the coach"),
       [](Shell& shell, Text text) { shell.read_record(text, false); }},
      {"verify", maybe_match, msgid("check that play was fair"),
       [](Shell& shell, Text text) { shell.read_record(text, true); }},
      {"tournaments", nothing, msgid("tournaments to enter or follow"),
       [](Shell& shell, Text) { shell.list_tournaments(); }},
      {"tournament", msgid("[ID [CODE]]"), msgid("its table and pairings"), &Shell::show_tournament},
      {"enter", msgid("ID [CODE] [LABEL]"), msgid("take part; only the organiser sees the label"),
       &Shell::enter_tournament},
      {"compete", maybe_id, msgid("be taken to your games, here"), &Shell::compete},
      {"withdraw", maybe_id, msgid("leave the tournament"), &Shell::withdraw},
      {"refusals", msgid("[MATCH]"), msgid("your refused lines in a tournament's game"),
       &Shell::show_refusals},
      {"highscores", msgid("[programs]"), msgid("the best five in solo"),
       [](Shell& shell, Text text) {
         shell.list("highscores " + with_among(shell.in_english(text)), Listing::highscores);
       }},
      {"sign", name, msgid("name a guest's high score"),
       [](Shell& shell, Text text) { shell.session_.sign(text, shell.confirmed(done)); }},
      {"top", msgid("[GAME] [programs]"), msgid("the ranking; also with period=week or month"),
       [](Shell& shell, Text text) {
         shell.list("top " + with_game(with_among(shell.in_english(text))), Listing::top);
       }},
      {"profile", maybe_name, msgid("a player's standings"), listing("profile", Listing::profile)},
      {"history", maybe_name, msgid("ended matches"), listing("history", Listing::history)},
      {"nick", name, msgid("a guest's nickname"), sending("nick", done)},
      {"register", name, msgid("make an account"),
       [](Shell& shell, Text text) { shell.sign_in("register", text); }, true},
      {"login", name, msgid("help", "sign in"), [](Shell& shell, Text text) { shell.sign_in("login", text); },
       true},
      {"password", nothing, msgid("change it, after login"),
       [](Shell& shell, Text text) {
         shell.with_password(text, true, [&shell](Text password) {
           shell.session_.change_password(password, shell.confirmed(done));
         });
       },
       true},
      {"adopt", nothing, msgid("after login, bring along the guest's games"),
       [](Shell& shell, Text) { shell.session_.adopt(shell.confirmed(done)); }},
      {"logout", nothing, msgid("sign out"), [=](Shell& shell, Text) { signing_out(shell, "logout"); }},
      {"unregister", nothing, msgid("delete your account for good"),
       [=](Shell& shell, Text text) {
         shell.with_password(text, false, [&shell, signing_out](Text password) {
           signing_out(shell, "unregister " + password);
         });
       },
       true},
      {"friends", nothing, msgid("your friends, and who is on"), listing("friends", Listing::friends)},
      {"friend", msgid("[remove] NAME"), msgid("ask, accept or remove"), &Shell::befriend},
      {"block", name, msgid("hear no more from a player"),
       [](Shell& shell, Text text) { shell.session_.set_block(text, true, shell.confirmed(done)); }},
      {"unblock", name, msgid("undo that"),
       [](Shell& shell, Text text) { shell.session_.set_block(text, false, shell.confirmed(done)); }},
      {"blocks", nothing, msgid("who is blocked"), listing("blocks", Listing::blocks)},
      {"report", msgid("NAME [REASON]"), msgid("tell the moderators, with the chat"), &Shell::report},
      {"site", nothing, msgid("who may play here, and whom to write to"),
       [](Shell& shell, Text) {
         shell.session_.refresh_site(shell.checked([&shell](const Reply& reply) {
           shell.tell_site();
           if (reply.end.fields.flag("guests"))
             shell.console_.print(tr(shell.language_, "Guests may play here."));
         }));
       }},
      {"mydata", msgid("[FILE]"), msgid("save all that the server keeps about you"),
       [](Shell& shell, Text text) { shell.session_.save_own_data(text, shell.told()); }},
      {"moderate", nothing, msgid("list what a moderator can type"), &Shell::moderate},
      {"help", nothing, msgid("this list"), &Shell::help},
      {"quit", nothing, msgid("stop; a game under way is kept"),
       [](Shell& shell, Text) { shell.status_ = exit_ok; }},
  };
  return table;
}

std::optional<Shell::Command> Shell::find_command(std::string_view word) const {
  const std::string english = english_word(language_, word);
  if (const auto mode = session_.modes().find(english))
    return Command{.run = [mode](Shell& shell, const std::string& text) { shell.play(mode, text); }};
  const auto found = std::ranges::find(commands(), english, &Command::name);
  return found == commands().end() ? std::nullopt : std::optional(*found);
}

void Shell::help(const std::string& subject) {
  if (in_english(subject) == "moderate") return moderate("");
  const auto list = [&](std::string_view name, Msgid arguments, const std::string& help) {
    console_.print(padded(spelling_of(language_, name) + ' ' + tr(language_, arguments), 32) + help);
  };
  for (const auto& mode : session_.modes().games()) {
    const bool seats_vary = mode->rules.most_seats > mode->rules.fewest_seats;
    const Msgid arguments = seats_vary ? msgid("[SEATS] [LEVEL]") : msgid("[LEVEL]");
    list(mode->name, mode->rules.solitary() ? Msgid{} : arguments, mode->words.brief);
  }
  for (const Command& command : commands())
    list(command.name, command.arguments, tr(language_, command.help));
  console_.print(tr(language_, "A LEVEL is easy, normal or hard, and means a game against the computer."));
  console_.print(tr(language_, "For a slow match: find duel clock=1d, or create duel clock=3d (up to 14d)."));
}

void Shell::play(const std::shared_ptr<const Mode>& mode, const std::string& arguments) {
  const game::Rules& rules = mode->rules;
  if (rules.solitary()) return session_.sit("solo", checked());
  ComputerMatch wish{.mode = mode, .hurried = !console_.interactive(), .takes_up = obeying_arguments_};
  bool computer = connection_.endpoint().alone(options_);
  std::vector<std::string> options;
  for (const auto typed : split(arguments)) {
    const std::string word = english_word(language_, typed);
    if (rules.is_custom && !is_level(word)) {
      options.emplace_back(typed);
    } else if (const auto seats = parse_integer(word);
               seats && *seats >= rules.fewest_seats && *seats <= rules.most_seats) {
      wish.seats = static_cast<int>(*seats);
    } else if (is_level(word)) {
      wish.level = word;
      computer = true;
    } else {
      return refuse(tr(language_,
                       "\"{typed}\" is neither a level nor a number of seats from {least} to {most}.",
                       excerpt(typed), rules.fewest_seats, rules.most_seats));
    }
  }
  session_.play(wish, computer, join(options, " "), [this](const Reply& reply) {
    // The full text would give the usage of a request that the player never typed.
    reply.refused("bad-request") ? refuse(why_refused(language_, reply)) : checked()(reply);
  });
}

void Shell::show_rules(const std::string& arguments) {
  const auto& match = session_.match();
  if (arguments.empty() && match && !match->over()) return print(rules_of(language_, *match));
  const auto duels = session_.own_duels();
  if (arguments.empty()) {
    for (const auto& mode : duels) {
      console_.print(padded(spelling_of(language_, mode->name) + ' ', 15) + mode->words.brief);
      console_.print(padded("", 15) + (mode->rules.is_custom
                                           ? options_of(mode->rules)
                                           : join(outline_rules(language_, mode->rules), " · ")));
    }
    return console_.print(
        tr(language_, "Type a name to play by those rules, or put rules before it to see them."));
  }
  const std::string asked = in_english(arguments);
  const auto own = std::ranges::find(duels, asked, &Mode::name);
  session_.look_up_rules(
      own == duels.end() ? asked : (*own)->arguments(), [this](const auto& mode, const Reply& reply) {
        if (!mode) return refuse(why_refused(language_, reply));
        print(mode->words.rules);
        if (mode->rules.board_each)
          print(draw_grid(game::View(mode->rules, 2, 0), {.own = game::cells_of(mode->sample)}));
      });
}

void Shell::challenge(const std::string& arguments) {
  std::string_view terms = arguments;
  const std::string_view name = take_word(terms);
  if (name.empty()) return refuse(tr(language_, "Whom? Type programs or friends to see them."));
  session_.sit(fmt::format("challenge {} {}", name, with_game(in_english(terms))), checked());
}

void Shell::list_games() {
  const bool last = obeying_arguments_;
  session_.refresh_games([this, last](const Reply& reply) {
    // Somebody who has never signed in has no matches.
    if (!reply.ok() && !reply.refused("sign-in")) return refuse(why_refused(language_, reply, "text"));
    tell_games();
    if (last) status_ = exit_ok;
  });
}

void Shell::open(const std::string& arguments) {
  const auto id = parse_integer(trim(arguments));
  if (!id) return refuse(tr(language_, "Which match? Type games to see yours."));
  session_.open(MatchId{*id}, checked());
}

void Shell::open_next() {
  session_.refresh_games(checked([this](const Reply&) {
    const auto due = session_.due();
    if (due.empty()) return console_.print(tr(language_, "No other match waits for you."));
    session_.open(due.front(), checked());
  }));
}

void Shell::show_chat() {
  const auto& match = session_.match();
  if (!match) return refuse(tr(language_, "You are in no match."));
  if (match->chat.empty()) console_.print(tr(language_, "Nothing has been said."));
  for (const Match::Said& said : match->chat) console_.print(said_line(*match, said));
}

// A private tournament's code is that of its matches too.
std::string Shell::code_or_tournaments(std::string_view typed) const {
  const Tournament* tournament = session_.tournament(tournament_);
  return typed.empty() && tournament != nullptr ? tournament->code() : std::string(typed);
}

void Shell::watch(const std::string& arguments) {
  const std::string named = match_and_code(arguments);
  std::string_view code = named;
  const auto id = parse_integer(take_word(code));
  if (!id) return refuse(tr(language_, "Which match? Type matches to see them."));
  session_.watch(MatchId{*id}, code_or_tournaments(code), checked());
}

void Shell::read_record(const std::string& arguments, bool verify) {
  const std::string named = match_and_code(arguments);
  std::string_view code = named;
  auto id = parse_integer(take_word(code));
  if (arguments.empty() && session_.match()) id = number(session_.match()->id);
  if (!id) return refuse(tr(language_, "Which match? Type history to see yours."));
  const bool last = obeying_arguments_;
  session_.fetch_record(MatchId{*id}, code_or_tournaments(code),
                        [=, this](std::optional<Match> record, const std::string& why_not) {
                          if (!record) return refuse(why_not);
                          if (verify) {
                            const FairPlay check = check_fair_play(language_, *record,
                                                                   last && !options_.commit.empty()
                                                                       ? options_.commit
                                                                       : session_.saved_commit(record->id));
                            if (check.finding == FairPlay::Finding::unchecked) return refuse(check.text);
                            console_.print(check.text);
                            foul_ = foul_ || check.finding == FairPlay::Finding::foul;
                            if (last) status_ = exit_ok;
                            return;
                          }
                          // Not every game has a coach, so a refusal only means a replay without one.
                          session_.ask(fmt::format("analyse {} {}", *id, record->code),
                                       [this, last, record](const Reply& analysis) {
                                         print(tell_record(language_, *record, analysis.rows));
                                         if (last) status_ = exit_ok;
                                       });
                        });
}

void Shell::show_match() {
  if (!session_.match()) return refuse(tr(language_, "You are in no match."));
  console_.print(legend_line(language_, *session_.match()));
  board_due_ = true;
}

void Shell::list(const std::string& request, Listing listing) {
  session_.ask(
      request, checked([this, listing](const Reply& reply) {
        if (reply.end.fields.has("best")) {
          console_.print(tr_plural(language_, "Best solo: {count} shot", "Best solo: {count} shots",
                                   reply.end.number("best")));
        }
        if (listing == Listing::profile && reply.end.fields.flag("program"))
          console_.print(reply.end.marked_name());
        const auto rows = rows_for(listing, reply.rows);
        const bool of_a_period = reply.end.fields.has("since") || reply.end.fields.has("until");
        const Listing shown = listing == Listing::top && of_a_period ? Listing::season : listing;
        print(rows.empty() ? Lines{when_empty(language_, shown)}
                           : tabulate(language_, session_.modes(), shown, rows));
        if (const auto versus = rows_for(Listing::versus, reply.rows); !versus.empty()) {
          console_.print(tr(language_, "Against the computer:"));
          print(tabulate(language_, session_.modes(), Listing::versus, versus));
        }
        constexpr std::size_t usual_limit = 20;
        if (listing == Listing::tournament_games && reply.rows.size() == usual_limit)
          console_.print(tr(language_, "For other games, add round=N or offset=N."));
        if ((listing == Listing::reports || listing == Listing::acts) && reply.rows.size() == usual_limit)
          console_.print(tr(language_, "For more, add offset=N."));
      }));
}

void Shell::befriend(const std::string& arguments) {
  std::string_view name = arguments;
  const std::string verb = split(name).size() > 1 ? english_word(language_, take_word(name)) : "add";
  session_.ask(
      fmt::format("friend {} {}", verb, name), checked([this, name = std::string(name)](const Reply& reply) {
        const std::string state = reply.end.text("state");
        console_.print(state == "friends" ? tr(language_, "You and {name} are friends.", name)
                       : state == "asked" ? tr(language_, "You asked {name} to be your friend.", name)
                                          : tr(language_, done));
      }));
}

void Shell::sign_in(const std::string& verb, const std::string& arguments) {
  if (arguments.empty()) {
    question_ = {tr(language_, "Name: "), false, [this, verb](const std::string& name) {
                   if (!name.empty()) sign_in(verb, name);
                 }};
    return;
  }
  std::string_view password = arguments;
  const std::string name(take_word(password));
  with_password(std::string(password), verb == "register", [this, verb, name](const std::string& given) {
    send_credentials(fmt::format("{} {} {}", verb, name, given), false);
  });
}

void Shell::send_credentials(const std::string& request, bool gave_code) {
  session_.sign_in(request, [=, this](const Reply& reply) {
    const bool asks_code = lacks_code(reply) && (!gave_code || console_.interactive());
    if (!reply.ok() && (gave_code || !asks_code)) refuse(why_refused(language_, reply, "text"));
    if (asks_code) {
      question_ = {tr(language_, "The club's code") + ": ", false, [=, this](const std::string& code) {
                     if (code.empty()) return refuse(why_refused(language_, reply));
                     session_.give_code(code);
                     send_credentials(request, true);
                   }};
    }
    if (!reply.ok()) return;
    console_.print(tr(language_, "You are {name}.", session_.name()));
    if (reply.end.fields.has("adoptable"))
      console_.print(tr(language_, "If the games played here as a guest are yours, type adopt."));
    if (after_sign_in_) std::exchange(after_sign_in_, nullptr)();
  });
}

// A script is only told.
void Shell::warn(const std::string& warning, const std::function<void()>& go_on) {
  if (!warning.empty()) console_.print(warning);
  if (warning.empty() || !console_.interactive()) return go_on();
  question_ = {tr(language_, "Go on? (y/n) "), false, [this, go_on](const std::string& answer) {
                 if (english_word(language_, answer) == "y") go_on();
               }};
}

void Shell::with_password(const std::string& given, bool is_new,
                          const std::function<void(const std::string&)>& then) {
  if (!given.empty() && console_.interactive()) {
    console_.print(
        tr(language_, "That password is now on the screen. Leave it out, and it is asked for unseen."));
  }
  if (!given.empty()) return then(given);
  question_ = {tr(language_, "Password: "), true, [this, is_new, then](const std::string& password) {
                 if (!is_new || !console_.interactive()) return then(password);
                 question_ = {tr(language_, "Password again: "), true,
                              [this, password, then](const std::string& again) {
                                again == password ? then(password) : refuse(tr(language_, "The two differ."));
                              }};
               }};
}

}  // namespace naval::client
