#include "naval/store/high_score_file.hpp"

#include <sqlite3.h>

#include "naval/base/files.hpp"
#include "naval/base/log.hpp"
#include "naval/store/high_scores.hpp"

namespace naval::store {

HighScoreFile::HighScoreFile(std::filesystem::path path, Database& database)
    : path_(std::move(path)), database_(database) {
  const auto note_change = [](void* self, int, const char*, const char* table, sqlite3_int64) {
    if (std::string_view(table) == "scores") static_cast<HighScoreFile*>(self)->stale_ = true;
  };
  sqlite3_update_hook(database_.handle(), note_change, this);
}

HighScoreFile::~HighScoreFile() {
  sqlite3_update_hook(database_.handle(), nullptr, nullptr);
}

void HighScoreFile::follow() {
  if (!stale_) return;
  try {
    const std::string text = high_scores_text(high_scores(database_));
    if (read_file(path_) != text) replace_file(path_, text);
    stale_ = failing_ = false;
  } catch (const std::exception& failure) {
    if (!std::exchange(failing_, true))
      log::warn("the file of high scores is out of date", {{"cause", failure.what()}});
  }
}

}  // namespace naval::store
