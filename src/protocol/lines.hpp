// Records as the text protocol's lines. These are pure functions.
#pragma once

#include "naval/base/language.hpp"
#include "naval/hall/link.hpp"
#include "naval/hall/program_names.hpp"
#include "record.hpp"

namespace naval::protocol {

// How a client wants to be spoken to.
struct alignas(2) Style {
  bool draw = true;
  Language language = Language::en;
};

std::string render(const Reply& reply, Style style, const hall::ProgramNames& programs = {});
std::string render(const hall::Delivery& delivery, Style style, const hall::ProgramNames& programs = {});
std::string render(const Record& event);

}  // namespace naval::protocol
