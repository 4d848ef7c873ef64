#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "naval/store/database.hpp"

namespace naval::store {

// Keeps high_scores.txt the same as the table in a database that is being written.
class HighScoreFile {
 public:
  HighScoreFile(std::filesystem::path path, Database& database);
  ~HighScoreFile();
  HighScoreFile(const HighScoreFile&) = delete;

  // Call it between transactions. A failure is logged, and leaves the file stale for the next call.
  void follow();

 private:
  std::filesystem::path path_;
  Database& database_;
  bool stale_ = true;
  bool failing_ = false;
};

}  // namespace naval::store
