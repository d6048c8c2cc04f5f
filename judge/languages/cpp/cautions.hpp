#pragma once

#include "languages/language.hpp"

namespace judge::cpp {

/// What g++ takes, and the site's clang refuses.
std::vector<Caution> cautions(std::string_view text);

}  // namespace judge::cpp
