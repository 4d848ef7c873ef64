// A subcommand of naval-bench. To add one, define a `const Command` in a file of src/bench.
#pragma once

#include <cstdint>
#include <functional>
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

// Sets the options from the command line. After --help or a mistake it throws, to end the command.
using ReadFlags = std::function<void(const std::vector<Option>&)>;

struct Command {
  // Results go to standard output and progress to standard error. It returns the exit status, or throws.
  using Run = int (*)(const ReadFlags&);

  Command(const char* name, const char* summary, Run run) : name(name), summary(summary), run(run) {
    all().push_back(this);
  }

  static std::vector<const Command*>& all() {
    static std::vector<const Command*> listed;
    return listed;
  }

  std::string name;
  std::string summary;
  Run run;
};

}  // namespace naval::bench
