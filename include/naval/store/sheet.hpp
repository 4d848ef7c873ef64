// Rows under named columns, on their way out to an operator.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "naval/store/database.hpp"

namespace naval::store {

using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
using Row = std::vector<Value>;

class Sheet {
 public:
  virtual ~Sheet() = default;
  virtual void begin(std::vector<std::string> columns) = 0;
  virtual void add(const Row& row) = 0;
};

inline Value number_if_any(std::optional<std::int64_t> number) {
  return number ? Value(*number) : Value();
}

std::vector<std::string> column_names(const Rows& rows);
// Of the current row. A blob comes as hex.
Row values_in(const Rows& rows);

// One statement of an operator's own, for which the connection is used up. It can change nothing and write
// no file, and it reads NULL for hashes and keys, and for the layout and chat of a match that has not ended.
void run_own_query(Database database, const std::string& sql, Sheet& sheet);

}  // namespace naval::store
