#pragma once

#include "model/signature.hpp"

namespace judge {

/// Reads `vector<int> solution(int n, const vector<int>& info)`. Throws `Error`, naming the part
/// that is not supported.
Signature parse_signature(std::string_view text);

}  // namespace judge
