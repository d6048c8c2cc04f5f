#include "inputs/span.hpp"

#include "inputs/formula.hpp"

namespace judge {
namespace {

void apply_end(const Span::End& end, Integers& range, Scope& scope) {
  const auto bound = end.formula->number(scope);
  if (bound && end.op != Operator::at_most) range.least = std::max(range.least, *bound);
  if (bound && end.op != Operator::at_least) range.most = std::min(range.most, *bound);
}

}  // namespace

Integers Span::allowed(Scope& scope) const {
  if (is_assumed && !scope.heeds_assumptions) return integers_of(Scalar::int64);
  auto range = fixed;
  for (const auto& end : ends) {
    if (!end.is_implied && !scope.is_loose) apply_end(end, range, scope);
  }
  return range;
}

Integers Span::narrowed(Integers range, Scope& scope) const {
  for (const auto& end : ends) apply_end(end, range, scope);
  return range;
}

std::optional<std::int64_t> Span::value(Scope& scope) const {
  return ends.empty() ? fixed.least : ends.front().formula->number(scope);
}

Cause Span::check(std::int64_t number, Scope& scope) const {
  const auto range = allowed(scope);
  if (range.holds(number)) return std::nullopt;
  return scope.outside({number}, range);
}

Cause Span::check_length(std::int64_t length, Scope& scope) const {
  const auto range = allowed(scope);
  if (range.holds(length)) return std::nullopt;
  return scope.wrong_length(length, range);
}

}  // namespace judge
