#include "naval/net/advice.hpp"

#include <map>
#include <set>

#include "naval/base/mutex.hpp"
#include "naval/base/text.hpp"

namespace naval::net {
namespace {

constexpr std::size_t most_lines_for_one_message = 8;

struct AdviceGiven {
  Mutex mutex;
  std::map<std::string, std::set<std::string>> values_by_message GUARDED_BY(mutex);
} advice_given;

bool is_new_advice(std::string_view message, const std::string& values) {
  const Lock lock(advice_given.mutex);
  auto& given = advice_given.values_by_message[std::string(message)];
  return given.size() < most_lines_for_one_message && given.insert(values).second;
}

}  // namespace

void advise(std::string_view message, std::initializer_list<log::Field> fields) {
  if (is_new_advice(message, join(fields, " ", [](const log::Field& field) { return field.value; })))
    log::warn(message, fields);
}

}  // namespace naval::net
