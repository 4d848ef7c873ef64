#include "naval/store/sheet.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"

namespace naval::store {
namespace {

Value value_in(const Rows& rows, int column) {
  switch (sqlite3_column_type(rows.handle(), column)) {
    case SQLITE_INTEGER:
      return rows.integer(column);
    case SQLITE_FLOAT:
      return rows.real(column);
    case SQLITE_TEXT:
      return rows.text(column);
    case SQLITE_BLOB:
      return join(rows.text(column), "",
                  [](char byte) { return fmt::format("{:02x}", static_cast<unsigned char>(byte)); });
    default:
      return {};
  }
}

bool tells_of_layout(std::string_view column) {
  return column == "fleets" || column == "bombs" || column == "salt";
}

int authorise_reading(void* /*unused*/, int action, const char* first_name, const char* second_name,
                      const char* schema, const char* view) {
  using namespace std::string_view_literals;
  static constexpr std::array harmless_pragmas{
      "application_id", "compile_options", "foreign_key_check", "foreign_key_list", "freelist_count",
      "index_info",     "index_list",      "integrity_check",   "page_count",       "page_size",
      "quick_check",    "table_info",      "table_list",        "user_version"};
  const std::string first = lower(first_name == nullptr ? "" : first_name);
  const std::string second = lower(second_name == nullptr ? "" : second_name);
  switch (action) {
    case SQLITE_READ:
      if (first == "sqlite_dbpage") return SQLITE_DENY;
      if (first == "matches" && tells_of_layout(second) && schema == "main"sv &&
          (!view || view != "matches"sv))
        return SQLITE_IGNORE;
      return second == "password_hash" || (first == "tokens" && second == "hash") ? SQLITE_IGNORE : SQLITE_OK;
    case SQLITE_PRAGMA:
      return std::ranges::count(harmless_pragmas, first) > 0 ? SQLITE_OK : SQLITE_DENY;
    case SQLITE_FUNCTION:
      return second == "load_extension" || second == "fts3_tokenizer" ? SQLITE_DENY : SQLITE_OK;
    case SQLITE_UPDATE:  // SQLite asks this as it sets up a table-valued function, such as json_each
      return first == "sqlite_master" ? SQLITE_OK : SQLITE_DENY;
    case SQLITE_SELECT:
    case SQLITE_RECURSIVE:
      return SQLITE_OK;
    default:
      return SQLITE_DENY;
  }
}

// A temporary view comes before a table of the same name. It spares an operator who plays a chance glimpse.
void veil_running_matches(Database& database) {
  const auto veiled = [](const std::string& column) {
    return tells_of_layout(column) ? fmt::format("iif(state = 'playing', NULL, {0}) AS {0}", column) : column;
  };
  const std::string columns = join(column_names(database.query("SELECT * FROM main.matches")), ", ", veiled);
  database.run_script("CREATE TEMP VIEW matches AS SELECT " + columns + " FROM main.matches");
}

}  // namespace

std::vector<std::string> column_names(const Rows& rows) {
  std::vector<std::string> names(sqlite3_column_count(rows.handle()));
  for (int column = 0; column < std::ssize(names); ++column)
    names[column] = sqlite3_column_name(rows.handle(), column);
  return names;
}

Row values_in(const Rows& rows) {
  Row row(sqlite3_column_count(rows.handle()));
  for (int column = 0; column < std::ssize(row); ++column) row[column] = value_in(rows, column);
  return row;
}

void run_own_query(Database database, const std::string& sql, Sheet& sheet) {
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
  const std::string only_reads = "sql only reads: give it a SELECT";
  veil_running_matches(database);
  database.run_script("PRAGMA query_only = ON");
  sqlite3_set_authorizer(database.handle(), authorise_reading, nullptr);

  const char* rest = sql.c_str();
  const auto next_statement = [&] {
    sqlite3_stmt* made = nullptr;
    const int code = sqlite3_prepare_v2(database.handle(), rest, -1, &made, &rest);
    if (code == SQLITE_OK) return Statement(made, sqlite3_finalize);
    const std::string cause = sqlite3_errmsg(database.handle());
    throw std::runtime_error(code == SQLITE_AUTH || cause.starts_with("cannot modify") ? only_reads : cause);
  };
  const Statement statement = next_statement();
  if (!statement || sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_column_count(statement.get()) == 0)
    throw std::runtime_error(only_reads);
  if (next_statement()) throw std::runtime_error("sql takes one statement at a time");

  Rows rows(statement.get());
  sheet.begin(column_names(rows));
  while (rows.next()) sheet.add(values_in(rows));
}

}  // namespace naval::store
