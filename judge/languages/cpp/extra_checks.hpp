// The builds that show a C++ file's unset locals and its reads out of range.
#pragma once

#include "languages/language.hpp"

namespace judge::cpp {

ExtraChecks extra_checks(std::string_view text, const Signature& signature);

}  // namespace judge::cpp
