// What a result could not check. Every verdict and every report is made with it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "text/message.hpp"

namespace judge {

/// Why something was not checked. Those up to `limits_only` are told with a pass. The others
/// prevent one.
enum class Gap : std::uint8_t {
  no_efficiency_limit,
  unknown_length,  ///< A list came without its length, and was read as the site reads it.
  limits_only,     ///< The case asks for no answer.
  luck_not_varied,
  no_reference,
  slow_reference,
  lucky_reference,
  failed_reference,
  out_of_type,    ///< The reference overflows, or its answer does not fit the signature.
  inexact_input,  ///< A failure on an integer that the language's numbers cannot hold.
  uneven_table,   ///< A failure on a table whose rows the language must get at one length.
  invalid_draw,
  nothing_drawn,
  size_not_reached,
  may_be_invalid,  ///< An input failed, but may break a line that the constraints do not express.
  sampled,
  not_tried,
};

/// "slow_reference"
std::string_view code_of(Gap gap);
/// The call is judged for time, memory and crashes alone.
bool lacks_answer(Gap gap);
/// The input may not be valid, so nothing that a solution does there counts.
bool leaves_out(Gap gap);

struct Evidence {
  struct Extent {
    std::size_t inputs = 0;
    Message example;  ///< Sentences on the first of them; may be empty.
  };

  void add(Gap gap, const Message& example = {}, std::size_t inputs = 1);
  void add(const Evidence& other);

  [[nodiscard]] bool has(Gap gap) const { return gaps.contains(gap); }
  /// The inputs with a gap of that sort.
  [[nodiscard]] std::size_t count(bool (*is_of_sort)(Gap)) const;
  [[nodiscard]] bool allows_pass() const;

  std::map<Gap, Extent> gaps;
};

}  // namespace judge
