#include <CLI/CLI.hpp>
#include <iostream>

#include "naval/base/overloaded.hpp"
#include "naval/bench/command.hpp"

namespace {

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

}  // namespace

int main(int argc, char** argv) {
  CLI::App app("Measures Naval.", "naval-bench");
  app.set_version_flag("--version", "naval-bench " NAVAL_VERSION);
  app.require_subcommand(0, 1);
  for (const auto& command : naval::bench::commands()) {
    CLI::App* subcommand = app.add_subcommand(command->name(), command->summary());
    for (const Option& option : command->options()) add_option(*subcommand, option);
  }
  CLI11_PARSE(app, argc, argv);

  try {
    for (const auto& command : naval::bench::commands()) {
      if (app.got_subcommand(command->name())) return command->run();
    }
    std::cerr << app.help();
  } catch (const std::exception& error) {
    std::cerr << "naval-bench: " << error.what() << '\n';
  }
  return 1;
}
