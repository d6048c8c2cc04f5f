#pragma once

#include "languages/language.hpp"

namespace judge::c {

Wrapping wrap(const Signature& signature, const Path& file);

}  // namespace judge::c
