// The text that joins a compiled language's file to the native runner. The user's text comes
// first, so that it gets no help from the wrapper's includes.
#pragma once

#include "exec/language.hpp"

namespace judge {

Wrapping wrap_cpp(const Signature& signature, const Path& file);
Wrapping wrap_rules(const Signature& signature, const Path& file);
Wrapping wrap_swift(const Signature& signature, const Path& file);

/// The <headers> that C++ text includes before it has anything else but comments.
Words leading_includes(std::string_view text);

}  // namespace judge
