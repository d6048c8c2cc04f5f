#pragma once

#include "syntax/signature.hpp"

namespace judge::kotlin {

inline constexpr Syntax syntax{
    .has_triple_quotes = true, .has_generics = true, .empty_statement = "Unit"};

/// `IntArray`, `Array<String>`
std::string type_name(Type type);
std::optional<Declaration> find_declaration(std::string_view text);

}  // namespace judge::kotlin
