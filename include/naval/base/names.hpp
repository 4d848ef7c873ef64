// What a player may be called. Names are shown in NFC, and compared by `fold`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "naval/base/language.hpp"

namespace naval {

enum class NameFault { length, first_character, character, mixed_scripts, blank, reserved };
Msgid wording(NameFault fault);

// For an account's name, in NFC.
std::optional<NameFault> check_name(std::string_view name);

// For the name on a guest's high score, in NFC.
std::optional<NameFault> check_signature(std::string_view signature);

// The same for texts that are easily taken for one another, such as Paulo, PauIo and PAUL0, by the skeletons
// of Unicode's UTS 39. Accents make a difference. A capital I looks like an l and a small one does not, so a
// name has two looks: its own, and that of its `fold`.
std::string look_of(std::string_view text);

// For a person to read. The mark is the same in every language.
inline std::string marked(const std::string& name, bool is_program) {
  return is_program ? name + " [prog]" : name;
}

// A guest's nickname follows their name, so that it cannot pass for one.
inline std::string called(const std::string& name, const std::string& nick) {
  return nick.empty() ? name : name + " \"" + nick + '"';
}

}  // namespace naval
