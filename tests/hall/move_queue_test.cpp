#include "hall/open_hall.hpp"

namespace naval::hall {
namespace {

// Throws at one chosen step of the first move.
struct ClumsyOwner final : MoveQueue::Owner {
  explicit ClumsyOwner(std::string step) : step(std::move(step)) {}

  void stumble(std::string_view at) {
    if (at == step && !std::exchange(stumbled, true)) throw std::bad_alloc();
  }
  void prepare(PendingMove& pending) override {
    stumble("prepare");
    pending.number = ++prepared;
  }
  void conclude(PendingMove& /*pending*/) override { stumble("conclude"); }
  std::shared_ptr<void> keep_alive() override { return nullptr; }

  std::string step;
  bool stumbled = false;
  int prepared = 0;
};

TEST_CASE_METHOD(OpenHall, "whatever throws on a move's way, it is answered and the next is taken") {
  ClumsyOwner owner(GENERATE("prepare", "write", "conclude", "answer"));
  const bool first_is_stored = owner.step == "conclude" || owner.step == "answer";
  MoveQueue queue(MatchId{1}, owner, *store, hall->services.delivery, clock);
  std::array<std::atomic<int>, 2> outcomes{};
  for (std::atomic<int>& outcome : outcomes) {
    queue.submit({.action = game::Action::timeout(),
                  .done =
                      [&](const std::exception_ptr& failure, const auto&) {
                        outcome = failure ? -1 : 1;
                        owner.stumble("answer");
                      },
                  .also = [&](store::Database&) { owner.stumble("write"); }});
  }
  CHECK(eventually([&] { return outcomes[1] == 1; }));
  hall->services.delivery.stop();
  CHECK(outcomes[0] == (first_is_stored ? 1 : -1));
  CHECK(count("SELECT count(*) FROM actions") == (first_is_stored ? 2 : 1));
}

}  // namespace
}  // namespace naval::hall
