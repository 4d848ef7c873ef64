#pragma once

#include "naval/hall/origin.hpp"
#include "naval/net/connection.hpp"

namespace naval::protocol {

inline hall::Origin origin_of(const net::Connection& connection) {
  const auto site = connection.peer().site();
  return {connection.peer().origin().text(), site ? site->text() + "/48" : ""};
}

}  // namespace naval::protocol
