// Ratings by Weng and Lin's Bayesian approximation (2011), under the Plackett-Luce model.
#pragma once

#include <span>
#include <vector>

namespace naval::game {

struct Rating {
  double mu = 25.0;
  double sigma = 25.0 / 3;

  int shown() const;
};

// The ratings after one match. Both lists are by seat.
std::vector<Rating> rate(std::span<const Rating> before, std::span<const int> places);

// A win is an unshared first place.
bool is_win(std::span<const int> places, int seat);

}  // namespace naval::game
