#pragma once

#include <cstdlib>
#include <filesystem>

#include "naval/base/files.hpp"

namespace naval::test {

struct TemporaryFolder {
  TemporaryFolder() {
    std::string name = std::filesystem::temp_directory_path() / "naval-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw_errno("cannot make " + name);
    path = name;
  }
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;

  std::filesystem::path path;
};

}  // namespace naval::test
