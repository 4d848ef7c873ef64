#include <CLI/CLI.hpp>
#include <cstdio>
#include <set>

#include "naval/arena/command.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/catalogue/modes.hpp"
#include "naval/client/options.hpp"
#include "naval/client/typed_words.hpp"

namespace naval::client {
namespace {

// By LC_ALL, LC_MESSAGES and LANG, whether or not that locale is installed.
Language language_of_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    std::string_view locale = value == nullptr ? "" : value;
    if (!locale.empty()) return language_with_code(lower(take_word(locale, "_-.@"))).value_or(Language::en);
  }
  return Language::en;
}

// The help is worded before the arguments are parsed, so --lang is looked for ahead of the rest.
Language language_asked_for(std::span<char*> arguments) {
  std::string_view code;
  for (std::string_view before; const std::string_view word : arguments) {
    if (std::exchange(before, word) == "--lang") code = word;
    if (word.starts_with("--lang=")) code = word.substr(word.find('=') + 1);
  }
  return language_with_code(lower(code)).value_or(language_of_locale());
}

// What follows `bridge … --` is another program's command line. Returns how many arguments are ours.
int count_own_arguments(std::span<char*> arguments) {
  bool bridge = false;
  const auto end = std::ranges::find_if(arguments, [&](std::string_view word) {
    bridge = bridge || lower(word) == "bridge";
    return bridge && word == "--";
  });
  return static_cast<int>(end - arguments.begin());
}

// CLI11 words its own errors in English only, so every value is taken as text and judged here.
class CommandLine {
 public:
  explicit CommandLine(Options& options) : options_(options), language_(options.language), arena_{language_} {
    app_.fallthrough()->ignore_case()->allow_extras()->require_subcommand(0, 1);
    app_.option_defaults()->group(tr(language_, "Options"));
    app_.group(tr(language_, "Commands"));
    app_.get_formatter()->label("Usage", tr(language_, "Usage"));
    app_.get_formatter()->label("OPTIONS", tr(language_, "OPTIONS"));
    app_.get_formatter()->label("SUBCOMMAND", tr(language_, "COMMAND"));
    app_.get_formatter()->label("Positionals", tr(language_, "Arguments"));
    app_.get_formatter()->label("REQUIRED", "");
    app_.set_help_flag("-h,--help", tr(language_, "Show this help"));
    app_.set_version_flag("--version", "naval " NAVAL_VERSION, tr(language_, "Show the version"));
    add_options();
    add_commands();
  }

