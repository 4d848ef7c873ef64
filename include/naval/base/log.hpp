// The log: logfmt lines on standard error. Never pass it a password or a token.
#pragma once

#include <concepts>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>

#include "naval/base/ids.hpp"

namespace naval::log {

enum class Level { debug, info, warn, error, off };

struct Field {
  Field(std::string_view key, std::string_view value) : key(key), value(value) {}
  Field(std::string_view key, std::integral auto value) : key(key), value(std::to_string(value)) {}
  Field(std::string_view key, MatchId match) : Field(key, number(match)) {}

  std::string_view key;
  std::string value;
};

void set_level(Level least);
bool enabled(Level level);

void debug(std::string_view message, std::initializer_list<Field> fields = {});
void info(std::string_view message, std::initializer_list<Field> fields = {});
void warn(std::string_view message, std::initializer_list<Field> fields = {});
void error(std::string_view message, std::initializer_list<Field> fields = {});

// For work whose failure must not reach its caller. False if it threw, which is logged as an error.
template <typename Work>
bool attempt(std::string_view message, const Work& work) {
  try {
    work();
    return true;
  } catch (const std::exception& failure) {
    error(message, {{"cause", failure.what()}});
    return false;
  }
}

}  // namespace naval::log
