#pragma once

#include "syntax/signature.hpp"

namespace judge::javascript {

std::optional<Declaration> find_declaration(std::string_view text);

}  // namespace judge::javascript
