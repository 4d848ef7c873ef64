#include "clerk.hpp"

#include <thread>

#include "naval/store/at_rest.hpp"
#include "naval/store/erasure.hpp"
#include "naval/store/schema.hpp"

namespace naval::admin {
namespace {

store::Outcome pass_on(ControlClient& server, const store::Order& order) {
  for (const store::Newcomer& newcomer : order.newcomers) {
    std::string line = "newcomer";
    FieldWriter(line)
        .add("name", newcomer.name)
        .add("hash", newcomer.password_hash)
        .add("label", newcomer.label);
    server.ask(line);
  }
  std::string line(to_text(order.kind));
  FieldWriter(line)
      .add("subject", order.subject)
      .add("hash", order.password_hash)
      .add("match", order.match)
      .add("tournament", number(order.tournament))
      .add("new-name", order.new_name)
      .add("reason", order.reason)
      .add("for", order.duration.count())
      .add("report", order.report)
      .add("before", order.before.time_since_epoch().count());
  const Fields answer = server.ask(line).fields;
  const Millis until(answer.integer("until").value_or(0));
  return {.name = std::string(answer.text("name")),
          .pruned = answer.integer("pruned").value_or(0),
          .pruned_up_to = MatchId{answer.integer("up-to").value_or(0)},
          .detail = std::string(answer.text("detail")),
          .until = until == Millis(0) ? std::nullopt : std::optional(Timestamp(until))};
}

}  // namespace

Clerk::Clerk(const DataFolder& folder) {
  constexpr Seconds time_to_start_or_stop{10};
  const Instant patience = system_clock().now() + time_to_start_or_stop;
  while (!(server_ = ControlClient::connect(folder))) {
    require_database(folder);
    try {
      custody_.emplace(folder);
      database_.emplace(store::open_for_writing(folder.database()));
      high_scores_.emplace(folder.high_scores(), *database_);
      return;
    } catch (const FolderHeld&) {
      if (system_clock().now() > patience) throw;
      std::this_thread::sleep_for(Millis(50));
    }
  }
}

store::Outcome Clerk::carry_out(const store::Order& order) {
  if (server_) return pass_on(*server_, order);
  store::Outcome outcome = store::in_transaction(
      *database_, [&] { return store::carry_out(*database_, order, system_clock().timestamp()); });
  high_scores_->follow();
  return outcome;
}

void Clerk::wipe() {
  server_ ? void(server_->ask("wipe")) : store::wipe(*database_);
}

}  // namespace naval::admin
