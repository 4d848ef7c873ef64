#include "naval/net/headcount.hpp"

#include "naval/base/excess.hpp"

namespace naval::net {

int Headcount::count(const Entries& entries, const Address& key, Purpose purpose) {
  const auto found = entries.find(key);
  return found == entries.end() ? 0 : found->second.by_purpose.at(static_cast<std::size_t>(purpose));
}

// None once the last has gone.
SharedPace* Headcount::change(Entries& entries, const Address& key, Purpose purpose, int by) {
  Entry& entry = entries[key];
  entry.by_purpose.at(static_cast<std::size_t>(purpose)) += by;
  if (entry.by_purpose != std::array{0, 0}) return &entry.pace;
  entries.erase(key);
  return nullptr;
}

bool Headcount::has_room(const Address& peer, Purpose purpose, std::int64_t most) const {
  const auto site = peer.site();
  return most == 0 || (count(addresses_, peer.origin(), purpose) < most &&
                       (!site || count(sites_, *site, purpose) < most * addresses_in_a_site));
}

SharedPace& Headcount::add(const Address& peer, Purpose purpose) {
  SharedPace& pace = *change(addresses_, peer.origin(), purpose, 1);
  if (const auto site = peer.site()) pace.of_site = change(sites_, *site, purpose, 1);
  return pace;
}

void Headcount::remove(const Address& peer, Purpose purpose) {
  change(addresses_, peer.origin(), purpose, -1);
  if (const auto site = peer.site()) change(sites_, *site, purpose, -1);
}

}  // namespace naval::net
