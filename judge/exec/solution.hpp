#pragma once

#include <atomic>

#include "exec/session.hpp"

namespace judge {

/// A file in all the forms in which it is run. Only `plain` is needed.
struct Solution {
  RunnablePointer plain;  ///< As the site would run it.
  bool debug = false;
  std::string language;  ///< Its key in `EfficiencyLimits`.
  Isolation for_cases = Isolation::new_process;
  bool needs_expected = false;  ///< To know how much of its answer to read.
  bool numbers_are_doubles = false;
  bool pads_tables = false;

  /// Each differs from `plain` in something on which no answer may depend. `luck` names that.
  std::vector<RunnablePointer> variations;
  std::size_t variations_in_batches = 0;
  Message luck;

  /// Stops at undefined behaviour that `plain` may survive.
  RunnablePointer checked;
  bool sees_every_access = false;   ///< Otherwise the sanitizers should look too.
  bool checks_every_input = false;  ///< Otherwise, the first and a spread of the rest.

  /// Set, for all copies, once a whole call was seen to fit into the time allowed for starting.
  std::shared_ptr<std::atomic<bool>> starts_in_time = std::make_shared<std::atomic<bool>>(false);

  /// What to send it for an input. Both are canonical text.
  [[nodiscard]] std::string request(std::string input, std::string_view expected) const {
    if (needs_expected && (expected.starts_with('[') || expected.starts_with('"')))
      input.insert(input.size() - 1, std::string(",").append(expected));
    return input;
  }
};

}  // namespace judge
