// All that is kept about one person, as they may read it: no hidden ship, no secret, and nothing of others'
// reports and blocks.
#pragma once

#include <span>

#include "naval/base/ids.hpp"
#include "naval/store/sheet.hpp"

namespace naval::store {

// A person's part of one table.
struct PersonalSection {
  std::string_view table;
  std::string_view columns;  // with spaces between them
  const char* query;         // ?1 is the player

  // With times as text.
  std::vector<Row> rows(Database& database, PlayerId player, std::int64_t skipped, std::size_t most) const;
};

std::span<const PersonalSection> personal_sections();

}  // namespace naval::store
