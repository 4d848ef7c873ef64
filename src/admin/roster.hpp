// A list of people who are to have accounts, in CSV as a spreadsheet saves it.
#pragma once

#include <string>
#include <vector>

namespace naval::admin {

inline constexpr int most_roster_rows = 1000;

struct RosterRow {
  int number = 0;  // as the spreadsheet counts
  std::string name;
  std::string password;
  std::string label;
  bool overflows = false;  // it has text beyond the header's last column
};

// The rows below the header that are not blank, trimmed and in NFC. Throws if the file cannot be understood.
std::vector<RosterRow> read_roster(const std::string& path);

}  // namespace naval::admin
