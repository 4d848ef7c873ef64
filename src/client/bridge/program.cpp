#include "program.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/algorithm/string/replace.hpp>
#include <csignal>
#include <system_error>
#include <thread>

namespace naval::client {

Program::Program(std::vector<std::string> words, int port) {
  if (words.size() == 1) words.insert(words.begin(), {"/bin/sh", "-c"});
  std::vector<char*> arguments;
  for (std::string& word : words) {
    boost::replace_all(word, port_mark, std::to_string(port));
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);

  // We ignore SIGPIPE, and the program would inherit that.
  sigset_t ignored;
  sigemptyset(&ignored);
  sigaddset(&ignored, SIGPIPE);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &ignored);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  const int error = ::posix_spawnp(&id_, arguments.front(), nullptr, &attributes, arguments.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::system_error(error, std::generic_category(), words.front());
}

Program::~Program() {
  if (status_) return;
  ::kill(id_, SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

std::optional<int> Program::await_end(Millis patience) {
  const Instant give_up = system_clock().now() + patience;
  while (!status_) {
    if (int how = 0; ::waitpid(id_, &how, WNOHANG) != 0)
      return status_ = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
    if (system_clock().now() >= give_up) break;
    std::this_thread::sleep_for(Millis(2));
  }
  return status_;
}

}  // namespace naval::client
