#include "roster.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <fstream>

#include "naval/base/files.hpp"
#include "naval/base/unicode.hpp"

namespace naval::admin {
namespace {

using RosterCells = std::vector<std::string>;

constexpr std::array<std::pair<std::string_view, std::string RosterRow::*>, 3> roster_columns{
    {{"name", &RosterRow::name}, {"password", &RosterRow::password}, {"label", &RosterRow::label}}};

// The file as one delimiter parts it.
struct Reading {
  std::vector<RosterCells> rows{1};
  bool whole = false;  // or else the last row has a quotation mark out of place
  std::size_t header = 0;
  // The header's known columns, and all of them. None if no row has `name`.
  std::pair<std::size_t, std::size_t> fit;
};

std::string roster_text(const std::string& path) {
  constexpr std::streamsize most_bytes = 1 << 20;
  std::ifstream file(path, std::ios::binary);
  std::string text(most_bytes + 1, '\0');
  if (!file || file.read(text.data(), std::ssize(text)).bad()) throw_errno("cannot read " + path);
  if (file.gcount() > most_bytes) throw std::runtime_error(path + " is over 1 MiB, the most for a roster");
  text.resize(file.gcount());
  if (const std::string_view mark = "\xEF\xBB\xBF"; text.starts_with(mark)) text.erase(0, mark.size());
  // Or libcsv, which is asked for the blank rows too, would count two.
  return boost::replace_all_copy(text, "\r\n", "\n");
}

RosterCells titles_in(RosterCells cells) {
  for (std::string& cell : cells) cell = fold(trim_spaces(cell));
  return cells;
}

// A title may stand above the header.
void find_header(Reading& reading) {
  constexpr std::size_t rows_looked_at = 100;
  for (std::size_t row = 0; row < std::min(reading.rows.size(), rows_looked_at); ++row) {
    const RosterCells titles = titles_in(reading.rows[row]);
    const auto is_there = [&](const auto& column) { return std::ranges::count(titles, column.first) > 0; };
    const std::size_t known = std::ranges::count_if(roster_columns, is_there);
    if (!is_there(roster_columns.front()) || known <= reading.fit.first) continue;
    reading.header = row;
    reading.fit = {known, titles.size()};
  }
}

Reading parted_by(char delimiter, std::string_view text) {
  const auto add_cell = [](void* cell, std::size_t size, void* reading) {
    static_cast<Reading*>(reading)->rows.back().emplace_back(
        std::string_view(static_cast<char*>(cell), size));
  };
  const auto end_row = [](int, void* reading) { static_cast<Reading*>(reading)->rows.emplace_back(); };
  Reading reading;
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(&parser, delimiter);
  reading.whole = csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &reading) == text.size() &&
                  csv_fini(&parser, add_cell, end_row, &reading) == 0;
  csv_free(&parser);
  find_header(reading);
  return reading;
}

Reading understood(const std::string& text) {
  const std::array readings{parted_by(',', text), parted_by(';', text), parted_by('\t', text)};
  const Reading& best = *std::ranges::max_element(readings, {}, &Reading::fit);
  const auto garbled = std::ranges::find_if(
      best.rows, [](const RosterCells& cells) { return !std::ranges::all_of(cells, is_utf8); });
  if (garbled != best.rows.end() || (best.fit.first == 0 && !is_utf8(text))) {
    throw std::runtime_error(fmt::format("row {} is not UTF-8: save the sheet as \"CSV UTF-8\"",
                                         garbled == best.rows.end() ? 1 : garbled - best.rows.begin() + 1));
  }
  if (best.fit.first == 0)
    throw std::runtime_error(
        "there is no column called name: add one, with names to sign in by, such as ana_lima");
  if (!best.whole)
    throw std::runtime_error(fmt::format("row {} has a quotation mark out of place", best.rows.size()));
  return best;
}

RosterRow row_under(const RosterCells& titles, const RosterCells& cells, int number) {
  RosterRow row{.number = number};
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::string text = trim_spaces(nfc(cells[column]));
    if (column >= titles.size()) row.overflows = row.overflows || !text.empty();
    for (const auto& [title, field] : roster_columns) {
      if (column < titles.size() && titles[column] == title) row.*field = text;
    }
  }
  return row;
}

}  // namespace

std::vector<RosterRow> read_roster(const std::string& path) {
  const Reading reading = understood(roster_text(path));
  const RosterCells& header = reading.rows[reading.header];
  const RosterCells titles = titles_in(header);
  for (const auto& [title, field] : roster_columns) {
    if (std::ranges::count(titles, title) > 1)
      throw std::runtime_error(fmt::format("row {} has two columns called {}", reading.header + 1, title));
  }
  std::vector<RosterRow> rows;
  for (std::size_t at = reading.header + 1; at < reading.rows.size(); ++at) {
    const RosterCells& cells = reading.rows[at];
    const auto is_blank = [](const std::string& cell) { return trim_spaces(cell).empty(); };
    if (std::ranges::all_of(cells, is_blank) || cells == header) continue;
    if (std::ssize(rows) == most_roster_rows)
      throw std::runtime_error(fmt::format("a roster has at most {} players", most_roster_rows));
    rows.push_back(row_under(titles, cells, static_cast<int>(at) + 1));
  }
  if (rows.empty()) throw std::runtime_error("there is nobody below the header");
  return rows;
}

}  // namespace naval::admin
