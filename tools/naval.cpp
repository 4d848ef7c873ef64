#include <CLI/CLI.hpp>
#include <cstdio>

#include "naval/base/text.hpp"
#include "naval/client/options.hpp"
#include "naval/client/words.hpp"

namespace {

using naval::client::Address;
using naval::client::Options;

void add_options(CLI::App& app, Options& options) {
  auto* server = app.add_option_function<std::string>(
      "--server",
      [&](const std::string& text) {
        options.server = Address::parse(text);
        if (!options.server)
          throw CLI::ValidationError("--server", "give HOST or HOST:PORT, with a port from 1 to 65535");
      },
      "Play on this server (port 20002 unless told), and not on this computer");
  server->type_name("HOST[:PORT]");
  app.add_flag("--tls", options.tls, "Use TLS, checking the certificate and the host's name")->needs(server);
  app.add_option_function<std::string>(
         "--data", [&](const std::string& folder) { options.data = folder; },
         "The folder for saved games and sign-ins ($NAVAL_DATA, else ~/.local/share/naval)")
      ->type_name("DIR");
  app.add_option("--profile", options.profile, "Be another player on the same computer")
      ->check([](const std::string& name) {
        return name.empty() || name.size() > 48 ? "give a name of 1 to 48 bytes" : "";
      })
      ->type_name("NAME");
  app.add_option_function<std::string>(
         "--lang",
         [&](const std::string& code) {
           options.language = code == "pt" ? naval::Language::pt : naval::Language::en;
         },
         "The language, if not the locale's")
      ->transform(CLI::IsMember({"en", "pt"}, CLI::ignore_case))
      ->option_text("en|pt");
  app.add_flag("--plain", options.plain, "Line mode, for screen readers and simple terminals");
  app.add_option("--computer", options.computer, "Play the computer, even on a server: easy, normal or hard")
      ->transform(CLI::IsMember({"easy", "normal", "hard"}, CLI::ignore_case))
      ->option_text("LEVEL");
}

void add_commands(CLI::App& app, Options& options) {
  const auto about_a_match = [&](const char* name, const char* description) {
    CLI::App* command = app.add_subcommand(name, description);
    command
        ->add_option_function<std::string>(
            "MATCH",
            [&](const std::string& text) {
              const auto match = naval::parse_integer(text);
              if (!match || *match < 1) throw CLI::ValidationError("MATCH", "give the number of a match");
              options.match = naval::MatchId{*match};
            },
            "Its number")
        ->required();
    command->add_option("CODE", options.code, "Its code, if it is private");
    return command;
  };
  app.add_subcommand("solo", "Sink a hidden fleet in as few shots as you can");
  app.add_subcommand("duel", "The classic game for two")->alias("duelo");
  app.add_subcommand("minefield", "[SEATS]: two to four fleets on one sea, with bombs")
      ->alias("minado")
      ->add_option("SEATS", options.seats, "How many play")
      ->check(CLI::Range(naval::game::minefield.fewest_seats, naval::game::minefield.most_seats));
  app.add_subcommand("melee", "Up to ten players, all firing at once")->alias("todos");
  about_a_match("join", "MATCH [CODE]: take a seat in a match")->alias("juntar");
  about_a_match("watch", "MATCH [CODE]: follow a match")->alias("assistir");
  about_a_match("replay", "MATCH [CODE]: go through a match, with the coach")->alias("rever");
  about_a_match("verify", "MATCH [CODE] [--commit HASH]: check that an ended match was fair")
      ->alias("verificar");
  app.add_option("--commit", options.commit, "For verify: the hash that was published at the start")
      ->check([](const std::string& hash) {
        const bool sound = hash.size() == 64 &&
                           naval::lower(hash).find_first_not_of("0123456789abcdef") == std::string::npos;
        return sound ? "" : "a hash is 64 hexadecimal digits";
      })
      ->type_name("HASH");
}

}  // namespace

int main(int argc, char** argv) {
  Options options{.language = naval::client::language_of_locale()};
  CLI::App app("Battleship in the terminal. With no command, it opens the menu.", "naval");
  app.set_version_flag("--version", "naval " NAVAL_VERSION);
  app.fallthrough()->ignore_case()->require_subcommand(0, 1);
  add_options(app, options);
  add_commands(app, options);
  try {
    app.parse(argc, argv);
    for (const CLI::App* command : app.get_subcommands()) options.command = command->get_name();
    if (!options.commit.empty() && options.command != "verify")
      throw CLI::ValidationError("--commit", "it is for verify only");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? naval::client::exit_ok : naval::client::exit_usage;
  }
  return naval::client::run(options);
}
