// Cache keys that change with anything that could change a result of `compare`.
#pragma once

#include "engine/compare.hpp"
#include "engine/compare/grouping.hpp"

namespace judge {

class ResultKeys {
 public:
  explicit ResultKeys(const CompareRequest& request);

  /// One for each of its files. They are made from bytes alone, so that no page need be read.
  [[nodiscard]] Words of(const ProblemFiles& group) const;

 private:
  [[nodiscard]] std::string of_file(const Path& file) const;

  std::string call_;
  std::map<std::string, std::string> tools_;  ///< By language.
};

}  // namespace judge
