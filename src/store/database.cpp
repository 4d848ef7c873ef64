#include "naval/store/database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <system_error>

namespace naval::store {
namespace {

[[noreturn]] void throw_last_error(sqlite3* connection) {
  const int code = sqlite3_errcode(connection) & 0xff;
  std::string message = sqlite3_errmsg(connection);
  if (const int cause = sqlite3_system_errno(connection);
      cause != 0 && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN)) {
    message += " (" + std::generic_category().message(cause) + ")";
  }
  throw Error(code, message);
}

void expect_ok(int code, sqlite3_stmt* statement) {
  if (code != SQLITE_OK) throw_last_error(sqlite3_db_handle(statement));
}

// Always a URI, so that no folder's name can be mistaken for one.
std::string uri_of(const std::filesystem::path& path) {
  std::string uri = "file://";
  for (const char byte : std::filesystem::absolute(path).string()) {
    uri +=
        byte == '%' || byte == '?' || byte == '#' ? fmt::format("%{:02X}", int{byte}) : std::string(1, byte);
  }
  return uri;
}

}  // namespace

bool Error::is_damage() const {
  return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

Rows::~Rows() {
  if (statement_ != nullptr) sqlite3_reset(statement_);
}

bool Rows::next() {
  const int code = sqlite3_step(statement_);
  if (code != SQLITE_ROW && code != SQLITE_DONE) throw_last_error(sqlite3_db_handle(statement_));
  return code == SQLITE_ROW;
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}
std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_, column);
}
double Rows::real(int column) const {
  return sqlite3_column_double(statement_, column);
}

std::string Rows::text(int column) const {
  const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

void Rows::bind(int position, std::nullopt_t) {
  expect_ok(sqlite3_bind_null(statement_, position), statement_);
}

void Rows::bind(int position, std::int64_t value) {
  expect_ok(sqlite3_bind_int64(statement_, position, value), statement_);
}

void Rows::bind(int position, double value) {
  expect_ok(sqlite3_bind_double(statement_, position, value), statement_);
}

void Rows::bind(int position, std::string_view value) {
  // A null pointer would bind NULL.
  const char* bytes = value.empty() ? "" : value.data();
  // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's macro
  expect_ok(sqlite3_bind_text64(statement_, position, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8),
            statement_);
}

void Database::Close::operator()(sqlite3* connection) const {
  sqlite3_close(connection);
}
void Database::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Database::Database(const std::filesystem::path& path, Access access) {
  // Counting memory takes a lock for each allocation. SQLite ignores this once it is in use.
  [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  const bool writes = access == Access::write || access == Access::memory;
  const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX |
                    (writes ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY);
  std::string name = access == Access::memory ? ":memory:" : uri_of(path);
  if (access == Access::read_in_memory) name += "?readonly_shm=1";
  if (access == Access::read_at_rest) name += "?immutable=1";
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  if (code != SQLITE_OK) throw_last_error(opened);
  // Only some other program can hold a lock for long, and players should hear of that rather than hang.
  sqlite3_busy_timeout(opened, 500);
  run_script("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

void Database::run_script(const std::string& statements) {
  if (sqlite3_exec(handle(), statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
    throw_last_error(handle());
}

bool Database::in_transaction() const {
  return sqlite3_get_autocommit(handle()) == 0;
}

void Database::roll_back() {
  if (in_transaction()) sqlite3_exec(handle(), "ROLLBACK", nullptr, nullptr, nullptr);
}

int Database::changes() const {
  return sqlite3_changes(handle());
}

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* made = nullptr;
    if (sqlite3_prepare_v3(handle(), sql, -1, SQLITE_PREPARE_PERSISTENT, &made, nullptr) != SQLITE_OK) {
      throw_last_error(handle());
    }
    statement.reset(made);
  }
  return statement.get();
}

}  // namespace naval::store
