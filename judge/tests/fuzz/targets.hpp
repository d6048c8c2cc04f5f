// What must hold of our parsers on any bytes. libFuzzer and the seeded tests both use this.
#pragma once

#include <string_view>

namespace judge::tests {

/// The first byte chooses the parser. Throws `std::logic_error` if a property is broken.
/// False if the parser refused the text.
bool exercise_a_parser(std::string_view bytes);

}  // namespace judge::tests
