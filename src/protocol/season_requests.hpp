// `top` for a period.
#pragma once

#include "commands.hpp"

namespace naval::protocol {

// From the options period, since and until.
Period take_period(Request& request);

Reply season_reply(Request& request, const store::Season& season, store::Page page);

// As in "2027-03-01 – 2027-03-31", from such a reply's end. Empty for all time.
std::string period_text(Language language, const Record& end);

// With its sign.
std::string change_text(const Record& row);

}  // namespace naval::protocol
