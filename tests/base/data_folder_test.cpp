#include "naval/base/data_folder.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <vector>

#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace {

std::vector<std::filesystem::path> synced_paths;

}  // namespace

// Takes the place of the C library's in this program.
extern "C" int fsync(int fd) {
  synced_paths.push_back(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd)));
  return static_cast<int>(::syscall(SYS_fsync, fd));
}

namespace naval {

TEST_CASE("each folder that is made for the data has its entry synced") {
  const test::TemporaryFolder home;
  const auto top = std::filesystem::canonical(home.path);
  synced_paths.clear();
  { const FolderLock lock({top / "share" / "naval" / ""}); }
  CHECK(synced_paths == std::vector{top, top / "share"});

  synced_paths.clear();
  const FolderLock again({top / "share" / "naval"});
  CHECK(synced_paths.empty());
}

}  // namespace naval
