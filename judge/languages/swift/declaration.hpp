#pragma once

#include "syntax/signature.hpp"

namespace judge::swift {

std::optional<Declaration> find_declaration(std::string_view text);

}  // namespace judge::swift
