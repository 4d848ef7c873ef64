#include "fuzz/targets.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "naval/base/unicode.hpp"

namespace naval::fuzz {

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all{
      {"classic", classic}, {"lines", lines},       {"players", players}, {"proxy", proxy},
      {"replies", replies}, {"requests", requests}, {"rules", rules},     {"web", web}};
  return all;
}

void must(bool hold, std::string_view what, std::string_view evidence) {
  if (!hold) throw std::logic_error(fmt::format("it must hold that {}: {}", what, excerpt(evidence, 500)));
}

}  // namespace naval::fuzz

// For libFuzzer. tools/fuzz names the target.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const char* const name = std::getenv("NAVAL_FUZZ_TARGET");
  static const naval::fuzz::Target target = naval::fuzz::targets().at(name == nullptr ? "" : name);
  target({data, size});
  return 0;
}
