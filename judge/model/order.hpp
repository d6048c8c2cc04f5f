#pragma once

#include "model/value.hpp"

namespace judge {

/// Numbers by value; strings and lists as in a dictionary. Both must be of one type.
bool precedes(const Value& left, const Value& right);
bool are_equal(const Value& left, const Value& right);

}  // namespace judge
