#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "naval/base/ids.hpp"

namespace naval::client {

// What the client remembers of one player on one server: never a password.
class Profile {
 public:
  struct Noted {
    std::string commit;
    std::string code;
    bool ending_seen = false;
  };

  // Kept in memory only.
  Profile() = default;
  Profile(const std::filesystem::path& data_folder, std::string_view server, std::string_view name);

  const std::string& token() const { return token_; }
  Noted noted(MatchId match) const;

  // These take effect at once, and then throw std::system_error if the file cannot be written.
  void set_token(std::string_view token);
  void note(MatchId match, Noted noted);

 private:
  void save() const;

  std::filesystem::path file_;
  std::string token_;
  std::map<MatchId, Noted> matches_;
};

}  // namespace naval::client
