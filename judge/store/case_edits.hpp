// Changes to one case in a case file's text, which keep every other byte. The text must be valid.
#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Cases are counted from 0.
std::string without_case(std::string_view text, std::size_t index);
/// `value` is JSON. A key that the case lacks is added.
std::string with_member(std::string_view text, std::size_t index, const std::string& key,
                        const std::string& value);

}  // namespace judge
