// The quick form of fuzzing: every input of the corpus, and seeded mutations of them.
#include <filesystem>
#include <set>

#include "fuzz/targets.hpp"
#include "naval/base/files.hpp"
#include "naval/base/random.hpp"
#include "support/catch.hpp"

namespace naval::fuzz {
namespace {

std::vector<std::string> corpus_of(const std::string& target) {
  const std::filesystem::directory_iterator folder(std::filesystem::path(NAVAL_CORPUS) / target);
  std::vector<std::string> inputs;
  for (const auto& path : std::set<std::filesystem::path>(begin(folder), end(folder))) {
    inputs.push_back(read_file(path).value());
  }
  return inputs;
}

std::string mutation_of(const std::vector<std::string>& corpus, Random& random) {
  const auto index_in = [&](const auto& items) { return random.below(static_cast<int>(items.size())); };
  std::string input = corpus[index_in(corpus)];
  for (int changes = 1 + random.below(4); changes > 0 && !input.empty(); --changes) {
    const std::string& other = corpus[index_in(corpus)];
    const int at = index_in(input);
    const int kind = random.below(4);
    if (kind == 0) input[at] = static_cast<char>(random.below(256));
    if (kind == 1) input.erase(at, random.below(20));
    if (kind == 2) input.insert(at, other, index_in(other), random.below(60));
    if (kind == 3) input.insert(at, std::to_string(random.next() >> random.below(64)));
  }
  return input;
}

TEST_CASE("each fuzz target takes its corpus, and mutations of it") {
  const auto chosen = std::next(targets().begin(), GENERATE(range(0, static_cast<int>(targets().size()))));
  const std::string name = chosen->first;
  const std::vector<std::string> corpus = corpus_of(name);
  std::vector<std::string> inputs = corpus;
  SeededRandom random(1);
  for (int left = name == "lines" || name == "proxy" ? 3000 : name == "rules" ? 500 : 60; left > 0; --left) {
    inputs.push_back(mutation_of(corpus, random));
  }
  for (const std::string& input : inputs) {
    INFO(name << ": " << input);
    REQUIRE_NOTHROW(chosen->second(input));
  }
}

}  // namespace
}  // namespace naval::fuzz
