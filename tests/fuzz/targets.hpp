// The fuzz targets. Each takes any bytes, and throws if something that must hold does not.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace naval::fuzz {

using Target = void (*)(std::string_view input);

// By the name of each one's folder in corpus/.
const std::map<std::string, Target>& targets();

void lines(std::string_view input);
void proxy(std::string_view input);
void replies(std::string_view input);
void rules(std::string_view input);
void requests(std::string_view input);
void classic(std::string_view input);
void web(std::string_view input);
void players(std::string_view input);

void must(bool hold, std::string_view what, std::string_view evidence = {});

// The lines that the server finds in these bytes, if they come in packets of this size.
struct Split {
  std::vector<std::string> lines;
  bool overflowed = false;
  bool negotiates = false;

  bool operator==(const Split&) const = default;
};
Split split_lines(std::string_view input, std::size_t packet = std::string_view::npos);

}  // namespace naval::fuzz
