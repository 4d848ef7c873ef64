#include "naval/base/log.hpp"

#include <atomic>
#include <cstdio>
#include <map>

#include "naval/base/clock.hpp"
#include "naval/base/logfmt.hpp"
#include "naval/base/mutex.hpp"

namespace naval::log {
namespace {

std::atomic<Level> least_level{Level::info};

// A client can bring some troubles about again and again, and must not fill the disk by that.
constexpr int most_repeats_in_a_minute = 100;

struct Troubles {
  Mutex mutex;
  Instant until GUARDED_BY(mutex){};
  std::map<std::string, int> by_message GUARDED_BY(mutex);
} troubles;

int count_trouble(std::string_view message) {
  const Instant now = system_clock().now();
  const Lock lock(troubles.mutex);
  if (now >= troubles.until) {
    troubles.by_message.clear();
    troubles.until = now + std::chrono::minutes(1);
  }
  return ++troubles.by_message[std::string(message)];
}

void write(Level level, std::string_view name, std::string_view message,
           std::initializer_list<Field> fields) {
  if (!enabled(level)) return;
  const int repeats = level >= Level::warn ? count_trouble(message) : 0;
  if (repeats > most_repeats_in_a_minute) return;
  std::string line;
  FieldWriter writer(line);
  writer.add("time", iso_time(system_clock().timestamp())).add("level", name).add("msg", message);
  for (const Field& field : fields) writer.add(field.key, field.value);
  if (repeats == most_repeats_in_a_minute) writer.add("note", "more of these are left out for a minute");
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
