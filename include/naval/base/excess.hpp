#pragma once

#include <string_view>

namespace naval {

// An IPv6 site (a /48) may have as much of anything as this many addresses.
inline constexpr int addresses_in_a_site = 8;

// Warns that a limit turned this address down: once a minute, however often it does. Raising `setting`
// raises the limit.
void warn_of_excess(std::string_view limit, std::string_view address,
                    std::string_view setting = "max-per-address");

}  // namespace naval
