#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace naval {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {}
  Descriptor(Descriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~Descriptor();

  int get() const { return descriptor_; }
  explicit operator bool() const { return descriptor_ >= 0; }

 private:
  int descriptor_ = -1;
};

// Throws std::system_error for the current errno, which reads "WHAT: CAUSE".
[[noreturn]] void throw_errno(const std::string& what);

// Opens /dev/null for a closed standard input, output or error, whose number a socket or a pipe would get.
void fill_standard_descriptors();

std::optional<std::string> read_file(const std::filesystem::path& path);

// A reader finds the old contents or the new, also after a power cut. The file is for its owner alone.
void replace_file(const std::filesystem::path& path, std::string_view contents);

// Makes a file's contents, or a folder's entries, survive a power cut.
void sync_path(const std::filesystem::path& path);

}  // namespace naval
