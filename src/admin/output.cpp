#include "output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>

#include "naval/base/unicode.hpp"

namespace naval::admin {
namespace {

std::array<char, PATH_MAX> unfinished_file{};
std::array<char, PATH_MAX> its_journal{};

extern "C" void remove_unfinished_file(int signal) {
  ::unlink(unfinished_file.data());
  ::unlink(its_journal.data());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

mode_t mode_for_a_new_file() {
  const mode_t mask = ::umask(0);
  ::umask(mask);
  return 0666 & ~mask;
}

}  // namespace

Output::Output(const std::string& path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") return;
  name_ = path;
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A device or a pipe is written to, not replaced.
    file_ = Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file_) throw_errno("cannot write " + name_);
    return;
  }
  target_ = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  std::string draft = target_.string() + ".XXXXXX";
  file_ = Descriptor(::mkostemp(draft.data(), O_CLOEXEC));
  if (!file_) throw_errno("cannot write " + name_);
  draft_ = draft;
  remove_if_interrupted(draft_);
  // Only root may give a file away, and a file system may have no modes: neither is a reason to stop.
  if (exists) std::ignore = ::fchown(file_.get(), old.st_uid, old.st_gid);
  ::fchmod(file_.get(), exists ? old.st_mode & 0777 : mode_for_a_new_file());
}

Output::~Output() {
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

bool Output::is_terminal() const {
  return !file_ && ::isatty(STDOUT_FILENO) != 0;
}

void Output::write(std::string_view text) {
  held_ += text;
  if (held_.size() >= most_held_) flush();
}

void Output::flush() {
  pollfd out{.fd = file_ ? file_.get() : STDOUT_FILENO, .events = POLLOUT};
  for (std::string_view left = held_; !left.empty();) {
    if (const ssize_t count = ::write(out.fd, left.data(), left.size()); count >= 0) {
      left.remove_prefix(count);
    } else if (errno == EPIPE) {
      throw PipeClosed();
    } else if (errno == EAGAIN || errno == EINTR) {
      ::poll(&out, 1, -1);
    } else {
      throw_errno("cannot write " + name_);
    }
  }
  held_.clear();
}

void Output::finish() {
  flush();
  if (draft_.empty()) return;
  if (::fsync(file_.get()) != 0 || ::rename(draft_.c_str(), target_.c_str()) != 0)
    throw_errno("cannot write " + name_);
  draft_.clear();
  sync_path(target_.parent_path());
}

void say(const std::string& line) {
  Output output;
  output.write(printable(line) + '\n');
  try {
    output.finish();
  } catch (const PipeClosed&) {
    // There may be more to do.
  }
}

std::string amount(std::int64_t count, std::string_view one, std::string_view several) {
  return fmt::format("{} {}", count, count == 1 ? one : several);
}

void remove_if_interrupted(const std::string& path) {
  unfinished_file.fill('\0');
  path.copy(unfinished_file.data(), unfinished_file.size() - 1);
  its_journal.fill('\0');
  (path + "-journal").copy(its_journal.data(), its_journal.size() - 1);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // As under nohup.
    if (std::signal(signal, remove_unfinished_file) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace naval::admin
