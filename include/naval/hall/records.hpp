#pragma once

#include "naval/hall/coaching.hpp"
#include "naval/hall/rooms.hpp"
#include "naval/store/programs.hpp"
#include "naval/store/seasons.hpp"
#include "naval/store/versus.hpp"

namespace naval::hall {

struct Profile {
  std::string name;
  Timestamp since;
  std::optional<int> best_solo;
  std::vector<store::Standing> standings;
  std::vector<store::Versus> versus;
  bool is_program = false;
};

struct RatingHistory {
  std::string name;
  std::vector<store::PastRating> ratings;
};

// It must be no account's and not reserved, nor look like such a one. Throws Refusal.
void require_free_name(const Services& services, store::Database& database, const std::string& name);
// What a guest calls themselves must be printable too, and they must be allowed to speak.
void require_free_signature(const Services& services, store::Database& database, const Player& guest,
                            const std::string& signature);

// What has been played. All but `sign` are open to those who have not signed in.
class Records {
 public:
  Records(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  std::vector<store::HighScore> high_scores(game::Among among);
  store::NewHighScore sign(const Asker& asker, std::string_view signature);
  std::vector<store::Standing> top(const Session& asker, const game::Rules& mode, store::Measure by,
                                   store::Page page, game::Among among);
  std::vector<store::SeasonStanding> season(const Session& asker, const store::Season& season,
                                            store::Page page);
  // An empty name stands for the asker's own.
  Profile profile(const Session& asker, std::string_view name);
  std::vector<store::PastMatch> history(const Session& asker, std::string_view name, store::Page page);
  RatingHistory ratings(const Session& asker, std::string_view name, const game::Rules& mode);
  Delivery replay(Session& asker, MatchId match, std::string_view code);

  struct Lesson {
    bot::Analysis analysis;
    std::vector<std::string> players;
    std::string code;  // for those who had a seat
  };
  Lesson analyse(Session& asker, MatchId match, std::string_view code);

  void stop() { coaching_.stop(); }

 private:
  MatchPtr started(MatchId match);

  Services& services_;
  Rooms& rooms_;
  Coaching coaching_{services_};
};

}  // namespace naval::hall
