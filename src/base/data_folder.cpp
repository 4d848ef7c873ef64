#include "naval/base/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace naval {
namespace {

std::filesystem::path path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

// A power cut that took a new folder's entry would take all that was stored in it.
bool make_folder(const std::filesystem::path& path) {
  if (::mkdir(path.c_str(), 0700) != 0) return errno == EEXIST;
  const std::filesystem::path parent = path / "..";
  if (::access(parent.c_str(), R_OK) == 0) sync_path(parent);
  return true;
}

bool make_folders(const std::filesystem::path& path) {
  return make_folder(path) ||
         (errno == ENOENT && path.has_parent_path() && make_folders(path.parent_path()) && make_folder(path));
}

}  // namespace

DataFolder DataFolder::usual() {
  if (auto chosen = path_in("NAVAL_DATA"); !chosen.empty()) return {chosen};
  // The XDG specification has a relative path ignored.
  if (const auto xdg = path_in("XDG_DATA_HOME"); xdg.is_absolute()) return {xdg / "naval"};
  if (const auto home = path_in("HOME"); !home.empty()) return {home / ".local/share/naval"};
  throw std::runtime_error("HOME is not set, so there is no usual data folder: give --data");
}

void DataFolder::make() const {
  if (!make_folders(path)) throw_errno("cannot make the data folder " + path.string());
}

FolderLock::FolderLock(const DataFolder& folder) {
  const std::string name = "the data folder " + folder.path.string();
  folder.make();
  folder_ = Descriptor(::open(folder.path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder_) throw_errno("cannot open " + name);
  if (::access(folder.path.c_str(), W_OK) != 0) throw_errno("cannot write in " + name);
  if (::flock(folder_.get(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno == EWOULDBLOCK) throw FolderHeld(name + " is in use by another navald or naval");
  throw_errno("cannot lock " + name);
}

}  // namespace naval
