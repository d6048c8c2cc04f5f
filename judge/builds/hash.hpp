#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace judge {

constexpr std::size_t hash_length = 32;

/// 128 bits, in hexadecimal.
std::string hash_of(std::string_view bytes);
std::string hash_of_parts(const std::vector<std::string>& parts);
/// Empty if the file cannot be read.
std::string hash_of_file(const Path& path);

}  // namespace judge
