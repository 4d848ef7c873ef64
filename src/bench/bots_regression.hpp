#pragma once

#include <array>
#include <cstddef>

namespace naval::bench {

// Ridge regression by the normal equations.
template <std::size_t terms>
class Regression {
 public:
  using Vector = std::array<double, terms>;

  void add(const Vector& inputs, double output) {
    for (std::size_t row = 0; row < terms; ++row) {
      const double input = inputs[row];
      if (input == 0) continue;
      for (std::size_t col = row; col < terms; ++col) products_[row][col] += input * inputs[col];
      outputs_[row] += input * output;
    }
  }

  // `ridge` pulls each coefficient towards 0. It must be positive, which also makes pivoting needless.
  Vector solve(const Vector& ridge) const {
    auto upper = products_;
    Vector solution = outputs_;
    for (std::size_t row = 0; row < terms; ++row) upper[row][row] += ridge[row];
    for (std::size_t pivot = 0; pivot < terms; ++pivot) {
      for (std::size_t row = pivot + 1; row < terms; ++row) {
        const double factor = upper[pivot][row] / upper[pivot][pivot];
        for (std::size_t col = row; col < terms; ++col) upper[row][col] -= factor * upper[pivot][col];
        solution[row] -= factor * solution[pivot];
      }
    }
    for (std::size_t row = terms; row-- > 0;) {
      for (std::size_t col = row + 1; col < terms; ++col) solution[row] -= upper[row][col] * solution[col];
      solution[row] /= upper[row][row];
    }
    return solution;
  }

 private:
  std::array<Vector, terms> products_{};  // symmetric, so only the upper half is kept
  Vector outputs_{};
};

}  // namespace naval::bench
