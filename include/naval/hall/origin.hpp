#pragma once

#include <string>

namespace naval::hall {

// Whom limits count by.
struct Origin {
  std::string address;  // of IPv4, or the /64 of IPv6
  std::string site;     // the /48 around that, since one customer may be given it whole

  // Those of one site wait in one queue.
  const std::string& queue() const { return site.empty() ? address : site; }
};

}  // namespace naval::hall
