// RFC 8292: proves to a push service that a post is from the server that the browser subscribed to.
#pragma once

#include <map>

#include "key.hpp"
#include "naval/store/store.hpp"

namespace naval::push {

class Vapid {
 public:
  // Makes the key if the store has none. `subject` is where a service can find the operator.
  Vapid(store::Store& store, std::string subject);

  std::string public_key() const;
  // The Authorization header's value. For one thread.
  const std::string& authorization(const std::string& origin, Timestamp now);

 private:
  const Key key_;
  const std::string subject_;
  // Apple asks for a new token no more than once an hour.
  std::chrono::sys_time<std::chrono::hours> hour_;
  std::map<std::string, std::string> signed_this_hour_;
};

}  // namespace naval::push
