// The empty solution that the site begins with, in each language.
#pragma once

#include <string>

#include "model/signature.hpp"

namespace judge {

inline constexpr Spelling java_spelling{"int", "long", "double", "boolean", "String", "", "[]"};
inline constexpr Spelling swift_spelling{"Int", "Int64", "Double", "Bool", "String", "[", "]"};

std::string declare_javascript(const Signature& signature);
std::string declare_java(const Signature& signature);
std::string declare_python(const Signature& signature);
std::string declare_swift(const Signature& signature);

std::string cpp_starter(const Signature& signature);
std::string javascript_starter(const Signature& signature);
std::string java_starter(const Signature& signature);
std::string python_starter(const Signature& signature);
std::string swift_starter(const Signature& signature);

}  // namespace judge
