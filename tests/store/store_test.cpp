#include "naval/store/store.hpp"

#include <deque>

#include "naval/store/players.hpp"
#include "support/catch.hpp"
#include "support/faulty_disk.hpp"
#include "support/temporary_folder.hpp"

namespace naval::store {
namespace {

void add_one_guest(Database& database) {
  add_guest(database, {});
}

struct OpenStore {
  // Holds the writer in one commit until all the works are waiting, so that they are one batch.
  std::deque<Completion> post_as_one_batch(const std::vector<Store::Work>& works, bool disk_fails = false) {
    test::stall_disk(true);
    store.post({add_one_guest, [disk_fails](const auto&) { test::fail_disk_after(disk_fails ? 0 : -1); }});
    test::wait_for_stalled_commit();
    std::deque<Completion> completions;
    for (const auto& work : works) store.post({work, completions.emplace_back().callback()});
    test::stall_disk(false);
    return completions;
  }

  std::int64_t guests() {
    return store.read([](Database& database) { return *database.integer("SELECT count(*) FROM players"); });
  }

  test::TemporaryFolder folder;
  Store store{(test::install_faulty_disk(), DataFolder{folder.path})};
};

TEST_CASE_METHOD(OpenStore, "a write that throws or breaks a constraint is undone alone") {
  auto outcomes = post_as_one_batch({
      add_one_guest,
      [](Database& database) {
        add_one_guest(database);
        throw std::logic_error("refused");
      },
      [](Database& database) {
        add_one_guest(database);
        add_token(database, PlayerId{999}, "of nobody", {});
      },
      add_one_guest,
  });
  CHECK_NOTHROW(outcomes[0].wait());
  CHECK_THROWS_AS(outcomes[1].wait(), std::logic_error);
  CHECK_THROWS_AS(outcomes[2].wait(), Unavailable);
  CHECK_NOTHROW(outcomes[3].wait());
  CHECK(guests() == 3);
  CHECK(store.writable());
}

TEST_CASE_METHOD(OpenStore,
                 "a disk error fails the whole batch, and the store goes on once the disk is back") {
  for (Completion& outcome : post_as_one_batch({add_one_guest, add_one_guest}, true)) {
    CHECK_THROWS_AS(outcome.wait(), Unavailable);
  }
  CHECK_FALSE(store.writable());
  CHECK(guests() == 1);

  test::fail_disk_after(-1);
  store.write(add_one_guest);
  CHECK(store.writable());
  CHECK(guests() == 2);
}

TEST_CASE_METHOD(OpenStore, "a reader sees nothing of a batch until it is on disk") {
  test::stall_disk(true);
  Completion completion;
  store.post({add_one_guest, completion.callback()});
  test::wait_for_stalled_commit();
  CHECK(guests() == 0);
  test::stall_disk(false);
  completion.wait();
  CHECK(guests() == 1);
}

}  // namespace
}  // namespace naval::store
