// The commands that messages suggest.
#pragma once

#include "engine/choices.hpp"

namespace judge {

/// A command to paste into a shell. `problem` is the value for --problem, if it needs one.
std::string command_line(const Words& arguments, const Path& problem = {});
/// A path that no command will take for a flag.
std::string as_argument(const Path& path);

/// The flags that give the same build and, with `limits`, the same limits and --debug.
Words flags_of(const Settings& settings, bool limits);
/// The command on one stored case of the file.
Words words_for_case(const char* command, const Path& file, const std::string& name,
                     const CaseChoice& cases);

}  // namespace judge
