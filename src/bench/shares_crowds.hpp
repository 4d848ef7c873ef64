// Clients at one address that each take all that they can.
#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <list>

#include "naval/bench/loopback.hpp"

namespace naval::bench {

class GreedyCrowds {
 public:
  struct Ports {
    int text;
    int http;
  };

  // They are all at it when this returns.
  explicit GreedyCrowds(Ports ports);
  ~GreedyCrowds() { leaving_ = true; }
  GreedyCrowds(const GreedyCrowds&) = delete;

  // Waits until they have gone, and prints what each crowd got. Throws if one of them failed.
  void leave();

 private:
  struct Tally {
    std::string what;
    std::atomic<std::int64_t> served = 0;
    std::atomic<std::int64_t> refused = 0;
  };

  // Each member does its round again and again. That returns whether it got what it came for.
  void add_crowd(std::string what, int members, const std::function<std::function<bool()>()>& make_member);
  std::shared_ptr<Client> connect(bool as_guest) const;
  bool open_page() const;

  const Ports ports_;
  std::promise<void> gathering_;
  const std::shared_future<void> gathered_ = gathering_.get_future();
  std::atomic<bool> leaving_ = false;
  std::list<Tally> tallies_;
  std::vector<std::future<void>> members_;
};

}  // namespace naval::bench
