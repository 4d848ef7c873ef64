#pragma once

#include "naval/hall/coaching.hpp"
#include "naval/hall/lobby.hpp"

namespace naval::hall {

struct Profile {
  std::string name;
  Timestamp since;
  std::optional<int> best_solo;
  std::vector<store::Standing> standings;
};

// What has been played. All but `sign` are open to those who have not signed in.
class Records {
 public:
  Records(Services& services, Lobby& lobby) : services_(services), lobby_(lobby) {}

  std::vector<store::HighScore> high_scores();
  store::NewHighScore sign(const Acting& player, std::string_view signature);
  std::vector<store::Standing> top(const game::Rules& mode, store::Measure by, store::Page page);
  // An empty name stands for the asker's own.
  Profile profile(const Session& asker, std::string_view name);
  std::vector<store::PastMatch> history(const Session& asker, std::string_view name, store::Page page);
  void replay(const Session& asker, MatchId match, std::string_view code,
              const std::function<void(const Delivery&)>& use);

  struct Lesson {
    bot::Analysis analysis;
    std::vector<std::string> players;
    std::string code;  // for those who had a seat
  };
  Lesson analyse(const Session& asker, MatchId match, std::string_view code);

  void stop() { coaching_.stop(); }

 private:
  Services& services_;
  Lobby& lobby_;
  Coaching coaching_;
};

}  // namespace naval::hall
