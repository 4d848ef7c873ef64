#include "marks.hpp"

#include <algorithm>

#include "naval/base/names.hpp"

namespace naval::protocol {

void mark_programs(Record& record, const hall::ProgramNames& programs) {
  const bool named = record.has("name");
  bool names_one = false;
  Numbers positions;
  for (const auto& [key, value] : record.fields) {
    if (key == "program") return;
    if (const auto* name = get_if<std::string>(&value)) {
      names_one |= (named ? key == "name" : key == "from" || key == "organiser") && programs.has(*name);
    } else if (const auto* names = get_if<Texts>(&value); names != nullptr && key == "players") {
      for (int position = 0; position < std::ssize(*names); ++position) {
        if (programs.has((*names)[position])) positions.push_back(position);
      }
    }
  }
  if (names_one) record.fields.emplace_back("program", true);
  if (!positions.empty()) record.fields.emplace_back("programs", positions);
}

Texts marked_names(const Record& record, std::string_view key) {
  const auto* listed = get_if<Texts>(&record[key]);
  if (listed == nullptr) return {marked(record.text(key), record.has("program"))};
  Texts names = *listed;
  if (const auto* positions = get_if<Numbers>(&record["programs"])) {
    for (const int position : *positions) names.at(position) = marked(names.at(position), true);
  }
  return names;
}

}  // namespace naval::protocol
