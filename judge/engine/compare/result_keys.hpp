// Cache keys that change with anything that could change a result of `compare`.
#pragma once

#include <map>
#include <mutex>

#include "engine/compare.hpp"
#include "engine/compare/grouping.hpp"
#include "languages/language.hpp"

namespace judge {

class ResultKeys {
 public:
  explicit ResultKeys(const CompareRequest& request);

  /// One for each of its files. They are made from bytes alone, so that no page need be read.
  /// Several threads may ask at once.
  [[nodiscard]] Words of(const ProblemFiles& group) const;

 private:
  [[nodiscard]] std::string of_file(const Path& file) const;
  /// Of the tool for the file's language, which is looked for only once.
  [[nodiscard]] std::string tool_for(const Path& file, const std::string& compiler) const;
  [[nodiscard]] std::string of_problem(const ProblemFiles& group) const;

  std::string compiler_;
  std::string call_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<const Language*, std::string>, std::string>
      tools_;  ///< By language and compiler.
};

}  // namespace judge
