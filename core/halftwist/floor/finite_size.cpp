#include "halftwist/floor/finite_size.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace halftwist {
namespace {

using Triple = std::array<double, 3>;

double dot(const Triple& u, const Triple& v) {
  return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
}

Triple cross(const Triple& u, const Triple& v) {
  return {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]};
}

/// Cramer's rule, for a symmetric matrix.
Triple solve(const std::array<Triple, 3>& matrix, const Triple& right) {
  Triple solution{};
  for (int i = 0; i < 3; ++i) {
    const Triple cofactors = cross(matrix[(i + 1) % 3], matrix[(i + 2) % 3]);
    solution[i] = dot(cofactors, right) / dot(cofactors, matrix[i]);
  }
  return solution;
}

Triple terms(int n) {
  return {1, finite_size_scale(n), finite_size_scale(n) / n};
}

double omitted_term(int n) {
  constexpr double kAllowance = 5;
  return kAllowance * finite_size_scale(n) / n / n;
}

double weight(const SquareMean& square) {
  return 1 / (square.error * square.error + omitted_term(square.n) * omitted_term(square.n));
}

}  // namespace

double finite_size_scale(double n) {
  // Square roots are rounded alike everywhere, and std::pow is not.
  return 1 / std::sqrt(n * std::sqrt(n));
}

double FiniteSizeFit::at(double scale) const {
  return threshold + scale * (a + b * scale * std::cbrt(scale));
}

std::optional<FiniteSizeFit> fit_finite_size(const std::vector<SquareMean>& means) {
  if (means.size() < 3) return std::nullopt;
  std::array<Triple, 3> normal{};
  Triple right{};
  for (const SquareMean& square : means) {
    const Triple term = terms(square.n);
    for (int i = 0; i < 3; ++i) {
      // The fit is to the distance from one of the means, which loses fewer digits.
      right[i] += weight(square) * term[i] * (square.mean - means[0].mean);
      for (int j = 0; j < 3; ++j) normal[i][j] += weight(square) * term[i] * term[j];
    }
  }
  Triple law = solve(normal, right);
  law[0] += means[0].mean;
  FiniteSizeFit fit{.threshold = law[0], .a = law[1], .b = law[2]};
  fit.freedom = static_cast<int>(means.size()) - 3;

  // The threshold is a weighted sum of the means, and so takes on their errors by the same weights.
  const Triple first_row = solve(normal, {1, 0, 0});
  double variance = 0;
  double shift = 0;
  for (const SquareMean& square : means) {
    const double say = weight(square) * dot(first_row, terms(square.n));
    const double miss = square.mean - dot(law, terms(square.n));
    variance += say * say * square.error * square.error;
    shift += say * omitted_term(square.n);
    fit.chi_square += weight(square) * miss * miss;
    const bool holds = omitted_term(square.n) <= square.error;
    if (holds && (fit.holds_from == 0 || square.n < fit.holds_from)) fit.holds_from = square.n;
  }
  if (fit.freedom > 0) variance *= std::max(1.0, fit.chi_square / fit.freedom);
  fit.error = std::sqrt(variance + shift * shift);
  constexpr double kLargestError = 0.05;
  const bool estimates = fit.threshold > 0 && fit.threshold < 1 && fit.error <= kLargestError;
  return estimates ? std::optional(fit) : std::nullopt;
}

}  // namespace halftwist
