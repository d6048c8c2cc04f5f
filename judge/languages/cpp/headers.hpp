#pragma once

#include "syntax/tokens.hpp"

namespace judge::cpp {

inline constexpr Syntax syntax{
    .has_directives = true, .has_generics = true, .needs_semicolons = true};

/// The <headers> that the text includes before it has anything else but comments.
Words leading_headers(std::string_view text);
/// The "headers" that it includes anywhere.
Words local_headers(std::string_view text);

}  // namespace judge::cpp
