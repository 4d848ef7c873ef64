#pragma once

#include "naval/base/log.hpp"

namespace naval::net {

// Warns the operator of what to change, once for the same fields. Any client can cause one, so a message is
// logged with only its first few sets of fields.
void advise(std::string_view message, std::initializer_list<log::Field> fields = {});

}  // namespace naval::net
