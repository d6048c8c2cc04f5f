// The commands that messages suggest.
#pragma once

#include "text/text.hpp"

namespace judge {

/// A command to paste into a shell. `problem` is the value for --problem, if it needs one.
std::string command_line(const Words& arguments, const Path& problem = {});
/// A path that no command will take for a flag.
std::string as_argument(const Path& path);

}  // namespace judge
