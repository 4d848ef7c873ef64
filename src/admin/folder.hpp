// Finding the data folder, and using it without getting in its server's way.
#pragma once

#include "naval/admin/commands.hpp"
#include "naval/base/data_folder.hpp"
#include "naval/store/database.hpp"

namespace naval::admin {

// As navald does; but the installed service's for root, and for whoever has none of their own.
DataFolder find_folder(const Request& request);

// Throws unless the folder holds a database that this Naval knows, and returns its version.
int require_database(const DataFolder& folder);

enum class Schema { any, current };
store::Database read_database(const DataFolder& folder, Schema schema = Schema::current);

// Returns the path, unless writing there would destroy one of the server's own files.
const std::string& apart_from_the_data(const std::string& path, const DataFolder& folder);

// The folder's lock. When root lets go of it, whatever root made there is given to the folder's owner.
class Custody {
 public:
  explicit Custody(const DataFolder& folder) : folder_(folder), lock_(folder) {}
  ~Custody();
  Custody(const Custody&) = delete;

 private:
  DataFolder folder_;
  FolderLock lock_;
};

}  // namespace naval::admin
