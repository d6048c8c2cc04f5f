// Each declares its command, with its own options.
#pragma once

#include "cli/command.hpp"

namespace judge::cli {

void declare_run(Command& program);
void declare_verify(Command& program);
void declare_try(Command& program);
void declare_strength(Command& group);
void declare_growth(Command& program);
void declare_compare(Command& program);
void declare_explain(Command& program);
void declare_export(Command& program);
void declare_case(Command& program);
void declare_start(Command& program);
void declare_problems(Command& program);
void declare_new(Command& program);
void declare_copy(Command& program);
void declare_cache(Command& program);

}  // namespace judge::cli
