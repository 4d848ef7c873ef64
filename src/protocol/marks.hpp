#pragma once

#include "naval/hall/program_names.hpp"
#include "record.hpp"

namespace naval::protocol {

// Adds `program=yes` to a record that names a program, and `programs`, their positions, to one that lists
// `players`. A record that has a field `program`, even an empty one, knows better.
void mark_programs(Record& record, const hall::ProgramNames& programs);

// The record's `name` or `players` for a person, with those marks.
Texts marked_names(const Record& record, std::string_view key);

}  // namespace naval::protocol
