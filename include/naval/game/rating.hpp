// Ratings by Weng and Lin's Bayesian approximation (2011), under the Plackett-Luce model.
#pragma once

#include <span>
#include <vector>

namespace naval::game {

struct Rating {
  double mu = 25.0;
  double sigma = 25.0 / 3;

  // As sure as a program's becomes.
  static Rating settled_at(int shown);

  int shown() const;
  // Two standard deviations, in the points of `shown`.
  int margin() const;
};

// People learn and forget. A program stays as it is, and plays enough to be measured closely.
enum class Among { people, programs };

// The ratings after one match. Both lists are by seat.
std::vector<Rating> rate(std::span<const Rating> before, std::span<const int> places,
                         Among among = Among::people);

double chance_of_beating(const Rating& one, const Rating& other);

// A win is an unshared first place.
bool is_win(std::span<const int> places, int seat);

}  // namespace naval::game
