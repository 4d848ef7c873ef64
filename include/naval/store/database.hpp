// One SQLite connection. Other parts hand it to the functions of this part, and write no SQL themselves.
#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "naval/base/clock.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace naval::store {

struct Error : std::runtime_error {
  Error(int code, const std::string& message) : std::runtime_error(message), code(code) {}
  bool is_damage() const;

  int code;  // SQLite's primary result code
};

// A statement in use. Let it go before waiting for anything: an open one keeps the WAL from being reused.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}
  Rows(Rows&& other) noexcept : statement_(std::exchange(other.statement_, nullptr)) {}
  ~Rows();

  bool next();
  sqlite3_stmt* handle() const { return statement_; }
  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  int small(int column) const { return static_cast<int>(integer(column)); }
  double real(int column) const;
  std::string text(int column) const;  // empty for NULL
  Timestamp time(int column) const { return Timestamp(Millis(integer(column))); }
  std::optional<int> small_if_any(int column) const {
    return is_null(column) ? std::nullopt : std::optional(small(column));
  }
  template <typename Id>
  Id id(int column) const {
    return static_cast<Id>(integer(column));
  }

  void bind(int position, std::nullopt_t);
  void bind(int position, std::int64_t value);
  void bind(int position, double value);
  void bind(int position, std::string_view value);
  void bind(int position, Timestamp value) { bind(position, value.time_since_epoch().count()); }
  template <typename Value>
  requires(std::integral<Value> || std::is_enum_v<Value>) void bind(int position, Value value) {
    bind(position, static_cast<std::int64_t>(value));
  }
  template <typename Value>
  void bind(int position, const std::optional<Value>& value) {
    value ? bind(position, *value) : bind(position, std::nullopt);
  }

 private:
  sqlite3_stmt* statement_;
};

// For one thread at a time. Every failure throws Error.
class Database {
 public:
  enum class Access {
    read,
    read_in_memory,  // keeps the WAL's index in memory, unless a writer has one; needs no room on the disk
    read_at_rest,    // of a file that nobody has open and that has no WAL; makes no file beside it
    write,           // makes the file if it is missing
    memory,
  };

  Database(const std::filesystem::path& path, Access access);

  // `sql` is a literal, by whose address the prepared statement is kept.
  template <typename... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    Rows rows(prepared(sql));
    int position = 0;
    (rows.bind(++position, values), ...);
    (void)position;
    return rows;
  }

  // Returns how many rows it changed.
  template <typename... Values>
  int run(const char* sql, const Values&... values) {
    for (Rows rows = query(sql, values...); rows.next();) {
    }
    return changes();
  }

  // The first column of the first row, if there is one and it is not NULL.
  template <typename... Values>
  std::optional<std::int64_t> integer(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() && !rows.is_null(0) ? std::optional(rows.integer(0)) : std::nullopt;
  }

  // The first column of every row.
  template <typename Id, typename... Values>
  std::vector<Id> ids(const char* sql, const Values&... values) {
    std::vector<Id> found;
    for (Rows rows = query(sql, values...); rows.next();) found.push_back(rows.id<Id>(0));
    return found;
  }

  void run_script(const std::string& statements);
  bool in_transaction() const;
  // Never throws, and does nothing outside a transaction.
  void roll_back();
  sqlite3* handle() const { return connection_.get(); }

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(const char* sql);
  int changes() const;

  std::unique_ptr<sqlite3, Close> connection_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

// For columns in which NULL stands for the empty text.
inline std::optional<std::string_view> null_if_empty(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace naval::store
