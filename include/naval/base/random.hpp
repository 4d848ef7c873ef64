#pragma once

#include <cstdint>
#include <string>

namespace naval {

class Random {
 public:
  virtual ~Random() = default;
  virtual std::uint64_t next() = 0;

  // Uniform in [0, bound). The same on every platform, unlike the standard distributions.
  int below(int bound);
  std::string hex(int bytes);
};

// The system's secure source. Any thread may use it.
Random& system_random();

// SplitMix64: repeatable and quick, for computer players, tests and benchmarks. Never for a real deal.
class SeededRandom final : public Random {
 public:
  explicit SeededRandom(std::uint64_t seed) : state_(seed) {}
  std::uint64_t next() override {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

 private:
  std::uint64_t state_;
};

}  // namespace naval
