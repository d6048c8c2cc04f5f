#pragma once

#include <cstddef>

namespace judge::c {

/// How many of the `wanted` bytes from `start` on lie before the end of a block from malloc().
std::size_t room_at(const void* start, std::size_t wanted);
/// Whether it is a global or a literal, whose end is not known.
bool is_in_program(const void* address);
/// Whether a block from malloc() starts here.
bool starts_block(const void* address);

}  // namespace judge::c
