#include "naval/game/rating.hpp"

#include <algorithm>
#include <cmath>

namespace naval::game {
namespace {

constexpr double beta = 25.0 / 6;
constexpr double points_of_a_newcomer = 1000;
constexpr double points_a_unit = 40;
constexpr double sigmas_of_caution = 3;

}  // namespace

Rating Rating::settled_at(int shown) {
  constexpr double sigma = 0.55;
  return {(shown - points_of_a_newcomer) / points_a_unit + sigmas_of_caution * sigma, sigma};
}

int Rating::shown() const {
  return static_cast<int>(
      std::lround(points_of_a_newcomer + points_a_unit * (mu - sigmas_of_caution * sigma)));
}

int Rating::margin() const {
  return static_cast<int>(std::lround(points_a_unit * 2 * sigma));
}

double chance_of_beating(const Rating& one, const Rating& other) {
  const double spread = std::sqrt(one.sigma * one.sigma + other.sigma * other.sigma + 2 * beta * beta);
  return 1 / (1 + std::exp((other.mu - one.mu) / spread));
}

std::vector<Rating> rate(std::span<const Rating> before, std::span<const int> places, Among among) {
  const double tau = among == Among::people ? 25.0 / 300 : 25.0 / 1000;
  constexpr double kappa = 0.0001;
  const std::size_t seats = before.size();
  const auto variance = [&](std::size_t seat) { return before[seat].sigma * before[seat].sigma + tau * tau; };

  double spread_squared = 0;
  for (std::size_t seat = 0; seat < seats; ++seat) spread_squared += variance(seat) + beta * beta;
  const double spread = std::sqrt(spread_squared);
  const auto strength = [&](std::size_t seat) { return std::exp(before[seat].mu / spread); };

  // The strength of all who were still in the running when each seat took its place.
  std::vector<double> field(seats);
  for (std::size_t seat = 0; seat < seats; ++seat) {
    for (std::size_t other = 0; other < seats; ++other) {
      if (places[other] >= places[seat]) field[seat] += strength(other);
    }
  }

  std::vector<Rating> after;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    double surprise = 0;
    double information = 0;
    for (std::size_t other = 0; other < seats; ++other) {
      if (places[other] > places[seat]) continue;
      const auto tied = static_cast<double>(std::ranges::count(places, places[other]));
      const double chance = strength(seat) / field[other];
      surprise += ((other == seat ? 1 : 0) - chance) / tied;
      information += chance * (1 - chance) / tied;
    }
    const double sigma = std::sqrt(variance(seat));
    // Undamped, sigma is the estimate's real error.
    const double gamma = among == Among::people ? sigma / spread : 1;
    const double shrink = information * variance(seat) / spread_squared * gamma;
    after.push_back({before[seat].mu + surprise * variance(seat) / spread,
                     sigma * std::sqrt(std::max(1 - shrink, kappa))});
  }
  return after;
}

bool is_win(std::span<const int> places, int seat) {
  return places[seat] == 1 && std::ranges::count(places, 1) == 1;
}

}  // namespace naval::game
