#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "naval/server/daemon.hpp"

int main(int argc, char** argv) {
  // With a thread for each connection, glibc's cache of freed blocks for each thread would double the memory,
  // and its room for other link maps would cost each stack a page. It reads these only as a program starts.
  if (std::getenv("GLIBC_TUNABLES") == nullptr) {
    ::setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_max=128:glibc.rtld.nns=1", 1);
    std::error_code unknown;
    ::execv(std::filesystem::read_symlink("/proc/self/exe", unknown).c_str(), argv);
  }
  return naval::server::run_daemon(argc, argv);
}
