// Players who play every mode, live and slow, hold tournaments, chat and make friends, remember all that was
// acknowledged, and hold the server to that whenever they come back.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "naval/base/clock.hpp"
#include "naval/base/data_folder.hpp"
#include "naval/base/logfmt.hpp"

namespace naval::bench {

// Something acknowledged is gone or changed, or something counts twice.
struct BrokenPromise : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// What the server has acknowledged.
struct Acknowledged {
  std::atomic<std::int64_t> requests = 0;
  std::atomic<std::int64_t> shots = 0;
  std::atomic<std::int64_t> slow_shots = 0;  // among them
  std::atomic<std::int64_t> deadlines = 0;
  std::atomic<std::int64_t> matches = 0;
  std::atomic<std::int64_t> tournaments = 0;
  std::atomic<std::int64_t> ladder_results = 0;
  std::atomic<std::int64_t> rooms = 0;
  std::atomic<std::int64_t> fleets = 0;
  std::atomic<std::int64_t> invitations = 0;
  std::atomic<std::int64_t> lines = 0;
  std::atomic<std::int64_t> guests = 0;
  std::atomic<std::int64_t> accounts = 0;
  std::atomic<std::int64_t> friendships = 0;
  std::atomic<std::int64_t> reports = 0;
  std::atomic<std::int64_t> measures = 0;
  std::atomic<std::int64_t> renames = 0;
  std::atomic<std::int64_t> erasures = 0;

  std::string text() const;
};

class Party;

class Crowd {
 public:
  struct Ports {
    int text = 0;
    int classic = 0;

    // From navald's `ready` line.
    static Ports of(const Fields& ready) {
      return {static_cast<int>(ready.integer("port").value()),
              static_cast<int>(ready.integer("classic-port").value())};
    }
  };

  // Besides those parties, one holds the tournaments, one has a moderator, and one is on the ladder. `pause`
  // comes before each shot.
  Crowd(const DataFolder& data, std::uint64_t seed, int parties, Acknowledged& acknowledged,
        Millis pause = {});
  ~Crowd();

  // Checks what was under way, and plays on from there until `meanwhile` returns. `playing` turns false if
  // the server goes or a check fails. In the end it throws whatever went wrong, such as a BrokenPromise.
  void play(Ports ports, const std::function<void(const std::atomic<bool>& playing)>& meanwhile);

  // Plays the tournament under way to its end, and checks all that was ever acknowledged.
  void audit(int port);

 private:
  std::vector<std::unique_ptr<Party>> parties_;
  Millis pause_;
  std::atomic<bool> playing_ = false;
};

}  // namespace naval::bench
