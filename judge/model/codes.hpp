// What a runner or a compile helper has to say travels as a code, such as "judge:stack", and its
// arguments. This is the one place that gives the codes their words.
#pragma once

#include <optional>
#include <string_view>

#include "text/message.hpp"
#include "text/text.hpp"

namespace judge {

/// Empty for an unknown code. A solution can forge one, so the arguments may be missing or hostile.
std::optional<Message> message_for(std::string_view code, const Words& arguments = {});

}  // namespace judge
