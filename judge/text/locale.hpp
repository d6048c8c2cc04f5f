#pragma once

#include <functional>

namespace judge {

/// What JUDGE_LANG says, or else the locale's variables, in gettext's order. Only their names
/// count, so the locale need not be installed. `variable` is as `getenv`.
bool wants_korean(const std::function<const char*(const char*)>& variable);

}  // namespace judge
