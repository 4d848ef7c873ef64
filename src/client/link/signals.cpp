#include "signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include "naval/base/files.hpp"

namespace naval::client {
namespace {

std::atomic<int> caught_signal = 0;
std::array<int, 2> stop_pipe{-1, -1};

void note_stop(int signal) {
  if (caught_signal.exchange(signal) != 0) return;
  const int saved = errno;
  [[maybe_unused]] const auto written = ::write(stop_pipe[1], "!", 1);
  errno = saved;
}

}  // namespace

void catch_signals() {
  if (::pipe2(stop_pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) throw_errno("cannot make a pipe");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(signal, note_stop);
  std::signal(SIGPIPE, SIG_IGN);
}

int stop_signal() {
  return caught_signal;
}

int stop_descriptor() {
  return stop_pipe[0];
}

}  // namespace naval::client
