#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"
#include "text/text.hpp"

namespace judge::os {

/// Every function that reads takes this as well.
inline constexpr const char* standard_input = "/dev/stdin";

/// Passes on the file's bytes piece by piece. False if it cannot be read to the end.
bool read_pieces(const Path& path, const std::function<void(std::string_view)>& take);
std::optional<std::string> try_read(const Path& path);
/// Throws if the file cannot be read, or is larger than `most_mb`.
std::string read_file(const Path& path, std::size_t most_mb);

/// Creates or overwrites, with any folders above. For files that nobody else reads meanwhile.
void write_file(const Path& path, std::string_view text, std::string_view ending = "");
/// False if the file exists, which is then left alone. A failed write leaves no file.
bool create_file(const Path& path, std::string_view text);
/// Replaces the file's contents all at once and durably, or not at all. Keeps its permissions
/// and any symbolic link to it. Writers of one file take turns, by `lock_folder`.
void replace_file(const Path& path, std::string_view text);
/// Into the folder `to`, which exists. It makes hard links where it can, so change neither later.
void copy_tree(const Path& from, const Path& to);

/// Waits for the folder's exclusive lock, which lasts as long as the descriptor.
Descriptor lock_folder(const Path& folder);
/// The folder's lock if it is free now.
Descriptor try_lock_folder(const Path& folder, bool exclusive);

/// Changes whenever the file does. Empty if there is no such file.
std::string stamp_of(const Path& path);
/// When the file or its name last changed, in nanoseconds since the epoch.
std::int64_t changed_at(const Path& path);
std::uintmax_t size_of_tree(const Path& folder);

/// The temporary folder, unless programs cannot run there and one of the `others` is better.
Path folder_for_programs(const std::vector<Path>& others);
/// The judge's own file.
Path own_program();

/// Looks `name` up as a shell would.
std::optional<Path> find_program(const std::string& name);
/// Empty if unset.
std::string environment(const char* name);
/// Whether the path is the folder, or below it. Both are absolute and normal.
bool lies_in(const Path& path, const Path& folder);
/// Relative to the current folder if it lies below that, as messages show paths.
Path shown(const Path& path);

}  // namespace judge::os