  std::optional<ExitStatus> parse(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
      check_the_whole();
      return std::nullopt;
    } catch (const CLI::Success& help) {
      app_.exit(help);
      return exit_ok;
    } catch (const CLI::RequiredError&) {
      return complain(tr(language_, "Which match? Give its number."));
    } catch (const CLI::ArgumentMismatch& mismatch) {
      std::string_view option = mismatch.what();
      return complain(tr(language_, "{option} takes one value.", take_word(option, ":")));
    } catch (const std::runtime_error& error) {
      return complain(error.what());
    }
  }

  int run_arena() const {
    try {
      return arena::run_command(arena_);
    } catch (const std::invalid_argument& mistake) {
      return complain(mistake.what());
    } catch (const std::exception& error) {
      fmt::print(stderr, "naval: {}\n", printable(error.what()));
      return exit_failed;
    }
  }

 private:
  ExitStatus complain(const std::string& why) const {
    fmt::print(stderr, "naval: {}\n{}\n", printable(why), tr(language_, "For help: naval --help"));
    return exit_usage;
  }

  // `take` is false for a value that is not what is `wanted`.
  static CLI::Option* add(CLI::App& to, const std::string& name, const std::string& value,
                          const std::string& help, const std::function<bool(const std::string&)>& take,
                          const std::string& wanted = "") {
    const auto take_or_refuse = [=](const std::string& text) {
      if (!take(text)) throw std::runtime_error(name + ": " + wanted);
    };
    return to.add_option_function<std::string>(name, take_or_refuse, help)->type_name(value);
  }

  void add_options() {
    add(
        app_, "--server", tr(language_, "HOST[:PORT]"),
        tr(language_, "Play on this server (port 20002 unless told), and not on this computer"),
        [this](const std::string& text) { return (options_.server = Address::parse(text)).has_value(); },
        tr(language_, "give HOST or HOST:PORT, with a port from 1 to 65535"));
    app_.add_flag("--tls", options_.tls,
                  tr(language_, "Use TLS, checking the certificate and the host's name"));
    app_.add_option(
            "--data", data_,
            tr(language_, "The folder for saved games and sign-ins ($NAVAL_DATA, else ~/.local/share/naval)"))
        ->type_name(tr(language_, "DIR"));
    add(
        app_, "--profile", tr(language_, "NAME"), tr(language_, "Be another player on the same computer"),
        [this](const std::string& name) { return !(options_.profile = name).empty() && name.size() <= 48; },
        tr(language_, "give a name of 1 to 48 bytes"));
    const std::string codes = join(languages(), "|", code_of);
    add(
        app_, "--lang", codes, tr(language_, "The language, if not the locale's"),
        [](const std::string& code) { return language_with_code(lower(code)).has_value(); },
        tr(language_, "give one of {choices}", codes));
    app_.add_flag("--plain", options_.plain,
                  tr(language_, "Line mode, for screen readers and simple terminals"));
    add(
        app_, "--computer", tr(language_, "LEVEL"),
        tr(language_, "Play the computer, even on a server: easy, normal or hard"),
        [this](const std::string& level) {
          return is_level(options_.computer = english_word(language_, level));
        },
        tr(language_, "give easy, normal or hard"));
    add(
        app_, "--commit", "HASH", tr(language_, "For verify: the hash that was published at the start"),
        [this](const std::string& hash) {
          options_.commit = lower(hash);
          return hash.size() == 64 &&
                 options_.commit.find_first_not_of("0123456789abcdef") == std::string::npos;
        },
        tr(language_, "a hash is 64 hexadecimal digits"));
  }

  CLI::App& add_command(const std::string& english, const std::string& help) {
    CLI::App& command = *app_.add_subcommand(english, help);
    command.get_help_ptr()->group(tr(language_, "Options"));
    std::set<std::string> spellings{english};
    for (const Language each : languages()) {
      const std::string spelling = fold_accents(spelling_of(each, english));
      if (spellings.insert(spelling).second) command.alias(spelling);
    }
    return *command.callback([this, english] { options_.command = english; });
  }

  // Returns its number, or 0.
  std::int64_t take_link(const std::string& text) {
    const std::string named = match_and_code(text);
    std::string_view code = named;
    const auto id = parse_integer(take_word(code));
    options_.code = code;
    by_link_ = named != text;
    return id.value_or(0);
  }

  CLI::App& add_match_command(const std::string& english, const std::string& help) {
    CLI::App& command = add_command(english, help);
    add(
        command, tr(language_, "MATCH"), "", tr(language_, "Its number, or its link"),
        [this](const std::string& text) {
          options_.match = MatchId{take_link(text)};
          if (is_tournament_link(text)) options_.tournament = TournamentId{number(options_.match)};
          return number(options_.match) > 0;
        },
        tr(language_, "give the number of a match"))
        ->required();
    return command;
  }

  void add_code(CLI::App& command) {
    command.add_option(tr(language_, "CODE"), options_.code, tr(language_, "Its code, if it is private"))
        ->type_name("");
  }

  void add_coded_command(const std::string& english, const std::string& help) {
    add_code(add_match_command(english, help));
  }

  // The server judges them.
  void add_rules(CLI::App& command) {
    command
        .add_option_function<std::vector<std::string>>(
            tr(language_, "RULE"), [this](const auto& rules) { options_.rules = join(rules, " "); },
            tr(language_, "Any of {example}; with none, your last custom rules",
               "size=8x12 fleet=4,T,V,2 touch=yes|no shots=1-5|ships again=yes|no"))
        ->type_name("");
  }

  void add_commands() {
    for (const game::Rules& mode : game::modes()) {
      CLI::App& command = add_command(std::string(mode.name), describe_mode(mode, language_).brief);
      if (mode.is_custom) add_rules(command);
      if (mode.usual_seats() == mode.most_seats) continue;
      add(
          command, tr(language_, "SEATS"), "", tr(language_, "How many play"),
          [this, &mode](const std::string& text) {
            const auto seats = parse_integer(text);
            options_.seats = static_cast<int>(seats.value_or(0));
            return seats >= mode.fewest_seats && seats <= mode.most_seats;
          },
          tr(language_, "give a number from {least} to {most}", mode.fewest_seats, mode.most_seats));
    }
    add_command("games", tr(language_, "List your matches, first those that wait for you"));
    add_match_command("open", tr(language_, "MATCH: go to one of your matches"));
    add_coded_command("join", tr(language_, "MATCH [CODE]: take a seat in a match"));
    add_coded_command("watch", tr(language_, "MATCH [CODE]: follow a match"));
    add_coded_command("replay", tr(language_, "MATCH [CODE]: go through a match, with the coach"));
    add_coded_command("verify",
                      tr(language_, "MATCH [CODE] [--commit HASH]: check that an ended match was fair"));
    add_command("tournaments", tr(language_, "List the tournaments"));
    add_tournament();
    add_bridge();
    add_arena();
  }

  void add_tournament() {
    CLI::App& command =
        add_command("tournament", tr(language_, "ID [CODE]: see a tournament's table, and take part"));
    add(
        command, "ID", "", tr(language_, "Its number, or its link"),
        [this](const std::string& text) {
          return number(options_.tournament.emplace(TournamentId{take_link(text)})) > 0;
        },
        tr(language_, "give the number of a tournament"));
    add_code(command);
  }

  void add_bridge() {
    CLI::App& bridge =
        add_command("bridge", tr(language_, "-- COMMAND: let a classic client play under your account"));
    bridge.footer(
        tr(language_, "In COMMAND, {mark} stands for the port to connect to on 127.0.0.1.", "{port}"));
    add(
        bridge, "--tournament", "ID",
        tr(language_, "Play all your matches of this tournament, not one public melee"),
        [this](const std::string& text) {
          return number(options_.tournament.emplace(TournamentId{take_link(text)})) > 0;
        },
        tr(language_, "give the number of a tournament"));
    add(
        bridge, "--port", "N", tr(language_, "The port that the program connects to"),
        [this](const std::string& text) {
          const auto port = parse_integer(text).value_or(0);
          options_.port = static_cast<int>(port);
          return port >= 1 && port <= 65535;
        },
        tr(language_, "give a number from {least} to {most}", 1, 65535));
  }

  void add_arena() {
    CLI::App& command = add_command(
        "arena", tr(language_, "PLAYER...: measure programs and computer players, with no server"));
    command.footer(
        tr(language_, "In COMMAND, {mark} stands for the port to connect to on 127.0.0.1.", "{port}") +
        "\n\n  naval arena 'python3 mine.py --port {port}' hard");
    const auto add_number = [&](const std::string& name, const std::string& value, std::int64_t& target,
                                std::int64_t least, std::int64_t most, const std::string& help) {
      const auto take = [&target, least, most](const std::string& text) {
        target = parse_integer(trim(text)).value_or(-1);
        return target >= least && target <= most;
      };
      add(command, name, value, target < 0 ? help : fmt::format("{} ({})", help, target), take,
          tr(language_, "give a number from {least} to {most}", least, most));
    };
    const auto add_choice = [&](const std::string& name, const std::string& choices, std::string& target,
                                const std::string& help) {
      const auto take = [this, &target, choices](const std::string& text) {
        return std::ranges::count(split(choices, "|"), target = english_word(language_, text)) > 0;
      };
      add(command, name, choices, help, take, tr(language_, "give one of {choices}", choices));
    };
    const auto take_players = [this](const std::vector<std::string>& players) {
      for (const std::string& typed : players) {
        const std::string level = english_word(language_, trim(typed));
        arena_.players.push_back(is_level(level) ? level : typed);
      }
    };
    command
        .add_option_function<std::vector<std::string>>(
            tr(language_, "PLAYER"), take_players,
            tr(language_, "easy, normal, hard, or a COMMAND in quotes"))
        ->type_name("");
    add(command, "--mode", tr(language_, "MODE"),
        tr(language_, "The game (duel). For house rules, as in 'custom size=8x8 fleet=4,3,2'"),
        [this](std::string_view text) {
          const std::string name = english_word(language_, take_word(text));
          arena_.mode = trim(fmt::format("{} {}", name, text));
          return true;
        });
    add_number("--games", "N", arena_.games, 1, 100'000'000, tr(language_, "How many games"));
    add_number("--seed", "S", arena_.seed, 0, arena::largest_seed,
               tr(language_, "The same seed deals the same fleets"));
    add_number("--jobs", "J", arena_.jobs, 1, 256, tr(language_, "How many games to play at once"));
    command.add_flag("--versus", arena_.versus, tr(language_, "Play real matches, and count the wins"));
    add_choice("--fleets", "random|rim|hard", arena_.fleets,
               tr(language_, "The fleets to sink: any, along the edge, or as hard places them"));
    add_choice("--format", "table|csv|json", arena_.format, tr(language_, "The form of the report"));
    add_number("--clock", "N", arena_.clock, 1, 3600, tr(language_, "Seconds for a move"));
    add_number("--wait", "N", arena_.wait, 1, 3600,
               tr(language_, "Seconds for a program to connect and ask for a game"));
    command
        .add_option("--keep", arena_.keep,
                    tr(language_, "Keep the worst games in this folder, for the coach"))
        ->type_name(tr(language_, "DIR"));
    add_number("--worst", "N", arena_.worst, 1, 1000, tr(language_, "How many to keep of each player"));
  }

  void check_the_whole() {
    const auto require = [](bool holds, const std::string& why_not) {
      if (!holds) throw std::runtime_error(why_not);
    };
    const bool bridge = options_.command == "bridge";
    if (options_.tournament && !bridge) options_.command = "tournament";
    if (!options_.tournament && options_.command == "tournament") options_.command = "tournaments";
    require(!bridge || !options_.program.empty(),
            tr(language_, "After bridge, write -- and then the command that runs your program."));
    require(!bridge || options_.server, tr(language_, "bridge needs --server."));
    require(options_.command != "arena" || !options_.server, tr(language_, "The arena uses no server."));
    require(!arena_.keep.empty() || app_.get_subcommand("arena")->count("--worst") == 0,
            tr(language_, "--worst needs --keep."));
    require(app_.remaining_size(true) == 0,
            tr(language_, "Not understood: {words}", join(app_.remaining(true), " ")));
    require(!options_.tls || options_.server, tr(language_, "--tls needs --server."));
    require(!by_link_ || options_.server,
            tr(language_, "A link needs --server, since it names only the web page."));
    require(options_.commit.empty() || options_.command == "verify",
            tr(language_, "--commit is for verify only."));
    options_.data = data_;
  }

  Options& options_;
  Language language_;
  arena::Options arena_;
  std::string data_;
  bool by_link_ = false;
  CLI::App app_{tr(language_, "Battleship in the terminal. With no command, it opens the menu."), "naval"};
};

}  // namespace
}  // namespace naval::client

int main(int argc, char** argv) {
  using namespace naval::client;
  const int own = count_own_arguments({argv, argv + argc});
  Options options{.language = language_asked_for({argv, argv + own}),
                  .program = {argv + std::min(own + 1, argc), argv + argc}};
  CommandLine command_line(options);
  if (const auto status = command_line.parse(own, argv)) return *status;
  return options.command == "arena" ? command_line.run_arena() : run(options);
}
