// The runners, embedded in the judge when it is built.
#pragma once

#include <span>
#include <string_view>

namespace judge {

struct RuntimeFile {
  std::string_view name;  ///< Its path below judge/runtime, or LANGUAGE/FILE.
  std::string_view bytes;
};

std::span<const RuntimeFile> runtime_files();
/// The file must exist.
std::string_view runtime_file(std::string_view name);

}  // namespace judge
