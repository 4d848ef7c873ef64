#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "naval/base/ids.hpp"

namespace naval::client {

// What the client remembers of one player on one server: never a password. Several programs may share it.
class Profile {
 public:
  struct Noted {
    bool awaited() const { return slow && !ending_seen; }

    std::string commit;
    std::string code;
    bool ending_seen = false;
    bool slow = false;  // and the player has a seat in it
  };

  struct Rules {
    std::string mode;    // of the last duel
    std::string custom;  // the options of the player's own rules, kept while another mode is chosen
  };

  // Kept in memory only.
  Profile() = default;
  Profile(const std::filesystem::path& data_folder, std::string_view server, std::string_view name);

  const std::string& token() const { return token_; }
  // True if another program has stored another token, which is then this one's too.
  bool adopt_stored_token();
  Noted noted(MatchId match) const;
  const std::map<MatchId, Noted>& matches() const { return matches_; }
  // Those in which the player was last competing.
  const std::set<TournamentId>& tournaments() const { return tournaments_; }
  const Rules& rules() const { return rules_; }

  // These take effect at once, and then throw std::system_error if the file cannot be written.
  void set_token(std::string_view token);
  void note(MatchId match, Noted noted);
  void set_competing(TournamentId tournament, bool competing);
  void set_rules(Rules rules);

 private:
  // Takes in what others have noted meanwhile, and returns the token that is in the file.
  std::string load();
  void save(std::string_view token) const;

  std::filesystem::path file_;
  std::string token_;
  std::map<MatchId, Noted> matches_;
  std::set<TournamentId> tournaments_;
  Rules rules_;
};

}  // namespace naval::client
