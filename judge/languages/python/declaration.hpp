#pragma once

#include "syntax/signature.hpp"

namespace judge::python {

std::optional<Declaration> find_declaration(std::string_view text);

}  // namespace judge::python
