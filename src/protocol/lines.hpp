// Records as the text protocol's lines. These are pure functions.
#pragma once

#include "naval/base/language.hpp"
#include "naval/hall/link.hpp"
#include "record.hpp"

namespace naval::protocol {

// How a client wants to be spoken to.
struct alignas(2) Style {
  bool draw = true;
  Language language = Language::en;
};

std::string render(const Reply& reply, Style style);
std::string render(const hall::Delivery& delivery, Style style);
std::string render(const Record& event);

}  // namespace naval::protocol
