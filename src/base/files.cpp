#include "naval/base/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace naval {

Descriptor::~Descriptor() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void throw_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

void fill_standard_descriptors() {
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(standard, F_GETFD) < 0) ::open("/dev/null", O_RDWR);
  }
}

std::optional<std::string> read_file(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  std::string contents;
  std::array<char, 4096> buffer{};
  while (const ssize_t count = ::read(file.get(), buffer.data(), buffer.size())) {
    if (count < 0) return std::nullopt;
    contents.append(buffer.data(), count);
  }
  return contents;
}

void replace_file(const std::filesystem::path& path, std::string_view contents) {
  const std::string failure = "cannot write " + path.string();
  std::string draft = path.string() + ".XXXXXX";
  const Descriptor file(::mkostemp(draft.data(), O_CLOEXEC));
  if (!file) throw_errno(failure);
  try {
    while (!contents.empty()) {
      const ssize_t count = ::write(file.get(), contents.data(), contents.size());
      if (count < 0) throw_errno(failure);
      contents.remove_prefix(count);
    }
    if (::fsync(file.get()) != 0 || ::rename(draft.c_str(), path.c_str()) != 0) throw_errno(failure);
  } catch (...) {
    ::unlink(draft.c_str());
    throw;
  }
  sync_path(std::filesystem::absolute(path).parent_path());
}

void sync_path(const std::filesystem::path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || ::fsync(file.get()) != 0) throw_errno("cannot sync " + path.string());
}

}  // namespace naval
