// What was typed, as values. Each throws one line that names the flag and what it allows.
#pragma once

#include <string_view>
#include <vector>

#include "naval/admin/commands.hpp"
#include "naval/base/period.hpp"
#include "naval/store/orders.hpp"
#include "naval/store/reports.hpp"

namespace naval::admin {

// In lower case.
std::string choice(std::string_view called, const std::string& typed,
                   const std::vector<std::string_view>& allowed);
const game::Rules& mode_from(std::string_view called, const std::string& typed);
MatchId match_from(const std::string& typed);
TournamentId tournament_from(const std::string& typed);
std::int64_t report_from(const std::string& typed);
// With what --for, --reason and --report say.
store::Order with_grounds(const Request& request, store::Order order);

std::string line_from_stdin();
// Asks, unless --yes was given, and throws if the answer is no.
void confirm(const Request& request, const std::string& question);

Period period_from(std::string_view called, const std::string& typed);

store::Filter filter_from(const Request& request, store::Database& database);

}  // namespace naval::admin
