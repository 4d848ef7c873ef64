#include "naval/bench/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace naval::bench {
namespace {

constexpr int longest_silence_ms = 120'000;

// Between fork and exec, where nothing may allocate.
[[noreturn]] void become(char* const* words, int output, int log, std::optional<int> core) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (core) {
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(*core, &cores);
    ::sched_setaffinity(0, sizeof cores, &cores);
  }
  ::dup2(output, STDOUT_FILENO);
  ::dup2(log, STDERR_FILENO);
  ::execvp(words[0], words);
  constexpr std::string_view failure = "it is missing, or cannot be run\n";
  ::_exit(::write(STDERR_FILENO, failure.data(), failure.size()) < 0 ? 126 : 127);
}

}  // namespace

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
  std::string name = parent / "naval-bench-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw_errno("cannot make a folder in " + parent.string());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  if (!kept_) std::filesystem::remove_all(path_, ignored);
}

std::optional<double> status_of(pid_t process, std::string_view label) {
  const std::string status = read_file(fmt::format("/proc/{}/status", process)).value_or("");
  const std::size_t at = status.find(label);
  return at == std::string::npos ? std::nullopt : std::optional(std::stod(status.substr(at + label.size())));
}

Usage usage_of(pid_t process) {
  const auto resident_kib = status_of(process, "VmRSS:");
  if (!resident_kib) throw std::runtime_error("the server has ended");
  clockid_t clock{};
  timespec spent{};
  if (::clock_getcpuclockid(process, &clock) == 0) ::clock_gettime(clock, &spent);
  return {static_cast<double>(spent.tv_sec) + static_cast<double>(spent.tv_nsec) / 1e9, *resident_kib,
          status_of(process, "Threads:").value_or(0)};
}

Child::Child(const std::vector<std::string>& command, std::filesystem::path log, std::optional<int> core)
    : program_(command.at(0)), log_(std::move(log)) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  const Descriptor log_file(::open(log_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
  std::array<int, 2> ends{};
  if (!log_file || ::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot start " + program_);
  output_ = Descriptor(ends[0]);
  const Descriptor its_end(ends[1]);
  id_ = ::fork();
  if (id_ < 0) throw_errno("cannot start " + program_);
  if (id_ == 0) become(words.data(), its_end.get(), log_file.get(), core);
}

Fields Child::await_ready() {
  while (said_.find('\n') == std::string::npos && read_more()) {
  }
  if (!said_.starts_with("ready ")) {
    throw std::runtime_error(fmt::format("{} did not start: {}{}", program_, said_, end_of_log()));
  }
  return Fields(said_.substr(0, said_.find('\n')));
}

void Child::await_success() {
  while (read_more()) {
  }
  if (const int status = stop(0); status != 0) {
    throw std::runtime_error(fmt::format("{} ended with {}: {}{}", program_, status, said_, end_of_log()));
  }
}

int Child::stop(int signal) {
  if (!status_) {
    int status = 0;
    ::kill(id_, signal);
    ::waitpid(id_, &status, 0);
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return *status_;
}

bool Child::read_more() {
  pollfd watched{.fd = output_.get(), .events = POLLIN};
  if (::poll(&watched, 1, longest_silence_ms) <= 0) throw std::runtime_error(program_ + " hangs");
  std::array<char, 4096> buffer{};
  const ssize_t count = ::read(output_.get(), buffer.data(), buffer.size());
  if (count > 0) said_.append(buffer.data(), count);
  return count > 0;
}

std::string Child::end_of_log() const {
  const std::string log = read_file(log_).value_or("");
  return log.substr(log.size() - std::min<std::size_t>(log.size(), 1000));
}

std::string sibling_program(const std::string& name) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

std::vector<std::string> navald_command(const std::filesystem::path& data, const std::string& navald) {
  std::vector<std::string> command{navald, "--data", data, "--bind", "127.0.0.1"};
  for (const char* flag : {"--port", "--classic-port", "--http-port", "--max-connections",
                           "--max-per-address", "--max-rate", "--max-sign-ups", "--bot-pause"}) {
    command.insert(command.end(), {flag, "0"});
  }
  return command;
}

void run_navalctl(const std::filesystem::path& data, std::vector<std::string> words) {
  words.insert(words.begin(), {sibling_program("navalctl"), "--data", data});
  Child(words, data.parent_path() / "navalctl.log").await_success();
}

}  // namespace naval::bench
