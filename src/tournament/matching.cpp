#include "matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace naval::tournament {

std::optional<std::vector<int>> cheapest_matching(int count, const PairCost& cost) {
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;
  Graph graph;
  Weights weights(graph);
  for (int node = 0; node < count; ++node) graph.addNode();
  for (int one = 0; one < count; ++one) {
    for (int other = one + 1; other < count; ++other) {
      if (const auto price = cost(one, other))
        weights.set(graph.addEdge(Graph::nodeFromId(one), Graph::nodeFromId(other)), -*price);
    }
  }

  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<int> partners(count);
  for (int node = 0; node < count; ++node) partners[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  return partners;
}

}  // namespace naval::tournament
