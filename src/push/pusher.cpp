#include "naval/push/pusher.hpp"

#include <pthread.h>

#include "backlog.hpp"
#include "encryption.hpp"
#include "naval/base/log.hpp"
#include "naval/base/secrets.hpp"
#include "openssl.hpp"
#include "poster.hpp"
#include "vapid.hpp"

namespace naval::push {
namespace {

constexpr std::size_t most_nudges = 10'000;
constexpr Millis time_between_looks{500};
constexpr Seconds first_pause{30};
constexpr Seconds longest_pause = std::chrono::days(1);

// A service keeps only the last message of a topic. It cannot tell from this which devices share a match.
std::string topic_of(MatchId match, const store::PushSubscription& device) {
  return sha256_hex(device.auth + std::to_string(number(match))).substr(0, 32);
}

}  // namespace

struct Pusher::Courier {
  Courier(std::string public_url, std::vector<std::string> services, store::Store& store, const Clock& clock)
      : services(std::move(services)), store(store), clock(clock), vapid(store, std::move(public_url)) {}

  void run(const IsAtMatch& is_at_match);
  std::vector<hall::Nudge> take_nudges();
  std::vector<store::PushSubscription> devices_of(PlayerId player);
  void address(const hall::Nudge& nudge);
  bool send(const Message& message);
  void settle(const Poster::Answer& answer);

  const std::vector<std::string> services;
  store::Store& store;
  const Clock& clock;
  Poster poster;
  Vapid vapid;
  Backlog backlog;
  Mutex mutex;
  std::vector<hall::Nudge> nudges GUARDED_BY(mutex);
  std::atomic<bool> stopping = false;
  std::thread thread;
};

void Pusher::Courier::run(const IsAtMatch& is_at_match) {
  pthread_setname_np(pthread_self(), "push");
  constexpr const char* failed = "a notification could not be made";
  while (!stopping) {
    for (const hall::Nudge& nudge : take_nudges()) {
      if (!stopping) log::attempt(failed, [&] { address(nudge); });
    }
    const auto due = backlog.take_due(clock.now());
    for (const Message& message : due) {
      bool sent = false;
      log::attempt(failed, [&] { sent = !is_at_match(message.player, message.match) && send(message); });
      if (!sent) backlog.finish(message.endpoint);
    }
    const Millis patience = !due.empty()      ? Millis(0)
                            : backlog.empty() ? std::chrono::hours(1)
                                              : time_between_looks;
    for (const Poster::Answer& answer : poster.wait(patience)) settle(answer);
  }
}

std::vector<hall::Nudge> Pusher::Courier::take_nudges() {
  const Lock lock(mutex);
  if (nudges.size() == most_nudges) log::warn("notifications were dropped, since too many came at once");
  return std::exchange(nudges, {});
}

std::vector<store::PushSubscription> Pusher::Courier::devices_of(PlayerId player) {
  return store.read([&](store::Database& database) {
    return store::push_subscriptions(database, player, clock.timestamp());
  });
}

void Pusher::Courier::address(const hall::Nudge& nudge) {
  for (const store::PushSubscription& device : devices_of(nudge.player)) {
    // The operator may have struck its service off since it subscribed.
    const auto destination = destination_of(device.endpoint, services);
    if (!destination) continue;
    const bool room =
        backlog.add({.player = nudge.player,
                     .match = nudge.match,
                     .endpoint = device.endpoint,
                     .destination = *destination,
                     .text = notification(nudge, language_with_code(device.language).value_or(Language::en)),
                     .urgent = !nudge.slow || nudge.kind == hall::Nudge::Kind::warning,
                     .lapses = clock.now() + lifetime(nudge)});
    if (!room)
      log::warn("a notification was dropped, since too many wait", {{"service", destination->service}});
  }
}

// False if it has lapsed, or its subscription has ended, while it waited.
bool Pusher::Courier::send(const Message& message) {
  const auto devices = devices_of(message.player);
  const auto device = std::ranges::find(devices, message.endpoint, &store::PushSubscription::endpoint);
  const auto left = std::chrono::ceil<Seconds>(message.lapses - clock.now());
  if (device == devices.end() || left <= Seconds(0)) return false;
  poster.post(message.endpoint,
              {"Authorization: " + vapid.authorization(message.destination.origin, clock.timestamp()),
               "Content-Encoding: aes128gcm", "Content-Type: application/octet-stream",
               "TTL: " + std::to_string(left.count()), message.urgent ? "Urgency: high" : "Urgency: normal",
               "Topic: " + topic_of(message.match, *device)},
              encrypt(message.text, {device->public_key, device->auth}));
  return true;
}

void Pusher::Courier::settle(const Poster::Answer& answer) {
  Message message = backlog.finish(answer.url);
  if (answer.status / 100 == 2) return;
  if (answer.status == 404 || answer.status == 410) {
    log::attempt("a dead subscription could not be dropped", [&] {
      store.write([&](store::Database& database) { store::forget_push_endpoint(database, answer.url); });
    });
    return;
  }
  // The endpoint is a secret, so the log has only its origin.
  log::warn("a push service did not take a notification",
            {{"service", message.destination.origin},
             {"cause", answer.status == 0 ? answer.fault : "status " + std::to_string(answer.status)}});
  if (answer.status != 0 && answer.status != 429 && answer.status < 500) return;
  const Seconds pause =
      answer.retry_after > Seconds(0) ? answer.retry_after : first_pause * (1 << message.failures);
  backlog.put_off(std::move(message), clock.now() + std::min(pause, longest_pause));
}

Pusher::Pusher(std::string public_url, std::vector<std::string> services, store::Store& store,
               const Clock& clock)
    : courier_(std::make_unique<Courier>(std::move(public_url), std::move(services), store, clock)) {}

Pusher::~Pusher() {
  stop();
}

void Pusher::start(IsAtMatch is_at_match) {
  courier_->thread = std::thread(&Courier::run, courier_.get(), std::move(is_at_match));
}

void Pusher::stop() {
  courier_->stopping = true;
  courier_->poster.wake();
  if (courier_->thread.joinable()) courier_->thread.join();
}

void Pusher::nudge(hall::Nudge nudge) {
  const Lock lock(courier_->mutex);
  if (courier_->nudges.empty()) courier_->poster.wake();
  if (courier_->nudges.size() < most_nudges) courier_->nudges.push_back(std::move(nudge));
}

std::string Pusher::public_key() const {
  return courier_->vapid.public_key();
}

Verdict Pusher::check(const store::PushSubscription& subscription) const {
  if (!destination_of(subscription.endpoint, courier_->services)) return Verdict::unknown_service;
  try {
    const Recipient recipient(subscription.public_key, subscription.auth);
    return Verdict::accepted;
  } catch (const CryptoError&) {
    return Verdict::bad_keys;
  }
}

}  // namespace naval::push
