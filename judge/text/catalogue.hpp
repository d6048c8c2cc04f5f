// The Korean of text/ko.po, which the build compiles with msgfmt and puts into the binary.
#pragma once

#include <optional>
#include <string_view>

namespace judge {

std::optional<std::string_view> korean_for(std::string_view english);

}  // namespace judge
