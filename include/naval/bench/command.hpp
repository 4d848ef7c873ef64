// A subcommand of naval-bench. To add one, derive from Command in a file of src/bench, define a
// `Listed<YourCommand>` there, and name the file in src/bench/meson.build.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace naval::bench {

// Described as data, so that only the main file has to compile CLI11. Each target starts with the default.
struct Option {
  struct Flag {
    bool* target;
  };
  struct Number {
    std::int64_t* target;
    std::int64_t least;
    std::int64_t most;
  };
  struct Text {
    std::string* target;
    std::vector<std::string> choices;  // in any letter case; none allows any text
  };

  std::string name;  // such as "--games"
  std::string help;
  std::variant<Flag, Number, Text> value;
};

class Command {
 public:
  virtual ~Command() = default;

  virtual std::string name() const = 0;
  virtual std::string summary() const = 0;
  virtual std::vector<Option> options() = 0;
  // Results go to standard output and progress to standard error. It returns the exit status, or throws.
  virtual int run() = 0;
};

std::vector<std::unique_ptr<Command>>& commands();

template <typename Derived>
struct Listed {
  Listed() { commands().push_back(std::make_unique<Derived>()); }
};

}  // namespace naval::bench
