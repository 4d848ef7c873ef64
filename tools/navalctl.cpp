#include <CLI/CLI.hpp>
#include <iostream>

#include "naval/admin/commands.hpp"
#include "naval/base/unicode.hpp"

namespace {

using naval::admin::Command;
using naval::admin::Request;

void add_option(CLI::App& app, const naval::admin::Option& option, Request& request) {
  if (option.flag != nullptr) {
    app.add_flag(option.name, request.*option.flag, option.help);
    return;
  }
  // An empty value is most often an unset variable, and must not pass for no filter at all.
  app.add_option(option.name, request.*option.text, option.help)
      ->type_name(option.type)
      ->required(option.required)
      ->check([](const std::string& value) { return value.empty() ? "it cannot be empty" : ""; });
}

void add_commands(CLI::App& parent, const std::vector<Command>& commands, Request& request) {
  parent.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App* app =
        parent.add_subcommand(command.name, command.summary)->group(command.group)->footer(command.footer);
    for (const auto& option : command.options) add_option(*app, option, request);
    if (!command.subcommands.empty()) add_commands(*app, command.subcommands, request);
  }
}

int run_chosen(const CLI::App& app, const std::vector<Command>& commands, const Request& request) {
  for (const Command& command : commands) {
    const CLI::App& chosen = *app.get_subcommand(command.name);
    if (!chosen.parsed()) continue;
    return command.run != nullptr ? run(command, request) : run_chosen(chosen, command.subcommands, request);
  }
  std::cerr << app.help(app.get_parent() == nullptr ? "" : "navalctl");
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app("Asks and orders a Naval server, and exports its records.", "navalctl");
  app.set_version_flag("--version", "navalctl " NAVAL_VERSION);
  app.footer("Each command has its own --help.");
  app.fallthrough();
  app.ignore_case();
  Request request;
  add_option(app,
             {"--data", "DIR", "The data folder (as navald finds it; for root, the installed service's)",
              &Request::data},
             request);
  add_option(
      app, {"--config", "FILE", "navald's config file, for the data folder that it names", &Request::config},
      request);
  add_commands(app, naval::admin::commands(), request);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    return app.exit(asked);
  } catch (const CLI::ParseError& fault) {
    std::string command = "navalctl";
    for (auto chosen = app.get_subcommands(); !chosen.empty(); chosen = chosen.front()->get_subcommands()) {
      command += ' ' + chosen.front()->get_name();
    }
    std::cerr << "navalctl: " << naval::printable(fault.what()) << " (see " << command << " --help)\n";
    return 2;
  }
  return run_chosen(app, naval::admin::commands(), request);
}
