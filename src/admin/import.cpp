// Making the accounts of a roster: all of them, or none.
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <set>

#include "arguments.hpp"
#include "clerk.hpp"
#include "handlers.hpp"
#include "naval/base/names.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/tournaments.hpp"
#include "printer.hpp"
#include "roster.hpp"

namespace naval::admin {
namespace {

// Judges each row by the database and by the rows before it.
class RosterJudge {
 public:
  RosterJudge(const DataFolder& folder, bool takes_existing)
      : database_(read_database(folder)), takes_existing_(takes_existing) {}

  std::optional<store::PlayerRecord> account_of(const RosterRow& row) {
    auto player = store::find_player(database_, row.name);
    return player && player->is_account() ? player : std::nullopt;
  }

  std::optional<std::string> fault_in(const RosterRow& row) {
    if (row.overflows) return "It has more cells than the header.";
    if (const auto fault = check_name(row.name)) return std::string(wording(*fault).english);
    for (const std::string& look : {look_of(row.name), look_of(fold(row.name))}) {
      if (const int first = row_by_look_.try_emplace(look, row.number).first->second; first != row.number)
        return fmt::format("Row {} has that name, or one that looks too much like it.", first);
    }
    if (const auto account = takes_existing_ ? account_of(row) : std::nullopt) {
      if (account->banned) return "That account is banned.";
    } else if (auto taken = store::why_name_is_not_free(database_, row.name, system_clock().timestamp())) {
      return taken;
    }
    if (!row.password.empty() && (!has_password_length(row.password) || !is_printable(row.password)))
      return "A password is one line of 8 to 256 bytes. Leave it blank to have one made.";
    if (!is_printable(row.label) || count_characters(row.label) > store::longest_label)
      return fmt::format("A label is one line of at most {} characters.", store::longest_label);
    return std::nullopt;
  }

 private:
  store::Database database_;
  bool takes_existing_;
  std::map<std::string, int> row_by_look_;
};

// Throws unless every row can be imported. Returns the numbers of those that have their accounts already.
std::set<int> require_faultless(const std::vector<RosterRow>& roster, const DataFolder& folder,
                                const Request& request) {
  RosterJudge judge(folder, request.existing);
  std::set<int> existing;
  int faults = 0;
  for (const RosterRow& row : roster) {
    if (judge.account_of(row)) existing.insert(row.number);
    const auto fault = judge.fault_in(row);
    if (!fault) continue;
    ++faults;
    fmt::print(stderr, "row {}, '{}': {}\n", row.number, excerpt(row.name), *fault);
  }
  if (faults == 0) return existing;
  if (std::ranges::any_of(roster,
                          [](const RosterRow& row) { return row.name.find(' ') != std::string::npos; }))
    fmt::print(stderr, "A name is for signing in, such as ana_lima. Full names can go in a label column.\n");
  if (!request.existing && !existing.empty())
    fmt::print(stderr, "If the accounts with these names are the same people's, add --existing.\n");
  throw std::runtime_error("nothing was imported: mend " + amount(faults, "row", "rows") + " first");
}

}  // namespace

void import_players(const Request& request) {
  store::Order order{.kind = store::Order::Kind::import_players};
  if (!request.tournament.empty()) order.tournament = tournament_from(request.tournament);
  const DataFolder folder = find_folder(request);
  const std::vector<RosterRow> roster = read_roster(request.subject);
  const std::set<int> existing = require_faultless(roster, folder, request);
  // Opened before any account is made, since the passwords can be told only once; and for its owner alone.
  const mode_t usual_mask = ::umask(077);
  Printer printer(request, folder, {});
  ::umask(usual_mask);

  std::vector<store::Row> told;
  for (Progress progress("passwords hashed:", std::ssize(roster)); const RosterRow& row : roster) {
    const bool exists = existing.contains(row.number);
    const bool made_up = !exists && row.password.empty();
    const std::string password = made_up ? made_up_password() : row.password;
    order.newcomers.push_back({row.name, exists ? "" : hash_password(password), row.label});
    told.push_back({row.name, made_up ? store::Value(password) : store::Value(), row.label});
    progress.set(std::ssize(told));
  }
  Clerk(folder).carry_out(order);

  printer.begin({"name", "password", "label"});
  for (const store::Row& row : told) printer.add(row);
  if (printer.for_a_person()) {
    const auto found = std::ssize(existing);
    const std::string entered =
        request.tournament.empty() ? "" : fmt::format(", entered in tournament {}", number(order.tournament));
    printer.paragraph(fmt::format("Made {}{}{}.\n", amount(std::ssize(told) - found, "account", "accounts"),
                                  found == 0 ? "" : fmt::format(" and found {}", found), entered));
  }
  printer.finish();
}

}  // namespace naval::admin
