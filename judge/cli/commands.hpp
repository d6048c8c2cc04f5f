#pragma once

#include "cli/options.hpp"

namespace judge::cli {

Exit run_command(const Options& options);
Exit verify_command(const Options& options);
Exit compare_command(const Options& options);
Exit case_add_command(const Options& options);
Exit case_gen_command(const Options& options);
Exit case_check_command(const Options& options);
Exit case_list_command(const Options& options);
Exit explain_command(const Options& options);
Exit start_command(const Options& options);
Exit new_command(const Options& options);
Exit copy_command(const Options& options);
Exit cache_show_command(const Options& options);
Exit cache_clear_command(const Options& options);

}  // namespace judge::cli
