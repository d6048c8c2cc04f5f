#pragma once

#include "syntax/signature.hpp"

namespace judge::c {

/// As the site writes it: each list is followed by its lengths.
std::string declare(const Signature& signature);
std::string result_type(Type type);
std::optional<Declaration> find_declaration(std::string_view text);

}  // namespace judge::c
