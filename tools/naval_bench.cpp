#include <CLI/CLI.hpp>
#include <iostream>

#include "naval/base/overloaded.hpp"
#include "naval/bench/command.hpp"

namespace {

using naval::bench::Command;
using naval::bench::Option;

void add_option(CLI::App& app, const Option& option) {
  std::visit(naval::Overloaded{
                 [&](const Option::Flag& flag) { app.add_flag(option.name, *flag.target, option.help); },
                 [&](const Option::Number& number) {
                   app.add_option(option.name, *number.target, option.help)
                       ->capture_default_str()
                       ->check(CLI::Range(number.least, number.most));
                 },
                 [&](const Option::Text& text) {
                   auto* added =
                       app.add_option(option.name, *text.target, option.help)->capture_default_str();
                   if (!text.choices.empty()) added->transform(CLI::IsMember(text.choices, CLI::ignore_case));
                 },
             },
             option.value);
}

int run(const Command& command, int argc, char** argv) {
  CLI::App app(command.summary, "naval-bench " + command.name);
  try {
    return command.run([&](const std::vector<Option>& options) {
      for (const Option& option : options) add_option(app, option);
      app.parse(argc, argv);
    });
  } catch (const CLI::ParseError& error) {
    return app.exit(error);
  } catch (const std::exception& error) {
    std::cerr << "naval-bench: " << error.what() << '\n';
    return 1;
  }
}

}  // namespace

int main(int argc, char** argv) {
  CLI::App app("Measures Naval.", "naval-bench");
  app.set_version_flag("--version", "naval-bench " NAVAL_VERSION);
  for (const Command* command : Command::all()) {
    if (argc > 1 && argv[1] == command->name) return run(*command, argc - 1, argv + 1);
    app.add_subcommand(command->name, command->summary);
  }
  CLI11_PARSE(app, argc, argv);
  std::cerr << app.help();
  return 1;
}
