// navalctl's commands. They are described as data, so that only the main file has to compile CLI11.
#pragma once

#include <string>
#include <vector>

namespace naval::admin {

// All that can be typed, as it was typed. What was not is empty.
struct Request {
  std::string data;
  std::string config;
  std::string subject;  // the command's own argument
  std::string new_name;

  std::string mode;
  std::string player;
  std::string state;
  std::string kind;
  std::string period;
  std::string since;
  std::string until;
  std::string before;
  std::string limit;
  std::string by;
  std::string address;
  std::string tournament;
  std::string duration;
  std::string reason;
  std::string report;
  bool all = false;
  bool in_force = false;
  bool yes = false;
  bool from_stdin = false;
  bool moving = false;
  bool existing = false;
  bool programs = false;

  std::string format;
  std::string output;
  std::string delimiter;
  bool excel = false;
  bool decimal_comma = false;
};

struct Option {
  std::string name;  // a flag, or else the argument's name in capitals
  std::string type;
  std::string help;
  std::string Request::*text = nullptr;
  bool Request::*flag = nullptr;
  bool required = false;
};

struct Command {
  std::string name;
  std::string group;
  std::string summary;
  void (*run)(const Request&) = nullptr;
  std::vector<Option> options;
  std::string footer;
  std::vector<Command> subcommands;  // in place of `run`
};

const std::vector<Command>& commands();

// Says what went wrong on standard error, and returns the exit status.
int run(const Command& command, const Request& request);

}  // namespace naval::admin
