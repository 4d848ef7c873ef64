#include "backlog.hpp"

#include <algorithm>

namespace naval::push {
namespace {

// These three are for each service.
constexpr int most_posting = 16;
constexpr std::size_t most_waiting = 10'000;
constexpr int most_waiting_for_a_player = 200;

constexpr int most_failures = 8;

auto same_subject(const Message& message) {
  return [&](const Message& other) {
    return other.match == message.match && other.endpoint == message.endpoint;
  };
}

}  // namespace

bool Backlog::add(Message message) {
  auto& waiting = lines_[message.destination.service].waiting;
  waiting.remove_if(same_subject(message));
  if (waiting.size() >= most_waiting ||
      std::ranges::count(waiting, message.player, &Message::player) >= most_waiting_for_a_player)
    return false;
  waiting.push_back(std::move(message));
  return true;
}

std::vector<Message> Backlog::take_due(Instant now) {
  std::erase_if(resting_, [&](const auto& rest) { return rest.second <= now; });
  std::vector<Message> due;
  for (auto& [service, line] : lines_) {
    for (auto next = line.waiting.begin(); next != line.waiting.end() && line.posting < most_posting;) {
      if (resting_.contains(next->endpoint) || !posting_.try_emplace(next->endpoint, *next).second) {
        ++next;
        continue;
      }
      ++line.posting;
      due.push_back(std::move(*next));
      next = line.waiting.erase(next);
    }
  }
  return due;
}

Message Backlog::finish(const std::string& endpoint) {
  Message message = std::move(posting_.extract(endpoint).mapped());
  --lines_[message.destination.service].posting;
  return message;
}

void Backlog::put_off(Message message, Instant until) {
  resting_[message.endpoint] = until;
  auto& waiting = lines_[message.destination.service].waiting;
  if (++message.failures < most_failures && std::ranges::none_of(waiting, same_subject(message)))
    waiting.push_front(std::move(message));
}

bool Backlog::empty() const {
  return std::ranges::all_of(lines_, [](const auto& line) { return line.second.waiting.empty(); });
}

}  // namespace naval::push
