#include "vapid.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bytes.hpp"
#include "naval/store/push.hpp"

namespace naval::push {
namespace {

Key kept_key(store::Store& store) {
  const Key fresh = Key::generate();
  store::PushKey kept;
  store.write([&](store::Database& database) {
    kept = store::keep_push_key(database,
                                {to_base64url(fresh.public_half()), to_base64url(fresh.private_half())});
  });
  return Key::of(from_base64url(kept.public_key), from_base64url(kept.private_key));
}

}  // namespace

Vapid::Vapid(store::Store& store, std::string subject)
    : key_(kept_key(store)), subject_(std::move(subject)) {}

std::string Vapid::public_key() const {
  return to_base64url(key_.public_half());
}

const std::string& Vapid::authorization(const std::string& origin, Timestamp now) {
  using std::chrono::hours;
  const auto hour = std::chrono::floor<hours>(now);
  if (std::exchange(hour_, hour) != hour) signed_this_hour_.clear();
  std::string& value = signed_this_hour_[origin];
  if (value.empty()) {
    const Seconds expiry = hour.time_since_epoch() + hours(12);
    const nlohmann::json claims{{"aud", origin}, {"exp", expiry.count()}, {"sub", subject_}};
    const std::string token =
        to_base64url(R"({"typ":"JWT","alg":"ES256"})") + '.' + to_base64url(claims.dump());
    value = fmt::format("vapid t={}.{}, k={}", token, to_base64url(key_.sign(token)), public_key());
  }
  return value;
}

}  // namespace naval::push
