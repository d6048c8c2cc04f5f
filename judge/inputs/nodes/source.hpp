// The values of another parameter, for `from` and `sample_of`.
#pragma once

#include "inputs/formula.hpp"
#include "inputs/value_set.hpp"

namespace judge {

struct SourceValues {
  List all;
  ValueSet different;
  std::vector<std::int64_t> firsts;  ///< For each different value, its first position.
  std::vector<std::int64_t> counts;  ///< And how often it occurs.

  /// Gathered once for an input.
  static const SourceValues& of(const Formula& source, Scope& scope) {
    return scope.remembered(&source, [&] {
      SourceValues values;
      source.each_value(scope, [&](const Value& value) {
        const auto number = values.different.add(value);
        if (number == values.firsts.size()) values.firsts.push_back(std::ssize(values.all));
        values.counts.resize(values.firsts.size());
        ++values.counts[number];
        values.all.push_back(value);
      });
      return values;
    });
  }
};

}  // namespace judge
