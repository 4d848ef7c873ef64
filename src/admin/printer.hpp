#pragma once

#include <optional>
#include <set>

#include "formats.hpp"
#include "naval/admin/commands.hpp"
#include "naval/base/data_folder.hpp"
#include "progress.hpp"

namespace naval::admin {

// One row, with its columns' names.
struct Record final : store::Sheet {
  void begin(std::vector<std::string> names) override { columns = std::move(names); }
  void add(const store::Row& row) override { values = row; }
  void put(std::string column, store::Value value);

  std::vector<std::string> columns;
  store::Row values;
};

// Writes a command's answer where and how the request asks.
class Printer final : public store::Sheet {
 public:
  struct Defaults {
    Format format = Format::table;
    bool allows_txt = false;
  };

  Printer(const Request& request, const DataFolder& folder, Defaults defaults);

  // For a person, the names of programs get their mark from here on.
  void mark_programs(store::Database& database);
  // Ends the table before it, if there was one.
  void begin(std::vector<std::string> columns) override;
  void add(const store::Row& row) override;
  // For a person, a line for each value; otherwise one row.
  void record(const Record& record);
  // Only for a person.
  void paragraph(const std::string& lines);
  void finish();

  bool for_a_person() const { return style_.format == Format::table; }
  Output& output() { return output_; }

 private:
  void next_section();
  store::Row with_marks(const std::vector<std::string>& columns, store::Row row) const;

  const Style style_;
  Output output_;
  std::unique_ptr<Writer> writer_;
  std::optional<Progress> progress_;
  std::set<std::string> programs_;
  std::vector<std::string> columns_;
  std::int64_t rows_ = 0;
  bool blank_ = true;
};

}  // namespace naval::admin
