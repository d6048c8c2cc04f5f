// Counts with their nouns, for a sentence that has more than one count.
#pragma once

#include "text/message.hpp"

namespace judge::report {

inline Message case_count(std::size_t count) {
  return say_n(count, "{count} case", "{count} cases");
}

inline Message input_count(std::size_t count) {
  return say_n(count, "{count} input", "{count} inputs");
}

inline Message problem_count(std::size_t count) {
  return say_n(count, "{count} problem", "{count} problems");
}

inline Message example_count(std::size_t count) {
  return say_n(count, "{count} example", "{count} examples");
}

}  // namespace judge::report
