#include "naval/bench/crowd.hpp"

#include <fmt/core.h>

#include <thread>

#include "crowd_climbers.hpp"
#include "crowd_club.hpp"
#include "crowd_court.hpp"

namespace naval::bench {
namespace {

// One classic match after another. That door has no way back in, so there is nothing to hold it to.
void play_classic(int port, Millis pause, const std::atomic<bool>& playing) {
  SeededRandom random(port);
  while (playing) {
    const Descriptor socket = connect_loopback(port);
    send_all(socket, "inicio\n");
    for (std::string heard; playing && heard.find("\nscore ") == std::string::npos;) {
      receive_more(socket, heard);
      if (heard.find("erro: ") != std::string::npos) throw Disconnected(heard);
      if (!heard.ends_with("coordenadas?\n")) continue;
      heard.clear();
      std::this_thread::sleep_for(pause + Millis(2));
      send_all(socket, fmt::format("{} {}\n", random.below(5), random.below(5)));
    }
  }
}

}  // namespace

std::string Acknowledged::text() const {
  return fmt::format(
      "{} shots ({} slow), {} deadlines, {} ended matches, {} ended tournaments, {} ladder results, {} "
      "private rooms, {} placed fleets, {} invitations, {} chat lines, {} guests, {} accounts, {} "
      "friendships, {} reports, {} mutes and bans, {} renames and {} erasures",
      shots.load(), slow_shots.load(), deadlines.load(), matches.load(), tournaments.load(),
      ladder_results.load(), rooms.load(), fleets.load(), invitations.load(), lines.load(), guests.load(),
      accounts.load(), friendships.load(), reports.load(), measures.load(), renames.load(), erasures.load());
}

Crowd::Crowd(const DataFolder& data, std::uint64_t seed, int parties, Acknowledged& acknowledged,
             Millis pause)
    : pause_(pause) {
  SeededRandom seeds(seed);
  for (int number = 0; number < parties; ++number) {
    parties_.push_back(std::make_unique<Party>(number, seeds.next(), acknowledged, pause));
  }
  parties_.push_back(std::make_unique<Club>(parties, seeds.next(), acknowledged, pause));
  parties_.push_back(
      std::make_unique<Court>(parties + 1, seeds.next(), acknowledged, pause, data.control_socket()));
  parties_.push_back(std::make_unique<Climbers>(parties + 2, seeds.next(), acknowledged, pause));
}

Crowd::~Crowd() = default;

void Crowd::play(Ports ports, const std::function<void(const std::atomic<bool>&)>& meanwhile) {
  playing_ = true;
  std::vector<std::exception_ptr> failures(parties_.size() + 2);
  const auto guarded = [&](std::size_t slot, const std::function<void()>& work) {
    try {
      work();
    } catch (const Disconnected&) {
      // It is for `meanwhile` to say whether the server should have gone.
    } catch (...) {
      failures[slot] = std::current_exception();
    }
    playing_ = false;
  };
  {
    std::vector<std::jthread> threads;
    threads.reserve(parties_.size() + 1);
    for (std::size_t index = 0; index < parties_.size(); ++index) {
      threads.emplace_back(guarded, index, [&, index] { parties_[index]->play(ports.text, playing_); });
    }
    threads.emplace_back(guarded, parties_.size(), [&] { play_classic(ports.classic, pause_, playing_); });
    guarded(parties_.size() + 1, [&] { meanwhile(playing_); });
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

void Crowd::audit(int port) {
  for (const auto& party : parties_) party->audit(port);
}

}  // namespace naval::bench
