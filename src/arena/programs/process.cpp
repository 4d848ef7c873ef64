#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <span>

#include "naval/base/clock.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::arena {
namespace {

constexpr int cannot_run = 127;  // as the shell says it

std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

int exit_status(int how) {
  return WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
}

[[noreturn]] void become_shell(const char* command) {
  ::setpgid(0, 0);
  ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  for (const int signal : {SIGINT, SIGPIPE}) std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::execl("/bin/sh", "sh", "-c", command, nullptr);
  ::_exit(cannot_run);
}

// Until the shell ends, or shortly after the lifeline does, which is standard input.
int await_shell(pid_t shell) {
  constexpr Millis time_to_say_where{300};
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  std::array<pollfd, 2> watched{{{::signalfd(-1, &children, 0), POLLIN}, {STDIN_FILENO, POLLIN}}};
  auto& [child_ended, lifeline] = watched;
  while (::poll(watched.data(), watched.size(), lifeline.fd < 0 ? time_to_say_where.count() : -1) > 0) {
    if (lifeline.revents != 0) {
      ::kill(-shell, SIGINT);
      lifeline.fd = -1;
    }
    signalfd_siginfo signal{};
    if (child_ended.revents == 0 || ::read(child_ended.fd, &signal, sizeof signal) < 0) continue;
    for (int how = 0; const pid_t ended = std::max(0, ::waitpid(-1, &how, WNOHANG));) {
      if (ended == shell) return exit_status(how);
    }
  }
  return 128 + SIGKILL;
}

// Whatever left the shell's group is ours once its parent is gone.
void kill_children() {
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", unreadable)) {
    const auto id = static_cast<pid_t>(parse_integer(entry.path().filename().native()).value_or(0));
    siginfo_t state{};
    const bool ours = id > 0 && ::waitid(P_PID, id, &state, WEXITED | WNOHANG | WNOWAIT) == 0;
    if (ours) ::kill(id, SIGKILL);
  }
}

[[noreturn]] void become_keeper(const char* command, int lifeline, int output) {
  sigset_t all;
  sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
  ::setsid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::dup2(lifeline, STDIN_FILENO);
  ::dup2(output, STDOUT_FILENO);
  ::dup2(output, STDERR_FILENO);
  ::closefrom(STDERR_FILENO + 1);
  const pid_t shell = ::fork();
  if (shell == 0) become_shell(command);
  if (shell < 0) ::_exit(cannot_run);
  ::setpgid(shell, shell);
  const int status = await_shell(shell);
  ::kill(-shell, SIGKILL);
  for (pid_t ended = 0; (ended = ::waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended > 0) continue;
    kill_children();
    ::waitpid(-1, nullptr, 0);
  }
  ::_exit(status);
}

}  // namespace

Process::Process(const std::string& command) {
  auto [read_end, write_end] = make_pipe();
  auto [keepers_end, own_end] = make_pipe();
  output_ = std::move(read_end);
  lifeline_ = std::move(own_end);
  ::fcntl(output_.get(), F_SETFL, O_NONBLOCK);
  keeper_ = ::fork();
  if (keeper_ == 0) become_keeper(command.c_str(), keepers_end.get(), write_end.get());
  if (keeper_ < 0) throw_errno("cannot start a process");
}

bool Process::read_output() {
  constexpr std::size_t bytes_kept = 8 << 10;
  std::array<char, 64 << 10> buffer;
  const ssize_t count = ::read(output_.get(), buffer.data(), buffer.size());
  if (count == 0) output_ = {};
  if (count <= 0) return false;
  printed_.append(buffer.data(), count);
  if (printed_.size() > bytes_kept) printed_.erase(0, printed_.size() - bytes_kept);
  return true;
}

void Process::end() {
  if (!lifeline_) return;
  read_output();
  lifeline_ = {};
  int how = 0;
  rusage usage{};
  while (::wait4(keeper_, &how, 0, &usage) < 0 && errno == EINTR) {
  }
  read_output();
  status_ = exit_status(how);
  for (const timeval spent : {usage.ru_utime, usage.ru_stime})
    processor_time_ += Seconds(spent.tv_sec) + std::chrono::microseconds(spent.tv_usec);
}

std::vector<std::string> Process::last_lines() const {
  constexpr std::size_t most_lines = 12;
  constexpr int most_characters = 200;
  const auto lines = split(printed_, "\r\n");
  std::vector<std::string> last;
  for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_lines))) {
    std::string spaced(line);
    std::ranges::replace(spaced, '\t', ' ');
    last.push_back(excerpt(spaced, most_characters));
  }
  return last;
}

}  // namespace naval::arena
