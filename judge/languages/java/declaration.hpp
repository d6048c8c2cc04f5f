#pragma once

#include "syntax/signature.hpp"

namespace judge::java {

std::optional<Declaration> find_declaration(std::string_view text);

}  // namespace judge::java
