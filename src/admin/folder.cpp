#include "folder.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "naval/base/config_file.hpp"
#include "naval/store/at_rest.hpp"
#include "naval/store/schema.hpp"

namespace naval::admin {
namespace {

namespace fs = std::filesystem;

std::optional<DataFolder> folder_in_config(const fs::path& file) {
  for (const ConfigLine& line : read_config_file(file)) {
    if (line.key == "data" && !line.value.empty()) return DataFolder{path_in_config(file, line.value)};
  }
  return std::nullopt;
}

// That of the service which was installed with this program: PREFIX/bin has PREFIX/etc, but /usr/bin has
// /etc.
std::optional<DataFolder> service_folder() {
  std::error_code unknown;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path();
  const fs::path config = (prefix == "/usr" ? "/" : prefix) / "etc/naval/navald.conf";
  return ::access(config.c_str(), R_OK) == 0 ? folder_in_config(config) : std::nullopt;
}

bool may_have_database(const DataFolder& folder) {
  return ::access(folder.database().c_str(), F_OK) == 0 || errno == EACCES;
}

}  // namespace

DataFolder find_folder(const Request& request) {
  if (!request.data.empty()) return {request.data};
  if (environment_variable("NAVAL_DATA")) return DataFolder::usual();
  if (const auto config = request.config.empty() ? environment_variable("NAVAL_CONFIG") : request.config) {
    const auto named = folder_in_config(*config);
    return named ? *named : DataFolder::usual();
  }
  const auto service = service_folder();
  if (!service) return DataFolder::usual();
  const bool has_own = environment_variable("HOME") && may_have_database(DataFolder::usual());
  return !has_own || (::geteuid() == 0 && may_have_database(*service)) ? *service : DataFolder::usual();
}

int require_database(const DataFolder& folder) {
  const std::string name = folder.path.string();
  if (::access(folder.database().c_str(), R_OK) != 0) {
    if (errno == EACCES)
      throw std::runtime_error(fmt::format("you may not read the data folder {}: try sudo", name));
    if (!fs::is_directory(folder.path))
      throw std::runtime_error(fmt::format("there is no data folder {}: name another with --data", name));
  }
  const int version = store::inspect(folder.database());
  if (version == 0 && fs::exists(folder.database()))
    throw std::runtime_error(folder.database().string() + " is empty: restore a backup");
  if (version == 0) {
    store::refuse_lost_database(folder.database());
    throw std::runtime_error(
        fmt::format("there is no database in {}: navald makes one when it first starts", name));
  }
  return version;
}

store::Database read_database(const DataFolder& folder, Schema schema) {
  const int version = require_database(folder);
  if (schema == Schema::current && version < std::ssize(store::migrations())) {
    throw std::runtime_error(fmt::format(
        "{} has the schema of an older Naval, version {}: start the new navald, which migrates it",
        folder.database().string(), version));
  }
  return store::open_for_reading(folder.database());
}

const std::string& apart_from_the_data(const std::string& path, const DataFolder& folder) {
  if (path.empty()) return path;
  std::error_code unknown;
  const fs::path target = fs::weakly_canonical(fs::absolute(path), unknown);
  const std::string database = folder.database();
  for (const fs::path& own :
       std::initializer_list<fs::path>{database, database + "-wal", database + "-shm", folder.high_scores(),
                                       folder.control_socket(), folder.text_socket()}) {
    if (target == fs::weakly_canonical(fs::absolute(own)))
      throw std::runtime_error(path + " is one of the server's own files: choose another name");
  }
  return path;
}

Custody::~Custody() {
  struct stat owner {};
  if (::geteuid() != 0 || ::stat(folder_.path.c_str(), &owner) != 0) return;
  std::error_code unknown;
  for (const auto& entry : fs::directory_iterator(folder_.path, unknown)) {
    const bool ours = entry.path() == folder_.high_scores() ||
                      entry.path().string().starts_with(folder_.database().string());
    struct stat file {};
    // A second link could be to any file of root's.
    if (!ours || ::lstat(entry.path().c_str(), &file) != 0 || file.st_uid != 0 || file.st_nlink != 1)
      continue;
    if (::lchown(entry.path().c_str(), owner.st_uid, owner.st_gid) != 0) {
      fmt::print(stderr, "navalctl: {} could not be given to the folder's owner\n", entry.path().string());
    }
  }
}

}  // namespace naval::admin
