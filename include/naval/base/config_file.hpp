// A file of `key = value` lines, as any editor saves it: UTF-8 or UTF-16, with any line ends.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace naval {

struct ConfigLine {
  std::string key;  // in lower case, with - for _
  std::string value;
  std::string place;  // FILE:LINE
};

// Throws one line that names the file, and the line if one is at fault.
std::vector<ConfigLine> read_config_file(const std::filesystem::path& path);

// The folder that a `data` line means: a relative one is beside the file.
std::filesystem::path path_in_config(const std::filesystem::path& file, const std::string& value);

// None if it is unset or empty.
std::optional<std::string> environment_variable(const std::string& name);

}  // namespace naval
