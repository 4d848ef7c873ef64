#pragma once

#include <array>
#include <map>

#include "naval/net/address.hpp"
#include "naval/net/throttle.hpp"

namespace naval::net {

// A browser fetches a page over six connections and then plays over one, so the two kinds are counted apart.
enum class Purpose : std::uint8_t { playing, fetching };

// The connections from each address, and from each IPv6 site. Its owner guards it.
class Headcount {
 public:
  // A site may have several times `most`, and 0 lifts it.
  bool has_room(const Address& peer, Purpose purpose, std::int64_t most) const;
  // The pace lasts for as long as the address has a connection.
  SharedPace& add(const Address& peer, Purpose purpose);
  void remove(const Address& peer, Purpose purpose);

 private:
  struct Entry {
    std::array<int, 2> by_purpose{};
    SharedPace pace;
  };
  using Entries = std::map<Address, Entry>;

  static int count(const Entries& entries, const Address& key, Purpose purpose);
  static SharedPace* change(Entries& entries, const Address& key, Purpose purpose, int by);

  Entries addresses_;
  Entries sites_;
};

}  // namespace naval::net
