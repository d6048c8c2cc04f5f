// What the languages' starters have in common.
#pragma once

#include <string>

#include "model/signature.hpp"

namespace judge {

/// `pattern` has the name at {0} and the type at {1}. A name that is one of the `keywords`, which
/// have a space on each side, gains an underscore.
std::string parameter_list(const Signature& signature, std::string_view pattern,
                           std::string_view keywords, const Spelling& spelling = usual_spelling);
std::string empty_value(Type type, const char* list, const char* falsehood = "false");
/// For the answer; no parameter has it.
std::string variable_name(const Signature& signature);

}  // namespace judge
