#pragma once

#include "naval/hall/services.hpp"
#include "naval/hall/session.hpp"

namespace naval::hall {

// Friend lists and blocks. Each change is decided inside the store's one writer, so two that cross are
// simply one after the other.
class Friends {
 public:
  static constexpr int most_friends = 1000;  // with open requests
  static constexpr int most_blocks = 1000;

  struct Entry {
    std::string name;
    store::Friendship state = store::Friendship::none;
    std::optional<Presence> presence;
  };

  explicit Friends(Services& services) : services_(services) {}

  Entry add(const Acting& player, std::string_view name);
  Entry remove(const Acting& player, std::string_view name);
  std::vector<Entry> list(const Acting& player);

  // Returns the name as registered.
  std::string set_block(const Acting& player, std::string_view name, bool blocked);
  std::vector<store::Acquaintance> blocks(const Acting& player);

 private:
  Entry entry(PlayerId id, std::string name, store::Friendship state) const;

  Services& services_;
};

}  // namespace naval::hall
