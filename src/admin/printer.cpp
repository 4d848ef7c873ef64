#include "printer.hpp"

#include <algorithm>
#include <array>

#include "arguments.hpp"
#include "folder.hpp"
#include "naval/base/names.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/programs.hpp"

namespace naval::admin {
namespace {

char delimiter_from(const std::string& typed) {
  if (lower(typed) == "tab" || typed == "\\t" || typed == "\t") return '\t';
  if (typed.size() == 1 && std::string_view(",;|:").find(typed.front()) != std::string_view::npos)
    return typed.front();
  throw std::runtime_error("--delimiter must be one of , ; | : and tab, not '" + excerpt(typed) + "'");
}

Style style_for(const Request& request, Printer::Defaults defaults) {
  std::vector<std::string_view> names{"table", "csv", "json", "jsonl"};
  if (defaults.allows_txt) names.emplace_back("txt");
  const auto named = [&](const std::string& name) {
    return static_cast<Format>(std::ranges::find(names, name) - names.begin());
  };
  const bool wants_csv = request.excel || request.decimal_comma || !request.delimiter.empty();
  const std::string extension = lower(std::filesystem::path(request.output).extension().string()).erase(0, 1);

  Style style{.format = wants_csv ? Format::csv : defaults.format,
              .delimiter = request.decimal_comma ? ';' : ',',
              .byte_order_mark = request.excel,
              .decimal_comma = request.decimal_comma};
  if (!request.format.empty()) {
    style.format = named(choice("--format", request.format, names));
  } else if (std::ranges::count(names, extension) > 0) {
    style.format = named(extension);
  } else if (extension == "tsv") {
    style.format = Format::csv;
    style.delimiter = '\t';
  } else if (extension == "xlsx" || extension == "xls" || extension == "ods") {
    throw std::runtime_error("navalctl does not write ." + extension +
                             " files: name the output .csv, and add --excel");
  }
  if (wants_csv && style.format != Format::csv)
    throw std::runtime_error("--excel, --delimiter and --decimal-comma are for csv only");
  if (!request.delimiter.empty()) style.delimiter = delimiter_from(request.delimiter);
  return style;
}

}  // namespace

void Record::put(std::string column, store::Value value) {
  columns.push_back(std::move(column));
  values.push_back(std::move(value));
}

Printer::Printer(const Request& request, const DataFolder& folder, Defaults defaults)
    : style_(style_for(request, defaults)), output_(apart_from_the_data(request.output, folder)) {
  // Rows that reach the terminal are their own progress.
  progress_.emplace(output_.is_terminal() ? "" : "rows written:");
}

void Printer::mark_programs(store::Database& database) {
  if (!for_a_person()) return;
  for (auto& [id, name] : store::program_names(database)) programs_.insert(std::move(name));
}

store::Row Printer::with_marks(const std::vector<std::string>& columns, store::Row row) const {
  static constexpr std::array<std::string_view, 5> of_names{"name", "player", "players", "winner",
                                                            "organiser"};
  for (std::size_t column = 0; column < row.size(); ++column) {
    auto* names = std::get_if<std::string>(&row[column]);
    if (names == nullptr || std::ranges::count(of_names, columns[column]) == 0) continue;
    const auto is_program = [&](std::string_view part) {
      return programs_.contains(std::string(trim(part)));
    };
    if (const auto parts = split(*names, ","); std::ranges::any_of(parts, is_program))
      *names = join(parts, ",",
                    [&](std::string_view part) { return marked(std::string(part), is_program(part)); });
  }
  return row;
}

void Printer::next_section() {
  if (writer_) std::exchange(writer_, nullptr)->end();
  if (!std::exchange(blank_, false)) output_.write("\n");
}

void Printer::begin(std::vector<std::string> columns) {
  next_section();
  writer_ = make_writer(style_, output_);
  columns_ = columns;
  writer_->begin(std::move(columns));
}

void Printer::add(const store::Row& row) {
  programs_.empty() ? writer_->add(row) : writer_->add(with_marks(columns_, row));
  progress_->set(++rows_);
}

void Printer::record(const Record& record) {
  if (!for_a_person()) {
    begin(record.columns);
    return add(record.values);
  }
  std::size_t widest = 0;
  for (const std::string& column : record.columns) widest = std::max(widest, column.size());
  const store::Row values = with_marks(record.columns, record.values);
  std::string lines;
  for (std::size_t column = 0; column < record.columns.size(); ++column) {
    const std::string text = printable(plain_text(values.at(column)));
    if (!text.empty()) lines += padded(record.columns[column], static_cast<int>(widest) + 2) + text + '\n';
  }
  paragraph(lines);
}

void Printer::paragraph(const std::string& lines) {
  next_section();
  output_.write(lines);
}

void Printer::finish() {
  if (writer_) writer_->end();
  progress_.reset();
  output_.finish();
}

}  // namespace naval::admin
