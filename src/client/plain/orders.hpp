// Reading a typed line as the cells of a shot.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace naval::client {

// Its words, with a letter and the number after it as one: "A 5" is A5.
std::vector<std::string> cells_in(std::string_view line);
// Whether it is cells, and nothing else.
bool is_order(std::string_view line);
bool begins_with_cell(std::string_view line);

}  // namespace naval::client
