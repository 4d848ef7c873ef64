#include "naval/store/sheet.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "naval/base/random.hpp"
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

struct Secret {
  std::string_view table;
  std::string_view column;
  std::string_view shown_if = "FALSE";
};

constexpr std::string_view after_its_game = "match_id IN (SELECT match_id FROM tournament_games WHERE ended)";

constexpr auto secrets = std::to_array<Secret>({
    {"players", "password_hash"},
    {"tokens", "hash"},
    {"matches", "fleets", "state <> 'playing'"},
    {"matches", "bombs", "state <> 'playing'"},
    {"matches", "salt", "state <> 'playing'"},
    {"room_seats", "fleet"},
    {"chat", "text", "ended_at IS NOT NULL"},
    {"report_lines", "text", "match_id NOT IN (SELECT match_id FROM main.chat WHERE ended_at IS NULL)"},
    {"refused_lines", "line", after_its_game},
    {"refused_lines", "error", after_its_game},
    {"refused_lines", "cause", after_its_game},
    {"push_key", "private_key"},
    {"push_subscriptions", "token_hash"},
    {"push_subscriptions", "endpoint"},
    {"push_subscriptions", "public_key"},
    {"push_subscriptions", "auth"},
});

const Secret* find_secret(std::string_view table, std::string_view column) {
  const auto* found = std::ranges::find_if(
      secrets, [&](const Secret& secret) { return secret.table == table && secret.column == column; });
  return found == secrets.end() ? nullptr : found;
}

// Of the one view that may read a table's secrets. The authoriser cannot tell a view from a WITH of the same
// name, so no query may know it.
std::string veil_name(const std::string& table) {
  static const std::string unknown = system_random().hex(16);
  return table + "_veil_" + unknown;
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
      return find_secret(first, second) && schema == "main"sv && (!view || view != veil_name(first))
                 ? SQLITE_IGNORE
                 : SQLITE_OK;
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
void veil_secrets(Database& database) {
  std::map<std::string, std::vector<std::string>> shown;
  std::set<std::string> veiled;
  for (Rows rows = database.query(R"(
           SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
           WHERE tables.type = 'table')");
       rows.next();) {
    const Secret* secret = find_secret(rows.text(0), rows.text(1));
    if (secret != nullptr) veiled.insert(rows.text(0));
    shown[rows.text(0)].push_back(
        secret == nullptr ? fmt::format("[{}]", rows.text(1))
                          : fmt::format("iif({0}, {1}, NULL) AS {1}", secret->shown_if, secret->column));
  }
  for (const std::string& table : veiled) {
    database.run_script(fmt::format(
        "CREATE TEMP VIEW {1} AS SELECT {2} FROM main.{0}; CREATE TEMP VIEW {0} AS SELECT * FROM {1}", table,
        veil_name(table), join(shown[table], ", ")));
  }
}

// The authoriser is not asked about the columns that a join shares. Only `main.` names a table behind its
// veil, and only NATURAL shares a column without naming it.
void refuse_joins_on_secrets(const std::string& sql) {
  std::string plain = lower(sql);
  std::ranges::replace_if(
      plain, [](char byte) { return (byte < 'a' || byte > 'z') && byte != '_'; }, ' ');
  const auto words = split(plain, " ");
  const auto says = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  const auto may_be_shared = [&](const Secret& secret) {
    return says(secret.table) && (says("natural") || (says("using") && says(secret.column)));
  };
  if (says("main") && std::ranges::any_of(secrets, may_be_shared))
    throw std::runtime_error("with USING or NATURAL, name the tables without 'main.'");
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
  refuse_joins_on_secrets(sql);
  veil_secrets(database);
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
