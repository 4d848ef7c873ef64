#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/base/language.hpp"

namespace naval::client {

struct Address {
  // HOST, HOST:PORT, [IPV6] or [IPV6]:PORT. None if it is none of these.
  static std::optional<Address> parse(std::string_view text);
  std::string text() const;

  std::string host;
  int port = 20002;
};

inline constexpr std::array<std::string_view, 3> levels{"easy", "normal", "hard"};

inline bool is_level(std::string_view word) {
  return std::ranges::count(levels, word) > 0;
}

struct Options {
  std::optional<Address> server;
  bool tls = false;
  std::filesystem::path data;  // empty for the usual folder
  std::string profile = "default";
  Language language = Language::en;
  bool plain = false;

  std::string command;   // a mode, another of the commands, or nothing
  int seats = 0;         // 0 for the usual number
  std::string computer;  // a level, if computer players were asked for
  std::string rules;     // the options of a custom game
  MatchId match{};
  std::string code;
  std::string commit;
  std::optional<TournamentId> tournament;

  // For the bridge.
  std::vector<std::string> program;
  std::optional<int> port;
};

enum ExitStatus { exit_ok = 0, exit_failed = 1, exit_usage = 2, exit_foul_play = 3 };

// The whole program. Returns its exit status.
int run(const Options& options);

}  // namespace naval::client
