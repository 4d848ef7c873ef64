#include "formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/high_scores.hpp"

namespace naval::admin {
namespace {

using store::Row;
using store::Value;

// Aligned by its first rows, so that a list of any length streams. A wider cell later on widens its column.
class TableWriter final : public Writer {
 public:
  explicit TableWriter(Output& output) : output_(output) {}

  void begin(std::vector<std::string> columns) override {
    widths_.resize(columns.size());
    numeric_.resize(columns.size());
    add(Row(columns.begin(), columns.end()));
  }

  void add(const Row& row) override {
    constexpr std::size_t rows_measured_together = 1000;
    constexpr int widest_padding = 120;  // or one huge cell would be paid for on every line
    std::vector<std::string>& cells = held_.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
      cells.push_back(printable(plain_text(row[column])));
      widths_[column] = std::max(widths_[column], std::min(display_width(cells.back()), widest_padding));
      if (holds_alternative<std::int64_t>(row[column]) || holds_alternative<double>(row[column]))
        numeric_[column] = true;
    }
    if (held_.size() == rows_measured_together) end();
  }

  void end() override {
    for (const auto& cells : held_) {
      std::string line;
      for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string gap(std::max(0, widths_[column] - display_width(cells[column])), ' ');
        line += (numeric_[column] ? gap + cells[column] : cells[column] + gap) + "  ";
      }
      line.erase(line.find_last_not_of(' ') + 1);
      output_.write(line + '\n');
    }
    held_.clear();
  }

 private:
  Output& output_;
  std::vector<int> widths_;
  std::vector<bool> numeric_;
  std::vector<std::vector<std::string>> held_;
};

bool looks_like_a_formula(std::string_view text) {
  if (text.starts_with('\t') || text.starts_with('\r')) return true;
  // Spreadsheets may trim a cell first, and those for East Asia take the full-width signs too.
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  static constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

// RFC 4180.
class CsvWriter final : public Writer {
 public:
  CsvWriter(const Style& style, Output& output) : style_(style), output_(output) {}

  void begin(std::vector<std::string> columns) override {
    if (style_.byte_order_mark) output_.write("\xEF\xBB\xBF");
    add(Row(columns.begin(), columns.end()));
  }

  void add(const Row& row) override {
    line_.clear();
    for (const Value& value : row) {
      if (&value != &row.front()) line_ += style_.delimiter;
      std::string field = plain_text(value);
      if (holds_alternative<std::string>(value) && looks_like_a_formula(field)) field.insert(0, 1, '\'');
      const bool fraction = style_.decimal_comma && holds_alternative<double>(value);
      if (fraction) std::ranges::replace(field, '.', ',');
      // Some spreadsheets take a quoted number for text.
      fraction&& style_.delimiter != ',' ? void(line_ += field) : add_field(field);
    }
    // A bare empty line would be read as no row at all.
    line_ += line_.empty() ? "\"\"\r\n" : "\r\n";
    output_.write(line_);
  }

 private:
  void add_field(const std::string& field) {
    // Any usual delimiter is quoted: a spreadsheet that splits at another than ours could find a formula
    // after it.
    const bool quoted = std::ranges::any_of(field, [&](char byte) {
      return byte == style_.delimiter || byte == '"' || byte == ',' || byte == ';' || byte == '\t' ||
             byte == '\r' || byte == '\n';
    });
    if (!quoted) {
      line_ += field;
      return;
    }
    line_ += '"';
    for (const char byte : field) line_.append(byte == '"' ? 2 : 1, byte);
    line_ += '"';
  }

  const Style style_;
  Output& output_;
  std::string line_;
};

std::string json_text(const Value& value) {
  const auto dumped = [](const nlohmann::json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  };
  return std::visit(Overloaded{[](std::monostate) { return std::string("null"); },
                               [](std::int64_t number) { return std::to_string(number); },
                               [&](const auto& other) { return dumped(other); }},
                    value);
}

class JsonWriter final : public Writer {
 public:
  JsonWriter(bool as_array, Output& output) : as_array_(as_array), output_(output) {}

  void begin(std::vector<std::string> columns) override {
    for (const std::string& column : columns) {
      // A join may give two columns one name, and a reader would keep only the last.
      std::string key = json_text(column) + ':';
      for (int again = 2; std::ranges::count(keys_, key) > 0; ++again)
        key = json_text(fmt::format("{}_{}", column, again)) + ':';
      keys_.push_back(key);
    }
  }

  void add(const Row& row) override {
    line_ = !as_array_ ? "{" : (std::exchange(empty_, false) ? "[\n{" : ",\n{");
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column > 0) line_ += ',';
      line_ += keys_[column];
      line_ += json_text(row[column]);
    }
    line_ += as_array_ ? "}" : "}\n";
    output_.write(line_);
  }

  void end() override {
    if (as_array_) output_.write(empty_ ? "[]\n" : "\n]\n");
  }

 private:
  const bool as_array_;
  Output& output_;
  std::vector<std::string> keys_;
  std::string line_;
  bool empty_ = true;
};

// For the rows of report_high_scores.
class HighScoreWriter final : public Writer {
 public:
  explicit HighScoreWriter(Output& output) : output_(output) {}
  void begin(std::vector<std::string> /*columns*/) override {}
  void add(const Row& row) override {
    output_.write(store::high_scores_text(
        {{.name = plain_text(row.at(1)), .shots = static_cast<int>(get<std::int64_t>(row.at(2)))}}));
  }

 private:
  Output& output_;
};

}  // namespace

std::string plain_text(const Value& value) {
  return std::visit(Overloaded{[](std::monostate) { return std::string(); },
                               [](bool flag) { return std::string(flag ? "yes" : "no"); },
                               [](std::int64_t number) { return std::to_string(number); },
                               [](double number) { return fmt::format("{}", number); },
                               [](const std::string& text) { return text; }},
                    value);
}

std::unique_ptr<Writer> make_writer(const Style& style, Output& output) {
  if (style.format == Format::table) return std::make_unique<TableWriter>(output);
  if (style.format == Format::csv) return std::make_unique<CsvWriter>(style, output);
  if (style.format == Format::txt) return std::make_unique<HighScoreWriter>(output);
  return std::make_unique<JsonWriter>(style.format == Format::json, output);
}

}  // namespace naval::admin
