#pragma once

#include <filesystem>
#include <stdexcept>

#include "naval/base/files.hpp"

namespace naval {

struct DataFolder {
  std::filesystem::path path;

  // $NAVAL_DATA, else `naval` in the XDG data folder.
  static DataFolder usual();
  // If it is missing, for its owner alone. Throws std::system_error.
  void make() const;

  std::filesystem::path database() const { return path / "naval.db"; }
  std::filesystem::path high_scores() const { return path / "high_scores.txt"; }
  std::filesystem::path control_socket() const { return path / "control.sock"; }
  std::filesystem::path text_socket() const { return path / "text.sock"; }
};

struct FolderHeld : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The right to write in a data folder, which one process has at a time. The lock is on the folder itself,
// so it leaves no file behind, and ends with the process however that ends.
class FolderLock {
 public:
  // Makes the folder if it is missing. Throws FolderHeld, or std::system_error.
  explicit FolderLock(const DataFolder& folder);

 private:
  Descriptor folder_;
};

}  // namespace naval
