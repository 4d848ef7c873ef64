// Where the server may post. An endpoint is a stranger's text, so only its plainest spelling is taken: no
// other parser can then find another host in it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace naval::push {

// Those of Chrome, Chromium, Firefox, Safari and Edge.
inline std::vector<std::string> browsers_services() {
  return {"fcm.googleapis.com", "jmt17.google.com", "updates.push.services.mozilla.com", "*.push.apple.com",
          "*.notify.windows.com"};
}

// HOST or *.HOST, perhaps with a port. It means https, unless it begins with http://.
bool is_service(std::string_view text);

// An http or https URL, which services take as the sender's address.
bool is_site_address(std::string_view text);

struct Destination {
  std::string service;  // the entry that allows it
  std::string origin;
};

// None unless one of the services allows the endpoint.
std::optional<Destination> destination_of(std::string_view endpoint,
                                          const std::vector<std::string>& services);

}  // namespace naval::push
