#pragma once

#include <exception>
#include <filesystem>
#include <string>

#include "naval/base/files.hpp"

namespace naval::admin {

struct PipeClosed : std::exception {};

// Standard output, or a file that takes the place of the old one only at `finish`.
class Output {
 public:
  // An empty path, or -, is standard output.
  explicit Output(const std::string& path = {});
  ~Output();
  Output(const Output&) = delete;

  // Nothing is written until this much has gathered.
  void hold_up_to(std::size_t bytes) { most_held_ = bytes; }
  void write(std::string_view text);
  void finish();
  bool is_terminal() const;

 private:
  void flush();

  std::string name_ = "standard output";
  std::filesystem::path target_;
  std::string draft_;
  Descriptor file_;
  std::string held_;
  std::size_t most_held_ = std::size_t{64} << 10;
};

// One line on standard output. The deed that it tells of is done, so a closed pipe is no fault.
void say(const std::string& line);

// As in "1 match" and "2 matches".
std::string amount(std::int64_t count, std::string_view one, std::string_view several);

// Ctrl-C and its like remove this file, and any journal that SQLite keeps for it, before they end the
// program.
void remove_if_interrupted(const std::string& path);

}  // namespace naval::admin
