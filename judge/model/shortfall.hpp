#pragma once

#include <cstdint>
#include <string>

#include "text/message.hpp"
#include "text/text.hpp"

namespace judge {

/// A length or an integer that stays below the limit that the constraints give it.
struct Shortfall {
  std::string name;  ///< "len(a)"
  std::int64_t reached = 0;
  std::int64_t limit = 0;

  [[nodiscard]] double share() const {
    return static_cast<double>(reached) / static_cast<double>(limit);
  }
  /// A sentence, for when no larger input was made.
  [[nodiscard]] Message text() const {
    return say(
        "The largest input that was made has {name} = {reached}, but the constraints allow "
        "{limit}.",
        name, with_commas(reached), with_commas(limit));
  }
};

}  // namespace judge
