#include "naval/base/log.hpp"

#include <atomic>
#include <cstdio>

#include "naval/base/clock.hpp"
#include "naval/base/logfmt.hpp"

namespace naval::log {
namespace {

std::atomic<Level> least_level{Level::info};

void write(Level level, std::string_view name, std::string_view message,
           std::initializer_list<Field> fields) {
  if (!enabled(level)) return;
  std::string line;
  FieldWriter writer(line);
  writer.add("time", iso_time(system_clock().timestamp())).add("level", name).add("msg", message);
  for (const Field& field : fields) writer.add(field.key, field.value);
  writer.end_line();
  std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace

void set_level(Level least) {
  least_level = least;
}
bool enabled(Level level) {
  return level >= least_level.load(std::memory_order_relaxed);
}

void debug(std::string_view message, std::initializer_list<Field> fields) {
  write(Level::debug, "debug", message, fields);
}
void info(std::string_view message, std::initializer_list<Field> fields) {
  write(Level::info, "info", message, fields);
}
void warn(std::string_view message, std::initializer_list<Field> fields) {
  write(Level::warn, "warn", message, fields);
}
void error(std::string_view message, std::initializer_list<Field> fields) {
  write(Level::error, "error", message, fields);
}

}  // namespace naval::log
